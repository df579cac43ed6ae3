import { readVector, withRoom, writeVector } from '../math/arrays.js';
import { ZERO } from '../math/directions.js';
import type { Vector } from '../math/vector.js';

// The fields of a row, each x, y, z.
export const POSITION = 0;
export const VELOCITY = 3;
/** As given, of any length. */
export const HEADING = 6;
/** The position at the last step. */
export const PREVIOUS = 9;
export const POSE = 12;

/** Where every agent is, in one flat array, a row to a slot. */
export class Poses {
  rows = new Float64Array(0);
  used = new Uint8Array(0);
  slotCount = 0;
  private readonly freeSlots: number[] = [];

  add(position: Vector, forward: Vector): number {
    const slot = this.freeSlots.pop() ?? this.slotCount++;
    this.rows = withRoom(this.rows, POSE * this.slotCount);
    this.used = withRoom(this.used, this.slotCount);
    this.used[slot] = 1;
    this.write(slot, POSITION, position);
    this.write(slot, HEADING, forward);
    this.halt(slot);
    return slot;
  }

  delete(slot: number): void {
    this.used[slot] = 0;
    this.freeSlots.push(slot);
  }

  read(slot: number, field: number): Vector {
    return readVector(this.rows, POSE * slot + field);
  }

  write(slot: number, field: number, value: Vector): void {
    writeVector(this.rows, POSE * slot + field, value);
  }

  /** Forgets how the agent got here, so that a jump does not count as speed. */
  halt(slot: number): void {
    this.write(slot, PREVIOUS, this.read(slot, POSITION));
    this.write(slot, VELOCITY, ZERO);
  }

  measureVelocities(seconds: number): void {
    const { rows } = this;
    const isTimed = seconds > 1e-9;
    for (let row = 0; row < POSE * this.slotCount; row += POSE) {
      for (let at = row; at < row + 3; at++) {
        if (isTimed) rows[at + VELOCITY] = (rows[at] - rows[at + PREVIOUS]) / seconds;
        rows[at + PREVIOUS] = rows[at];
      }
    }
  }
}
