// Hunts laid out so that the player is soon seen, from far off, with cover a few steps away.

import { cos, type Random, sin } from '@packhunt/core/math';
import type { LevelHunt } from '../hunt/settings.js';
import type { Level } from '../level.js';
import { hedgesMap, MAZE_PITCH, mazeOf, type Rectangle } from './maps.js';
import { inMaze, nightOf, type Point, packOf, type Scale, twistAt } from './pack-hunts.js';

/** In the open, rounds run in and out between these distances from the middle, m, and lie this many radians apart. */
const ROUNDS = { outer: 32, inner: 24, apart: 0.36 };
/** The first lamps stand this far from the middle along each axis, m. */
const LAMP_OFFSET = 11;
/** By day, the walls ahead of the player lie between these, m, and the gap in them is this wide to each side. */
const SCREEN = { top: -12.5, bottom: -10, gap: 5 };
/** A maze has this share of the enemies, since there is no way past one in a lane. */
const MAZE_SHARE = 0.6;
/** The x, in rooms, of each room of a maze that is two from the middle one. Its z is the x of four rooms before. */
const RING = [0, 1, 2, 2, 2, 2, 2, 1, 0, -1, -2, -2, -2, -2, -2, -1];

/** Adding 0 turns -0 into 0, which is what a level file would make of it. */
const pointAt = (x: number, z: number): Point => [Math.round(x) + 0, Math.round(z) + 0];

/** Side by side ahead of the player, so that the pack comes on from one side. A large one reaches all the way round. */
function openRounds(count: number, random: Random): Point[][] {
  const middle = random.between(-0.5, 0.5);
  return Array.from({ length: count }, (_, index) => {
    const angle = (index - (count - 1) / 2 + middle) * ROUNDS.apart;
    return [ROUNDS.outer, ROUNDS.inner].map((radius) => pointAt(radius * sin(angle), -radius * cos(angle)));
  });
}

/** The first looks down the lane that leads to the middle. The rest take every other room to its right and left. */
function mazeRounds(count: number): Point[][] {
  const xAt = (step: number): number => MAZE_PITCH * (RING.at(step % RING.length) as number);
  const roomAt = (step: number): Point => pointAt(xAt(step), xAt(step - 4));
  return Array.from({ length: count }, (_, index) => {
    const step = index % 2 ? index + 1 : -index;
    return [roomAt(step), index === 0 ? pointAt(0, -1.5 * MAZE_PITCH) : roomAt(step + Math.sign(step))];
  });
}

function screenOf(random: Random): Rectangle[] {
  const { top, bottom, gap } = SCREEN;
  const [west, east] = [0, 1].map(() => gap + 2.5 * (3 + random.index(2)));
  return [
    { left: -west, right: -gap, top, bottom },
    { left: gap, right: east, top, bottom },
  ];
}

/** Turns a hunt of an endless run into a staged one with a pack. `turn` counts those before it. */
export function staged(hunt: Level, turn: number, scale: Scale, random: Random): Level {
  const { isNight, isMaze } = twistAt(turn);
  const routes = isMaze ? mazeRounds(Math.round(MAZE_SHARE * hunt.enemies)) : openRounds(hunt.enemies, random);
  const corners = [-1, 1].flatMap((z) => [-1, 1].map((x) => pointAt(x * LAMP_OFFSET, z * LAMP_OFFSET)));
  const lamps = !isNight ? [] : isMaze ? [pointAt(0, -8)] : corners;
  let level = hunt;
  if (isMaze) level = inMaze(hunt, mazeOf(hunt.size, random, { isStaged: true }));
  // At night the dark is cover enough, on any ground.
  else if (!isNight || hunt.terrain === 'blocks') {
    const map = hedgesMap(hunt.size, isNight ? [] : screenOf(random), [[0, 0], ...routes.flat(), ...lamps], random);
    level = { ...hunt, terrain: 'blocks', map };
  }
  const settings: LevelHunt = {
    sightRange: Math.round(isMaze ? scale(18, 22) : scale(22, 26)),
    noticeTime: 0.6,
    hearingRange: Math.round(scale(4, 8)),
    alarmRange: Math.round(scale(50, 80)),
    searchTime: Math.round(scale(20, 45)),
    patrolPause: 3,
    routes,
    pack: packOf(scale),
    ...(isNight && { night: nightOf(level, scale, random, lamps) }),
  };
  return { ...level, enemies: routes.length, hunt: { ...level.hunt, ...settings } };
}
