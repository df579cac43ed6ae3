// Says where each heap lives. Chromium has address space for only about 125 WebAssembly memories in a page, so small
// heaps share them. A shared one never grows, so nothing that one world does can detach another's arrays.
import { FIRST_BLOCK } from '../kernel/layout/heap.js';
import { Arena, pagesFor } from './arena.js';
import { loadKernel } from './load-kernel.js';

const SMALLEST_PLOT = 16 * 1024;
/** A larger heap gets a memory of its own, which grows in place. */
const LARGEST_SHARED_PLOT = 4 * 1024 * 1024;
/** One world that lives on keeps a whole shared memory alive, so they are no larger than this. */
const LARGEST_ESTATE = 64 * 1024 * 1024;

/** A range of bytes. */
interface Range {
  start: number;
  end: number;
}

/** Where one heap keeps its blocks. */
export interface Plot extends Range {
  readonly arena: Arena;
  /** Absent if the heap has the arena to itself. */
  readonly estate?: Estate;
}

/** Those that may have room. Any other is kept alive by its heaps alone, and is collected with the last of them. */
const open = new Set<Estate>();

/** An arena that is divided into plots. */
class Estate {
  /** In the order of their addresses, and never touching. */
  readonly #gaps: Range[];
  #plotCount = 0;
  /** Its own, so that it does not keep the estate alive. Without one, a dead heap's plot is not used again. */
  readonly #onCollected =
    typeof FinalizationRegistry === 'undefined' ? undefined : new FinalizationRegistry<Plot>((plot) => this.free(plot));

  constructor(readonly arena: Arena) {
    this.#gaps = [{ start: FIRST_BLOCK, end: arena.bytes.length }];
  }

  take(byteLength: number, heap: object): Plot | undefined {
    const index = this.#gaps.findIndex(({ start, end }) => end - start >= byteLength);
    if (index < 0) return undefined;
    const gap = this.#gaps[index];
    const plot = { arena: this.arena, estate: this, start: gap.start, end: gap.start + byteLength };
    gap.start = plot.end;
    if (gap.start === gap.end) this.#gaps.splice(index, 1);
    this.#plotCount++;
    this.#onCollected?.register(heap, plot, plot);
    return plot;
  }

  free(plot: Plot): void {
    this.#onCollected?.unregister(plot);
    const gaps = this.#gaps;
    const found = gaps.findIndex(({ start }) => start >= plot.end);
    let index = found < 0 ? gaps.length : found;
    let { start, end } = plot;
    if (gaps[index]?.start === end) end = gaps.splice(index, 1)[0].end;
    if (index > 0 && gaps[index - 1].end === start) start = gaps.splice(--index, 1)[0].start;
    gaps.splice(index, 0, { start, end });
    if (--this.#plotCount > 0) open.add(this);
    else open.delete(this);
  }
}

function sharedPlot(byteLength: number, heap: object): Plot | undefined {
  let fullBytes = 0;
  for (const estate of open) {
    const plot = estate.take(byteLength, heap);
    if (plot) return plot;
    fullBytes += estate.arena.bytes.length;
    open.delete(estate);
  }
  // Each is larger than those that it follows, so one world takes little memory and many take few memories.
  const pages = pagesFor(Math.min(LARGEST_ESTATE, Math.max(byteLength, 2 * fullBytes)));
  const wasm = loadKernel(pages);
  if (!wasm) return undefined;
  const estate = new Estate(new Arena(wasm, pages));
  open.add(estate);
  return estate.take(byteLength, heap);
}

/** A plot of at least so many bytes. It is the heap's until `leavePlot`, or until the heap is collected. */
export function takePlot(byteLength: number, heap: object): Plot {
  const hasWasm = typeof WebAssembly !== 'undefined';
  let rounded = SMALLEST_PLOT;
  while (rounded < byteLength) rounded *= 2;
  const isSmall = rounded <= LARGEST_SHARED_PLOT;
  const shared = hasWasm && isSmall ? sharedPlot(rounded, heap) : undefined;
  if (shared) return shared;
  const pages = pagesFor(byteLength);
  const arena = new Arena(hasWasm && !isSmall ? loadKernel(pages) : undefined, pages);
  return { arena, start: FIRST_BLOCK, end: arena.bytes.length };
}

export const leavePlot = (plot: Plot): void => plot.estate?.free(plot);
