import { resized, roomFor } from '../../math/arrays.js';
import { DisjointSets } from '../../math/disjoint-sets.js';

/** The links between places, while they are being laid. */
export class Pairs {
  readonly #islands = new DisjointSets();
  /** Two places for each link, with room to grow. */
  #ends = new Int32Array(0);
  #endCount = 0;
  /** The links of a place are a chain through `#ends`: the last entry that names it, and for each entry the one before. */
  #lastEntry = new Int32Array(0);
  #entryBefore = new Int32Array(0);

  /** Two places for each link. */
  get ends(): Int32Array {
    return this.#ends.subarray(0, this.#endCount);
  }

  reserve(links: number): void {
    this.#ends = resized(this.#ends, 2 * links);
    this.#entryBefore = resized(this.#entryBefore, 2 * links);
  }

  /** Places must come in order, each before its links. */
  addPlace(place: number): void {
    if (place === this.#lastEntry.length) this.#lastEntry = resized(this.#lastEntry, roomFor(place));
    this.#lastEntry[place] = -1;
  }

  /** For two that are known to have no link yet. */
  linkNew(one: number, other: number): void {
    if (this.#endCount === this.#ends.length) this.reserve(roomFor(this.#endCount / 2));
    this.#addEnd(one);
    this.#addEnd(other);
    this.#islands.join(one, other);
  }

  link(one: number, other: number): void {
    if (one !== other && !this.#isLinked(one, other)) this.linkNew(one, other);
  }

  /** Whether at most two links lead from one to the other. */
  areNear(one: number, other: number): boolean {
    if (one === other || this.#isLinked(one, other)) return true;
    let entry = this.#lastEntry[one];
    while (entry >= 0 && !this.#isLinked(this.#ends[entry ^ 1], other)) entry = this.#entryBefore[entry];
    return entry >= 0;
  }

  /** By any number of links. */
  areJoined(one: number, other: number): boolean {
    return this.#islands.rootOf(one) === this.#islands.rootOf(other);
  }

  #isLinked(one: number, other: number): boolean {
    let entry = this.#lastEntry[one];
    while (entry >= 0 && this.#ends[entry ^ 1] !== other) entry = this.#entryBefore[entry];
    return entry >= 0;
  }

  #addEnd(place: number): void {
    this.#ends[this.#endCount] = place;
    this.#entryBefore[this.#endCount] = this.#lastEntry[place];
    this.#lastEntry[place] = this.#endCount++;
  }
}
