import type { ArrayType } from '../fields/layouts.js';
import {
  DIRECTORY,
  FIRST_BLOCK,
  FIRST_FREE_HANDLE,
  HEADER_INTS,
  NO_BLOCK,
  TABLE_ADDRESSES,
} from '../kernel/layout/heap.js';
import type { Views } from '../kernel/memory.js';
import { capacityFor, type NumberArray } from '../math/arrays.js';
import { type Arena, pagesFor } from './arena.js';
import { type Kernel, PAGE_BYTES } from './load-kernel.js';
import { leavePlot, type Plot, takePlot } from './plots.js';

/** The kernel's addresses are signed 32-bit integers. */
const MAX_BYTES = 2 ** 31 - PAGE_BYTES - FIRST_BLOCK;
/** Blocks start on a cache line. */
const ALIGNMENT = 64;
const DIRECTORY_ROW_BYTES = 8;

/** What runs a world's inner loops. Both give the same answers, and WebAssembly is the faster. */
export type KernelKind = 'wasm' | 'javascript';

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
 * A world's share of the memory that the kernel works in, and the kernel itself. New blocks go at the end, and when the
 * end is reached they slide together over the gaps, or move to a larger plot. It is garbage collected with its world,
 * so nothing needs to be disposed of.
 *
 * Small worlds share a memory, and take turns at its header. So ask for the kernel, and for a view in which to reach
 * the header, afresh after any call that may use another world, such as one of the user's functions.
 */
export class Heap implements Views {
  readonly #header = new Int32Array(HEADER_INTS);
  #plot: Plot = takePlot(0, this);
  #arena: Arena = this.#plot.arena;
  readonly #tables: Table<NumberArray>[] = [];
  readonly #freeHandles: number[] = [];
  #handleCount = FIRST_FREE_HANDLE;
  #end = this.#plot.start;
  #wasted = 0;

  constructor() {
    // The directory is itself a block, under the handle that is otherwise unused.
    const { start } = this.#plot;
    this.#end += padded(2 * FIRST_FREE_HANDLE * DIRECTORY_ROW_BYTES);
    this.bytes.fill(0, start, this.#end);
    this.ints[DIRECTORY] = start / 4;
    this.#describe(NO_BLOCK, start, this.#end - start);
  }

  get doubles(): Float64Array {
    return this.#arena.serve(this.#header).doubles;
  }

  get floats(): Float32Array {
    return this.#arena.serve(this.#header).floats;
  }

  get ints(): Int32Array {
    return this.#arena.serve(this.#header).ints;
  }

  get bytes(): Uint8Array {
    return this.#arena.serve(this.#header).bytes;
  }

  get kind(): KernelKind {
    return this.#arena.wasm ? 'wasm' : 'javascript';
  }

  /** The kernel, at work on this heap. Ask for it at each call. */
  get kernel(): Kernel {
    return this.#arena.serve(this.#header).kernel;
  }

  /** One of the kernel's named tables or, with no handle, one that it does not read. */
  table<T extends NumberArray>(handle: number | undefined, type: ArrayType<T>): Table<T> {
    const table = new Table(this, handle ?? this.store([]), type);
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
    const oldLength = this.byteLengthOf(handle);
    const { start, end, estate } = this.#plot;
    // A memory of its own never shrinks, so room that was found for a second copy of a large block would stay taken.
    const isLarge = !estate && handle !== NO_BLOCK && oldLength > (end - start) / 64;
    if (isLarge && byteLength > oldLength) this.#widen(handle, byteLength);
    else this.#moveToEnd(handle, byteLength);
  }

  /** Slides all that follows a block out of its way. */
  #widen(handle: number, byteLength: number): void {
    const oldLength = this.byteLengthOf(handle);
    const shift = padded(byteLength) - padded(oldLength);
    this.#makeRoom(shift, true);
    const address = this.addressOf(handle);
    const rest = address + padded(oldLength);
    this.bytes.copyWithin(rest + shift, rest, this.#end).fill(0, address + oldLength, rest + shift);
    this.#end += shift;
    if (4 * this.ints[DIRECTORY] >= rest) this.ints[DIRECTORY] += shift / 4;
    for (let other = 0; other < this.#handleCount; other++) {
      if (this.addressOf(other) >= rest) this.#describe(other, this.addressOf(other) + shift, this.byteLengthOf(other));
    }
    this.#describe(handle, address, byteLength);
    for (const table of this.#tables) table.refresh();
  }

  #moveToEnd(handle: number, byteLength: number): void {
    this.#makeRoom(padded(byteLength), this.byteLengthOf(handle) > 0);
    const from = this.addressOf(handle);
    const oldLength = this.byteLengthOf(handle);
    const kept = Math.min(oldLength, byteLength);
    const to = this.#end;
    this.#end += padded(byteLength);
    this.#wasted += padded(oldLength);
    this.bytes.fill(0, to + kept, this.#end);
    this.bytes.copyWithin(to, from, from + kept);
    if (handle === NO_BLOCK) this.ints[DIRECTORY] = to / 4;
    this.#describe(handle, to, byteLength);
    if (handle < FIRST_FREE_HANDLE) for (const table of this.#tables) if (table.handle === handle) table.refresh();
  }

  #makeRoom(byteLength: number, isForGrowth: boolean): void {
    const plot = this.#plot;
    if (this.#end + byteLength <= plot.end) return;
    // Sliding only when a good share is wasted keeps its cost in proportion to what was allocated since. Blocks
    // grow only so often, whereas new ones may come and go in every step.
    if (this.#wasted > (this.#end - plot.start) / (isForGrowth ? 128 : 16)) this.#packInto(plot);
    const needed = this.#end - plot.start + byteLength;
    // A WebAssembly memory of its own grows in place, though V8 may collect garbage each time. Any other is copied.
    const spare = needed / (this.#arena.wasm && !plot.estate ? 32 : 16);
    if (needed <= MAX_BYTES && plot.start + needed > plot.end) this.#grow(Math.min(MAX_BYTES, needed + spare));
    for (const table of this.#tables) table.refresh();
    if (needed > MAX_BYTES) throw new RangeError('A world can hold at most 2 GB of agents and obstacles');
  }

  #grow(byteLength: number): void {
    const plot = this.#plot;
    if (plot.estate) {
      this.#packInto(takePlot(byteLength, this));
      leavePlot(plot);
    } else {
      plot.arena.grow(pagesFor(byteLength));
      plot.end = plot.arena.bytes.length;
    }
  }

  /** Lays the blocks end to end from the start of a plot, which may be the one that they are in. */
  #packInto(plot: Plot): void {
    const { bytes } = this;
    const blocks = Array.from({ length: this.#handleCount }, (_, handle) => ({
      handle,
      from: this.addressOf(handle),
      byteLength: this.byteLengthOf(handle),
      to: 0,
    })).sort((a, b) => a.from - b.from);
    this.#arena.dismiss();
    this.#plot = plot;
    this.#arena = plot.arena;
    this.#end = plot.start;
    this.#wasted = 0;
    for (const block of blocks) {
      const { handle, from, byteLength } = block;
      if (byteLength === 0) continue;
      block.to = this.#end;
      this.#end += padded(byteLength);
      if (bytes !== this.bytes) this.bytes.set(bytes.subarray(from, from + padded(byteLength)), block.to);
      else if (from !== block.to) bytes.copyWithin(block.to, from, from + padded(byteLength));
      if (handle === NO_BLOCK) this.ints[DIRECTORY] = block.to / 4;
    }
    for (const { handle, to, byteLength } of blocks) this.#describe(handle, to, byteLength);
  }

  #describe(handle: number, address: number, byteLength: number): void {
    const row = this.ints[DIRECTORY] + 2 * handle;
    this.ints[row] = address;
    this.ints[row + 1] = byteLength;
    if (handle < FIRST_FREE_HANDLE) this.ints[TABLE_ADDRESSES + handle] = address;
  }
}

const padded = (byteLength: number): number => Math.ceil(byteLength / ALIGNMENT) * ALIGNMENT;
