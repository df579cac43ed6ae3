import { ensureCapacity } from '../math/arrays.js';

/** Lists, for each subject, those who have had a contact about it. */
export class OwnerIndex {
  /** Per subject: where its first entry ends, or 0. */
  #heads: Int32Array;
  /** An entry is an owner, and where the next one ends. */
  #entries: Int32Array;
  #end = 0;

  constructor(subjects: number, contacts: number) {
    this.#heads = new Int32Array(subjects);
    this.#entries = new Int32Array(2 * contacts);
  }

  add(owner: number, subject: number): void {
    this.#heads = ensureCapacity(this.#heads, subject + 1);
    this.#entries = ensureCapacity(this.#entries, this.#end + 2);
    this.#entries[this.#end++] = owner;
    this.#entries[this.#end++] = this.#heads[subject];
    this.#heads[subject] = this.#end;
  }

  ownersOf(subject: number): number[] {
    const owners = new Set<number>();
    for (let end = this.#heads[subject]; end; end = this.#entries[end - 1]) owners.add(this.#entries[end - 2]);
    return [...owners];
  }

  clear(subject: number): void {
    this.#heads[subject] = 0;
  }
}
