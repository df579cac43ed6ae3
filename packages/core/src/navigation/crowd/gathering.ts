// A latecomer walks round those who have gathered at its goal, to a side on which it can get nearer.

import { cos, sin } from '../../math/portable.js';
import { hypot } from '../../math/scalar.js';
import type { Footing } from '../floor/mesh.js';
import { type Aim, raycastTo } from '../floor/walk.js';
import { sharesGoal } from './orders.js';
import type { Tick } from './tick.js';
import { RESTING, TO_END } from './walkers.js';

/** The bearings from the goal that it considers. The first is its own. */
const BEARINGS = 16;
const turns = (of: (radians: number) => number): Float64Array =>
  Float64Array.from({ length: BEARINGS }, (_, i) => of((2 * Math.PI * i) / BEARINGS));
const COSINES = /* @__PURE__ */ turns(cos);
const SINES = /* @__PURE__ */ turns(sin);
/** Radii from the goal past which it takes the first place that it finds, which bounds the work in a horde. */
const FARTHEST = 30;
/** With so many contacts it does the same. */
const HEMMED_IN = 9;
/** Radii from the gathering at which it starts to go round, and that it keeps from it meanwhile. */
const NOTICING = 4;
const BERTH = 0.5;
/** Radii by which another side must be nearer, and what each metre of the way there counts against that. */
const WORTHWHILE = 1;
const EFFORT = 0.03;
/** The share of its speed at which it goes round. */
const PACE = 0.8;
/** It gives up once it has walked so many times its distance from the goal. */
const MOST_WALKED = 5;

const aim: Aim = new Float64Array(2);
const center: Footing = { x: 0.5, y: 0.5, z: 0.5, polygon: 0 };
/** By bearing: how near to the goal one gets who comes from there. */
const rim = new Float64Array(BEARINGS);

function hasGathered({ walkers: { columns }, bodies, intents }: Tick, row: number, other: number): boolean {
  if (bodies.isFixed[other] || other === row) return false;
  const hasStopped =
    columns.phase[other] === RESTING ||
    (columns.heldFor[other] > 0 && columns.skirtSide[other] === 0 && intents.toEnd[other] < intents.toEnd[row]);
  return hasStopped && sharesGoal(columns, row, other);
}

/** Fills `rim`. Returns whether anyone has gathered. */
function measureRim(tick: Tick, row: number): boolean {
  const { walkers, bodies, intents } = tick;
  const { endX, endZ, within } = walkers.columns;
  const { x, z, radius, square, runs, sorted } = bodies;
  const outX = (x[row] - endX[row]) / intents.toCorner[row];
  const outZ = (z[row] - endZ[row]) / intents.toCorner[row];
  square[0] = endX[row];
  square[1] = endZ[row];
  square[2] = intents.toCorner[row] + 2 * radius[row];
  rim.fill(within[row]);
  let isAny = false;
  for (let run = 0, length = bodies.findRuns(); run < length; run += 2) {
    for (let at = runs[run], end = runs[run + 1]; at < end; at++) {
      const other = sorted[at];
      const dx = x[other] - endX[row];
      const dz = z[other] - endZ[row];
      if (dx * dx + dz * dz > square[2] * square[2] || !hasGathered(tick, row, other)) continue;
      isAny = true;
      const out = dx * outX + dz * outZ;
      const aside = dz * outX - dx * outZ;
      const touching = radius[row] + radius[other];
      for (let i = 0; i < BEARINGS; i++) {
        const across = aside * COSINES[i] - out * SINES[i];
        if (Math.abs(across) >= touching) continue;
        const along = out * COSINES[i] + aside * SINES[i];
        rim[i] = Math.max(rim[i], along + Math.sqrt(touching * touching - across * across));
      }
    }
  }
  return isAny;
}

/** Whether there is floor between the gathering and the walls, at a bearing. */
function isOpenAt({ bodies, intents, stances }: Tick, row: number, bearing: number): boolean {
  const { mesh, shut } = stances[row].terrain;
  const outX = ((bodies.x[row] - center.x) * rim[bearing]) / intents.toCorner[row];
  const outZ = ((bodies.z[row] - center.z) * rim[bearing]) / intents.toCorner[row];
  aim[0] = center.x + outX * COSINES[bearing] - outZ * SINES[bearing];
  aim[1] = center.z + outZ * COSINES[bearing] + outX * SINES[bearing];
  return raycastTo(mesh, center, aim, shut).side < 0;
}

/** The side to go round by, as 1 or -1, or 0 to go straight in. */
function chooseSide(tick: Tick, row: number): number {
  const { skirtSide, skirted, endX, endZ, radius } = tick.walkers.columns;
  const stance = tick.stances[row];
  const distance = tick.intents.toCorner[row];
  if (distance > FARTHEST * radius[row] || distance < 3 * radius[row] || skirted[row] > MOST_WALKED * distance)
    return 0;
  if (!measureRim(tick, row) || distance > rim[0] + NOTICING * radius[row]) return 0;
  aim[0] = center.x = endX[row];
  aim[1] = center.z = endZ[row];
  const { side: wall, polygon } = raycastTo(stance.terrain.mesh, stance, aim, stance.terrain.shut);
  if (wall >= 0) return 0;
  center.polygon = polygon;
  let best = 0;
  let least = Math.min(rim[0], distance) - WORTHWHILE * radius[row];
  for (let side = 1; side >= -1; side -= 2) {
    if (side === -skirtSide[row]) continue;
    for (let step = 1; step <= BEARINGS / 2; step++) {
      const bearing = (side * step) & (BEARINGS - 1);
      if (!isOpenAt(tick, row, bearing)) break;
      const cost = rim[bearing] + (EFFORT * distance * 2 * Math.PI * step) / BEARINGS;
      if (cost >= least) continue;
      best = side;
      least = cost;
    }
  }
  tick.walkers.columns.skirtAt[row] = Math.max(rim[0], rim[best & (BEARINGS - 1)]) + BERTH * radius[row];
  return best;
}

/** Whether it has come up to others who want the same spot, and is not so deep among them that it cannot go round. */
function isAtRim({ walkers: { columns }, contacts, bodies }: Tick, row: number): boolean {
  const { phase, heldFor, skirtSide } = columns;
  let isAtOthers = skirtSide[row] !== 0;
  for (let contact = contacts.first[row], near = 1; contact >= 0; contact = contacts.next[contact], near++) {
    if (near === HEMMED_IN) return false;
    const other = contacts.other[contact];
    if (isAtOthers || bodies.isFixed[other]) continue;
    const isHeld = phase[other] === RESTING || heldFor[other] > 0 || skirtSide[other] !== 0;
    isAtOthers = isHeld && sharesGoal(columns, row, other);
  }
  return isAtOthers;
}

/** For a walker with a straight walk to the end of its route. Returns whether it is going round. */
export function skirtGathering(tick: Tick, row: number): boolean {
  const { walkers, intents } = tick;
  const { skirtSide, skirtAt, skirted, routeEnd, radius } = walkers.columns;
  if (intents.isLooking[row])
    skirtSide[row] = routeEnd[row] === TO_END && isAtRim(tick, row) ? chooseSide(tick, row) : 0;
  if (skirtSide[row] === 0) return false;
  const inward = Math.min(1, Math.max(-1, (intents.toCorner[row] - skirtAt[row]) / (2 * radius[row])));
  const length = hypot(1, inward);
  const wayX = (intents.wayX[row] * inward + intents.wayZ[row] * skirtSide[row]) / length;
  const wayZ = (intents.wayZ[row] * inward - intents.wayX[row] * skirtSide[row]) / length;
  intents.wayX[row] = intents.headingX[row] = wayX;
  intents.wayZ[row] = intents.headingZ[row] = wayZ;
  intents.speed[row] *= PACE;
  skirted[row] += intents.speed[row] * tick.seconds;
  return true;
}
