import { ensureCapacity, readVector, writeVector } from '../math/arrays.js';
import { ZERO } from '../math/directions.js';
import type { Vector } from '../math/vector.js';

// The fields of a row, each x, y, z.
export const POSITION = 0;
export const VELOCITY = 3;
/** As given, of any length. */
export const HEADING = 6;
/** The position at the last step that took time. */
export const PREVIOUS = 9;
export const POSE = 12;

/** Where every agent is, in one flat array, a row to a slot. */
export class Poses {
  rows = new Float64Array(0);
  used = new Uint8Array(0);
  /** No less than the metres that each moved between the last two steps. Infinite after a jump. */
  travel = new Float64Array(0);
  #hasJumped = new Uint8Array(0);
  slotCount = 0;
  readonly #freeSlots: number[] = [];

  add(position: Vector, forward: Vector): number {
    const slot = this.#freeSlots.pop() ?? this.slotCount++;
    this.rows = ensureCapacity(this.rows, POSE * this.slotCount);
    this.used = ensureCapacity(this.used, this.slotCount);
    this.travel = ensureCapacity(this.travel, this.slotCount);
    this.#hasJumped = ensureCapacity(this.#hasJumped, this.slotCount);
    this.used[slot] = 1;
    this.write(slot, POSITION, position);
    this.write(slot, HEADING, forward);
    this.halt(slot);
    return slot;
  }

  delete(slot: number): void {
    this.used[slot] = 0;
    this.#freeSlots.push(slot);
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
    this.noteJump(slot);
  }

  noteJump(slot: number): void {
    this.#hasJumped[slot] = 1;
  }

  measureMotion(seconds: number): void {
    const { rows, travel } = this;
    const hasJumped = this.#hasJumped;
    const isTimed = seconds > 1e-9;
    for (let slot = 0; slot < this.slotCount; slot++) {
      let squared = 0;
      for (let at = POSE * slot; at < POSE * slot + 3; at++) {
        const change = rows[at] - rows[at + PREVIOUS];
        squared += change * change;
        if (!isTimed) continue;
        rows[at + VELOCITY] = change / seconds;
        rows[at + PREVIOUS] = rows[at];
      }
      travel[slot] = hasJumped[slot] ? Infinity : Math.sqrt(squared);
      // A move in no time counts toward the next velocity, so the next travel cannot be told from `PREVIOUS`.
      hasJumped[slot] = +(!isTimed && squared > 0);
    }
  }
}
