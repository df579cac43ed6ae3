import type { Heap, Table } from '../geometry/heap.js';
import { EVENT_AGENT, EVENT_INTS, EVENT_TARGET, SORTING_INTS } from '../kernel/layout/events.js';
import { AGENT_IDS, WORKSPACE } from '../kernel/layout/heap.js';
import { resized, roomFor } from '../math/arrays.js';

const FEW_ROWS = 32;
/** The kernel sorts no more at once, since its memory never shrinks. */
const MOST_ROWS = 65536;
/** The list is never trimmed to less than room for so many. */
const KEPT_ROOM = 4096;

function copyRow(from: Int32Array, at: number, to: Int32Array, place: number): void {
  to[place] = from[at];
  to[place + EVENT_AGENT] = from[at + EVENT_AGENT];
  to[place + EVENT_TARGET] = from[at + EVENT_TARGET];
}

/** Waiting events, as rows of numbers. Sorting moves the rows themselves, so that they are read in the order of memory. */
export class EventRows {
  count = 0;
  #room = 0;
  #rows = new Int32Array(0);
  #spare = new Int32Array(0);
  /** Per stand-in: the ids of its agent and its target. */
  #standInIds = new Float64Array(0);
  readonly #ids: Table<Float64Array>;
  readonly #workspace: Table<Int32Array>;

  constructor(private readonly heap: Heap) {
    this.#ids = heap.table(AGENT_IDS, Float64Array);
    this.#workspace = heap.table(WORKSPACE, Int32Array);
  }

  setId(slot: number, id: number): void {
    this.#ids.ensureCapacity(slot + 1)[slot] = id;
  }

  channelOf(row: number): number {
    return this.#rows[EVENT_INTS * row];
  }

  agentOf(row: number): number {
    return this.#rows[EVENT_INTS * row + EVENT_AGENT];
  }

  targetOf(row: number): number {
    return this.#rows[EVENT_INTS * row + EVENT_TARGET];
  }

  add(channel: number, agent: number, target: number): void {
    if (this.count === this.#room) this.#resize(roomFor(this.count));
    const at = EVENT_INTS * this.count++;
    const rows = this.#rows;
    rows[at] = channel;
    rows[at + EVENT_AGENT] = agent;
    rows[at + EVENT_TARGET] = target;
  }

  addStandIn(channel: number, standIn: number, agentId: number, targetId: number): void {
    if (2 * standIn >= this.#standInIds.length) this.#standInIds = resized(this.#standInIds, 4 * standIn + 32);
    this.#standInIds[2 * standIn] = agentId;
    this.#standInIds[2 * standIn + 1] = targetId;
    this.add(channel, ~standIn, ~standIn);
  }

  /** Makes a row a stand-in. It must have been sorted. */
  replace(row: number, standIn: number): void {
    this.#rows[EVENT_INTS * row + EVENT_AGENT] = ~standIn;
  }

  /** By their agents' ids, and then their targets'. Once they are nearly sorted, the merges touch only those out of place. */
  sortFrom(first: number, standIns: number): void {
    const start = EVENT_INTS * first;
    const end = EVENT_INTS * this.count;
    const sortedRows = this.count - first > FEW_ROWS && this.#sortRoughly(first, standIns) ? MOST_ROWS : 1;
    for (let width = EVENT_INTS * sortedRows; width < end - start; width *= 2) {
      for (let middle = start + width; middle < end; middle += 2 * width) {
        this.#merge(middle - width, middle, Math.min(end, middle + width));
      }
    }
  }

  /** Gives back the room that a burst took, if those in hand need far less. */
  trim(): void {
    const room = Math.max(KEPT_ROOM, this.count);
    if (this.#room <= 4 * room) return;
    this.#resize(room);
    this.#standInIds = this.#standInIds.slice(0, 4 * room);
  }

  #resize(room: number): void {
    this.#room = room;
    this.#rows = resized(this.#rows, EVENT_INTS * room);
    this.#spare = new Int32Array(EVENT_INTS * room);
  }

  #idAt(rows: Int32Array, at: number, field: number): number {
    const slot = rows[at + field];
    return slot < 0 ? this.#standInIds[2 * ~slot + field - EVENT_AGENT] : this.#ids.values[slot];
  }

  /** Returns whether each `MOST_ROWS` of them are now wholly in order. */
  #sortRoughly(first: number, standIns: number): boolean {
    const { heap } = this;
    const place = 4 * standIns;
    const room = this.#workspace.ensureCapacity(place + SORTING_INTS * Math.min(MOST_ROWS, this.count - first));
    heap.doubles.set(this.#standInIds.subarray(0, 2 * standIns), room.byteOffset / 8);
    let isSorted = true;
    for (let row = first; row < this.count; row += MOST_ROWS) {
      const count = Math.min(MOST_ROWS, this.count - row);
      room.set(this.#rows.subarray(EVENT_INTS * row, EVENT_INTS * (row + count)), place);
      if (!heap.kernel.sortEvents(room.byteOffset / 4 + place, count)) isSorted = false;
      this.#rows.set(room.subarray(place, place + EVENT_INTS * count), EVENT_INTS * row);
    }
    return isSorted;
  }

  /** Whether the row at `at` goes before the one at `other` in `others`. */
  #isBefore(at: number, others: Int32Array, other: number): boolean {
    const lead = this.#idAt(others, other, EVENT_AGENT) - this.#idAt(this.#rows, at, EVENT_AGENT);
    return lead === 0 ? this.#idAt(this.#rows, at, EVENT_TARGET) < this.#idAt(others, other, EVENT_TARGET) : lead > 0;
  }

  #merge(start: number, middle: number, end: number): void {
    const rows = this.#rows;
    const spare = this.#spare;
    let to = middle;
    for (; to > start && this.#isBefore(middle, rows, to - EVENT_INTS); to -= EVENT_INTS)
      copyRow(rows, to - EVENT_INTS, spare, to - EVENT_INTS);
    for (let left = to, right = middle; left < middle; to += EVENT_INTS) {
      if (right < end && this.#isBefore(right, spare, left)) {
        copyRow(rows, right, rows, to);
        right += EVENT_INTS;
      } else {
        copyRow(spare, left, rows, to);
        left += EVENT_INTS;
      }
    }
  }
}
