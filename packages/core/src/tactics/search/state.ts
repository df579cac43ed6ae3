// All that a search keeps from one update to the next.

import {
  amount,
  finite,
  flag,
  fraction,
  listOf,
  oneOf,
  optional,
  or,
  record,
  refuse,
  text,
  vector,
  whole,
} from '../../fields/checks.js';
import { shared, type ValueOf } from '../../fields/field.js';
import { converted } from '../../fields/saving.js';
import { floorPoint, id, inMetres, seconds, velocity, wholeBetween } from '../../fields/units.js';
import { writeVector } from '../../math/arrays.js';
import { distance } from '../../math/vector.js';
import type { Lattice } from '../../navigation/floor/lattice.js';
import { pointAt } from '../../navigation/floor/plane.js';
import { MOST_MEMBERS } from '../agents.js';
import { HABITS } from './habits.js';
import { FIRST_STOP, HABIT, INTEGERS, NUMBERS, PARTICLES, PLACE, ROUTE, STOPS } from './particles.js';

/** More than any floor has. */
const MOST_PLACES = 2 ** 23;
const NONE = -1;

const place = wholeBetween(0, MOST_PLACES);
/** It is checked along with all the others, against the places that were saved. */
const placeOrNone = finite;

const PLAN = record({
  goal: place,
  way: listOf(place),
  /** The hubs of the regions whose chance it expects to see. */
  covers: listOf(place),
  /** The place before the first shut door on the way. */
  doorstep: optional(place),
  /** The hiding spot that it goes to open, or the door that it goes to watch. */
  spot: optional(whole),
  watches: optional(floorPoint),
});
export type Plan = Readonly<ValueOf<typeof PLAN>>;

const NO_PLACES: number[] = [];

/** A plan that has a goal and nothing else. */
export const straightTo = (goal: number): Plan => ({
  goal,
  way: NO_PLACES,
  covers: NO_PLACES,
  doorstep: undefined,
  spot: undefined,
  watches: undefined,
});

/** A meter that has stirred: its level, the last glimpse, and the world's time at which it last rose. */
const INKLING = record({ level: fraction, position: vector, roseAt: finite });
export type Inkling = ValueOf<typeof INKLING>;

const SEARCHER = record({
  id,
  /** Its place and its eye's height over it. The place is -1 while it is off the floor. */
  place: placeOrNone,
  eyeHeight: inMetres(finite),
  plan: optional(PLAN),
  /** Seconds since the clue, as is `stoodSince`. */
  plannedAt: seconds,
  /** Where it last came to a stop, or else where it last planned. */
  stoodAt: vector,
  stoodSince: seconds,
  glance: optional(vector),
  inkling: optional(INKLING),
  /** The hiding spot that it is opening, since when, and whether it began in the last update. */
  opening: optional(record({ spot: whole, since: seconds, isNew: flag })),
});
export type Searcher = Readonly<ValueOf<typeof SEARCHER>>;

/** A spread would give each kind of change a shape of its own in V8, and every read of a searcher would be slow. */
export function changedSearcher(searcher: Searcher, changes: Partial<Searcher>): Searcher {
  const { id, place, eyeHeight, plan, plannedAt, stoodAt, stoodSince, glance, inkling, opening } = searcher;
  const same = { id, place, eyeHeight, plan, plannedAt, stoodAt, stoodSince, glance, inkling, opening };
  return Object.assign(same, changes);
}

const FACTS = record({
  status: oneOf('searching', 'exhausted', 'unreachable', 'timed-out', 'stopped'),
  /** The clue's place, or -1 before the first, and its time in the world. */
  cluePlace: placeOrNone,
  clueTime: finite,
  /** How well the clue's own place has been looked at. */
  clueChecked: fraction,
  /** Seconds since the clue was given, and those that no beat has used yet. */
  elapsed: finite,
  unspent: amount,
  beats: whole,
  /** The share of a beat by which its beats come early, so that searches take turns. */
  phase: or(fraction, 0),
  /** Beats that it has yet to leave to the world's other searches. */
  sitsOut: optional(whole),
  searchers: listOf(SEARCHER, MOST_MEMBERS),
});
/** Never written to, so that keeping it is keeping the moment. */
export type SearchFacts = Readonly<ValueOf<typeof FACTS>>;

/** They keep one shape, as a searcher does. */
export function changedFacts(facts: SearchFacts, changes: Partial<SearchFacts>): SearchFacts {
  const { status, cluePlace, clueTime, clueChecked, elapsed, unspent, beats, phase, sitsOut, searchers } = facts;
  const same = { status, cluePlace, clueTime, clueChecked, elapsed, unspent, beats, phase, sitsOut, searchers };
  return Object.assign(same, changes);
}

/**
 * How a search stands.
 * - `searching`: it gives orders.
 * - `exhausted`: there is nowhere left to look.
 * - `unreachable`: no searcher can get to where the target may be. It goes on if a way opens.
 * - `timed-out`: `giveUpAfter` has passed.
 * - `stopped`: you ended it.
 */
export type SearchStatus = SearchFacts['status'];

/** The target as the clue had it. */
const TRAIL = record({ position: floorPoint, velocity, team: optional(text) });
export type Trail = ValueOf<typeof TRAIL>;

export const MOST_SUSPECTS = 64;
/** A hiding spot that is yet to be opened. Its odds are against the 1 that the open ground had at the clue. */
const SUSPECT = record({ spot: whole, place, odds: fraction });
export type Suspect = ValueOf<typeof SUSPECT>;

const BELIEF = record({
  /** The place from which unseen ground is looked for: the clue's, until all round it is seen. */
  origin: place,
  /** Metres that the target can have gone from there. */
  reach: inMetres(finite),
  /** The chance, out of the clue's 1, that the living particles stand for. */
  remaining: fraction,
  trail: optional(TRAIL),
  /** Until the fugitives have set off: the seconds that they then have to make up. */
  headStart: optional(finite),
  suspects: or(listOf(SUSPECT, MOST_SUSPECTS), []),
});
export type BeliefFacts = ValueOf<typeof BELIEF>;

export interface SearchMoment {
  /** Where the places lie that it numbers. */
  points: Float64Array;
  facts: SearchFacts;
  belief: BeliefFacts;
  random: number;
  integers: Int32Array;
  numbers: Float64Array;
  seen: Int32Array;
}

const wordsFor = (points: Float64Array): number => (points.length / 3 + 31) >> 5;

/** The same moment among other points. `placeFor` is asked once about each place that it names. */
function renumbered(moment: SearchMoment, points: Float64Array, placeFor: (place: number) => number): SearchMoment {
  const { facts, belief } = moment;
  const known = new Map([[NONE, NONE]]);
  const move = (from: number): number => {
    const to = known.get(from) ?? placeFor(from);
    known.set(from, to);
    return to;
  };
  const integers = moment.integers.slice();
  for (let at = 0; at < integers.length; at += INTEGERS) {
    integers[at + PLACE] = move(integers[at + PLACE]);
    for (let stop = at + FIRST_STOP; stop < at + FIRST_STOP + integers[at + STOPS]; stop++)
      integers[stop] = move(integers[stop]);
  }
  const seen = new Int32Array(wordsFor(points));
  for (let from = 0; from < 32 * moment.seen.length; from++) {
    if (!(moment.seen[from >> 5] & (1 << from))) continue;
    const to = move(from);
    seen[to >> 5] |= 1 << to;
  }
  const searchers = facts.searchers.map(({ plan, ...searcher }) => ({
    ...searcher,
    place: move(searcher.place),
    plan: plan && {
      ...plan,
      goal: move(plan.goal),
      way: plan.way.map(move),
      covers: plan.covers.map(move),
      doorstep: plan.doorstep === undefined ? undefined : move(plan.doorstep),
    },
  }));
  return {
    ...moment,
    points,
    integers,
    seen,
    facts: { ...facts, cluePlace: move(facts.cluePlace), searchers },
    belief: {
      ...belief,
      origin: move(belief.origin),
      suspects: belief.suspects.map((suspect) => ({ ...suspect, place: move(suspect.place) })),
    },
  };
}

/** The same moment on another lattice of its floor. Each place gives way to the nearest. */
export function movedTo(lattice: Lattice, moment: SearchMoment): SearchMoment {
  const { points } = lattice;
  const moved = renumbered(moment, points, (from) => {
    if (3 * from >= moment.points.length || points.length === 0) return 0;
    const point = pointAt(moment.points, from);
    return distance(point, pointAt(points, from)) === 0 ? from : lattice.placeFor(point);
  });
  return points.length > 0 ? moved : { ...moved, facts: { ...moved.facts, status: 'stopped' } };
}

/** The places that a moment names, in order. */
function placesIn(moment: SearchMoment): number[] {
  const places: number[] = [];
  renumbered(moment, moment.points, (from) => places.push(from) && from);
  return places.sort((a, b) => a - b);
}

const SAVED = record({
  /** With where each lies, so that a save holds on any lattice of its floor. */
  places: listOf(record({ place, at: floorPoint })),
  facts: FACTS,
  belief: BELIEF,
  random: wholeBetween(0, 2 ** 32 - 1),
  /** Each is its wait, speed, rest, habit and place, and then its stops. */
  particles: listOf(listOf(finite, NUMBERS + 2 + ROUTE), PARTICLES),
  seen: listOf(finite, MOST_PLACES / 32),
});
type Saved = ValueOf<typeof SAVED>;

function save(moment: SearchMoment): Saved {
  const { points, integers, numbers, ...rest } = moment;
  // Its length is that of whichever lattice it last met, which is no part of the search.
  const seen = moment.seen.subarray(0, moment.seen.findLastIndex((word) => word !== 0) + 1);
  const particles = Array.from({ length: numbers.length / NUMBERS }, (_, particle) => {
    const own = integers.subarray(INTEGERS * particle);
    const stops = own.subarray(FIRST_STOP, FIRST_STOP + own[STOPS]);
    return [...numbers.subarray(NUMBERS * particle, NUMBERS * (particle + 1)), own[HABIT], own[PLACE], ...stops];
  });
  // A floor that has lost all its ground has no point to give.
  const pointOf = (each: number): Saved['places'][0]['at'] =>
    3 * each < points.length ? pointAt(points, each) : { x: 0, y: 0, z: 0 };
  const places = placesIn(moment).map((each) => ({ place: each, at: pointOf(each) }));
  return {
    places,
    facts: rest.facts,
    belief: rest.belief,
    random: rest.random,
    particles,
    seen: Array.from(seen),
  };
}

function load({ places, particles, seen, ...rest }: Saved, path: string): SearchMoment {
  const points = new Float64Array(3 * places.reduce((count, each) => Math.max(count, each.place + 1), 0));
  for (const { place: each, at } of places) writeVector(points, 3 * each, at);
  const known = new Set(places.map((each) => each.place));
  const checkPlace = (each: number, field: string): number =>
    known.has(each) ? each : refuse(field, 'made of places that were saved', each);
  const integers = new Int32Array(INTEGERS * particles.length);
  const numbers = new Float64Array(NUMBERS * particles.length);
  for (const [i, particle] of particles.entries()) {
    const field = `${path}.particles[${i}]`;
    const [habit, here, ...stops] = particle.slice(NUMBERS);
    integers[INTEGERS * i + HABIT] = wholeBetween(0, HABITS.length - 1)(habit, field);
    integers[INTEGERS * i + PLACE] = checkPlace(here, field);
    integers[INTEGERS * i + STOPS] = stops.length;
    for (const [j, stop] of stops.entries()) integers[INTEGERS * i + FIRST_STOP + j] = checkPlace(stop, field);
    numbers.set(particle.slice(0, NUMBERS), NUMBERS * i);
  }
  const moment = { ...rest, points, integers, numbers, seen: Int32Array.from(seen) };
  return renumbered(moment, points, (each) => checkPlace(each, path));
}

export const SEARCH_MOMENT = shared(converted(SAVED, { save, load, copy: (moment: SearchMoment) => moment }));
