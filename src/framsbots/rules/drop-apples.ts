import { cos, sin } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import { type Arena, POPULATIONS } from '../arena.js';
import { groundDistance } from '../spots.js';
import { isLevelGround } from '../terrain/level-ground.js';

/** From the player, m: a detour, but within sight. */
const NEAREST = 6;
const FARTHEST = 18;
/** Kept free around an apple, m. */
const CLEARANCE = 2;
const MAX_TRIES = 30;
/** From the ground to its centre, m. */
const APPLE_HEIGHT = 0.4;

function isWithinReach(spot: Spot, { level, ground, actors, player }: Arena): boolean {
  const { x, z } = player.walker.position;
  return (
    (level.edge === 'open' || Math.max(Math.abs(spot.x), Math.abs(spot.z)) <= level.size / 2 - CLEARANCE) &&
    isLevelGround(ground, spot, CLEARANCE) &&
    (ground.hills !== undefined || ground.heightAt(spot.x, spot.z) === ground.heightAt(x, z)) &&
    actors.every(
      ({ walker }) =>
        walker.state !== 'frozen' || groundDistance(spot, walker.position) > walker.body.radius + CLEARANCE,
    )
  );
}

function findSpot(arena: Arena): Spot | undefined {
  const { x, z } = arena.player.walker.position;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const bearing = arena.random.between(0, 2 * Math.PI);
    const away = arena.random.between(NEAREST, FARTHEST);
    const spot = { x: x + away * cos(bearing), z: z + away * sin(bearing) };
    if (isWithinReach(spot, arena)) return spot;
  }
  return undefined;
}

/** Each death may bring an apple, somewhere the player can get to. */
export function dropApples(arena: Arena): void {
  const { events, balance, random, ground } = arena;
  // The events that this adds are visited too, and skipped, as none is a death.
  for (const event of events) {
    if (event.type !== 'death' || random.next() >= balance.appleChance) continue;
    const { x, z } = findSpot(arena) ?? event.position;
    const position = { x, y: ground.heightAt(x, z) + APPLE_HEIGHT, z };
    // An enemy dies once, so its number serves for its apple.
    const apple = { id: event.actor, position, energy: balance.appleEnergy, population: POPULATIONS.food };
    arena.apples.push(apple);
    arena.habitat.scents.add(apple);
    events.push({ type: 'apple-appeared', apple: apple.id, position: { ...position } });
  }
}
