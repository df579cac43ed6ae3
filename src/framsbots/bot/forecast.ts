import type { Spot } from '../../creatures/ground.js';
import type { Game } from '../game.js';
import type { Level } from '../level.js';
import { crashDrainIn } from '../rules/drain-touches.js';
import { groundDistance, offsetBetween } from '../spots.js';
import { gapBetween, isBarred, type Runner, runnerOf, STRIDE_SECONDS, stride } from './runner.js';

/** A plan is made of legs of this many strides. */
const STRIDES_IN_A_LEG = 3;
/** Only the nearest count. */
const HEEDED = { living: 16, frozen: 12 };
/** The share of an overlap in which two creatures really touch. */
const CRASH_SHARE = 0.5;
/** How far from a wall, or from an edge with nothing beyond it, the player likes to stay, m. */
const ROOM = { beside: 2.5, ahead: 6 };
/** What the bot minds, for each stride or event. */
const COSTS = {
  nearLiving: 10,
  nearFrozen: 4,
  stuck: 10,
  wallBeside: 1.5,
  wallAhead: 2,
  straying: 3,
  death: -1,
  apple: -8,
};
/** A leg counts this much of the one before, as the far future is unsure. */
const DISCOUNT = 0.85;

/** A guess at the game some seconds on, and how bad the way there was. */
export interface Forecast {
  player: Runner;
  chasers: Runner[];
  frozen: Runner[];
  apples: Spot[];
  cost: number;
  weight: number;
}

export function forecastOf(game: Game): Forecast {
  const { position } = game.player.walker;
  const nearest = (state: string, count: number): Runner[] =>
    game.enemies
      .filter(({ walker }) => walker.state === state)
      .map((enemy) => runnerOf(enemy, offsetBetween(enemy.walker.position, position)))
      .sort((a, b) => groundDistance(a, position) - groundDistance(b, position))
      .slice(0, count);
  return {
    player: runnerOf(game.player, { x: 0, z: -1 }),
    chasers: nearest('alive', HEEDED.living),
    frozen: nearest('frozen', HEEDED.frozen),
    apples: game.apples.map((apple) => apple.position),
    cost: 0,
    weight: 1,
  };
}

/** 1 in touch, and next to nothing a few metres off. */
export function nearness(gap: number, metres: number): number {
  const away = Math.max(0, gap) / metres;
  return 1 / (1 + away * away * away);
}

function costOfWalls(player: Runner, { ground }: Game): number {
  const { headingX: x, headingZ: z } = player;
  const beside =
    Number(isBarred(player, z, -x, ROOM.beside, ground)) + Number(isBarred(player, -z, x, ROOM.beside, ground));
  const ahead =
    Number(isBarred(player, x, z, ROOM.ahead, ground)) + Number(isBarred(player, x, z, ROOM.ahead / 2, ground));
  return COSTS.wallBeside * beside + COSTS.wallAhead * ahead;
}

/** Keeps it out of corners. Circling near the middle also draws the pack into a smaller circle, where it crashes. */
function costOfStraying({ x, z }: Runner, { edge, size }: Level): number {
  const squared = (x * x + z * z) / ((size / 2) * (size / 2));
  return edge === 'open' ? 0 : COSTS.straying * squared * squared;
}

/** Drains the chasers that overlap another enemy, and gives those that die of it. */
function crash({ chasers, frozen }: Forecast, { setup }: Game): Runner[] {
  const drain = CRASH_SHARE * crashDrainIn(setup.level, setup.balance) * STRIDES_IN_A_LEG * STRIDE_SECONDS;
  for (const chaser of chasers) {
    const meets = (other: Runner): boolean => other !== chaser && gapBetween(chaser, other) < 0;
    if (chasers.some(meets) || frozen.some(meets)) chaser.energy -= drain;
  }
  return chasers.filter(({ energy }) => energy <= 0);
}

/** The forecast after the player runs one leg toward a direction. */
export function afterLeg(before: Forecast, direction: Spot, game: Game): Forecast {
  const player = { ...before.player };
  const after = { ...before, player, chasers: before.chasers.map((chaser) => ({ ...chaser })) };
  let cost = 0;
  for (let step = 0; step < STRIDES_IN_A_LEG; step++) {
    if (!stride(player, direction.x, direction.z, game)) cost += COSTS.stuck;
    cost += costOfWalls(player, game) + costOfStraying(player, game.level);
    for (const chaser of after.chasers) {
      const { x, z } = chaser.aim ?? player;
      stride(chaser, x - chaser.x, z - chaser.z, game);
      cost += COSTS.nearLiving * nearness(gapBetween(player, chaser), 1.6);
    }
    for (const body of after.frozen) cost += COSTS.nearFrozen * nearness(gapBetween(player, body), 0.8);
    const apple = after.apples.find((spot) => groundDistance(spot, player) < player.radius);
    if (apple) {
      cost += COSTS.apple;
      after.apples = after.apples.filter((other) => other !== apple);
    }
  }
  const dead = crash(after, game);
  if (dead.length > 0) {
    after.chasers = after.chasers.filter((chaser) => !dead.includes(chaser));
    if (game.level.dead === 'freeze') after.frozen = [...after.frozen, ...dead];
  }
  after.cost += before.weight * (cost + COSTS.death * dead.length);
  after.weight *= DISCOUNT;
  return after;
}
