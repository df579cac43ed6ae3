import type { Spot } from '../../creatures/ground.js';
import type { Game } from '../game.js';
import type { Level } from '../level.js';
import { crashDrainIn } from '../rules/drain-touches.js';
import { groundDistance, offsetBetween } from '../spots.js';
import { type ForecastBody, forecastBodyOf, gapBetween, isBlocked, STEP_SECONDS, stepBody } from './forecast-body.js';

/** A plan is made of segments of this many steps. */
const STEPS_PER_SEGMENT = 3;
/** How many of the nearest enemies a forecast holds, which bounds its cost. */
const NEAREST_CONSIDERED = { living: 16, frozen: 12 };
/** The fraction of the time that their discs overlap in which two creatures really touch. */
const CONTACT_FRACTION = 0.5;
/** How far from a wall, or from an edge with nothing beyond it, the player likes to stay, m. */
const WALL_CLEARANCE = { beside: 2.5, ahead: 6 };
/** For each step or event. A negative cost is a reward. */
const COSTS = {
  nearLiving: 10,
  nearFrozen: 4,
  stuck: 10,
  wallBeside: 1.5,
  wallAhead: 2,
  nearEdge: 3,
  death: -1,
  apple: -8,
};
/** A segment counts this much of the one before, as the far future is unsure. */
const DISCOUNT = 0.85;

/** A guess at the game some seconds on, and how bad the way there was. */
export interface Forecast {
  player: ForecastBody;
  chasers: ForecastBody[];
  frozen: ForecastBody[];
  apples: Spot[];
  cost: number;
  /** Of the next segment's cost. It shrinks by `DISCOUNT` with each one. */
  weight: number;
}

export function forecastOf(game: Game): Forecast {
  const { position } = game.player.walker;
  const nearest = (state: string, count: number): ForecastBody[] =>
    game.enemies
      .filter(({ walker }) => walker.state === state)
      .map((enemy) => forecastBodyOf(enemy, offsetBetween(enemy.walker.position, position)))
      .sort((a, b) => groundDistance(a, position) - groundDistance(b, position))
      .slice(0, count);
  return {
    player: forecastBodyOf(game.player, { x: 0, z: -1 }),
    chasers: nearest('alive', NEAREST_CONSIDERED.living),
    frozen: nearest('frozen', NEAREST_CONSIDERED.frozen),
    apples: game.apples.map((apple) => apple.position),
    cost: 0,
    weight: 1,
  };
}

/** 1 in touch, a half at a gap of `metres`, and next to nothing at three times that. */
export function proximity(gap: number, metres: number): number {
  const scaled = Math.max(0, gap) / metres;
  return 1 / (1 + scaled * scaled * scaled);
}

function costOfWalls(player: ForecastBody, { ground }: Game): number {
  const { headingX: x, headingZ: z } = player;
  const beside =
    Number(isBlocked(player, z, -x, WALL_CLEARANCE.beside, ground)) +
    Number(isBlocked(player, -z, x, WALL_CLEARANCE.beside, ground));
  const ahead =
    Number(isBlocked(player, x, z, WALL_CLEARANCE.ahead, ground)) +
    Number(isBlocked(player, x, z, WALL_CLEARANCE.ahead / 2, ground));
  return COSTS.wallBeside * beside + COSTS.wallAhead * ahead;
}

/** Keeps it out of corners. Circling near the middle also draws the pack into a smaller circle, where it crashes. */
function costOfEdge({ x, z }: ForecastBody, { edge, size }: Level): number {
  const squared = (x * x + z * z) / ((size / 2) * (size / 2));
  return edge === 'open' ? 0 : COSTS.nearEdge * squared * squared;
}

/** Drains the chasers that overlap another enemy, and gives those that die of it. */
function applyCrashes({ chasers, frozen }: Forecast, { setup }: Game): ForecastBody[] {
  const drain = CONTACT_FRACTION * crashDrainIn(setup.level, setup.balance) * STEPS_PER_SEGMENT * STEP_SECONDS;
  for (const chaser of chasers) {
    const meets = (other: ForecastBody): boolean => other !== chaser && gapBetween(chaser, other) < 0;
    if (chasers.some(meets) || frozen.some(meets)) chaser.energy -= drain;
  }
  return chasers.filter(({ energy }) => energy <= 0);
}

/** The forecast after the player runs one segment toward a direction. */
export function afterSegment(before: Forecast, direction: Spot, game: Game): Forecast {
  const player = { ...before.player };
  const after = { ...before, player, chasers: before.chasers.map((chaser) => ({ ...chaser })) };
  let cost = 0;
  for (let step = 0; step < STEPS_PER_SEGMENT; step++) {
    if (!stepBody(player, direction.x, direction.z, game)) cost += COSTS.stuck;
    cost += costOfWalls(player, game) + costOfEdge(player, game.level);
    for (const chaser of after.chasers) {
      const { x, z } = chaser.aim ?? player;
      stepBody(chaser, x - chaser.x, z - chaser.z, game);
      cost += COSTS.nearLiving * proximity(gapBetween(player, chaser), 1.6);
    }
    for (const body of after.frozen) cost += COSTS.nearFrozen * proximity(gapBetween(player, body), 0.8);
    const apple = after.apples.find((spot) => groundDistance(spot, player) < player.radius);
    if (apple) {
      cost += COSTS.apple;
      after.apples = after.apples.filter((other) => other !== apple);
    }
  }
  const dead = applyCrashes(after, game);
  if (dead.length > 0) {
    after.chasers = after.chasers.filter((chaser) => !dead.includes(chaser));
    if (game.level.dead === 'freeze') after.frozen = [...after.frozen, ...dead];
  }
  after.cost += before.weight * (cost + COSTS.death * dead.length);
  after.weight *= DISCOUNT;
  return after;
}
