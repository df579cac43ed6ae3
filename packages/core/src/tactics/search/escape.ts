// Gives imagined fugitives somewhere to run. They run as people do, by the shortest way to a goal that is away from
// the searchers. A chance that spreads evenly would stay near the clue, and find far fewer.

import type { Random } from '../../math/random.js';
import { hypot } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import type { Tolls } from '../../navigation/floor/doors.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import { gapBetween } from '../../navigation/floor/network.js';
import { HABITS, type Habit, LONGEST_RUN } from './habits.js';
import { FIRST_STOP, HABIT, INTEGERS, NUMBERS, type Particles, REST, ROUTE, SPEED, STOPS, WAIT } from './particles.js';

/** These bound the work, whatever the size of the floor. They count regions. */
const MOST_AROUND_SEARCHERS = 1000;
const MOST_AROUND_CLUE = 1500;
const MOST_AROUND_RUNNER = 400;
const MOST_ORIGINS = 16;
const TRIES = 12;
/** Metres. Runners that are this near each other share one flood. */
const SHARED_START = 3.5;
/** The share of fugitives that keep on the way they were last seen going. */
const KEEP_HEADING = 0.75;

export interface Escape {
  graph: FloorGraph;
  particles: Particles;
  random: Random;
  /** The searchers' places. */
  searchers: readonly number[];
  targetSpeed: number;
  /** The target's. */
  tolls: Tolls;
}

/** One of a region's places, most likely a nook. */
export function shelterIn({ regions, network }: FloorGraph, region: number, random: Random): number {
  const places = regions.places[region];
  const one = places[random.index(places.length)];
  const other = places[random.index(places.length)];
  return network.first[one + 1] - network.first[one] <= network.first[other + 1] - network.first[other] ? one : other;
}

/** How many of the flood's regions are nearer than `metres`. */
function countWithin({ graph }: Escape, metres: number): number {
  const { order, cost, size } = graph.regions.flood;
  let [low, high] = [0, size];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (cost[order[middle]] < metres) low = middle + 1;
    else high = middle;
  }
  return low;
}

function chooseGoal(escapeOf: Escape, habit: Habit, heading: Vector | undefined): number {
  const { graph, random } = escapeOf;
  const { flood, rivalFlood, network } = graph.regions;
  const origin = flood.order[0];
  const end = Math.max(1, countWithin(escapeOf, habit.run[1]));
  const start = Math.min(countWithin(escapeOf, habit.run[0]), end >> 1);
  const lead = Math.min(habit.lead, rivalFlood.has(origin) ? 0.6 * rivalFlood.cost[origin] : Infinity);
  let best = origin;
  let bestScore = -Infinity;
  for (let tries = 0, safe = 0; tries < TRIES && safe < habit.choosiness; tries++) {
    const region = flood.order[start + random.index(end - start)];
    let shortfall = rivalFlood.has(region) ? Math.max(0, lead - rivalFlood.cost[region] + flood.cost[region]) : 0;
    if (heading) {
      const dx = network.points[3 * region] - network.points[3 * origin];
      const dz = network.points[3 * region + 2] - network.points[3 * origin + 2];
      shortfall += 10 * Math.max(0, 0.3 - (dx * heading.x + dz * heading.z) / (hypot(dx, dz) || 1));
    }
    if (shortfall === 0) safe++;
    const score = -10 * shortfall - (network.first[region + 1] - network.first[region]);
    if (score <= bestScore) continue;
    best = region;
    bestScore = score;
  }
  return best;
}

function sendOff(escapeOf: Escape, particle: number, heading?: Vector): void {
  const { graph, particles, random, targetSpeed } = escapeOf;
  const { flood, hub } = graph.regions;
  const { integers, numbers } = particles;
  const at = INTEGERS * particle;
  const habit = HABITS[integers[at + HABIT]];
  let goal = chooseGoal(escapeOf, habit, heading);
  let depth = 0;
  for (let region = goal; region >= 0; region = flood.parent[region]) depth++;
  for (; depth > ROUTE; depth--) goal = flood.parent[goal];

  let stops = 0;
  integers[at + FIRST_STOP + stops++] = shelterIn(graph, goal, random);
  const own = graph.regions.regionOf[particles.placeOf(particle)];
  for (let region = flood.parent[goal]; region >= 0 && region !== own; region = flood.parent[region]) {
    integers[at + FIRST_STOP + stops++] = hub[region];
  }
  integers[at + STOPS] = stops;
  const speed = targetSpeed * random.between(0.8, 1.15);
  numbers[NUMBERS * particle + SPEED] = speed;
  numbers[NUMBERS * particle + REST] = random.between(habit.rest[0], habit.rest[1]);
  numbers[NUMBERS * particle + WAIT] +=
    gapBetween(graph.points, particles.placeOf(particle), integers[at + FIRST_STOP + stops - 1]) / speed;
}

function floodFromSearchers({ graph: { regions }, searchers }: Escape): void {
  regions.rivalFlood
    .start(searchers.map((place) => regions.regionOf[place]))
    .spread(1.5 * LONGEST_RUN, MOST_AROUND_SEARCHERS);
}

/** Sends every particle off from one place. */
export function scatter(escapeOf: Escape, place: number, velocity: Vector): void {
  const { graph, particles, random, targetSpeed, tolls } = escapeOf;
  if (targetSpeed === 0) return;
  floodFromSearchers(escapeOf);
  graph.regions.flood.start([graph.regions.regionOf[place]], { tolls }).spread(LONGEST_RUN, MOST_AROUND_CLUE);
  const speed = hypot(velocity.x, velocity.z);
  const heading = speed > 0.1 * targetSpeed ? { x: velocity.x / speed, y: 0, z: velocity.z / speed } : undefined;
  for (let particle = 0; particle < particles.count; particle++) {
    sendOff(escapeOf, particle, heading && random.next() < KEEP_HEADING ? heading : undefined);
  }
}

/** Sends off the particles that have rested, as many as the budget allows. */
export function rouse(escapeOf: Escape): void {
  const { graph, particles, random, targetSpeed, tolls } = escapeOf;
  const { flood, regionOf } = graph.regions;
  const waiting = new Map<number, number[]>();
  for (let i = 0, first = random.index(particles.count); i < particles.count; i++) {
    const particle = (first + i) % particles.count;
    if (!particles.wantsRoute(particle)) continue;
    const region = regionOf[particles.placeOf(particle)];
    waiting.get(region)?.push(particle) ?? waiting.set(region, [particle]);
  }
  if (waiting.size === 0 || targetSpeed === 0) return;
  floodFromSearchers(escapeOf);
  let origins = 0;
  for (const origin of waiting.keys()) {
    if (origins++ === MOST_ORIGINS) break;
    flood.start([origin], { tolls }).spread(0.8 * LONGEST_RUN, MOST_AROUND_RUNNER);
    for (let i = 0; i < flood.size && flood.cost[flood.order[i]] <= SHARED_START; i++) {
      for (const particle of waiting.get(flood.order[i]) ?? []) sendOff(escapeOf, particle);
      waiting.delete(flood.order[i]);
    }
  }
}
