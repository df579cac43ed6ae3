import { readVector } from '../../math/arrays.js';
import { cos, sin } from '../../math/portable.js';
import type { Vector } from '../../math/vector.js';
import type { Line } from '../../state/attachment.js';
import { CROSSING, GOING, ROUTE_POINTS, type WalkerColumns } from './walkers.js';

/** Metres above the floor, so that the ground does not hide the lines. */
const RAISED = 0.05;
const RING_SIDES = 16;

const raised = ({ x, y, z }: Vector): Vector => ({ x, y: y + RAISED, z });

function ringRound({ x, y, z }: Vector, radius: number): Vector[] {
  return Array.from({ length: RING_SIDES + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / RING_SIDES;
    return raised({ x: x + radius * cos(angle), y, z: z + radius * sin(angle) });
  });
}

/** A walker's outline, what is left of its route, and its goal. */
export function linesAt(columns: WalkerColumns, row: number): Line[] {
  const { x, y, z, radius, route, routeLength, cursor, phase, heldFor, isGivingWay } = columns;
  const feet = { x: x[row], y: y[row], z: z[row] };
  const isHeld = heldFor[row] > 0 || isGivingWay[row] === 1;
  const lines: Line[] = [{ role: isHeld ? 'held-walker' : 'walker', points: ringRound(feet, radius[row]) }];
  if ((phase[row] === GOING || phase[row] === CROSSING) && routeLength[row] > 1) {
    const points = [feet];
    for (let point = phase[row] === GOING ? cursor[row] : routeLength[row] - 1; point < routeLength[row]; point++)
      points.push(readVector(route, 3 * (ROUTE_POINTS * row + point)));
    lines.push({ role: 'route', points: points.map(raised) });
  }
  if (columns.hasGoal[row]) {
    const goal = { x: columns.goalX[row], y: columns.goalY[row], z: columns.goalZ[row] };
    lines.push({ role: columns.hasNoWay[row] ? 'unreachable-goal' : 'goal', points: ringRound(goal, radius[row] / 2) });
  }
  return lines;
}
