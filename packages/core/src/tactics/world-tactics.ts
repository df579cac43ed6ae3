import type { Vector } from '../math/vector.js';
import { refuse } from '../validate/checks.js';
import { World } from '../world/world.js';
import type { Doors } from './floor/doors.js';
import type { FloorGraph } from './floor/graph.js';

/** Seconds of the world's time after which it lets go of a search or squad that nobody updates. */
const IDLE_LIFE = 10;

export interface Claim {
  readonly id: number;
  readonly position: Vector;
  readonly radius: number;
}

export interface Routing {
  readonly graph: FloorGraph;
  readonly alerts: boolean;
}

/** A search or a squad. */
export interface Mind<Moment = unknown> {
  readonly graph: FloorGraph;
  capture(): Moment;
  restore(moment: Moment): void;
}

interface TacticsMoment {
  claims: readonly Claim[];
  routing: Routing | undefined;
  doors: [Doors, readonly boolean[]][];
  minds: [Mind, number, unknown][];
}

/** What tactics keeps in one world, so that it is saved and rolled back with it. */
export class WorldTactics {
  claims: readonly Claim[] = [];
  routing: Routing | undefined;
  /** Of the floors that have been used with this world. */
  readonly doors = new Set<Doors>();
  /** With the time of each one's last use, oldest first. */
  #minds = new Map<Mind, number>();

  constructor(readonly world: World) {}

  get minds(): Mind[] {
    for (const [mind, usedAt] of this.#minds) if (this.world.time - usedAt > IDLE_LIFE) this.#minds.delete(mind);
    return [...this.#minds.keys()];
  }

  use({ doors }: FloorGraph): void {
    if (doors.open.length > 0) this.doors.add(doors);
  }

  keep(mind: Mind): void {
    const isNew = !this.minds.includes(mind);
    if (isNew) this.use(mind.graph);
    this.#minds.set(mind, this.world.time);
  }

  capture(): TacticsMoment {
    return {
      claims: this.claims,
      routing: this.routing,
      doors: Array.from(this.doors, (doors) => [doors, doors.open]),
      minds: this.minds.map((mind) => [mind, this.#minds.get(mind) as number, mind.capture()]),
    };
  }

  restore({ claims, routing, doors, minds }: TacticsMoment): void {
    this.claims = claims;
    this.routing = routing;
    for (const [set, open] of doors) set.open = open;
    this.#minds = new Map(minds.map(([mind, usedAt]) => [mind, usedAt]));
    for (const [mind, , moment] of minds) mind.restore(moment);
  }
}

const all = new WeakMap<World, WorldTactics>();
export function tacticsOf(world: World): WorldTactics {
  if (!(world instanceof World)) refuse('world', 'a World', world);
  if (!all.has(world)) all.set(world, new WorldTactics(world));
  return all.get(world) as WorldTactics;
}
