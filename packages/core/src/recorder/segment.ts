import { Tape } from '../fields/tape.js';
import { resized } from '../math/arrays.js';
import type { Member } from '../senses/state.js';
import type { WorldState } from '../world/state.js';
import { ENTRY_LENGTHS, type Log } from './log.js';

/** What a frame holds of an agent outside its arrays, with a margin. */
const BYTES_PER_MEMBER = 250;

/** A place in a segment's log, to which a rollback can cut it. */
export interface Mark {
  readonly segment: Segment;
  readonly length: number;
  readonly valueCount: number;
  readonly valueBytes: number;
  readonly cutCount: number;
}

/** A keyframe, and a log of what went into the world after it. */
export class Segment implements Log {
  readonly startTime: number;
  readonly members: Member[];
  readonly keyframe: Tape;
  numbers: Float64Array;
  length = 0;
  readonly values: unknown[] = [];
  valueBytes = 0;
  /** The lengths that it has been cut to. */
  readonly #cuts: number[] = [];

  /** `follows` says that the segment before leads up to this one. `old` is a dropped one whose arrays are reused. */
  constructor(
    state: WorldState,
    readonly follows: boolean,
    old: Segment | undefined,
  ) {
    this.startTime = state.time;
    this.members = [...state.members];
    this.numbers = old?.numbers ?? new Float64Array(64);
    this.keyframe = old?.keyframe ?? new Tape();
    this.keyframe.rewind();
    state.stored.capture(this.keyframe);
  }

  get logBytes(): number {
    return 8 * (this.length + this.#cuts.length) + this.valueBytes;
  }

  get keyframeBytes(): number {
    return this.keyframe.byteLength + BYTES_PER_MEMBER * this.members.length;
  }

  get bytes(): number {
    return this.keyframeBytes + this.logBytes + 8 * (this.numbers.length - this.length);
  }

  /** Adds an entry, and returns where its fields go. It may replace `numbers`. */
  append(kind: number): number {
    const at = this.length;
    this.length += ENTRY_LENGTHS[kind];
    if (this.length > this.numbers.length) this.numbers = resized(this.numbers, Math.ceil(1.5 * this.length));
    this.numbers[at] = kind;
    return at + 1;
  }

  mark(): Mark {
    const { length, values, valueBytes } = this;
    return { segment: this, length, valueCount: values.length, valueBytes, cutCount: this.#cuts.length };
  }

  /** False for a mark in a future that was abandoned. */
  leadsThrough({ length, cutCount }: Mark): boolean {
    return this.#cuts.slice(cutCount).every((cut) => cut >= length);
  }

  cutTo({ length, valueCount, valueBytes }: Mark): void {
    if (length < this.length) this.#cuts.push(length);
    this.length = length;
    this.values.length = valueCount;
    this.valueBytes = valueBytes;
  }
}
