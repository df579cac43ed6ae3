import * as twin from '../kernel/exports.js';
import { FIRST_BLOCK, HEADER_INTS, HEADER_START } from '../kernel/layout/heap.js';
import { bindViews, type Views } from '../kernel/memory.js';
import { type Kernel, PAGE_BYTES, type WasmKernel } from './load-kernel.js';

const HEADER = HEADER_START / 4;

export const pagesFor = (blockBytes: number): number => Math.ceil((FIRST_BLOCK + blockBytes) / PAGE_BYTES);

/**
 * A memory and the kernel that works in it. It holds the blocks of one heap or of many. The kernel looks for a header
 * in one fixed place, so heaps take turns there, and each has an array in which its header waits meanwhile.
 */
export class Arena implements Views {
  doubles!: Float64Array;
  floats!: Float32Array;
  ints!: Int32Array;
  bytes!: Uint8Array;
  #header: Int32Array | undefined;

  /** With no instance, it is for the twin. */
  constructor(
    readonly wasm: WasmKernel | undefined,
    pages: number,
  ) {
    this.#view(wasm?.memory.buffer ?? new ArrayBuffer(pages * PAGE_BYTES));
  }

  get kernel(): Kernel {
    if (this.wasm) return this.wasm;
    bindViews(this);
    return twin;
  }

  /** Gives a heap its turn. */
  serve(header: Int32Array): this {
    if (this.#header !== header) this.#swapIn(header);
    return this;
  }

  /** Ends the turn of whichever heap has it, which brings that heap's array up to date. */
  dismiss(): void {
    const header = this.#header;
    if (header) for (let i = 0; i < HEADER_INTS; i++) header[i] = this.ints[HEADER + i];
    this.#header = undefined;
  }

  /** This detaches every array over the memory, so it is only for an arena of one heap. */
  grow(pages: number): void {
    const { bytes, wasm } = this;
    wasm?.memory.grow(pages - bytes.length / PAGE_BYTES);
    this.#view(wasm?.memory.buffer ?? new ArrayBuffer(pages * PAGE_BYTES));
    if (!wasm) this.bytes.set(bytes);
  }

  #swapIn(header: Int32Array): void {
    this.dismiss();
    this.ints.set(header, HEADER);
    this.#header = header;
  }

  #view(buffer: ArrayBuffer): void {
    this.doubles = new Float64Array(buffer);
    this.floats = new Float32Array(buffer);
    this.ints = new Int32Array(buffer);
    this.bytes = new Uint8Array(buffer);
  }
}
