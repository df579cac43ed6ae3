import type { Spot } from '../../creatures/ground.js';
import type { Game } from '../game.js';
import { evenDirections } from '../spots.js';
import { afterSegment, type Forecast, forecastOf } from './forecast.js';

/** The directions in which it may set off. */
const DIRECTIONS = evenDirections(12);
/** How far ahead an order is placed, m, where there is room. Gaits steer most smoothly toward a far goal. */
const ORDER_DISTANCE = 20;
/** The cost of turning right round from its last direction, so that it does not dither between equal ones. */
const HYSTERESIS = 3;

function cheapest<T extends { cost: number }>(options: T[]): T {
  return options.reduce((best, option) => (option.cost < best.cost ? option : best));
}

/** A cheap stand-in for the game: its state now, and one segment of a plan later. */
export interface ForecastModel {
  forecastOf: typeof forecastOf;
  afterSegment: typeof afterSegment;
}

/** A plan keeps its direction for `straight` segments, and then for `greedy` ones takes the cheapest turn each time. */
interface Plan {
  straight: number;
  greedy: number;
}

const DODGE: Plan[] = [{ straight: 2, greedy: 5 }];
/** Turning from each threat as it nears only lets a ring close, so a long run through a gap is weighed too. */
const DODGE_OR_BREAK_OUT: Plan[] = [
  { straight: 2, greedy: 8 },
  { straight: 5, greedy: 5 },
  { straight: 8, greedy: 2 },
];

function costOf(
  heading: Spot,
  { straight, greedy }: Plan,
  now: Forecast,
  game: Game,
  { afterSegment }: ForecastModel,
): number {
  let forecast = now;
  for (let segment = 0; segment < straight; segment++) forecast = afterSegment(forecast, heading, game);
  for (let segment = 0; segment < greedy; segment++) {
    const { headingX: x, headingZ: z } = forecast.player;
    const turns = [
      { x, z },
      { x: z, z: -x },
      { x: -z, z: x },
    ];
    forecast = cheapest(turns.map((turn) => afterSegment(forecast, turn, game)));
  }
  return forecast.cost;
}

/** Whether a chaser lies ahead in every direction. */
const isSurrounded = ({ player, chasers }: Forecast): boolean =>
  DIRECTIONS.every((heading) =>
    chasers.some(({ x, z }) => (x - player.x) * heading.x + (z - player.z) * heading.z > 0),
  );

/**
 * Where to send the player. It stops short of a fence, since an order beyond one is clamped, which bends its
 * direction.
 */
function orderSpot(heading: Spot, from: Spot, { ground: { fence } }: Game): Spot {
  const clearanceAlong = (axis: keyof Spot): number =>
    fence ? (fence / 2 - Math.sign(heading[axis]) * from[axis]) / Math.abs(heading[axis]) : ORDER_DISTANCE;
  const distance = Math.min(ORDER_DISTANCE, clearanceAlong('x'), clearanceAlong('z'));
  return { x: from.x + distance * heading.x, z: from.z + distance * heading.z };
}

/** Forecasts the next eight to twelve seconds for each direction, and takes the cheapest. */
export function classicBot(game: Game, model: ForecastModel = { forecastOf, afterSegment }): () => void {
  let last: Spot = { x: 0, z: -1 };
  return () => {
    const now = model.forecastOf(game);
    const turnFraction = (heading: Spot): number => (1 - heading.x * last.x - heading.z * last.z) / 2;
    const plans = game.level.mode === 'classic' && isSurrounded(now) ? DODGE_OR_BREAK_OUT : DODGE;
    const leastCostOf = (heading: Spot): number =>
      Math.min(...plans.map((plan) => costOf(heading, plan, now, game, model)));
    last = cheapest(
      DIRECTIONS.map((heading) => ({ heading, cost: leastCostOf(heading) + HYSTERESIS * turnFraction(heading) })),
    ).heading;
    game.order(orderSpot(last, now.player, game));
  };
}
