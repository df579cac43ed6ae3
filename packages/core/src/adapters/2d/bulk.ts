// Flat arrays of x, y become the core's x, y, z, in buffers that are kept so that a frame makes no garbage.

import { coordinate, coordinateList, isCoordinate, numberList, object, output } from '../../fields/checks.js';
import { cos, sin } from '../../math/portable.js';
import { PLANE_HEIGHT, type Units } from './units.js';

/** A vector for each agent: x and y in turn in one flat array, or an array for each. */
export type VectorList2D = ArrayLike<number> | Record<'x' | 'y', ArrayLike<number>>;

function checked(list: ArrayLike<number>, at: number, field: string): number {
  return isCoordinate(list[at]) ? list[at] : coordinate(list[at], `${field}[${at}]`);
}

export class LiftedList {
  /** Absent while it is lent out, since a user's ray test may make a bulk call inside another. */
  #spare: Float64Array | undefined;

  /** Points in groups of `groupSize`. */
  points({ perMetre }: Units, value: unknown, field: string, groupSize: number): Float64Array {
    const list = coordinateList(value, field, 2 * groupSize);
    const lifted = this.#take(list.length / 2);
    for (let from = 0, to = 0; from < list.length; from += 2, to += 3) {
      lifted[to] = list[from] / perMetre;
      lifted[to + 1] = PLANE_HEIGHT;
      lifted[to + 2] = list[from + 1] / perMetre;
    }
    return lifted;
  }

  vectors({ perMetre }: Units, value: unknown, field: string, count: number, height: number): Float64Array {
    const isFlat = Array.isArray(value) || ArrayBuffer.isView(value);
    const stride = isFlat ? 2 : 1;
    const [xField, yField] = isFlat ? [field, field] : [`${field}.x`, `${field}.y`];
    const xs = output(isFlat ? value : object(value, field).x, xField, stride * count);
    const ys = output(isFlat ? value : object(value, field).y, yField, stride * count);
    const lifted = this.#take(count);
    for (let i = 0; i < count; i++) {
      lifted[3 * i] = checked(xs, stride * i, xField) / perMetre;
      lifted[3 * i + 1] = height;
      lifted[3 * i + 2] = checked(ys, stride * i + stride - 1, yField) / perMetre;
    }
    return lifted;
  }

  forwards(value: unknown, field: string, count: number): Float64Array {
    const rotations = output(numberList(value, field), field, count);
    const lifted = this.#take(count);
    for (let i = 0; i < count; i++) {
      const radians = checked(rotations, i, field);
      lifted[3 * i] = cos(radians);
      lifted[3 * i + 1] = 0;
      lifted[3 * i + 2] = sin(radians);
    }
    return lifted;
  }

  /** Hands back what the last call returned. */
  release(lifted: Float64Array | undefined): void {
    if (lifted) this.#spare = lifted;
  }

  #take(count: number): Float64Array {
    const spare = this.#spare;
    this.#spare = undefined;
    if (spare?.length === 3 * count) return spare;
    const fits = spare && spare.buffer.byteLength >= 24 * count;
    return fits ? new Float64Array(spare.buffer, 0, 3 * count) : new Float64Array(3 * count);
  }
}
