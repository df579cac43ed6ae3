import type { Table } from '../geometry/heap.js';
import { SIGHTING_COUNT, SIGHTING_SPANS, SIGHTINGS } from '../kernel/layout/heap.js';
import {
  SIGHTING_DOUBLES,
  SIGHTING_EXPOSURE,
  SIGHTING_INTS,
  SIGHTING_SUBJECT,
  SIGHTING_ZONES,
  SPAN_INTS,
} from '../kernel/layout/sight.js';
import { isExposedEnough } from '../kernel/sight/query.js';
import type { Member } from '../world/member.js';
import type { State } from '../world/state.js';
import { pointsOn } from './line-of-sight.js';
import type { SightSettings } from './settings.js';

/** Has the kernel list who shows to whom. It changes nothing that agents know, so a throw in it loses nothing. */
export class SightQuery {
  /** Per viewer, its range of sightings. */
  readonly spans: Table<Int32Array>;
  /** The sightings, seen as both kinds of number. */
  readonly ints: Table<Int32Array>;
  readonly doubles: Table<Float64Array>;

  constructor(private readonly state: State) {
    this.spans = state.heap.table(SIGHTING_SPANS, Int32Array);
    this.ints = state.heap.table(SIGHTINGS, Int32Array);
    this.doubles = state.heap.table(SIGHTINGS, Float64Array);
  }

  run(): void {
    const { state } = this;
    if (state.teams.settle()) state.neighbours.invalidate();
    state.neighbours.settle();
    state.store.index.settle();
    this.spans.ensureCapacity(SPAN_INTS * state.poses.slotCount);
    const castsRays = !state.rays.test;
    this.#runKernel(castsRays);
    while (state.store.index.needsRetry()) {
      // Light that was measured through too short a list is measured again too.
      state.systems.light.step();
      this.#runKernel(castsRays);
    }
    if (!castsRays) for (const member of state.members) this.#castThroughRayTest(member);
  }

  #runKernel(castsRays: boolean): void {
    const { heap, neighbours, systems } = this.state;
    const { nodeCount } = neighbours;
    const isDark = castsRays && systems.light.isDark;
    this.spans.values.fill(0);
    heap.ints[SIGHTING_COUNT] = 0;
    let node = heap.kernel.querySight(0, nodeCount, castsRays, isDark);
    while (node < nodeCount) {
      this.doubles.resize(SIGHTING_DOUBLES * Math.ceil(64 + (1.25 * this.doubles.values.length) / SIGHTING_DOUBLES));
      node = heap.kernel.querySight(node, nodeCount, castsRays, isDark);
    }
  }

  /** The kernel cannot call the user's ray test, so it has listed all in range and in view. This keeps those who show. */
  #castThroughRayTest(viewer: Member): void {
    const { state } = this;
    const span = SPAN_INTS * viewer.slot;
    const end = this.spans.values[span + 1];
    let kept = this.spans.values[span];
    if (kept === end) return;
    const { layers, minExposure } = viewer.settings.sight as SightSettings;
    const eye = state.eyeOf(viewer);
    for (let row = kept; row < end; row++) {
      const subject = state.bySlot[this.ints.values[SIGHTING_INTS * row + SIGHTING_SUBJECT]];
      const light = state.systems.light.cachedOn(subject.slot);
      const zones = state.heap.kernel.zonesHolding(viewer.slot, subject.slot, light);
      if (zones === 0) continue;
      const filter = { layers, viewer: viewer.agent, target: subject.agent };
      const points = pointsOn(state.poseOf(subject), subject.settings.body?.points);
      const sum = points.reduce((passed, point) => passed + state.rays.transmission(eye, point, filter), 0);
      const exposure = (sum / points.length) * subject.settings.visibility;
      if (!isExposedEnough(exposure, minExposure)) continue;
      this.ints.values.copyWithin(SIGHTING_INTS * kept, SIGHTING_INTS * row, SIGHTING_INTS * (row + 1));
      this.ints.values[SIGHTING_INTS * kept + SIGHTING_ZONES] = zones;
      this.doubles.values[SIGHTING_DOUBLES * kept++ + SIGHTING_EXPOSURE] = exposure;
    }
    this.spans.values[span + 1] = kept;
  }
}
