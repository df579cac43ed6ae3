import { type Column, inKernel, scratch } from '../../fields/layouts.js';
import type { Table } from '../../geometry/heap.js';
import {
  EVEN_PAIRS,
  FULL_TABLE,
  NEW_PAIRS,
  NONE,
  ODD_PAIRS,
  PAIR_COUNT,
  SIGHTING_COUNT,
  SIGHTINGS,
  SUBJECTS,
  WATCH_LISTS,
} from '../../kernel/layout/heap.js';
import {
  LEEWAY,
  NEW_LIST,
  PAIR_WORDS,
  SIGHTING_DOUBLES,
  SIGHTING_EXPOSURE,
  SIGHTING_INTS,
  SIGHTING_SUBJECT,
  SIGHTING_VIEWER,
  SIGHTING_ZONES,
  SUBJECT_STAMP,
  SUBJECT_WORDS,
  TURNING_RADIUS,
  WATCH_WORDS,
} from '../../kernel/layout/sight.js';
import { isExposedEnough } from '../../kernel/sight/viewer.js';
import { byId } from '../../state/member.js';
import { pointsOf } from '../bodies/body-points.js';
import type { Lighting } from '../light/lighting.js';
import type { SenseSettings } from '../settings.js';
import type { Member, State } from '../state.js';
import { eyeOf } from './eye.js';
import { pointsOn } from './line-of-sight.js';
import type { SightSettings } from './settings.js';

/** Sightings are handed over about so many at a time, while they and their agents are still in the processor's cache. */
const BATCH_SIGHTINGS = 512;
/** When more than one agent in so many has been reshaped, nearly every viewer is near one. */
const WAKE_ALL_ABOVE = 64;

/** With these the kernel carries its watch lists and verdicts on from step to step. */
const AGENTS = {
  lists: inKernel(WATCH_LISTS, scratch(Int32Array, WATCH_WORDS)),
  subjects: inKernel(SUBJECTS, scratch(Int32Array, SUBJECT_WORDS)),
};

/** Has the kernel list who shows to whom. It changes nothing that agents know, so a throw in it loses nothing. */
export class SightQuery {
  /** The sightings in hand, seen as both kinds of number. */
  readonly ints: Table<Int32Array>;
  readonly doubles: Table<Float64Array>;
  readonly #evenPairs: Table<Int32Array>;
  readonly #oddPairs: Table<Int32Array>;
  readonly #lists: Column<Int32Array>;
  readonly #subjects: Column<Int32Array>;
  /** The slots of those who have come, gone or changed their looks since the last step. */
  readonly #reshaped: number[] = [];
  #haveAttitudesChanged = false;
  /** Where the kernel's query goes on, or `NONE`. */
  #next = 0;

  constructor(private readonly state: State<{ light: Lighting }>) {
    const { heap } = state;
    this.ints = heap.table(SIGHTINGS, Int32Array);
    this.doubles = heap.table(SIGHTINGS, Float64Array);
    this.#evenPairs = heap.table(EVEN_PAIRS, Int32Array);
    this.#oddPairs = heap.table(ODD_PAIRS, Int32Array);
    ({ lists: this.#lists, subjects: this.#subjects } = state.agents.declare(AGENTS));
  }

  /** This step's. */
  get pairs(): Table<Int32Array> {
    return this.state.heap.ints[NEW_PAIRS] === EVEN_PAIRS ? this.#evenPairs : this.#oddPairs;
  }

  get isDone(): boolean {
    return this.#next === NONE;
  }

  /** An agent has come or gone, or its team, eye or body is not as it was, so nothing that sight found of it holds. */
  reshape(slot: number, settings: SenseSettings | undefined): void {
    const { values } = this.#subjects;
    const { members, poses } = this.state;
    if (this.#reshaped.length <= members.size / WAKE_ALL_ABOVE) this.#reshaped.push(slot);
    else poses.forgetPace();
    const offsets = [settings?.sight?.eye ?? [], pointsOf(settings?.body) ?? []].flat();
    const radius = offsets.reduce((most, { x, z }) => Math.max(most, Math.abs(x) + Math.abs(z)), 0);
    values[SUBJECT_WORDS * slot + SUBJECT_STAMP] |= 1;
    this.state.heap.floats[this.#listsOf(slot) + TURNING_RADIUS] = radius && 1.000001 * radius + 1e-30;
  }

  /** A viewer's zones, or whom it detects, may have changed. */
  dropWatchList(slot: number): void {
    this.state.heap.floats[this.#listsOf(slot) + NEW_LIST + LEEWAY] = -1;
  }

  start(): void {
    const { state } = this;
    this.#haveAttitudesChanged = state.teams.settle();
    if (this.#haveAttitudesChanged) state.neighbours.invalidate();
    state.neighbours.settleForSight();
    while (this.#reshaped.length > 0) state.heap.kernel.wakeNear(this.#reshaped.pop() as number);
    state.store.index.settle();
    state.heap.kernel.startSight();
    this.#next = 0;
  }

  /** Lists the sightings of some more viewers, and returns how many. A ray test may throw, so with one it lists all. */
  next(): number {
    const { heap, store, systems, rays } = this.state;
    const start = this.#next;
    const pairCount = heap.ints[PAIR_COUNT];
    this.#runKernel(!rays.test);
    while (store.index.needsRetry()) {
      // Light that was measured through too short a list is measured again too.
      systems.light.step();
      this.#next = start;
      heap.ints[PAIR_COUNT] = pairCount;
      this.#runKernel(!rays.test);
    }
    return rays.test ? this.#castThroughRayTest() : heap.ints[SIGHTING_COUNT];
  }

  #listsOf(slot: number): number {
    return this.#lists.values.byteOffset / 4 + WATCH_WORDS * slot;
  }

  #runKernel(castsRays: boolean): void {
    const { heap, neighbours, systems } = this.state;
    const isDark = castsRays && systems.light.isDark;
    heap.ints[SIGHTING_COUNT] = 0;
    for (;;) {
      this.#next = heap.kernel.querySight(this.#next, castsRays, isDark, !this.#haveAttitudesChanged);
      if (this.isDone) return;
      const capacity = this.doubles.values.length / SIGHTING_DOUBLES;
      if (heap.ints[FULL_TABLE] !== SIGHTINGS) {
        // The more viewers have yet to look, the more it grows. Those that go by slot bring no more than they had.
        const growth = 1.0625 * Math.min(2, Math.max(1, neighbours.nodeCount / (this.#next + 1)));
        this.pairs.resize(PAIR_WORDS * Math.ceil(64 + (growth * this.pairs.values.length) / PAIR_WORDS));
      } else if (castsRays && capacity >= BATCH_SIGHTINGS && heap.ints[SIGHTING_COUNT] > 0) return;
      else this.doubles.resize(SIGHTING_DOUBLES * Math.max(32, 2 * capacity));
    }
  }

  /** The kernel cannot call the user's ray test, so it has listed all in range and in view. This keeps those who show. */
  #castThroughRayTest(): number {
    const { heap, bySlot } = this.state;
    const count = heap.ints[SIGHTING_COUNT];
    const viewerOf = (row: number): Member => bySlot[this.ints.values[SIGHTING_INTS * row + SIGHTING_VIEWER]];
    const rows = Array.from({ length: count }, (_, row) => row);
    const shows: boolean[] = [];
    for (const row of rows.sort((a, b) => byId(viewerOf(a), viewerOf(b)))) shows[row] = this.#cast(viewerOf(row), row);
    let kept = 0;
    for (let row = 0; row < count; row++) {
      if (shows[row])
        this.ints.values.copyWithin(SIGHTING_INTS * kept++, SIGHTING_INTS * row, SIGHTING_INTS * (row + 1));
    }
    return kept;
  }

  /** Completes a sighting, and says whether its subject shows. */
  #cast(viewer: Member, row: number): boolean {
    const { state } = this;
    const subject = state.bySlot[this.ints.values[SIGHTING_INTS * row + SIGHTING_SUBJECT]];
    const light = state.systems.light.cachedOn(subject.slot);
    const zones = state.heap.kernel.zonesHolding(viewer.slot, subject.slot, light);
    if (zones === 0) return false;
    const { layers, minExposure } = viewer.settings.sight as SightSettings;
    const eye = eyeOf(state, viewer);
    const filter = { layers, viewer: viewer.agent, target: subject.agent };
    const points = pointsOn(state.poseOf(subject), pointsOf(subject.settings.body));
    const sum = points.reduce((passed, point) => passed + state.rays.transmission(eye, point, filter), 0);
    const exposure = (sum / points.length) * subject.settings.visibility;
    this.ints.values[SIGHTING_INTS * row + SIGHTING_ZONES] = zones;
    this.doubles.values[SIGHTING_DOUBLES * row + SIGHTING_EXPOSURE] = exposure;
    return isExposedEnough(exposure, minExposure);
  }
}
