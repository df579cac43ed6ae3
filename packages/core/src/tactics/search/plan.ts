// Chooses where one searcher walks: the goal on whose way it will see the most chance for each second.

import type { Tolls } from '../../navigation/floor/doors.js';
import { raised } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { rangeOf } from '../sight.js';
import type { Belief } from './belief.js';
import { doorstepOn, vigilFor } from './doorways.js';
import { Prospects, type Target } from './prospects.js';
import { type Plan, straightTo } from './state.js';

const GOALS = 24;
/** Particles that stand for the whole belief. */
const SAMPLES = 300;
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

/** Somewhere that is worth something only to one who gets there. */
interface Visit {
  region: number;
  place: number;
  worth: number;
  purpose: Pick<Plan, 'spot' | 'watches'>;
}

interface Choice {
  goal: Target | Visit;
  /** What it would see on the way. */
  seen: Target[];
}

const isKept = ({ purpose }: Visit, present: Plan | undefined): boolean =>
  purpose.watches ? !!present?.watches : purpose.spot === present?.spot;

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
    const { cost } = graph.regions.flood;
    let sum = 0;
    for (const { region, worth } of reached) sum += worth / (cost[region] + 15);
    const stride = sum / count;
    const goals: Target[] = [];
    let untilNext = stride * random.next();
    for (const target of reached)
      for (untilNext -= target.worth / (cost[target.region] + 15); untilNext < 0; untilNext += stride)
        goals.push(target);
    return goals;
  }

  /** Floods from the searcher until it has found them all or has gone too far. Returns the targets that it found. */
  #flood({ place, tolls }: PlanRequest, targets: Map<number, Target>, visits: readonly Visit[]): Target[] {
    const { flood, regionOf } = this.belief.graph.regions;
    const reached: Target[] = [];
    const unvisited = new Set<number>();
    for (const { region } of visits) unvisited.add(region);
    flood.start([regionOf[place]], { tolls });
    while (
      (reached.length < targets.size || unvisited.size > 0) &&
      flood.size < (reached.length > 0 ? USUAL_REGIONS : MOST_REGIONS)
    ) {
      const region = flood.next();
      if (region < 0) break;
      const target = targets.get(region);
      if (target) reached.push(target);
      if (unvisited.size > 0) unvisited.delete(region);
    }
    return reached;
  }

  /** The most appealing of the visits that the flood found. */
  #calls(visits: readonly Visit[], present: Plan | undefined): Visit[] {
    const { flood } = this.belief.graph.regions;
    const appealOf = (visit: Visit): number =>
      isKept(visit, present) ? 1e9 : visit.worth / (flood.cost[visit.region] + 15);
    return visits
      .filter(({ region }) => flood.has(region))
      .sort((a, b) => appealOf(b) - appealOf(a))
      .slice(0, VISITS);
  }

  /** For one who has nothing within the flood's reach. */
  #farGoal({ place, tolls, present }: PlanRequest, targets: readonly Target[], visits: readonly Visit[]): number {
    const { graph, random } = this.belief;
    const far = [...targets.filter((target) => graph.regions.areJoined(place, target.place, tolls)), ...visits];
    const kept = far.find((target) => target.place === present?.goal);
    return (kept ?? far[random.index(far.length)])?.place ?? place;
  }

  #choose(request: PlanRequest, targets: Target[], goals: Set<Target | Visit>, loyalTo: unknown): Choice | undefined {
    const { agent, eyeHeight, searcherSpeed, thoroughness } = request;
    const { graph, random } = this.belief;
    const { cost } = graph.regions.flood;
    const prospects = new Prospects(this.belief, agent, eyeHeight, targets);
    let best: Choice | undefined;
    let bestScore = -1;
    for (const goal of goals) {
      if (prospects.rays > MOST_RAYS) break;
      const seen = prospects.onWayTo(goal.region, 'purpose' in goal ? undefined : goal);
      let worth = 0;
      for (const target of seen) worth += target.worth;
      if ('purpose' in goal) worth += goal.worth;
      const whim = 1 + 4 * (1 - thoroughness) * (goal === loyalTo ? 1 : random.next());
      const score = (worth * whim * (goal === loyalTo ? LOYALTY : 1)) / (cost[goal.region] / searcherSpeed + OVERHEAD);
      if (!(score > bestScore)) continue;
      best = { goal, seen };
      bestScore = score;
    }
    return best;
  }

  #planFor({ goal, seen }: Choice): Plan {
    const { graph } = this.belief;
    const { flood, hub } = graph.regions;
    const way = flood.wayTo(goal.region);
    const purpose = 'purpose' in goal ? goal.purpose : undefined;
    return {
      goal: goal.place,
      way: way.map((region) => hub[region]),
      covers: seen.map(({ region }) => hub[region]),
      doorstep: doorstepOn(graph, way),
      spot: purpose?.spot,
      watches: purpose?.watches,
    };
  }

  plan(request: PlanRequest): Plan {
    const { present, errand, thoroughness } = request;
    const { flood, regionOf } = this.belief.graph.regions;
    const byRegion = this.#targets(request);
    const targets = [...byRegion.values()];
    const visits = this.#visits(request, targets);
    const reached = this.#flood(request, byRegion, visits);
    const calls = this.#calls(visits, present);
    if (reached.length === 0 && calls.length === 0) return straightTo(this.#farGoal(request, targets, visits));

    const loyalTo = calls.find((visit) => isKept(visit, present)) ?? (present && byRegion.get(regionOf[present.goal]));
    const goals = [...calls, ...this.#goals(reached, Math.ceil(GOALS * (0.15 + 0.85 * thoroughness)))];
    if (loyalTo && flood.has(loyalTo.region)) goals.unshift(loyalTo);
    const duty = reached.find((target) => target.place === errand);
    const best = this.#choose(request, targets, new Set(duty ? [duty] : goals), loyalTo);
    return this.#planFor(best ?? { goal: goals[0], seen: [] });
  }
}
