import type { Tape } from '../fields/tape.js';
import { ensureCapacity } from '../math/arrays.js';

/** Row 0 is never in use. Links to nothing point at it, and it absorbs their updates, which spares many branches. */
export const NO_ROW = 0;

// A row's words.
const OWNER = 0;
const SUBJECT = 1;
const NEXT_IN_BUCKET = 2;
/** Each is followed by the link to the row before. */
const NEXT_HELD = 3;
const NEXT_ABOUT = 5;
const ROW = 7;

/**
 * Rows of what one agent holds about another, both known by their slots. Finding, adding and removing one take
 * constant time, and the rows of an owner or about a subject can be walked, in no particular order.
 */
export class PairTable {
  /** No row is numbered this or higher. */
  rowLimit = 1;
  /** A word for the table's user. It is 0 in a new row, in a free one, and in `NO_ROW`. Creating a row may replace it. */
  tags = new Int32Array(1);
  #words = new Int32Array(ROW);
  /** Per slot: the first row that it holds, and the first about it. */
  #heads = new Int32Array(0);
  #buckets = new Int32Array(16);
  #bucketBits = 4;
  #firstFree = NO_ROW;

  reserve(slotCount: number): void {
    this.#heads = ensureCapacity(this.#heads, 2 * slotCount);
  }

  owner(row: number): number {
    return this.#words[ROW * row + OWNER];
  }

  subject(row: number): number {
    return this.#words[ROW * row + SUBJECT];
  }

  tag(row: number): number {
    return this.tags[row];
  }

  setTag(row: number, tag: number): void {
    this.tags[row] = tag;
  }

  firstHeld(owner: number): number {
    return this.#heads[2 * owner];
  }

  nextHeld(row: number): number {
    return this.#words[ROW * row + NEXT_HELD];
  }

  heldBy(owner: number): number[] {
    return this.#list(2 * owner, NEXT_HELD);
  }

  about(subject: number): number[] {
    return this.#list(2 * subject + 1, NEXT_ABOUT);
  }

  find(owner: number, subject: number): number {
    const words = this.#words;
    let row = this.#buckets[this.#bucketOf(owner, subject)];
    while (row !== NO_ROW && (words[ROW * row + OWNER] !== owner || words[ROW * row + SUBJECT] !== subject)) {
      row = words[ROW * row + NEXT_IN_BUCKET];
    }
    return row;
  }

  /** The pair's row; a new one if it has none. */
  open(owner: number, subject: number): number {
    return this.find(owner, subject) || this.create(owner, subject);
  }

  create(owner: number, subject: number): number {
    const row = this.#firstFree || this.#addRow();
    const words = this.#words;
    this.#firstFree &&= words[ROW * row + NEXT_IN_BUCKET];
    words[ROW * row + OWNER] = owner;
    words[ROW * row + SUBJECT] = subject;
    this.tags[row] = 0;
    this.#hash(row);
    this.#link(row, 2 * owner, NEXT_HELD);
    this.#link(row, 2 * subject + 1, NEXT_ABOUT);
    return row;
  }

  delete(row: number): void {
    const words = this.#words;
    const owner = this.owner(row);
    const subject = this.subject(row);
    this.#unlink(row, 2 * owner, NEXT_HELD);
    this.#unlink(row, 2 * subject + 1, NEXT_ABOUT);
    const bucket = this.#bucketOf(owner, subject);
    const next = words[ROW * row + NEXT_IN_BUCKET];
    let before = this.#buckets[bucket];
    if (before === row) {
      this.#buckets[bucket] = next;
    } else {
      while (words[ROW * before + NEXT_IN_BUCKET] !== row) before = words[ROW * before + NEXT_IN_BUCKET];
      words[ROW * before + NEXT_IN_BUCKET] = next;
    }
    this.tags[row] = 0;
    words[ROW * row + NEXT_IN_BUCKET] = this.#firstFree;
    this.#firstFree = row;
  }

  capture(tape: Tape): void {
    tape.write(this.rowLimit);
    tape.write(this.#bucketBits);
    tape.write(this.#firstFree);
    tape.writeArray(this.#words, ROW * this.rowLimit);
    tape.writeArray(this.tags, this.rowLimit);
    tape.writeArray(this.#heads, this.#heads.length);
    tape.writeArray(this.#buckets, 1 << this.#bucketBits);
  }

  restore(tape: Tape): void {
    this.rowLimit = tape.read();
    this.#bucketBits = tape.read();
    this.#firstFree = tape.read();
    tape.readArray(this.#words);
    tape.readArray(this.tags);
    tape.readArray(this.#heads.fill(NO_ROW));
    tape.readArray(this.#buckets);
  }

  /** No row is free when this is called, so a rehash can take them all. */
  #addRow(): number {
    this.#words = ensureCapacity(this.#words, ROW * (this.rowLimit + 1));
    this.tags = ensureCapacity(this.tags, this.rowLimit + 1);
    if (this.rowLimit >> this.#bucketBits > 0) {
      this.#buckets = ensureCapacity(this.#buckets, 1 << ++this.#bucketBits).fill(NO_ROW);
      for (let row = 1; row < this.rowLimit; row++) this.#hash(row);
    }
    return this.rowLimit++;
  }

  /** Subjects are scattered by Fibonacci hashing. Owners are not, so those who see one subject fall close together. */
  #bucketOf(owner: number, subject: number): number {
    const scattered = Math.imul(subject, 0x9e3779b1) >>> (32 - this.#bucketBits);
    return (Math.imul(owner, 11) + scattered) & ((1 << this.#bucketBits) - 1);
  }

  #hash(row: number): void {
    const bucket = this.#bucketOf(this.owner(row), this.subject(row));
    this.#words[ROW * row + NEXT_IN_BUCKET] = this.#buckets[bucket];
    this.#buckets[bucket] = row;
  }

  #link(row: number, head: number, field: number): void {
    const words = this.#words;
    const next = this.#heads[head];
    words[ROW * row + field] = next;
    words[ROW * row + field + 1] = NO_ROW;
    words[ROW * next + field + 1] = row;
    this.#heads[head] = row;
  }

  #unlink(row: number, head: number, field: number): void {
    const words = this.#words;
    const next = words[ROW * row + field];
    const previous = words[ROW * row + field + 1];
    words[ROW * next + field + 1] = previous;
    if (previous === NO_ROW) this.#heads[head] = next;
    else words[ROW * previous + field] = next;
  }

  #list(head: number, field: number): number[] {
    const rows = [];
    for (let row = this.#heads[head]; row !== NO_ROW; row = this.#words[ROW * row + field]) rows.push(row);
    return rows;
  }
}
