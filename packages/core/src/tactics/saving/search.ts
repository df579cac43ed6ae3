import {
  amount,
  type Check,
  finite,
  fraction,
  listOf,
  oneOf,
  optional,
  record,
  refuse,
  vector,
  whole,
} from '../../fields/checks.js';
import { MOST_MEMBERS } from '../agents.js';
import type { BeliefFacts } from '../search/belief.js';
import { HABITS } from '../search/habits.js';
import {
  FIRST_STOP,
  HABIT,
  INTEGERS,
  NUMBERS,
  PARTICLES,
  PLACE,
  REST,
  ROUTE,
  SPEED,
  STOPS,
  WAIT,
} from '../search/particles.js';
import type { Plan } from '../search/plan.js';
import type { Searcher, SearchFacts, SearchMoment } from '../search/searching.js';

/** Each particle is its wait, speed, rest, habit and place, and then its stops. */
export function saveSearch({ facts, belief, random, integers, numbers, seen }: SearchMoment): object {
  const particles = Array.from({ length: numbers.length / NUMBERS }, (_, particle) => {
    const own = integers.subarray(INTEGERS * particle);
    const [wait, speed, rest] = [WAIT, SPEED, REST].map((field) => numbers[NUMBERS * particle + field]);
    return [wait, speed, rest, own[HABIT], own[PLACE], ...own.subarray(FIRST_STOP, FIRST_STOP + own[STOPS])];
  });
  return { facts, belief, random, particles, seen: Array.from(seen) };
}

export const indexBelow =
  (count: number, least = 0): Check<number> =>
  (value, field) =>
    Number.isInteger(value) && (value as number) >= least && (value as number) < count
      ? (value as number)
      : refuse(field, `a whole number from ${least} to ${count - 1}`, value);

/** `points` are the places that it numbers. */
export function loadSearch(points: Float64Array, value: unknown, field: string): SearchMoment {
  const placeCount = points.length / 3;
  const place = indexBelow(placeCount);
  const placeOrNone = indexBelow(placeCount, -1);
  const searcher = record<Searcher>({
    id: whole,
    place: placeOrNone,
    eyeHeight: finite,
    plan: optional(record<Plan>({ goal: place, way: listOf(place), covers: listOf(place) })),
    plannedAt: finite,
    stoodAt: vector,
    stoodSince: finite,
    glance: optional(vector),
  });
  const { particles, seen, ...rest } = record({
    facts: record<SearchFacts>({
      status: oneOf('searching', 'exhausted', 'unreachable', 'timed-out', 'stopped'),
      cluePlace: placeOrNone,
      clueTime: finite,
      clueChecked: fraction,
      elapsed: finite,
      unspent: amount,
      beats: whole,
      searchers: listOf(searcher, MOST_MEMBERS),
    }),
    belief: record<BeliefFacts>({ origin: place, reach: finite, remaining: fraction }),
    random: indexBelow(2 ** 32),
    particles: listOf(listOf(finite, 5 + ROUTE), PARTICLES),
    seen: listOf(indexBelow(2 ** 31, -(2 ** 31)), (placeCount + 31) >> 5),
  })(value, field);
  const integers = new Int32Array(INTEGERS * particles.length);
  const numbers = new Float64Array(NUMBERS * particles.length);
  particles.forEach(([wait, speed, rested, habit, here, ...stops], particle) => {
    const path = `${field}.particles[${particle}]`;
    integers[INTEGERS * particle + HABIT] = indexBelow(HABITS.length)(habit, path);
    integers[INTEGERS * particle + PLACE] = place(here, path);
    integers[INTEGERS * particle + STOPS] = stops.length;
    integers.set(listOf(place)(stops, path), INTEGERS * particle + FIRST_STOP);
    numbers[NUMBERS * particle + WAIT] = wait;
    numbers[NUMBERS * particle + SPEED] = speed;
    numbers[NUMBERS * particle + REST] = rested;
  });
  const bits = new Int32Array((placeCount + 31) >> 5);
  bits.set(seen);
  return { ...rest, points, integers, numbers, seen: bits };
}
