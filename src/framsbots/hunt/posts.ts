import type { Random } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import { InputError } from '../../input/input-error.js';
import type { Cast } from '../cast.js';
import type { Level } from '../level.js';
import { widest } from '../scatter.js';
import { groundDistance, MIDDLE, offsetBetween } from '../spots.js';
import { type HuntSettings, huntSettingsOf } from './settings.js';
import { along, canWalk, clearRun, type Disc, type Land, TURNS } from './ways.js';

/** Of a made-up round, the start included. */
const STOPS = 3;
/** A sentry faces a spot up to this far from the middle along each axis, m, so that each seed is another game. */
const SHAKE = 2;
const TRIES = 40;
/** Kept free all round a made-up stop, m. */
const TURNING_ROOM = 4;
/** A made-up round stays this share of the sight range away from where the player starts, if it can. */
const START_SHELTER = 0.9;

/** Where an enemy of a hunt starts, and what it patrols. */
export interface Post {
  /** It starts at the first. With no other, it stands guard there. */
  stops: Spot[];
  facing: Spot;
}

const routesOf = ({ hunt, enemies }: Level): Spot[][] =>
  (hunt?.routes ?? []).slice(0, enemies).map((route) => route.map(([x, z]) => ({ x, z })));

/** Throws an `InputError` unless the routes lie in the world, and start clear of each other and of the player. */
export function checkRoutes(level: Level, cast: Cast): void {
  const starts = [{ ...MIDDLE, radius: widest(cast.player), owner: 'the player' }];
  routesOf(level).forEach((stops, index) => {
    const field = `hunt.routes[${index}]`;
    const stray = stops.findIndex(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) > level.size / 2);
    if (stray >= 0) {
      throw new InputError(`${field}[${stray}]: it is outside the world, which ends ${level.size / 2} m from [0, 0]`);
    }
    const radius = widest(cast.enemies[index]);
    const crowded = starts.find((start) => groundDistance(start, stops[0]) < start.radius + radius);
    if (crowded) {
      const gap = Math.ceil(crowded.radius + radius);
      throw new InputError(`${field}[0]: it must be ${gap} m or more from where ${crowded.owner} starts`);
    }
    starts.push({ ...stops[0], radius, owner: field });
  });
}

function makeUpRound(start: Disc, land: Land, { patrolRange, sightRange }: HuntSettings, random: Random): Spot[] {
  const stops: Spot[] = [{ x: start.x, z: start.z }];
  const shelter = Math.min(START_SHELTER * sightRange, groundDistance(start, MIDDLE));
  for (let tries = 0; tries < TRIES && stops.length < STOPS && patrolRange > 0; tries++) {
    const stop = along(start, TURNS[random.index(TURNS.length)], patrolRange * random.between(0.6, 1));
    const suits = (other: Spot): boolean =>
      groundDistance(other, stop) >= patrolRange / 2 && canWalk(land, { ...other, radius: start.radius }, stop);
    const hasRoom = (way: Spot): boolean =>
      clearRun(land, { ...stop, radius: start.radius }, way, TURNING_ROOM) === TURNING_ROOM;
    if (groundDistance(stop, MIDDLE) >= shelter && stops.every(suits) && TURNS.every(hasRoom)) stops.push(stop);
  }
  return stops;
}

/** Each enemy's post: its route if the level gives one, or else a round made up about one of the scattered spots. */
export function postsOf(level: Level, cast: Cast, land: Land, scattered: Spot[], random: Random): Post[] {
  const settings = huntSettingsOf(level);
  const rounds = routesOf(level);
  const free = [...scattered];
  for (const [start] of rounds) {
    const distances = free.map((spot) => groundDistance(spot, start));
    free.splice(distances.indexOf(Math.min(...distances)), 1);
  }
  for (const spot of free) {
    rounds.push(makeUpRound({ ...spot, radius: widest(cast.enemies[rounds.length]) }, land, settings, random));
  }
  const shake = (): number => random.between(-SHAKE, SHAKE);
  return rounds.map((stops) => ({
    stops,
    facing: offsetBetween(stops[0], stops[1] ?? { x: shake(), z: shake() }),
  }));
}
