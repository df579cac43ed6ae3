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

export type Point = [x: number, z: number];

/** What each hunt with a pack has besides, in turn. */
const TWISTS = [
  { isNight: false, isMaze: false },
  { isNight: true, isMaze: false },
  { isNight: false, isMaze: true },
  { isNight: true, isMaze: false },
  { isNight: false, isMaze: false },
  { isNight: true, isMaze: true },
];
export const twistAt = (turn: number) => TWISTS[turn % TWISTS.length];

const LAMP_RANGE = 13;
const LAMP_TRIES = 60;

/** Adds to the `first` lamps others on open ground, whose light barely meets, and leaves the player's start dark. */
function lampsFor(level: Level, random: Random, first: Point[]): Point[] {
  const ground = groundOf(level);
  const reach = level.size / 2 - LAMP_RANGE / 2;
  const lamps: Spot[] = first.map(([x, z]) => ({ x, z }));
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

export const nightOf = (level: Level, scale: Scale, random: Random, first: Point[] = []): LevelHunt['night'] => ({
  darkRange: Math.round(scale(6, 10)),
  lampRange: LAMP_RANGE,
  lamps: lampsFor(level, random, first),
});

export function packOf(scale: Scale): LevelHunt['pack'] {
  const tenths = (easiest: number, hardest: number): number => Math.round(10 * scale(easiest, hardest)) / 10;
  return { cutOffShare: tenths(0.2, 0.7), thoroughness: tenths(0.5, 1) };
}

/** The dead leave nothing there, since a frozen body would block a lane. */
export const inMaze = (hunt: Level, maze: Pick<Level, 'size' | 'map'>): Level => ({
  ...hunt,
  ...maze,
  terrain: 'blocks',
  edge: 'fence',
  dead: 'kill',
});

/** Turns a hunt of an endless run into one with a pack. `turn` counts those before it. */
export function withPack(hunt: Level, turn: number, scale: Scale, random: Random): Level {
  const { isNight, isMaze } = twistAt(turn);
  const level = isMaze ? inMaze(hunt, mazeOf(hunt.size, random)) : hunt;
  const settings: LevelHunt = {
    alarmRange: Math.round(scale(40, 80)),
    searchTime: Math.round(scale(10, 45)),
    pack: packOf(scale),
    ...(isNight && { night: nightOf(level, scale, random) }),
  };
  return { ...level, hunt: { ...level.hunt, ...settings } };
}
