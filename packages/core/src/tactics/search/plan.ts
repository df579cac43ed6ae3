// Chooses where one searcher walks: the goal on whose way it will see the most chance for each second.

import type { Vector } from '../../math/vector.js';
import type { Tolls } from '../../navigation/floor/doors.js';
import { raised } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { LineBatch, rangeOf } from '../sight.js';
import type { Belief } from './belief.js';
import { doorstepOn, vigilFor } from './doorways.js';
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
/** What the chance behind a locked door counts for, at that door: to the first who watches it, and to the rest. */
const FIRST_WATCH = 0.5;
const LATER_WATCH = 0.2;
/** Hiding spots and doors that one plan weighs. */
const VISITS = 4;
/** These bound the work, whatever the size of the floor. */
const USUAL_REGIONS = 1500;
const MOST_REGIONS = 4000;
const MOST_RAYS = 1500;

export interface PlanRequest {
  agent: Agent;
  place: number;
  tolls: Tolls;
  /** Metres from the floor to its eye. */
  eyeHeight: number;
  present: Plan | undefined;
  others: readonly Plan[];
  /** A place that it must go and see, whatever the chances. */
  errand: number | undefined;
  /** Whether to stand by a door that it cannot pass. */
  mayWatch: boolean;
  searcherSpeed: number;
  thoroughness: number;
}

/** The chance in one region, and the point at which it would be seen. */
interface Target extends Vector {
  region: number;
  place: number;
  range: number;
  worth: number;
  /** The last goal for which it was counted, by its turn. */
  countedFor: number;
}

/** Somewhere that is worth something only to one who gets there. */
interface Visit {
  region: number;
  place: number;
  worth: number;
  purpose: Pick<Plan, 'spot' | 'watches'>;
}

const lines = new LineBatch();

export class Planner {
  constructor(
    readonly world: World,
    readonly belief: Belief,
  ) {}

  #targets({ agent, place: own, tolls, others, errand, thoroughness }: PlanRequest): Map<number, Target> {
    const { graph, particles, settings } = this.belief;
    const { regionOf } = graph.regions;
    const targets = new Map<number, Target>();
    const rangeAt = rangeOf(this.world, agent);
    const samples = Math.min(SAMPLES, particles.count);
    const foresight = Math.round(FORESIGHT * thoroughness);
    const places = errand === undefined ? [] : [errand];
    for (let i = 0; i < samples; i++)
      places.push(particles.placeAfter(Math.floor((i * particles.count) / samples), foresight));
    const isInReach = (place: number): boolean => graph.regions.areJoined(own, place, tolls);
    // With nearly all out of reach, a sample would miss the few that are left to look for.
    if (!places.some(isInReach))
      for (let particle = 0; particle < particles.count && places.length < 2 * SAMPLES; particle++)
        if (isInReach(particles.placeOf(particle))) places.push(particles.placeOf(particle));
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

  /** The hiding spots that nobody else is going to open, and the door behind which most chance is out of reach. */
  #visits({ place: own, tolls, others, mayWatch }: PlanRequest, targets: readonly Target[]): Visit[] {
    const { graph, facts } = this.belief;
    const { regions } = graph;
    const visits = facts.suspects
      .filter(({ spot, place }) => regions.areJoined(own, place, tolls) && others.every((plan) => plan.spot !== spot))
      .map(({ spot, place, odds }): Visit => {
        const worth = (SAMPLES * odds) / Math.max(facts.remaining, 1e-3);
        return { region: regions.regionOf[place], place, worth, purpose: { spot } };
      });
    const barred =
      mayWatch && tolls.includes(Infinity) ? targets.filter(({ place }) => !regions.areJoined(own, place, tolls)) : [];
    if (barred.length === 0) return visits;
    // The clue's own door, if it lies behind one: the likeliest place changes too often to stand by.
    const isClueBarred = !regions.areJoined(own, facts.origin, tolls);
    const target = isClueBarred ? facts.origin : barred.reduce((a, b) => (b.worth > a.worth ? b : a)).place;
    const watchers = others.filter(({ watches }) => watches);
    const vigil = vigilFor(graph, { own, tolls, target, taken: watchers.map(({ goal }) => goal) });
    if (!vigil) return visits;
    const worth = barred.reduce((sum, each) => sum + each.worth, 0) * (watchers.length > 0 ? LATER_WATCH : FIRST_WATCH);
    const { place, door } = vigil;
    return [...visits, { region: regions.regionOf[place], place, worth, purpose: { watches: door } }];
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
    const { agent, place, tolls, eyeHeight, present, errand, searcherSpeed, thoroughness } = request;
    const { graph, random } = this.belief;
    const { flood, regionOf, hub } = graph.regions;
    const byRegion = this.#targets(request);
    const targets = [...byRegion.values()];
    const reached: Target[] = [];
    const visits = this.#visits(request, targets);
    const unvisited = new Set(visits.map(({ region }) => region));
    flood.start([regionOf[place]], { tolls });
    while (
      (reached.length < targets.length || unvisited.size > 0) &&
      flood.size < (reached.length > 0 ? USUAL_REGIONS : MOST_REGIONS)
    ) {
      const region = flood.next();
      if (region < 0) break;
      const target = byRegion.get(region);
      if (target) reached.push(target);
      if (unvisited.size > 0) unvisited.delete(region);
    }
    const isKept = (visit: Visit): boolean =>
      visit.purpose.watches ? !!present?.watches : visit.purpose.spot === present?.spot;
    const appealOf = (visit: Visit): number => (isKept(visit) ? 1e9 : visit.worth / (flood.cost[visit.region] + 15));
    const calls = visits
      .filter(({ region }) => flood.has(region))
      .sort((a, b) => appealOf(b) - appealOf(a))
      .slice(0, VISITS);
    if (reached.length === 0 && calls.length === 0) {
      const far = [...targets.filter((target) => graph.regions.areJoined(place, target.place, tolls)), ...visits];
      const kept = far.find((target) => target.place === present?.goal);
      return {
        goal: (kept ?? far[random.index(far.length)])?.place ?? place,
        way: [],
        covers: [],
        doorstep: undefined,
        spot: undefined,
        watches: undefined,
      };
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
        lines.add(eye, target.x, target.y, target.z);
      }
      rays += near.length;
      const isClear = lines.clear(this.world, agent);
      const view = near.filter((_, i) => isClear[i]);
      views.set(viewpoint, view);
      return view;
    };

    const loyalTo = calls.find(isKept) ?? (present && byRegion.get(regionOf[present.goal]));
    const goals = [...calls, ...this.#goals(reached, Math.ceil(GOALS * (0.15 + 0.85 * thoroughness)))];
    if (loyalTo && flood.has(loyalTo.region)) goals.unshift(loyalTo);
    const duty = reached.find((target) => target.place === errand);
    let best = { score: -1, goal: goals[0], seen: [] as Target[] };
    let turn = 0;
    for (const goal of new Set(duty ? [duty] : goals)) {
      if (rays > MOST_RAYS) break;
      turn++;
      const seen: Target[] = [];
      let worth = 0;
      const count = (target: Target): void => {
        if (target.countedFor === turn) return;
        target.countedFor = turn;
        worth += target.worth;
        seen.push(target);
      };
      for (const region of flood.wayTo(goal.region)) {
        // Viewpoints go by distance from the searcher, so that ways with a common start share them.
        const before = flood.parent[region];
        const isViewpoint =
          before >= 0 &&
          Math.floor(flood.cost[region] / VIEWPOINT_GAP) > Math.floor(flood.cost[before] / VIEWPOINT_GAP);
        if (region === goal.region || isViewpoint) for (const target of viewFrom(hub[region], turn)) count(target);
      }
      if ('purpose' in goal) worth += goal.worth;
      else count(goal);
      const whim = 1 + 4 * (1 - thoroughness) * (goal === loyalTo ? 1 : random.next());
      const score =
        (worth * whim * (goal === loyalTo ? LOYALTY : 1)) / (flood.cost[goal.region] / searcherSpeed + OVERHEAD);
      if (score > best.score) best = { score, goal, seen };
    }
    const way = flood.wayTo(best.goal.region);
    const purpose = 'purpose' in best.goal ? best.goal.purpose : undefined;
    return {
      goal: best.goal.place,
      way: way.map((region) => hub[region]),
      covers: best.seen.map(({ region }) => hub[region]),
      doorstep: doorstepOn(graph, way),
      spot: purpose?.spot,
      watches: purpose?.watches,
    };
  }
}
