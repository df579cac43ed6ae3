import { cos, sin } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import type { Game } from '../game.js';
import { afterLeg, type Forecast, forecastOf } from './forecast.js';

/** The ways it may set off. */
const BEARINGS = 12;
/** How far ahead an order is placed, m, where there is room. Gaits steer most smoothly toward a far goal. */
const ORDER_DISTANCE = 20;
/** The cost of turning right round from its last way, so that it does not dither between equal ones. */
const FICKLENESS = 3;

const WAYS: Spot[] = Array.from({ length: BEARINGS }, (_, index) => ({
  x: cos((2 * Math.PI * index) / BEARINGS),
  z: sin((2 * Math.PI * index) / BEARINGS),
}));

function cheapest<T extends { cost: number }>(options: T[]): T {
  return options.reduce((best, option) => (option.cost < best.cost ? option : best));
}

/** How the bot pictures the game now, and a leg later. */
export interface Imagination {
  forecastOf: typeof forecastOf;
  afterLeg: typeof afterLeg;
}

/** A plan keeps to its way for the `first` legs, and in the `later` ones takes the best turn each time. */
interface Plan {
  first: number;
  later: number;
}

const DODGE: Plan[] = [{ first: 2, later: 5 }];
/** Turning from each threat as it nears only lets a ring close, so a long run through a gap is weighed too. */
const DODGE_OR_BREAK_OUT: Plan[] = [
  { first: 2, later: 8 },
  { first: 5, later: 5 },
  { first: 8, later: 2 },
];

function costOf(way: Spot, { first, later }: Plan, now: Forecast, game: Game, { afterLeg }: Imagination): number {
  let forecast = now;
  for (let leg = 0; leg < first; leg++) forecast = afterLeg(forecast, way, game);
  for (let leg = 0; leg < later; leg++) {
    const { headingX: x, headingZ: z } = forecast.player;
    const turns = [
      { x, z },
      { x: z, z: -x },
      { x: -z, z: x },
    ];
    forecast = cheapest(turns.map((turn) => afterLeg(forecast, turn, game)));
  }
  return forecast.cost;
}

const isSurrounded = ({ player, chasers }: Forecast): boolean =>
  WAYS.every((way) => chasers.some(({ x, z }) => (x - player.x) * way.x + (z - player.z) * way.z > 0));

/** Short of a fence, since an order beyond it would be moved, and so point another way. */
function spotAlong(way: Spot, from: Spot, { ground: { fence } }: Game): Spot {
  const roomAlong = (axis: keyof Spot): number =>
    fence ? (fence / 2 - Math.sign(way[axis]) * from[axis]) / Math.abs(way[axis]) : ORDER_DISTANCE;
  const away = Math.min(ORDER_DISTANCE, roomAlong('x'), roomAlong('z'));
  return { x: from.x + away * way.x, z: from.z + away * way.z };
}

/** Imagines the next eight to twelve seconds for each way it could run, and takes the best. */
export function classicBot(game: Game, imagination: Imagination = { forecastOf, afterLeg }): () => void {
  let last: Spot = { x: 0, z: -1 };
  return () => {
    const now = imagination.forecastOf(game);
    const change = (way: Spot): number => (1 - way.x * last.x - way.z * last.z) / 2;
    const plans = game.level.mode === 'classic' && isSurrounded(now) ? DODGE_OR_BREAK_OUT : DODGE;
    const leastCostOf = (way: Spot): number =>
      Math.min(...plans.map((plan) => costOf(way, plan, now, game, imagination)));
    last = cheapest(WAYS.map((way) => ({ way, cost: leastCostOf(way) + FICKLENESS * change(way) }))).way;
    game.order(spotAlong(last, now.player, game));
  };
}
