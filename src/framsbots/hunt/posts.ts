import type { Random } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import { InputError } from '../../input/input-error.js';
import type { Cast } from '../cast.js';
import type { Level } from '../level.js';
import type { Post } from '../pursuit.js';
import { largestRadius } from '../scatter.js';
import { groundDistance, MIDDLE, offsetBetween, pointAlong } from '../spots.js';
import { canWalk, clearDistance, DIRECTIONS, type Disc, type WalkableArea } from './avoidance.js';
import { type HuntSettings, huntSettingsOf } from './settings.js';

/** Of a generated route, the start included. */
const MAX_STOPS = 3;
/** A sentry faces a spot up to this far from the middle along each axis, m, so that each seed is another game. */
const JITTER = 2;
const MAX_TRIES = 40;
/** Kept free all round a generated stop, m. */
const TURN_CLEARANCE = 4;
/** A generated route stays this fraction of the sight range away from where the player starts, if it can. */
const SAFE_ZONE = 0.9;

const routesOf = ({ hunt, enemies }: Level): Spot[][] =>
  (hunt?.routes ?? []).slice(0, enemies).map((route) => route.map(([x, z]) => ({ x, z })));

function checkInside(spots: readonly Spot[], field: string, { size }: Level): void {
  const outside = spots.findIndex(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) > size / 2);
  if (outside >= 0) {
    throw new InputError(`${field}[${outside}]: it is outside the world, which ends ${size / 2} m from [0, 0]`);
  }
}

/** Throws an `InputError` unless the lamps stand in the world. */
export function checkLamps(level: Level): void {
  const lamps = (level.hunt?.night?.lamps ?? []).map(([x, z]) => ({ x, z }));
  checkInside(lamps, 'hunt.night.lamps', level);
}

/** Throws an `InputError` unless the routes lie in the world, and start clear of each other and of the player. */
export function checkRoutes(level: Level, cast: Cast): void {
  const starts = [{ ...MIDDLE, radius: largestRadius(cast.player), owner: 'the player' }];
  routesOf(level).forEach((stops, index) => {
    const field = `hunt.routes[${index}]`;
    checkInside(stops, field, level);
    const radius = largestRadius(cast.enemies[index]);
    const crowded = starts.find((start) => groundDistance(start, stops[0]) < start.radius + radius);
    if (crowded) {
      const gap = Math.ceil(crowded.radius + radius);
      throw new InputError(`${field}[0]: it must be ${gap} m or more from where ${crowded.owner} starts`);
    }
    starts.push({ ...stops[0], radius, owner: field });
  });
}

function generateRoute(
  start: Disc,
  area: WalkableArea,
  { patrolRange, sightRange }: HuntSettings,
  random: Random,
): Spot[] {
  const stops: Spot[] = [{ x: start.x, z: start.z }];
  const safeRadius = Math.min(SAFE_ZONE * sightRange, groundDistance(start, MIDDLE));
  for (let tries = 0; tries < MAX_TRIES && stops.length < MAX_STOPS && patrolRange > 0; tries++) {
    const stop = pointAlong(start, DIRECTIONS[random.index(DIRECTIONS.length)], patrolRange * random.between(0.6, 1));
    const isReachableFrom = (other: Spot): boolean =>
      groundDistance(other, stop) >= patrolRange / 2 && canWalk(area, { ...other, radius: start.radius }, stop);
    const isClear = (heading: Spot): boolean =>
      clearDistance(area, { ...stop, radius: start.radius }, heading, TURN_CLEARANCE) === TURN_CLEARANCE;
    if (groundDistance(stop, MIDDLE) >= safeRadius && stops.every(isReachableFrom) && DIRECTIONS.every(isClear))
      stops.push(stop);
  }
  return stops;
}

/** Each enemy's post: its route if the level gives one, or else one generated near one of the scattered spots. */
export function postsOf(level: Level, cast: Cast, area: WalkableArea, scattered: Spot[], random: Random): Post[] {
  const settings = huntSettingsOf(level);
  const routes = routesOf(level);
  const free = [...scattered];
  // Each given route uses up the scattered spot nearest to its start, so that no one else starts on top of it.
  for (const [start] of routes) {
    const distances = free.map((spot) => groundDistance(spot, start));
    free.splice(distances.indexOf(Math.min(...distances)), 1);
  }
  for (const spot of free) {
    routes.push(generateRoute({ ...spot, radius: largestRadius(cast.enemies[routes.length]) }, area, settings, random));
  }
  const jitter = (): number => random.between(-JITTER, JITTER);
  return routes.map((stops) => ({
    stops,
    facing: offsetBetween(stops[0], stops[1] ?? { x: jitter(), z: jitter() }),
  }));
}
