// The changes from resting to going and back.

import { hypot } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import type { Tick } from './tick.js';
import { CROSSING, GOING, STOPPING, type WalkerColumns } from './walkers.js';

/** A goal may move by this share of its distance before the route to it is planned again. */
export const STALE_DRIFT = 0.2;
/** The room that a walker leaves as it passes another, in radii. */
export const ELBOW_ROOM = 0.4;
/** Metres by which a goal may move and still be the same. */
const SAME_GOAL = 0.01;

/** Metres by which a walker's goal has moved since it planned its route. */
export function driftOf(columns: WalkerColumns, row: number): number {
  const dx = columns.goalX[row] - columns.plannedX[row];
  const dy = columns.goalY[row] - columns.plannedY[row];
  const dz = columns.goalZ[row] - columns.plannedZ[row];
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

/** Metres in a straight line that it still has to go, at least. */
export function metresLeft({ goalX, goalZ, x, z, within }: WalkerColumns, row: number): number {
  const dx = goalX[row] - x[row];
  const dz = goalZ[row] - z[row];
  return Math.max(0, Math.sqrt(dx * dx + dz * dz) - within[row]);
}

/** Whether one who rests has been moved off its spot. Those who gather round a goal have no spot of their own. */
export function isDisplaced({ endX, endZ, x, z, within, radius, isGathered }: WalkerColumns, row: number): boolean {
  return !isGathered[row] && hypot(endX[row] - x[row], endZ[row] - z[row]) > within[row] + 1.2 * radius[row];
}

/** It goes behind all who set out before it. */
export function setOut({ walkers: { columns }, facts }: Tick, row: number): void {
  columns.phase[row] = GOING;
  columns.since[row] = facts.time;
  columns.needsPlan[row] = 1;
  columns.routeLength[row] = columns.isGathered[row] = columns.heldFor[row] = columns.swerve[row] = 0;
  columns.isReturning[row] = columns.skirtSide[row] = columns.skirted[row] = 0;
}

export function settle({ walkers: { columns }, facts }: Tick, row: number, phase: number): void {
  columns.phase[row] = phase;
  columns.since[row] = facts.time;
  columns.routeLength[row] =
    columns.needsPlan[row] =
    columns.needsDetour[row] =
    columns.isAtDoor[row] =
    columns.heldFor[row] =
    columns.blocker[row] =
      0;
}

/** Makes where it stands the spot that it keeps. */
export function stayHere(columns: WalkerColumns, row: number): void {
  columns.goalX[row] = columns.plannedX[row] = columns.endX[row] = columns.x[row];
  columns.goalY[row] = columns.plannedY[row] = columns.y[row];
  columns.goalZ[row] = columns.plannedZ[row] = columns.endZ[row] = columns.z[row];
  columns.isGathered[row] = columns.hasNoWay[row] = 0;
}

export function giveGoal(tick: Tick, row: number, goal: Vector, within: number, pace: number): void {
  const { columns } = tick.walkers;
  const isNew = !columns.hasGoal[row] || (within < columns.within[row] && columns.phase[row] !== GOING);
  if (goal.x !== columns.goalX[row] || goal.z !== columns.goalZ[row])
    columns.waitFor[row] = columns.isReturning[row] = columns.skirted[row] = 0;
  columns.hasGoal[row] = 1;
  columns.goalX[row] = goal.x;
  columns.goalY[row] = goal.y;
  columns.goalZ[row] = goal.z;
  columns.within[row] = within;
  columns.pace[row] = pace;
  if (columns.phase[row] === CROSSING || (columns.phase[row] === GOING && !isNew)) return;
  const isKeptOff = columns.isGathered[row] || columns.hasNoWay[row];
  const slack = SAME_GOAL + (isKeptOff ? STALE_DRIFT * metresLeft(columns, row) : 0);
  if (!isNew && driftOf(columns, row) <= slack) return;
  setOut(tick, row);
  // However short this walk is, its end is news.
  columns.reported[row] = 0;
}

export function giveFacing({ walkers: { columns } }: Tick, row: number, point: Vector | undefined): void {
  columns.faceX[row] = point ? point.x : Number.NaN;
  columns.faceZ[row] = point ? point.z : Number.NaN;
}

/** One who is on a link first gets to the end of it. */
export function takeGoal(tick: Tick, row: number): void {
  const { columns } = tick.walkers;
  if (!columns.hasGoal[row]) return;
  columns.hasGoal[row] = columns.within[row] = 0;
  columns.pace[row] = 1;
  if (columns.phase[row] !== CROSSING) settle(tick, row, STOPPING);
}

/**
 * Whether another wants the same spot as this walker, so that the two gather there and neither drives the other off.
 * One who has no goal has no such claim against one who has.
 */
export function sharesGoal(columns: WalkerColumns, row: number, other: number): boolean {
  const { hasGoal, goalX, goalY, goalZ, endX, endZ, hasNoWay, radius } = columns;
  if (hasGoal[row] > hasGoal[other]) return false;
  const room = 0.9 * (radius[row] + radius[other]);
  if (hasNoWay[row] && hypot(endX[row] - endX[other], endZ[row] - endZ[other]) < room) return true;
  const dx = goalX[row] - goalX[other];
  const dz = goalZ[row] - goalZ[other];
  return dx * dx + dz * dz < room * room && Math.abs(goalY[row] - goalY[other]) < 2;
}

/** Whether it stands on the walker's goal, so that there is no going round it. */
export function holdsGoal({ walkers: { columns }, bodies }: Tick, row: number, other: number): boolean {
  const dx = bodies.x[other] - columns.goalX[row];
  const dz = bodies.z[other] - columns.goalZ[row];
  const reach = (1 + ELBOW_ROOM) * bodies.radius[row] + bodies.radius[other];
  return dx * dx + dz * dz < reach * reach;
}
