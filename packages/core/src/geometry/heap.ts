import * as twin from '../kernel/exports.js';
import { DIRECTORY, FIRST_BLOCK, FIRST_FREE_HANDLE, NO_BLOCK, TABLE_ADDRESSES } from '../kernel/layout/heap.js';
import { bindViews, type Views } from '../kernel/memory.js';
import { capacityFor, type NumberArray } from '../math/arrays.js';
import { type Kernel, loadKernel } from './load-kernel.js';

const PAGE_BYTES = 65_536;
/** The kernel's addresses are signed 32-bit integers. */
const MAX_BYTES = 2 ** 31 - PAGE_BYTES;
/** Blocks start on a cache line. */
const ALIGNMENT = 64;
const DIRECTORY_ROW_BYTES = 8;

/** What runs a world's inner loops. Both give the same answers, and WebAssembly is the faster. */
export type KernelKind = 'wasm' | 'javascript';

type ArrayType<T> = (new (
  buffer: ArrayBuffer,
  byteOffset: number,
  length: number,
) => T) & { BYTES_PER_ELEMENT: number };

/** A block that grows, seen as one typed array. Read `values` afresh after anything that may allocate on its heap. */
export class Table<T extends NumberArray> {
  values!: T;

  constructor(
    private readonly heap: Heap,
    readonly handle: number,
    private readonly type: ArrayType<T>,
  ) {
    this.refresh();
  }

  /** Makes room for `length` values. New ones are 0. */
  ensureCapacity(length: number): T {
    if (length > this.values.length) this.resize(capacityFor(length));
    return this.values;
  }

  resize(length: number): void {
    this.heap.resize(this.handle, length * this.type.BYTES_PER_ELEMENT);
    this.refresh();
  }

  refresh(): void {
    const { heap, handle, type } = this;
    const length = Math.floor(heap.byteLengthOf(handle) / type.BYTES_PER_ELEMENT);
    this.values = new type(heap.bytes.buffer as ArrayBuffer, heap.addressOf(handle), length);
  }
}

/**
 * The memory that the kernel works in, and the kernel itself. New blocks go at the end, and when the end is reached
 * they slide together over the gaps. It is garbage collected with its world, so nothing needs to be disposed of.
 */
export class Heap implements Views {
  doubles!: Float64Array;
  floats!: Float32Array;
  ints!: Int32Array;
  bytes!: Uint8Array;

  readonly #wasm = loadKernel();
  readonly #tables: Table<NumberArray>[] = [];
  readonly #freeHandles: number[] = [];
  #handleCount = FIRST_FREE_HANDLE;
  #end = FIRST_BLOCK;
  #wasted = 0;

  constructor() {
    this.#view(this.#wasm?.memory.buffer ?? new ArrayBuffer(PAGE_BYTES));
    // The directory is itself a block, under the handle that is otherwise unused.
    this.ints[DIRECTORY] = FIRST_BLOCK / 4;
    this.#end += 64 * DIRECTORY_ROW_BYTES;
    this.#describe(NO_BLOCK, FIRST_BLOCK, this.#end - FIRST_BLOCK);
  }

  get kind(): KernelKind {
    return this.#wasm ? 'wasm' : 'javascript';
  }

  /** The kernel, at work on this heap. Ask for it at each call. */
  get kernel(): Kernel {
    if (this.#wasm) return this.#wasm;
    bindViews(this);
    return twin;
  }

  /** One of the kernel's named tables. */
  table<T extends NumberArray>(handle: number, type: ArrayType<T>): Table<T> {
    const table = new Table(this, handle, type);
    this.#tables.push(table);
    return table;
  }

  /** In bytes. It holds until the next allocation. */
  addressOf(handle: number): number {
    return this.ints[this.ints[DIRECTORY] + 2 * handle];
  }

  byteLengthOf(handle: number): number {
    return this.ints[this.ints[DIRECTORY] + 2 * handle + 1];
  }

  /** Copies an array into a new block, and returns its handle. */
  store(contents: Uint8Array | readonly number[]): number {
    // The directory grows before the handle is counted, since growing may read the row of every handle.
    const directoryBytes = this.byteLengthOf(NO_BLOCK);
    if (DIRECTORY_ROW_BYTES * this.#handleCount >= directoryBytes) this.resize(NO_BLOCK, 2 * directoryBytes);
    const handle = this.#freeHandles.pop() ?? this.#handleCount++;
    const isBytes = contents instanceof Uint8Array;
    this.resize(handle, isBytes ? contents.length : 8 * contents.length);
    if (isBytes) this.bytes.set(contents, this.addressOf(handle));
    else this.doubles.set(contents, this.addressOf(handle) / 8);
    return handle;
  }

  free(handle: number): void {
    this.#wasted += padded(this.byteLengthOf(handle));
    this.#describe(handle, 0, 0);
    this.#freeHandles.push(handle);
  }

  /** Keeps a block's contents, as far as they fit, and fills the rest with zeros. */
  resize(handle: number, byteLength: number): void {
    this.#makeRoom(padded(byteLength));
    const from = this.addressOf(handle);
    const oldLength = this.byteLengthOf(handle);
    const kept = Math.min(oldLength, byteLength);
    const to = this.#end;
    this.#end += padded(byteLength);
    this.#wasted += padded(oldLength);
    this.bytes.fill(0, to + kept, this.#end);
    this.#move(handle, from, to, kept);
    this.#describe(handle, to, byteLength);
    if (handle < FIRST_FREE_HANDLE) for (const table of this.#tables) if (table.handle === handle) table.refresh();
  }

  #makeRoom(byteLength: number): void {
    if (this.#end + byteLength <= this.bytes.length) return;
    // Sliding only when a good share is wasted keeps its cost in proportion to what was allocated since.
    if (this.#wasted > this.#end / 16) this.#compact();
    const needed = this.#end + byteLength;
    if (needed > MAX_BYTES) throw new RangeError('A world can hold at most 2 GB of agents and obstacles');
    if (needed > this.bytes.length) this.#grow(Math.min(MAX_BYTES, needed + needed / 16));
    for (const table of this.#tables) table.refresh();
  }

  #compact(): void {
    const handles = Array.from({ length: this.#handleCount }, (_, handle) => handle)
      .filter((handle) => this.byteLengthOf(handle) > 0)
      .sort((a, b) => this.addressOf(a) - this.addressOf(b));
    this.#end = FIRST_BLOCK;
    this.#wasted = 0;
    for (const handle of handles) {
      const byteLength = this.byteLengthOf(handle);
      this.#move(handle, this.addressOf(handle), this.#end, byteLength);
      this.#describe(handle, this.#end, byteLength);
      this.#end += padded(byteLength);
    }
  }

  #grow(byteLength: number): void {
    const pages = Math.ceil(byteLength / PAGE_BYTES);
    const memory = this.#wasm?.memory;
    if (memory) {
      memory.grow(pages - this.bytes.length / PAGE_BYTES);
      this.#view(memory.buffer);
    } else {
      const { bytes } = this;
      this.#view(new ArrayBuffer(pages * PAGE_BYTES));
      this.bytes.set(bytes);
    }
  }

  #move(handle: number, from: number, to: number, byteLength: number): void {
    if (from !== to) this.bytes.copyWithin(to, from, from + byteLength);
    if (handle === NO_BLOCK) this.ints[DIRECTORY] = to / 4;
  }

  #describe(handle: number, address: number, byteLength: number): void {
    const row = this.ints[DIRECTORY] + 2 * handle;
    this.ints[row] = address;
    this.ints[row + 1] = byteLength;
    if (handle < FIRST_FREE_HANDLE) this.ints[TABLE_ADDRESSES + handle] = address;
  }

  #view(buffer: ArrayBuffer): void {
    this.doubles = new Float64Array(buffer);
    this.floats = new Float32Array(buffer);
    this.ints = new Int32Array(buffer);
    this.bytes = new Uint8Array(buffer);
  }
}

const padded = (byteLength: number): number => Math.ceil(byteLength / ALIGNMENT) * ALIGNMENT;
