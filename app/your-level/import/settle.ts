import { add, distance, type Vector } from '@packhunt/core/math';
import type { Floor } from 'packhunt/tactics';
import type { Furnishing, Level } from '../level.js';
import type { Wishes } from './map-objects.js';
import { LIMITS } from './protocol.js';

type Tallies = NonNullable<Level['fromMap']>;

/** A torch hangs in a wall, and a chest may be one. So far from where the map has it, the floor will do, m. */
const LEEWAY = 2.5;

/**
 * Puts a map's own things on the floor that can be reached from `home`, and counts them. `offset` leads from the
 * map's metres to the level's.
 */
export function settle(
  wishes: Wishes,
  floor: Floor,
  home: Vector,
  offset: Vector,
): { given: Partial<Furnishing>; fromMap: Tallies } {
  const onFloor = (wished: Vector): Vector[] => {
    const point = { ...add(wished, offset), y: home.y };
    const near = floor.nearestReachable(home, point);
    return near && distance(near, point) < LEEWAY ? [near] : [];
  };
  const [start] = wishes.start ? onFloor(wishes.start) : [];
  const lamps = wishes.lamps.slice(0, LIMITS.lamps).flatMap(onFloor);
  const gems = wishes.gems.slice(0, LIMITS.gems).flatMap(onFloor);
  const guards = wishes.guards
    .slice(0, LIMITS.guards)
    .flatMap((post) =>
      onFloor(post.position).map((position) => ({ ...post, position, patrol: post.patrol.flatMap(onFloor) })),
    );
  const tally = (used: number, marked: number): Tallies['gem'] => ({ used, leftOut: marked - used });
  return {
    given: { start, guards, lamps, gems },
    fromMap: {
      start: tally(start ? 1 : 0, wishes.start ? 1 : 0),
      guard: tally(guards.length, wishes.guards.length),
      lamp: tally(lamps.length, wishes.lamps.length),
      gem: tally(gems.length, wishes.gems.length),
    },
  };
}
