// Chooses where one searcher walks: the goal on whose way it will see the most chance for each second.

import type { Vector } from '../../math/vector.js';
import { raised } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { LineBatch, rangeOf } from '../sight.js';
import type { Belief } from './belief.js';
import type { Plan } from './state.js';

const GOALS = 24;
/** Particles that stand for the whole belief. */
const SAMPLES = 300;
/** Metres between the points of a way from which sight is tried. */
const VIEWPOINT_GAP = 4;
/** Stops by which a plan looks ahead of a running particle. */
const FORESIGHT = 8;
/** Seconds added to every way, so that a crumb underfoot does not beat a room next door. */
const OVERHEAD = 4;
/** The present goal's bonus, against dithering. */
const LOYALTY = 1.15;
/** What a place counts for if another searcher is going to see it. */
const SHARED = 0.1;
/** These bound the work, whatever the size of the floor. */
const USUAL_REGIONS = 1500;
const MOST_REGIONS = 4000;
const MOST_RAYS = 1500;

export interface PlanRequest {
  agent: Agent;
  place: number;
  /** Metres from the floor to its eye. */
  eyeHeight: number;
  present: Plan | undefined;
  others: readonly Plan[];
  /** A place that it must go and see, whatever the chances. */
  errand: number | undefined;
  searcherSpeed: number;
  thoroughness: number;
}

/** The chance in one region, and the point at which it would be seen. */
interface Target extends Vector {
  region: number;
  place: number;
  range: number;
  worth: number;
  /** The last goal for which it was counted. */
  countedFor: number;
}

export class Planner {
  readonly #lines = new LineBatch();

  constructor(
    readonly world: World,
    readonly belief: Belief,
  ) {}

  #targets({ agent, others, errand, thoroughness }: PlanRequest): Map<number, Target> {
    const { graph, particles, settings } = this.belief;
    const { regionOf } = graph.regions;
    const targets = new Map<number, Target>();
    const rangeAt = rangeOf(this.world, agent);
    const samples = Math.min(SAMPLES, particles.count);
    const foresight = Math.round(FORESIGHT * thoroughness);
    const places = errand === undefined ? [] : [errand];
    for (let i = 0; i < samples; i++)
      places.push(particles.placeAfter(Math.floor((i * particles.count) / samples), foresight));
    for (const place of places) {
      const known = targets.get(regionOf[place]);
      if (known) {
        known.worth++;
        continue;
      }
      const point = raised(graph.pointOf(place), settings.height);
      const range = rangeAt(point);
      const { x, y, z } = point;
      targets.set(regionOf[place], { region: regionOf[place], place, x, y, z, range, worth: 1, countedFor: -1 });
    }
    for (const { covers } of others) {
      for (const hub of covers) {
        const target = targets.get(regionOf[hub]);
        if (target) target.worth *= 1 - (1 - SHARED) * (0.5 + thoroughness / 2);
      }
    }
    return targets;
  }

  /** Draws goals by their worth, and the nearer the likelier. */
  #goals(reached: Target[], count: number): Target[] {
    const { graph, random } = this.belief;
    const weights = reached.map(({ region, worth }) => worth / (graph.regions.flood.cost[region] + 15));
    const stride = weights.reduce((sum, weight) => sum + weight, 0) / count;
    const goals: Target[] = [];
    let untilNext = stride * random.next();
    reached.forEach((target, i) => {
      for (untilNext -= weights[i]; untilNext < 0; untilNext += stride) goals.push(target);
    });
    return goals;
  }

  plan(request: PlanRequest): Plan {
    const { agent, place, eyeHeight, present, errand, searcherSpeed, thoroughness } = request;
    const { graph, random } = this.belief;
    const { flood, regionOf, hub } = graph.regions;
    const byRegion = this.#targets(request);
    const targets = [...byRegion.values()];
    const reached: Target[] = [];
    flood.start([regionOf[place]]);
    while (reached.length < targets.length && flood.size < (reached.length > 0 ? USUAL_REGIONS : MOST_REGIONS)) {
      const region = flood.next();
      if (region < 0) break;
      const target = byRegion.get(region);
      if (target) reached.push(target);
    }
    if (reached.length === 0) {
      const far = targets.filter((target) => graph.regions.areJoined(place, target.place));
      const kept = far.find((target) => target.place === present?.goal);
      return { goal: (kept ?? far[random.index(far.length)])?.place ?? place, way: [], covers: [] };
    }

    let rays = 0;
    const views = new Map<number, Target[]>();
    /**
     * What a viewpoint adds to those before it on the way to `goal`. The flood has one way to each viewpoint, so that is
     * the same for every goal beyond it.
     */
    const viewFrom = (viewpoint: number, goal: number): Target[] => {
      const known = views.get(viewpoint);
      if (known) return known;
      const eye = raised(graph.pointOf(viewpoint), eyeHeight);
      const near = [];
      for (let i = 0; i < targets.length; i++) {
        const target = targets[i];
        const dx = target.x - eye.x;
        const dy = target.y - eye.y;
        const dz = target.z - eye.z;
        if (dx * dx + dy * dy + dz * dz > target.range * target.range || target.countedFor === goal) continue;
        near.push(target);
        this.#lines.add(eye, target.x, target.y, target.z);
      }
      rays += near.length;
      const isClear = this.#lines.clear(this.world, agent);
      const view = near.filter((_, i) => isClear[i]);
      views.set(viewpoint, view);
      return view;
    };

    const loyalTo = present && byRegion.get(regionOf[present.goal]);
    const goals = this.#goals(reached, Math.ceil(GOALS * (0.15 + 0.85 * thoroughness)));
    if (loyalTo && flood.has(loyalTo.region)) goals.unshift(loyalTo);
    const duty = reached.find((target) => target.place === errand);
    let best = { score: -1, goal: reached[0], seen: [] as Target[] };
    for (const goal of new Set(duty ? [duty] : goals)) {
      if (rays > MOST_RAYS) break;
      const seen: Target[] = [];
      let worth = 0;
      const count = (target: Target): void => {
        if (target.countedFor === goal.region) return;
        target.countedFor = goal.region;
        worth += target.worth;
        seen.push(target);
      };
      for (const region of flood.wayTo(goal.region)) {
        // Viewpoints go by distance from the searcher, so that ways with a common start share them.
        const before = flood.parent[region];
        const isViewpoint =
          before >= 0 &&
          Math.floor(flood.cost[region] / VIEWPOINT_GAP) > Math.floor(flood.cost[before] / VIEWPOINT_GAP);
        if (region === goal.region || isViewpoint)
          for (const target of viewFrom(hub[region], goal.region)) count(target);
      }
      count(goal);
      const whim = 1 + 4 * (1 - thoroughness) * (goal === loyalTo ? 1 : random.next());
      const score =
        (worth * whim * (goal === loyalTo ? LOYALTY : 1)) / (flood.cost[goal.region] / searcherSpeed + OVERHEAD);
      if (score > best.score) best = { score, goal, seen };
    }
    return {
      goal: best.goal.place,
      way: flood.wayTo(best.goal.region).map((region) => hub[region]),
      covers: best.seen.map(({ region }) => hub[region]),
    };
  }
}
