import type { Random } from '@packhunt/core/math';
import type { Ground, Spot } from '../creatures/ground.js';
import type { Species } from '../creatures/species.js';
import { InputError } from '../input/input-error.js';
import type { Cast } from './cast.js';
import { groundDistance, MIDDLE } from './spots.js';
import { isLevelGround } from './terrain/level-ground.js';

/** Between neighbours in the fullest level, before their spots are jittered, m. */
const GAP = 1;
const JITTER = 0.25;
/** Keeps the grid of a huge world small. */
const MAX_COLUMNS = 100;
/**
 * Where there is room, enemies start no nearer the player than this fraction of the world's side, or this many
 * metres.
 */
const HEAD_START = { fraction: 0.3, metres: 20 };
/** Where there is room, they start this many body radii apart. */
const SPACING = 4.5;

export const largestRadius = (candidates: Species[]): number =>
  candidates.reduce((most, { radius }) => Math.max(most, radius), 0);

/**
 * Every spot where an enemy could start, clear of the player and of the others. It does not depend on the seed, so
 * neither does whether a level fits. Throws an `InputError` if there are too few.
 */
export function spawnGrid(size: number, cast: Cast): Spot[] {
  const radius = largestRadius(cast.enemies.flat());
  const playerRadius = largestRadius(cast.player);
  if (2 * playerRadius > size) {
    throw new InputError(`size: the player's creature needs a world of at least ${Math.ceil(2 * playerRadius)} m`);
  }
  const columns = Math.min(MAX_COLUMNS, Math.floor(size / (2 * radius + GAP)));
  const lines = Array.from({ length: columns }, (_, index) => ((index + 0.5) / columns - 0.5) * size);
  const spots = lines
    .flatMap((z) => lines.map((x) => ({ x, z })))
    .filter((spot) => groundDistance(spot, MIDDLE) >= radius + playerRadius + GAP);
  if (spots.length >= cast.enemies.length) return spots;
  throw new InputError(
    `enemies: ${cast.enemies.length} do not fit in a world of size ${size}, which has room for ${spots.length}; raise "size"${spots.length > 0 ? ' or lower "enemies"' : ''}`,
  );
}

/** A starting spot for each enemy: the best kind of spot while there are any, then the next best. */
export function scatter(size: number, cast: Cast, ground: Ground, random: Random): Spot[] {
  const radius = largestRadius(cast.enemies.flat());
  const jitter = (): number => random.between(-JITTER, JITTER);
  const shuffled = spawnGrid(size, cast)
    .map(({ x, z }) => ({ spot: { x: x + jitter(), z: z + jitter() }, order: random.next() }))
    .sort((a, b) => a.order - b.order)
    .map(({ spot }) => spot);

  const chosen = new Set<Spot>();
  const isLevel = (spot: Spot): boolean => isLevelGround(ground, spot, radius);
  const isFar = (spot: Spot): boolean =>
    groundDistance(spot, MIDDLE) >= Math.min(HEAD_START.fraction * size, HEAD_START.metres);
  // Not on top of a wall, nor at the bottom of a pit.
  const isOnTheGround = ({ x, z }: Spot): boolean =>
    ground.hills !== undefined || ground.heightAt(x, z) === 0 || ground.heightAt(x, z) === ground.heightAt(0, 0);
  const isSpacedOut = (spot: Spot): boolean =>
    [...chosen].every((other) => groundDistance(spot, other) >= SPACING * radius);

  // Most important first. Each pass drops the last of those left, until every enemy has a spot.
  const preferences = [isLevel, isOnTheGround, isFar, isSpacedOut];
  for (let count = preferences.length; count >= 0; count--) {
    const required = preferences.slice(0, count);
    for (const spot of shuffled) {
      if (chosen.size < cast.enemies.length && required.every((holds) => holds(spot))) chosen.add(spot);
    }
  }
  return [...chosen];
}
