import { WITHIN_LOSE_RANGE } from '../kernel/layout/sight.js';
import { isExposedEnough } from '../kernel/sight/query.js';
import { writeVector } from '../math/arrays.js';
import { add, distance, type Vector } from '../math/vector.js';
import type { SightSettings } from '../sight/settings.js';
import type { Member } from '../world/member.js';
import type { State } from '../world/state.js';
import type { ThingSettings } from './settings.js';

/** The first of sight's tests that a thing fails, or else `shows`. `outside` is out of range or out of view. */
export type Sighting = 'outside' | 'too-small' | 'too-dark' | 'hidden' | 'shows';

/** One thing as it is looked at. Its light is measured once, for whoever first needs it. */
export class ThingLook {
  readonly points: Vector[];
  #light: number | undefined;

  constructor(
    private readonly state: State,
    private readonly settings: ThingSettings,
  ) {
    const { position, points } = settings;
    this.points = points?.map((offset) => add(position, offset)) ?? [position];
  }

  get light(): number {
    this.#light ??= this.settings.light ?? this.#measureLight();
    return this.#light;
  }

  /** The viewer must have sight that is switched on. */
  from(viewer: Member): Sighting {
    if (!this.#isInZone(viewer, 1)) return 'outside';
    const { position, range } = this.settings;
    if (distance(this.state.eyeOf(viewer), position) > range) return 'too-small';
    if (this.light < 1 && !this.#isInZone(viewer, this.light)) return 'too-dark';
    const { minExposure } = viewer.settings.sight as SightSettings;
    return isExposedEnough(this.exposureTo(viewer), minExposure) ? 'shows' : 'hidden';
  }

  exposureTo(viewer: Member): number {
    const { rays } = this.state;
    const eye = this.state.eyeOf(viewer);
    const filter = { layers: (viewer.settings.sight as SightSettings).layers, viewer: viewer.agent };
    let sum = 0;
    for (const point of this.points) {
      const hit = this.settings.obstacle ? rays.first(eye, point, 0, filter) : undefined;
      sum += rays.transmission(eye, hit && hit.obstacle === this.settings.obstacle ? hit.point : point, filter);
    }
    return sum / this.points.length;
  }

  #isInZone({ slot }: Member, light: number): boolean {
    const { store, heap } = this.state;
    return [this.settings.position, ...this.points].some((point) => {
      writeVector(store.index.batch.values, 0, point);
      return heap.kernel.zonesAtPoint(slot, light) > WITHIN_LOSE_RANGE;
    });
  }

  /** The mean over its points. Its own obstacle casts no shadow on it. */
  #measureLight(): number {
    const { light } = this.state.systems;
    const { obstacle } = this.settings;
    const at = (point: Vector): number => (obstacle ? light.onObstacle(point, obstacle) : light.at(point));
    return this.points.reduce((sum, point) => sum + at(point), 0) / this.points.length;
  }
}
