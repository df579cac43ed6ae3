import { fraction, optional, or, whole } from '../../fields/checks.js';
import { unsaved } from '../../fields/field.js';
import { inKernel, raw } from '../../fields/layouts.js';
import { LazyColumns } from '../../fields/lazy-columns.js';
import type { Obstacle } from '../../geometry/obstacles.js';
import { AGENT_LIGHT, AMBIENT_LIGHT } from '../../kernel/layout/heap.js';
import { AGENT_LIGHT_DOUBLES, CACHED_LIGHT, GIVEN_LIGHT, UNKNOWN_LIGHT } from '../../kernel/layout/light.js';
import { IS_BODY } from '../../kernel/layout/obstacles.js';
import { writeVector } from '../../math/arrays.js';
import type { Vector } from '../../math/vector.js';
import type { System } from '../../state/system.js';
import { pointsOf } from '../bodies/body-points.js';
import type { SenseSettings } from '../settings.js';
import { pointsOn } from '../sight/line-of-sight.js';
import type { Member, State } from '../state.js';
import { LampStore } from './lamp-store.js';

const AGENTS = { lights: inKernel(AGENT_LIGHT, raw(Float64Array, AGENT_LIGHT_DOUBLES, UNKNOWN_LIGHT)) };

/** How much light falls on each place and each agent. */
export class Lighting implements System<SenseSettings> {
  readonly lamps: LampStore;
  readonly #agents: LazyColumns<typeof AGENTS>;
  /** How many agents have had their light set by the game. */
  readonly #world: { givenCount: number };

  constructor(private readonly state: State) {
    this.lamps = new LampStore(state);
    this.ambient = 1;
    state.stored.adopt('ambientLight', or(fraction, 1), this, 'ambient');
    this.#world = state.stored.declare({ givenCount: unsaved(or(whole, 0)) });
    this.#agents = new LazyColumns(state.agents, AGENTS);
    state.agents.compute(
      'light',
      optional(fraction),
      (slot) => this.given(slot),
      (slot, light) => this.give(slot, light),
    );
  }

  get ambient(): number {
    return this.state.heap.doubles[AMBIENT_LIGHT];
  }

  set ambient(light: number) {
    this.state.heap.doubles[AMBIENT_LIGHT] = light;
  }

  /** Whether anyone can be less than fully lit. */
  get isDark(): boolean {
    return this.ambient < 1 || this.#world.givenCount > 0;
  }

  leave({ slot }: Member): void {
    this.give(slot, undefined);
  }

  /** Forgets the light that was measured in the last step. Sight measures it again, on those whom somebody looks at. */
  step(): void {
    if (!this.isDark) return;
    this.lamps.tree.settle();
    const { values } = this.#agents.use().lights;
    for (let at = CACHED_LIGHT; at < values.length; at += AGENT_LIGHT_DOUBLES) values[at] = UNKNOWN_LIGHT;
  }

  given(slot: number): number | undefined {
    const light = this.#agents.ifUsed?.lights.values[AGENT_LIGHT_DOUBLES * slot + GIVEN_LIGHT];
    return light === UNKNOWN_LIGHT ? undefined : light;
  }

  give(slot: number, light: number | undefined): void {
    if (light === undefined && !this.#agents.ifUsed) return;
    const { values } = this.#agents.use().lights;
    const at = AGENT_LIGHT_DOUBLES * slot + GIVEN_LIGHT;
    this.#world.givenCount += +(light !== undefined) - +(values[at] !== UNKNOWN_LIGHT);
    values[at] = light ?? UNKNOWN_LIGHT;
  }

  /** The light on an agent in the step under way. */
  cachedOn(slot: number): number {
    if (!this.isDark) return 1;
    const at = AGENT_LIGHT_DOUBLES * slot + CACHED_LIGHT;
    const { lights } = this.#agents.use();
    if (lights.values[at] === UNKNOWN_LIGHT) {
      const light = this.on(this.state.bySlot[slot]);
      lights.values[at] = light;
    }
    return lights.values[at];
  }

  /** The light on an agent where it stands now: as the game gave it, or else the mean over its body points. */
  on(member: Member): number {
    const { state } = this;
    const given = this.given(member.slot);
    if (given !== undefined || this.ambient === 1) return given ?? 1;
    if (!state.rays.test) return this.#measure(() => state.heap.kernel.measureLightOn(member.slot));
    const points = pointsOn(state.poseOf(member), pointsOf(member.settings.body));
    return points.reduce((sum, point) => sum + this.#throughRayTest(point, member.agent), 0) / points.length;
  }

  at(point: Vector): number {
    if (this.ambient === 1) return 1;
    if (this.state.rays.test) return this.#throughRayTest(point, undefined);
    return this.#measure(() => this.state.heap.kernel.measureLightAt(), point);
  }

  /** The same for a point inside an obstacle, which is lit wherever a lamp's ray to it meets that obstacle. */
  onObstacle(point: Vector, obstacle: Obstacle): number {
    return this.ambient === 1 ? 1 : this.#throughRayTest(point, undefined, obstacle);
  }

  #measure(query: () => number, point?: Vector): number {
    const { index } = this.state.store;
    index.settle();
    this.lamps.tree.settle();
    if (point) writeVector(index.batch.values, 0, point);
    let result: number;
    do result = query();
    while (index.needsRetry());
    return result;
  }

  /** The kernel cannot call the user's ray test, so it only lists the lamps, and their shadows are cast from here. */
  #throughRayTest(point: Vector, viewer: object | undefined, lit?: Obstacle): number {
    const { lamps, state } = this;
    const count = this.#measure(() => state.heap.kernel.findLamps(), point);
    const found = lamps.found.values.slice(0, 2 * count);
    let light = this.ambient;
    for (let at = 0; at < found.length && light < 1; at += 2) {
      if (found[at] === 0) continue;
      const { position, layers, lanternSize } = lamps.bySlot[found[at + 1]].settings;
      const filter = { layers, viewer, skippedFlags: IS_BODY, lanternSize };
      const hit = lit && state.rays.first(position, point, 0, filter);
      light += found[at] * state.rays.transmission(position, hit && hit.obstacle === lit ? hit.point : point, filter);
    }
    return Math.min(light, 1);
  }
}
