import type { WorldState } from '../world/state.js';
import { type Mark, Segment } from './segment.js';

/** The oldest segment goes as a whole, so this many keep what is held within an eighth of what was asked for. */
const SEGMENT_COUNT = 8;
/** The share of the memory that the newest log may fill. Its array may be half as large again. */
const OPEN_LOG_SHARE = 1 / 4;

/** The segments that a recorder holds, oldest first, within its limits of time and memory. */
export class Segments {
  list: Segment[] = [];
  /** The one being written. There is none after a gap, until the next step. */
  open: Segment | undefined;

  constructor(
    private readonly state: WorldState,
    private readonly seconds: number,
    private readonly mostBytes: number,
  ) {}

  get bytes(): number {
    return this.list.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** The segment to write to. One that has outgrown its share, as in a paused game that goes on placing, is closed. */
  writable(): Segment | undefined {
    if (this.open && this.open.logBytes > OPEN_LOG_SHARE * this.mostBytes) this.open = undefined;
    return this.open;
  }

  /** Comes before a step. Returns whether it began a new segment. */
  turnOver(): boolean {
    const { open, list, state, seconds, mostBytes } = this;
    const isYoung = open && state.time - open.startTime <= seconds / SEGMENT_COUNT;
    if (isYoung && open.logBytes < mostBytes / SEGMENT_COUNT) return false;
    let dropped: Segment | undefined;
    while (list.length > 1 && list[1].startTime < state.time - seconds) dropped = list.shift();
    this.open = new Segment(state, !!open, dropped);
    list.push(this.open);
    const room = (1 - 1.5 * OPEN_LOG_SHARE) * mostBytes;
    for (let { bytes } = this; list.length > 1 && bytes > room; ) bytes -= (list.shift() as Segment).bytes;
    return true;
  }

  /** Drops all that came after a mark. If the log does not lead through it, nothing that is held led up to it. */
  cutTo(mark: Mark | undefined): void {
    const index = mark ? this.list.indexOf(mark.segment) : -1;
    const segment = index >= 0 && mark?.segment.leadsThrough(mark) ? mark.segment : undefined;
    this.list.length = segment ? index + 1 : 0;
    segment?.cutTo(mark as Mark);
    this.open = segment;
  }
}
