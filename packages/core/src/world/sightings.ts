import type { Cone } from '../geometry/cone.js';
import { POSE } from '../geometry/poses.js';
import type { Tracks } from '../geometry/tracks.js';
import { ensureCapacity } from '../math/arrays.js';
import { Point } from '../math/frame.js';
import { NONE } from '../targeting/chains.js';
import { FACTS, TIME } from '../targeting/memories.js';
import { rivalDistance } from '../targeting/score.js';
import { gainSight, loseSight } from './knowledge.js';
import { Meters } from './meters.js';
import { chooseTarget } from './phases/choose.js';
import type { State } from './state.js';
import {
  ELABORATE_SIGHT,
  FLAGS,
  INTEGERS,
  MARGIN,
  NUMBERS,
  OWN_SCORE,
  RANGE,
  RESURVEY,
  SEEN_COUNT,
  TARGET,
} from './traits.js';

/**
 * Turns the list of those who show to one viewer, whose eye is `cone`, into sightings and memories.
 * The note on a track is the record by which its subject is seen.
 */
export class Sightings {
  // The list.
  subjects = new Int32Array(0);
  trackOf = new Int32Array(0);
  exposures = new Float64Array(0);
  readonly meters: Meters;
  /** Per subject, the record by which the viewer in hand saw it. Stale for any other subject. */
  private marks = new Int32Array(0);
  private readonly point = new Point();

  constructor(
    private readonly state: State,
    private readonly tracks: Tracks,
    private readonly cone: Cone,
  ) {
    this.meters = new Meters(state, cone);
  }

  reserve(slotCount: number): void {
    this.subjects = ensureCapacity(this.subjects, slotCount + 1);
    this.trackOf = ensureCapacity(this.trackOf, slotCount);
    this.exposures = ensureCapacity(this.exposures, slotCount);
    this.marks = ensureCapacity(this.marks, slotCount);
  }

  update(viewer: number, count: number): void {
    const { state, tracks, trackOf } = this;
    const { integers, numbers } = state.traits;
    const flags = integers[INTEGERS * viewer + FLAGS];
    // Mostly the same agents show as were seen in the last step. `NONE` has every bit set.
    let notes = 0;
    for (let i = 0; i < count; i++) notes |= tracks.note(trackOf[i]);
    const isSame = notes >= 0 && count === numbers[NUMBERS * viewer + SEEN_COUNT] && !(flags & RESURVEY);
    const seenCount = isSame ? count : this.#survey(viewer, count);
    // Nothing later in the step can outscore a foe in sight, so the choice is made while its data is in the cache.
    if (seenCount > 0 && !this.#refresh(viewer, seenCount) && !(flags & OWN_SCORE)) chooseTarget(state, viewer);
  }

  /** Works out who is spotted and who is lost. Keeps those who are seen in the list, and returns how many. */
  #survey(viewer: number, count: number): number {
    const { state, tracks, marks, subjects, trackOf, point } = this;
    const { memories, traits } = state;
    const member = traits.integers[INTEGERS * viewer + FLAGS] & ELABORATE_SIGHT ? state.bySlot[viewer] : undefined;
    const range = traits.numbers[NUMBERS * viewer + RANGE];
    const { tip } = this.cone;
    for (let record = memories.firstSeen(viewer); record !== NONE; record = memories.next(record)) {
      marks[memories.subject(record)] = record;
    }
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const subject = subjects[i];
      const wasSeen = memories.isSeenBy(marks[subject], viewer, subject);
      point.read(state.poses.rows, POSE * subject);
      tracks.setNote(trackOf[i], NONE);
      if (!wasSeen && point.squaredDistanceTo(tip) > range * range) continue;
      if (member?.meters && !this.meters.notice(member, state.bySlot[subject], point, wasSeen, this.exposures[i]))
        continue;
      tracks.setNote(trackOf[i], wasSeen ? marks[subject] : gainSight(state, viewer, subject));
      marks[subject] = NONE;
      subjects[kept] = subject;
      trackOf[kept++] = trackOf[i];
    }
    for (let record = memories.firstSeen(viewer), next = NONE; record !== NONE; record = next) {
      next = memories.next(record);
      if (marks[memories.subject(record)] === record) loseSight(state, record);
    }
    if (member?.meters) this.meters.drainOthers(member);
    traits.numbers[NUMBERS * viewer + SEEN_COUNT] = kept;
    traits.integers[INTEGERS * viewer + FLAGS] &= ~RESURVEY;
    return kept;
  }

  /** Brings the memories of those seen up to date, and says whether the viewer's target surely stays. */
  #refresh(viewer: number, count: number): boolean {
    const { state, tracks, subjects, trackOf } = this;
    const { time } = state;
    const { rows } = state.poses;
    const { facts } = state.memories;
    const target = state.traits.integers[INTEGERS * viewer + TARGET];
    const distance = target === NONE ? 0 : Math.sqrt(squaredDistance(rows, POSE * viewer, POSE * target));
    const rival = rivalDistance(distance, state.traits.numbers[NUMBERS * viewer + MARGIN]);
    const rivalSquared = rival * Math.abs(rival);
    let isSeen = 0;
    let isBest = 1;
    for (let i = 0; i < count; i++) {
      const from = POSE * subjects[i];
      const to = FACTS * tracks.note(trackOf[i]);
      // Position, then velocity.
      facts[to] = rows[from];
      facts[to + 1] = rows[from + 1];
      facts[to + 2] = rows[from + 2];
      facts[to + 3] = rows[from + 3];
      facts[to + 4] = rows[from + 4];
      facts[to + 5] = rows[from + 5];
      facts[to + TIME] = time;
      isSeen |= +(subjects[i] === target);
      isBest &= +(squaredDistance(rows, POSE * viewer, from) >= rivalSquared);
    }
    return (isSeen & isBest) === 1;
  }
}

function squaredDistance(rows: Float64Array, a: number, b: number): number {
  const x = rows[b] - rows[a];
  const y = rows[b + 1] - rows[a + 1];
  const z = rows[b + 2] - rows[a + 2];
  return x * x + y * y + z * z;
}
