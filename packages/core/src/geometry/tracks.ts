import { ensureCapacity } from '../math/arrays.js';
import type { Point } from '../math/frame.js';
import { NOTHING, type ObstacleIndex } from './obstacle-index.js';

// A track's integers.
const SUBJECT = 0;
/** The slot of the obstacle that stopped the ray, or `NOTHING`, or `UNKNOWN`. */
const BLOCKER = 1;
const PART = 2;
/** A number that the caller keeps with the track, or -1. */
const NOTE = 3;
const WORDS = 4;
const UNKNOWN = -2;

/** Room is sought for this many steps at the present speed. More would make each search cost more than it saves. */
const STEPS_AHEAD = 16;
/** As a share of the ray's length. */
const MOST_ROOM = 0.08;

/**
 * What each ray of sight found in the last step, to make this step's cheaper, with the same answers.
 *
 * A ray keeps its room: if it is clear, a distance within which no still obstacle lies; if it is blocked, the depth to
 * which its blocker holds it. No point of a ray moves farther than its ends do, so until they have used up that room
 * the answer stands. After that, a blocked ray tries its last blocker first.
 */
export class Tracks {
  /** Set before `follow`: no less than the metres that either end of the ray has moved since the last step. */
  travel = 0.5;
  /** Per viewer, where its tracks start and end. */
  spans = new Int32Array(0);
  private words = new Int32Array(WORDS);
  private rooms = new Float64Array(1);
  // Track 0 stays blank, and stands for the past of a new ray.
  private pastWords = Int32Array.of(-1, UNKNOWN, 0, -1);
  private pastRooms = new Float64Array(1);
  private count = 0;
  /** Per subject, the track that the viewer in hand had for it. Stale for any other subject. */
  private marks = new Int32Array(0);
  private pastStart = 0;
  private pastEnd = 0;
  #version = -1;
  #finishedVersion = -1;
  #trustsRooms = false;

  constructor(private readonly index: ObstacleIndex) {
    this.words.set(this.pastWords);
  }

  startStep(slotCount: number): void {
    const { words, rooms } = this;
    this.words = this.pastWords;
    this.rooms = this.pastRooms;
    this.pastWords = words;
    this.pastRooms = rooms;
    this.count = 1;
    this.spans = ensureCapacity(this.spans, 2 * slotCount);
    this.marks = ensureCapacity(this.marks, slotCount);
    if (this.#finishedVersion < 0) this.spans.fill(0);
    this.#version = this.index.stillVersion;
    this.#trustsRooms = this.#version === this.#finishedVersion;
    if (!this.#trustsRooms) rooms.fill(0);
    this.#finishedVersion = -1;
  }

  /** Not reached if the user's code throws, and then the next step starts afresh. */
  finishStep(): void {
    this.#finishedVersion = this.#version;
  }

  /** Every viewer must be opened and closed in every step, even one that casts no ray. */
  open(viewer: number): void {
    const { spans, marks, pastWords } = this;
    const start = spans[2 * viewer];
    this.pastStart = start;
    this.pastEnd = Math.min(spans[2 * viewer + 1], this.pastRooms.length);
    for (let track = this.pastEnd - 1; track >= start; track--) marks[pastWords[WORDS * track + SUBJECT]] = track;
    spans[2 * viewer] = this.count;
  }

  close(viewer: number): void {
    this.spans[2 * viewer + 1] = this.count;
  }

  /** Returns a track for the ray to the `point`th point of a subject, carried over from the last step if it can be. */
  follow(subject: number, point: number): number {
    const track = this.count++;
    if (track === this.rooms.length) this.#grow();
    const { words, pastWords } = this;
    const guess = this.marks[subject] + point;
    const isOurs = guess >= this.pastStart + point && guess < this.pastEnd;
    const last = isOurs && pastWords[WORDS * guess + SUBJECT] === subject ? guess : 0;
    words[WORDS * track + SUBJECT] = subject;
    words[WORDS * track + BLOCKER] = pastWords[WORDS * last + BLOCKER];
    words[WORDS * track + PART] = pastWords[WORDS * last + PART];
    words[WORDS * track + NOTE] = pastWords[WORDS * last + NOTE];
    this.rooms[track] = this.pastRooms[last] - this.travel;
    return track;
  }

  /** Whether still obstacles give the same answer as in the last step. */
  hasRoom(track: number): boolean {
    return this.rooms[track] > 0;
  }

  wasClear(track: number): boolean {
    return this.words[WORDS * track + BLOCKER] === NOTHING;
  }

  note(track: number): number {
    return this.words[WORDS * track + NOTE];
  }

  setNote(track: number, note: number): void {
    this.words[WORDS * track + NOTE] = note;
  }

  /** The share of sight that gets along the track that was last followed. */
  trace(from: Point, to: Point, layers: number, viewer?: object, target?: object): number {
    const { index, words, rooms } = this;
    const track = this.count - 1;
    const at = WORDS * track;
    const blocker = words[at + BLOCKER];
    index.ray.set(from, to);
    index.ray.part = words[at + PART];
    // What the target owns can end the ray short of its blocker.
    if (target && blocker >= 0) rooms[track] = 0;
    else if (blocker !== UNKNOWN && this.#trustsRooms && !(rooms[track] > 0)) this.#measureRoom(track, blocker, layers);
    const hasRoom = rooms[track] > 0;
    if (target) index.stopAtOwned(target, layers);
    if (blocker >= 0 && hasRoom) return 0;
    const isBlocked = blocker >= 0 && index.isBlockedBy(blocker, layers);
    const passes = isBlocked ? 0 : index.transmission('passes', layers, viewer, target, hasRoom);
    if (passes === 0) rooms[track] = 0;
    words[at + BLOCKER] = passes > 0 && passes < 1 && !hasRoom ? UNKNOWN : index.blocker;
    words[at + PART] = index.ray.part;
    return passes;
  }

  #grow(): void {
    this.rooms = ensureCapacity(this.rooms, this.count);
    this.words = ensureCapacity(this.words, WORDS * this.rooms.length);
  }

  /** Rays that move too fast to gain by it get none. */
  #measureRoom(track: number, blocker: number, layers: number): void {
    const { index, travel } = this;
    const { ray } = index;
    const { length } = ray;
    const most = MOST_ROOM * length;
    if (!(4 * travel < most)) return;
    if (blocker === NOTHING) {
      ray.room = Math.min(most, STEPS_AHEAD * travel + most / 16);
      index.narrow(layers);
    } else {
      index.measureDepth(blocker, layers);
      ray.room = -ray.room;
    }
    // Less far more than rounding can come to.
    this.rooms[track] = ray.room - 1e-6 * (1 + length) - 1e-12 * (Math.abs(ray.x) + Math.abs(ray.y) + Math.abs(ray.z));
    ray.room = 0;
  }
}
