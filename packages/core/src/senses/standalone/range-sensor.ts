import { amountOrInfinity, object, record, refuse, vector } from '../../fields/checks.js';
import { dot, subtract, type Vector } from '../../math/vector.js';

/** What `new RangeSensor` takes. */
export interface RangeSensorOptions {
  /** How far it reaches, in metres. */
  range: number;
}

/** What a range sensor found. */
export interface RangeReading<T> {
  /** Those within its range now. */
  inside: T[];
  /** Those who came in since the last reading. */
  entered: T[];
  /** Those who went out since the last reading. */
  left: T[];
}

const checkOptions = record<RangeSensorOptions>({ range: amountOrInfinity });

/** Who is within a radius, all round. */
export class RangeSensor<T extends { position: Vector } = { position: Vector }> {
  #options: RangeSensorOptions;
  #inside = new Set<T>();

  constructor(options: RangeSensorOptions) {
    this.#options = checkOptions(options, '');
  }

  /** Changes the options that you give, and keeps the rest. */
  configure(changes: Partial<RangeSensorOptions>): void {
    this.#options = checkOptions(changes, '', this.#options);
  }

  /** Takes a reading. Whatever is no longer among `things` has left. */
  update(center: Vector, things: Iterable<T>): RangeReading<T> {
    const middle = vector(center, 'center');
    if (!things?.[Symbol.iterator]) refuse('things', 'an array or other iterable', things);
    const { range } = this.#options;
    const before = this.#inside;
    this.#inside = new Set(
      [...things].filter((thing, i) => {
        const offset = subtract(vector(object(thing, `things[${i}]`).position, `things[${i}].position`), middle);
        return dot(offset, offset) <= range * range;
      }),
    );
    const inside = [...this.#inside];
    return {
      inside,
      entered: inside.filter((thing) => !before.has(thing)),
      left: [...before].filter((thing) => !this.#inside.has(thing)),
    };
  }
}
