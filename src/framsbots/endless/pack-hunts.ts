import type { Random } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import type { LevelHunt } from '../hunt/settings.js';
import type { Level } from '../level.js';
import { groundDistance, MIDDLE } from '../spots.js';
import { groundOf } from '../terrain/ground-of.js';
import { isLevelGround } from '../terrain/level-ground.js';
import { mazeOf } from './maps.js';

/** A figure that goes from its easiest to its hardest with the difficulty. */
export type Scale = (easiest: number, hardest: number) => number;

/** What each hunt with a pack has besides, in turn. */
const TWISTS = [
  { isNight: false, isMaze: false },
  { isNight: true, isMaze: false },
  { isNight: false, isMaze: true },
  { isNight: true, isMaze: false },
  { isNight: false, isMaze: false },
  { isNight: true, isMaze: true },
];
const LAMP_RANGE = 13;
const LAMP_TRIES = 60;

/** Lamps on open ground, whose light barely meets, and leaves the player's start dark. */
function lampsFor(level: Level, random: Random): [number, number][] {
  const ground = groundOf(level);
  const reach = level.size / 2 - LAMP_RANGE / 2;
  const lamps: Spot[] = [];
  for (let tries = 0; tries < LAMP_TRIES; tries++) {
    // Adding 0 turns -0 into 0, which is what a level file would make of it.
    const [x, z] = [0, 1].map(() => Math.round(random.between(-reach, reach)) + 0);
    const spot = { x, z };
    const isOpen = isLevelGround(ground, spot, 2) && (ground.hills !== undefined || ground.heightAt(x, z) === 0);
    const isApart = lamps.every((other) => groundDistance(other, spot) > 2 * LAMP_RANGE);
    if (isOpen && isApart && groundDistance(spot, MIDDLE) > LAMP_RANGE) lamps.push(spot);
  }
  return lamps.map(({ x, z }) => [x, z]);
}

/** Turns a hunt of an endless run into one with a pack. `turn` counts those before it. */
export function withPack(hunt: Level, turn: number, scale: Scale, random: Random): Level {
  const { isNight, isMaze } = TWISTS[turn % TWISTS.length];
  const tenths = (easiest: number, hardest: number): number => Math.round(10 * scale(easiest, hardest)) / 10;
  // A frozen body would block a lane.
  const level: Level = isMaze
    ? { ...hunt, ...mazeOf(hunt.size, random), terrain: 'blocks', edge: 'fence', dead: 'kill' }
    : hunt;
  const settings: LevelHunt = {
    alarmRange: Math.round(scale(40, 80)),
    searchTime: Math.round(scale(10, 45)),
    pack: { cutOffShare: tenths(0.2, 0.7), thoroughness: tenths(0.5, 1) },
    ...(isNight && {
      night: { darkRange: Math.round(scale(6, 10)), lampRange: LAMP_RANGE, lamps: lampsFor(level, random) },
    }),
  };
  return { ...level, hunt: { ...level.hunt, ...settings } };
}
