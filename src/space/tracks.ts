import { withRoom } from '../math/arrays.js';
import { NOTHING, type ObstacleIndex } from './obstacle-index.js';

// A track's integers.
const SUBJECT = 0;
/** The slot of the obstacle that stopped the ray, or `NOTHING`, or `DIMMED`. */
const BLOCKER = 1;
const PART = 2;
const WORDS = 3;
const DIMMED = -2;

/** Room is sought for this many steps at the present speed. More would make each search cost more than it saves. */
const STEPS_AHEAD = 24;
/** As a share of the ray's length. */
const MOST_ROOM = 0.08;

class Page {
  words = new Int32Array(0);
  rooms = new Float64Array(0);
}

/**
 * What each ray of sight found in the last step, to make this step's cheaper, with the same answers.
 *
 * A blocked ray tries its last blocker first. A clear ray keeps its room, a distance within which no still obstacle
 * lies. No point of a ray moves farther than its ends do, so until they have used up that room it is still clear.
 */
export class Tracks {
  /** Set before `trace`: no less than the metres that either end of the ray has moved since the last step. */
  travel = 0.5;
  private past = new Page();
  private present = new Page();
  private count = 0;
  /** Per viewer, where its tracks start and end. */
  private spans = new Int32Array(0);
  /** Per subject, the track that the viewer in hand had for it. Stale for any other subject. */
  private marks = new Int32Array(0);
  private pastStart = 0;
  private pastEnd = 0;
  private version = -1;
  private finishedVersion = -1;
  private trustsRooms = false;

  constructor(private readonly index: ObstacleIndex) {}

  startStep(slotCount: number): void {
    const { past } = this;
    this.past = this.present;
    this.present = past;
    this.count = 0;
    this.spans = withRoom(this.spans, 2 * slotCount);
    this.marks = withRoom(this.marks, slotCount);
    this.version = this.index.stillVersion;
    this.trustsRooms = this.version === this.finishedVersion;
    this.finishedVersion = -1;
  }

  /** Not reached if the user's code throws, and then no room is trusted in the next step. */
  finishStep(): void {
    this.finishedVersion = this.version;
  }

  /** Every viewer must be opened in every step, even one that casts no ray. */
  open(viewer: number): void {
    const { spans, marks } = this;
    const { words } = this.past;
    this.pastStart = spans[2 * viewer];
    this.pastEnd = Math.min(spans[2 * viewer + 1], this.past.rooms.length);
    for (let track = this.pastEnd - 1; track >= this.pastStart; track--) marks[words[WORDS * track + SUBJECT]] = track;
    spans[2 * viewer] = spans[2 * viewer + 1] = this.count;
  }

  close(viewer: number): void {
    this.spans[2 * viewer + 1] = this.count;
  }

  /** The share of sight that gets along the index's ray, to the `point`th point of a subject. */
  trace(
    subject: number,
    point: number,
    layers: number,
    viewer: object | undefined,
    target: object | undefined,
  ): number {
    const { index, past, present } = this;
    const track = this.count++;
    if (track === present.rooms.length) {
      present.rooms = withRoom(present.rooms, track + 1);
      present.words = withRoom(present.words, WORDS * present.rooms.length);
    }
    const { words, rooms } = present;
    const last = this.marks[subject] + point;
    const isKnown =
      last >= this.pastStart + point && last < this.pastEnd && past.words[WORDS * last + SUBJECT] === subject;
    const blocker = isKnown ? past.words[WORDS * last + BLOCKER] : DIMMED;
    words[WORDS * track + SUBJECT] = subject;

    let room = 0;
    if (blocker === NOTHING && this.trustsRooms) {
      room = past.rooms[last] - this.travel;
      if (!(room > 0)) {
        this.measureRoom(layers);
        room = index.ray.room;
        index.ray.room = 0;
      }
    }
    rooms[track] = room;
    if (target) index.stopAtOwned(target, layers);
    if (blocker >= 0 && index.isBlockedBy(blocker, past.words[WORDS * last + PART], layers)) {
      words[WORDS * track + BLOCKER] = blocker;
      words[WORDS * track + PART] = past.words[WORDS * last + PART];
      return 0;
    }
    if (room > 0 && index.isAllStill) {
      words[WORDS * track + BLOCKER] = NOTHING;
      return 1;
    }
    const passes = index.transmission('passes', layers, viewer, target, room > 0);
    words[WORDS * track + BLOCKER] = passes > 0 && passes < 1 && !(room > 0) ? DIMMED : index.blocker;
    words[WORDS * track + PART] = index.blockerPart;
    return passes;
  }

  /** Leaves the answer in the ray. Rays that move too fast to gain by it get none. */
  private measureRoom(layers: number): void {
    const { index, travel } = this;
    const { ray } = index;
    const { length } = ray;
    const most = MOST_ROOM * length;
    if (!(4 * travel < most)) return;
    ray.room = Math.min(most, STEPS_AHEAD * travel + most / 16);
    index.narrow(layers);
    // Far more than rounding can come to.
    ray.room -= 1e-6 * (1 + length) + 1e-12 * (Math.abs(ray.x) + Math.abs(ray.y) + Math.abs(ray.z));
  }
}
