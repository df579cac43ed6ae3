// Gives imagined fugitives somewhere to run. They run as people do, by the shortest way to a goal that is away from
// the searchers. A chance that spreads evenly would stay near the clue, and find far fewer.

import type { Random } from '../../math/random.js';
import { hypot } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import type { Tolls } from '../../navigation/floor/doors.js';
import type { Lattice } from '../../navigation/floor/lattice.js';
import { gapBetween } from '../../navigation/floor/network.js';
import type { Regions } from '../../navigation/floor/regions.js';
import { HABITS, LONGEST_RUN } from './habits.js';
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
  lattice: Lattice;
  particles: Particles;
  random: Random;
  /** The searchers' places. */
  searchers: readonly number[];
  targetSpeed: number;
  /** The target's. */
  tolls: Tolls;
}

/** One of a region's places, most likely a nook. */
export function shelterIn({ regions, network }: Lattice, region: number, random: Random): number {
  const places = regions.places[region];
  const one = places[random.index(places.length)];
  const other = places[random.index(places.length)];
  return network.first[one + 1] - network.first[one] <= network.first[other + 1] - network.first[other] ? one : other;
}

/** How many of the flood's regions are nearer than `metres`. */
function countWithin({ lattice }: Escape, metres: number): number {
  const { order, cost, size } = lattice.regions.flood;
  let [low, high] = [0, size];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (cost[order[middle]] < metres) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** By habit: the stretch of the flood's order that its goals are drawn from, and the lead that it can hope for. */
const starts = new Int32Array(HABITS.length);
const counts = new Int32Array(HABITS.length);
const leads = new Float64Array(HABITS.length);
/** By the flood's order: the metres of shortfall that a goal has for one who keeps its heading. */
const swerves = new Float64Array(MOST_AROUND_CLUE);

/** Floods from where runners start, and works out what all of them share. */
function floodFrom(escapeOf: Escape, origin: number, metres: number, most: number): void {
  const { flood, rivalFlood } = escapeOf.lattice.regions;
  flood.start([origin], { tolls: escapeOf.tolls }).spread(metres, most);
  for (const [i, { run, lead }] of HABITS.entries()) {
    const end = Math.max(1, countWithin(escapeOf, run[1]));
    starts[i] = Math.min(countWithin(escapeOf, run[0]), end >> 1);
    counts[i] = end - starts[i];
    leads[i] = Math.min(lead, rivalFlood.has(origin) ? 0.6 * rivalFlood.cost[origin] : Infinity);
  }
}

function measureSwerves({ flood: { order, size }, network: { points } }: Regions, x: number, z: number): void {
  for (let i = 0; i < size; i++) {
    const dx = points[3 * order[i]] - points[3 * order[0]];
    const dz = points[3 * order[i] + 2] - points[3 * order[0] + 2];
    swerves[i] = 10 * Math.max(0, 0.3 - (dx * x + dz * z) / (hypot(dx, dz) || 1));
  }
}

function chooseGoal({ flood, rivalFlood, network }: Regions, random: Random, habit: number, keepsOn: boolean): number {
  const { order, cost } = flood;
  const { choosiness } = HABITS[habit];
  let best = order[0];
  let bestScore = -Infinity;
  for (let tries = 0, safe = 0; tries < TRIES && safe < choosiness; tries++) {
    const drawn = starts[habit] + random.index(counts[habit]);
    const region = order[drawn];
    let shortfall = rivalFlood.has(region) ? Math.max(0, leads[habit] - rivalFlood.cost[region] + cost[region]) : 0;
    if (keepsOn) shortfall += swerves[drawn];
    if (shortfall === 0) safe++;
    const score = -10 * shortfall - (network.first[region + 1] - network.first[region]);
    if (score <= bestScore) continue;
    best = region;
    bestScore = score;
  }
  return best;
}

function sendOff({ lattice, particles, random, targetSpeed }: Escape, particle: number, keepsOn: boolean): void {
  const { regions, points } = lattice;
  const { flood, hub, regionOf } = regions;
  const { integers, numbers } = particles;
  const at = INTEGERS * particle;
  const habit = HABITS[integers[at + HABIT]];
  let goal = chooseGoal(regions, random, integers[at + HABIT], keepsOn);
  let depth = 0;
  for (let region = goal; region >= 0; region = flood.parent[region]) depth++;
  for (; depth > ROUTE; depth--) goal = flood.parent[goal];

  let stops = 0;
  integers[at + FIRST_STOP + stops++] = shelterIn(lattice, goal, random);
  const own = regionOf[particles.placeOf(particle)];
  for (let region = flood.parent[goal]; region >= 0 && region !== own; region = flood.parent[region]) {
    integers[at + FIRST_STOP + stops++] = hub[region];
  }
  integers[at + STOPS] = stops;
  const speed = targetSpeed * random.between(0.8, 1.15);
  numbers[NUMBERS * particle + SPEED] = speed;
  numbers[NUMBERS * particle + REST] = random.between(habit.rest[0], habit.rest[1]);
  numbers[NUMBERS * particle + WAIT] +=
    gapBetween(points, particles.placeOf(particle), integers[at + FIRST_STOP + stops - 1]) / speed;
}

function floodFromSearchers({ lattice: { regions }, searchers }: Escape): void {
  regions.rivalFlood
    .start(searchers.map((place) => regions.regionOf[place]))
    .spread(1.5 * LONGEST_RUN, MOST_AROUND_SEARCHERS);
}

/** Sends every particle off from one place. */
export function scatter(escapeOf: Escape, place: number, velocity: Vector): void {
  const { lattice, particles, random, targetSpeed } = escapeOf;
  if (targetSpeed === 0) return;
  floodFromSearchers(escapeOf);
  floodFrom(escapeOf, lattice.regions.regionOf[place], LONGEST_RUN, MOST_AROUND_CLUE);
  const speed = hypot(velocity.x, velocity.z);
  const hasHeading = speed > 0.1 * targetSpeed;
  if (hasHeading) measureSwerves(lattice.regions, velocity.x / speed, velocity.z / speed);
  for (let particle = 0; particle < particles.count; particle++)
    sendOff(escapeOf, particle, hasHeading && random.next() < KEEP_HEADING);
}

/** Sends off the particles that have rested, as many as the budget allows. */
export function rouse(escapeOf: Escape): void {
  const { lattice, particles, random, targetSpeed } = escapeOf;
  const { flood, regionOf } = lattice.regions;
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
    floodFrom(escapeOf, origin, 0.8 * LONGEST_RUN, MOST_AROUND_RUNNER);
    for (let i = 0; i < flood.size && flood.cost[flood.order[i]] <= SHARED_START; i++) {
      for (const particle of waiting.get(flood.order[i]) ?? []) sendOff(escapeOf, particle, false);
      waiting.delete(flood.order[i]);
    }
  }
}
