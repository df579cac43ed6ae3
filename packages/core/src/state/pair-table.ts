import { listOf, object, refuse } from '../fields/checks.js';
import { type Columns, inOwnArray } from '../fields/columns.js';
import { type Column, inKernel, raw } from '../fields/layouts.js';
import type { State } from './state.js';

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

/** Which of a pair table's rows are in use in some table of further fields. */
interface Membership {
  isIn(row: number): boolean;
  /** Puts a row to use there. */
  open(row: number): void;
}

/**
 * Rows of what one agent holds about another, both known by their slots. Finding, adding and removing one take
 * constant time, and the rows of an owner or about a subject can be walked, in no particular order.
 */
export class PairTable {
  /** No row is numbered this or higher. */
  rowLimit = 1;
  /** A word for the table's user. It is 0 in a new row, in a free one, and in `NO_ROW`. Creating a row may move it. */
  readonly tags: Column<Int32Array>;
  readonly #rows: Columns;
  readonly #words: Column<Int32Array>;
  /** Per slot: the first row that it holds, and the first about it. */
  readonly #heads: Column<Int32Array>;
  readonly #hashTable: Columns;
  readonly #buckets: Column<Int32Array>;
  #bucketBits = 4;
  #firstFree = NO_ROW;

  /** With a handle, the kernel can read its tags. */
  constructor(
    private readonly state: State,
    tagsHandle?: number,
  ) {
    const { stored } = state;
    stored.rollBack(
      () => [this.rowLimit, this.#bucketBits, this.#firstFree],
      (numbers) => {
        [this.rowLimit, this.#bucketBits, this.#firstFree] = numbers;
      },
    );
    this.#rows = this.columns();
    ({ words: this.#words, tags: this.tags } = this.#rows.declare({
      words: raw(Int32Array, ROW),
      tags: inKernel(tagsHandle, raw(Int32Array)),
    }));
    this.#hashTable = stored.table(() => 1 << this.#bucketBits);
    this.#buckets = this.#hashTable.declare({ buckets: raw(Int32Array) }).buckets;
    this.#heads = state.agents.declare({ heads: raw(Int32Array, 2, NO_ROW) }).heads;
    this.#rows.reserve(NO_ROW);
    this.#hashTable.reserve((1 << this.#bucketBits) - 1);
  }

  /** A table for more fields of these rows. It takes no memory until one is opened in it. */
  columns(): Columns {
    const { stored, heap } = this.state;
    return stored.table(
      () => this.rowLimit,
      (type, handle) => (handle === undefined ? inOwnArray(type, handle) : heap.table(handle, type)),
    );
  }

  /** Saves the rows that an agent has in such a table as a list under `name`, in the order of their subjects' ids. */
  saveAs(name: string, columns: Columns, { isIn, open }: Membership): void {
    const { state } = this;
    const idOf = (row: number): number => state.bySlot[this.subject(row)].id;
    const save = (owner: number): object[] =>
      this.heldBy(owner)
        .filter(isIn)
        .sort((a, b) => idOf(a) - idOf(b))
        .map((row) => ({ of: idOf(row), ...columns.cells.save(row) }));
    const load = (owner: number, list: object[], path: string): void => {
      for (const [i, { of, ...saved }] of (list as { of: number }[]).entries()) {
        const subject = state.savedMember(of, `${path}[${i}].of`, state.bySlot[owner]).slot;
        const old = this.find(owner, subject);
        if (old && isIn(old)) refuse(`${path}[${i}].of`, 'the id of an agent not yet listed', of);
        const row = this.open(owner, subject);
        open(row);
        columns.cells.load(row, saved, `${path}[${i}]`, state.lookUp);
      }
    };
    state.agents.compute(name, listOf<object>(object), save, load);
  }

  owner(row: number): number {
    return this.#words.values[ROW * row + OWNER];
  }

  subject(row: number): number {
    return this.#words.values[ROW * row + SUBJECT];
  }

  tag(row: number): number {
    return this.tags.values[row];
  }

  setTag(row: number, tag: number): void {
    this.tags.values[row] = tag;
  }

  firstHeld(owner: number): number {
    return this.#heads.values[2 * owner];
  }

  nextHeld(row: number): number {
    return this.#words.values[ROW * row + NEXT_HELD];
  }

  heldBy(owner: number): number[] {
    return this.#list(2 * owner, NEXT_HELD);
  }

  about(subject: number): number[] {
    return this.#list(2 * subject + 1, NEXT_ABOUT);
  }

  find(owner: number, subject: number): number {
    const words = this.#words.values;
    let row = this.#buckets.values[this.#bucketOf(owner, subject)];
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
    const words = this.#words.values;
    this.#firstFree &&= words[ROW * row + NEXT_IN_BUCKET];
    words[ROW * row + OWNER] = owner;
    words[ROW * row + SUBJECT] = subject;
    this.tags.values[row] = 0;
    this.#hash(row);
    this.#link(row, 2 * owner, NEXT_HELD);
    this.#link(row, 2 * subject + 1, NEXT_ABOUT);
    return row;
  }

  delete(row: number): void {
    const words = this.#words.values;
    const owner = this.owner(row);
    const subject = this.subject(row);
    this.#unlink(row, 2 * owner, NEXT_HELD);
    this.#unlink(row, 2 * subject + 1, NEXT_ABOUT);
    const bucket = this.#bucketOf(owner, subject);
    const next = words[ROW * row + NEXT_IN_BUCKET];
    let before = this.#buckets.values[bucket];
    if (before === row) {
      this.#buckets.values[bucket] = next;
    } else {
      while (words[ROW * before + NEXT_IN_BUCKET] !== row) before = words[ROW * before + NEXT_IN_BUCKET];
      words[ROW * before + NEXT_IN_BUCKET] = next;
    }
    this.tags.values[row] = 0;
    words[ROW * row + NEXT_IN_BUCKET] = this.#firstFree;
    this.#firstFree = row;
  }

  /** No row is free when this is called, so a rehash can take them all. */
  #addRow(): number {
    this.#rows.reserve(this.rowLimit);
    if (this.rowLimit >> this.#bucketBits > 0) {
      this.#hashTable.reserve((1 << ++this.#bucketBits) - 1);
      this.#buckets.values.fill(NO_ROW);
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
    this.#words.values[ROW * row + NEXT_IN_BUCKET] = this.#buckets.values[bucket];
    this.#buckets.values[bucket] = row;
  }

  #link(row: number, head: number, field: number): void {
    const words = this.#words.values;
    const next = this.#heads.values[head];
    words[ROW * row + field] = next;
    words[ROW * row + field + 1] = NO_ROW;
    words[ROW * next + field + 1] = row;
    this.#heads.values[head] = row;
  }

  #unlink(row: number, head: number, field: number): void {
    const words = this.#words.values;
    const next = words[ROW * row + field];
    const previous = words[ROW * row + field + 1];
    words[ROW * next + field + 1] = previous;
    if (previous === NO_ROW) this.#heads.values[head] = next;
    else words[ROW * previous + field] = next;
  }

  #list(head: number, field: number): number[] {
    const rows = [];
    for (let row = this.#heads.values[head]; row !== NO_ROW; row = this.#words.values[ROW * row + field])
      rows.push(row);
    return rows;
  }
}
