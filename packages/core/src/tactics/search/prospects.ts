// What a searcher would see on its way to a goal.

import type { Vector } from '../../math/vector.js';
import { raised } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import { LineBatch } from '../sight.js';
import type { Belief } from './belief.js';

/** Metres between the points of a way from which sight is tried. */
const VIEWPOINT_GAP = 4;

/** The chance in one region, and the point at which it would be seen. */
export interface Target extends Vector {
  region: number;
  place: number;
  range: number;
  worth: number;
  /** The last way for which it was counted, by its turn. */
  countedFor: number;
}

const lines = new LineBatch();

/** For one plan. The ways are those of the regions' flood, which must have spread from the searcher. */
export class Prospects {
  /** How many have been cast. */
  rays = 0;
  #turn = 0;
  /** The flood has one way to each viewpoint, so what that adds is the same for every goal beyond it. */
  readonly #views = new Map<number, Target[]>();

  constructor(
    readonly belief: Belief,
    readonly agent: Agent,
    readonly eyeHeight: number,
    readonly targets: readonly Target[],
  ) {}

  /** The targets that it would see, each once. `own` is the goal's, which it is sure to see in the end. */
  onWayTo(goal: number, own: Target | undefined): Target[] {
    const { flood, hub } = this.belief.graph.regions;
    const { cost, parent } = flood;
    const seen: Target[] = [];
    this.#turn++;
    for (const region of flood.wayTo(goal)) {
      // Viewpoints go by distance from the searcher, so that ways with a common start share them.
      const before = parent[region];
      const isViewpoint =
        before >= 0 && Math.floor(cost[region] / VIEWPOINT_GAP) > Math.floor(cost[before] / VIEWPOINT_GAP);
      if (region !== goal && !isViewpoint) continue;
      for (const target of this.#views.get(hub[region]) ?? this.#lookFrom(hub[region])) this.#count(target, seen);
    }
    if (own) this.#count(own, seen);
    return seen;
  }

  #count(target: Target, seen: Target[]): void {
    if (target.countedFor !== this.#turn) seen.push(target);
    target.countedFor = this.#turn;
  }

  /** What a viewpoint adds to those before it on the way. */
  #lookFrom(viewpoint: number): Target[] {
    const { world, graph } = this.belief;
    const eye = raised(graph.pointOf(viewpoint), this.eyeHeight);
    const near: Target[] = [];
    for (const target of this.targets) {
      const dx = target.x - eye.x;
      const dy = target.y - eye.y;
      const dz = target.z - eye.z;
      if (dx * dx + dy * dy + dz * dz > target.range * target.range || target.countedFor === this.#turn) continue;
      near.push(target);
      lines.add(eye, target.x, target.y, target.z);
    }
    this.rays += near.length;
    const isClear = lines.clear(world, this.agent);
    const view: Target[] = [];
    for (let i = 0; i < near.length; i++) if (isClear[i]) view.push(near[i]);
    this.#views.set(viewpoint, view);
    return view;
  }
}
