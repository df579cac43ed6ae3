import type { RayFilter } from '../../geometry/rays.js';
import { WITHIN_LOSE_RANGE } from '../../kernel/layout/sight.js';
import { isExposedEnough } from '../../kernel/sight/viewer.js';
import { writeVector } from '../../math/arrays.js';
import { copy } from '../../math/directions.js';
import { add, distance, type Vector } from '../../math/vector.js';
import type { Lighting } from '../light/lighting.js';
import { eyeOf } from '../sight/eye.js';
import type { SightRay } from '../sight/line-of-sight.js';
import type { SightSettings } from '../sight/settings.js';
import type { Member, State } from '../state.js';
import type { ThingSettings } from './settings.js';

/** The first of sight's tests that a thing fails, or else `shows`. `outside` is out of range or out of view. */
export type Sighting = 'outside' | 'too-small' | 'too-dark' | 'hidden' | 'shows';

const filterOf = ({ settings, agent }: Member): RayFilter => ({
  layers: (settings.sight as SightSettings).layers,
  viewer: agent,
});

/** One thing as it is looked at. Its light is measured once, for whoever first needs it. */
export class ThingLook {
  readonly points: Vector[];
  #light: number | undefined;

  constructor(
    private readonly state: State<{ light: Lighting }>,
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
    if (distance(eyeOf(this.state, viewer), position) > range) return 'too-small';
    if (this.light < 1 && !this.#isInZone(viewer, this.light)) return 'too-dark';
    const { minExposure } = viewer.settings.sight as SightSettings;
    return isExposedEnough(this.exposureTo(viewer), minExposure) ? 'shows' : 'hidden';
  }

  exposureTo(viewer: Member): number {
    const { state, points } = this;
    // It takes a ray of its own to find where the thing's obstacle begins.
    if (this.settings.obstacle)
      return this.raysFrom(viewer).reduce((sum, { passes }) => sum + passes, 0) / points.length;
    const [eye, filter] = [eyeOf(state, viewer), filterOf(viewer)];
    return points.reduce((sum, point) => sum + state.rays.transmission(eye, point, filter), 0) / points.length;
  }

  /** A ray to each point, which ends early at the thing's own obstacle. Only one that is stopped has a `hit`. */
  raysFrom(viewer: Member): SightRay[] {
    const { rays } = this.state;
    const from = eyeOf(this.state, viewer);
    const filter = filterOf(viewer);
    return this.points.map((point) => {
      const first = rays.first(from, point, 0, filter);
      const isOwn = first?.obstacle !== undefined && first.obstacle === this.settings.obstacle;
      const to = isOwn ? first.point : copy(point);
      const hit = isOwn ? undefined : first;
      return { from, to, hit, passes: hit ? 0 : rays.transmission(from, to, filter) };
    });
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
