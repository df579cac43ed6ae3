import type { Tape } from '../../fields/tape.js';
import { copyVector, ensureCapacity, readVector, writeVector } from '../../math/arrays.js';
import type { Vector } from '../../math/vector.js';

// A meter's numbers.
export const LEVEL = 0;
/** Its owner's setting, copied here since most meters are only ever drained, one after another. */
export const CALM_TIME = 1;
export const METER = 2;

/** The meters of contacts, by their rows. What is seldom read lies apart from what every step reads. */
export class Meters {
  numbers = new Float64Array(0);
  /** Where each subject was last sensed. */
  #clues = new Float64Array(0);
  /** It has room only for those that have been held. */
  #holds = new Float64Array(0);

  /** Starts one that is empty. */
  open(contact: number): void {
    this.numbers = ensureCapacity(this.numbers, METER * (contact + 1));
    this.#clues = ensureCapacity(this.#clues, 3 * (contact + 1));
    this.numbers[METER * contact + LEVEL] = 0;
  }

  level(contact: number): number {
    return this.numbers[METER * contact + LEVEL];
  }

  clue(contact: number): Vector {
    return readVector(this.#clues, 3 * contact);
  }

  setClue(contact: number, clue: Vector): void {
    writeVector(this.#clues, 3 * contact, clue);
  }

  copyClue(contact: number, from: Float64Array, at: number): void {
    copyVector(from, at, this.#clues, 3 * contact);
  }

  heldUntil(contact: number): number {
    return this.#holds[contact];
  }

  setHeldUntil(contact: number, time: number): void {
    this.#holds = ensureCapacity(this.#holds, contact + 1);
    this.#holds[contact] = time;
  }

  capture(tape: Tape, rowLimit: number): void {
    tape.writeArray(this.numbers, Math.min(this.numbers.length, METER * rowLimit));
    tape.writeArray(this.#clues, Math.min(this.#clues.length, 3 * rowLimit));
    tape.writeArray(this.#holds, Math.min(this.#holds.length, rowLimit));
  }

  restore(tape: Tape): void {
    for (const array of [this.numbers, this.#clues, this.#holds]) tape.readArray(array);
  }
}
