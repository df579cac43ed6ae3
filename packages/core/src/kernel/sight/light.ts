import { Point } from '../../math/frame.js';
import { poseOf } from '../agents/rows.js';
import { doublesOf, intsOf } from '../blocks.js';
import { BODY_REACH } from '../layout/agents.js';
import { AGENT_LIGHT, AMBIENT_LIGHT, BATCH, FOUND_LAMPS, LAMP_TREE, LAMPS } from '../layout/heap.js';
import {
  AGENT_LIGHT_DOUBLES,
  CACHED_LIGHT,
  GIVEN_LIGHT,
  LAMP_AXIS,
  LAMP_DOUBLES,
  LAMP_ID,
  LAMP_INNER_COSINE,
  LAMP_INTENSITY,
  LAMP_LANTERN_SIZE,
  LAMP_LAYERS,
  LAMP_OUTER_COSINE,
  LAMP_POSITION,
  LAMP_RANGE,
  UNKNOWN_LIGHT,
} from '../layout/light.js';
import { IS_BODY, NO_OWNER, SIGHT } from '../layout/obstacles.js';
import { doubles, type int, oneIf, smaller, toInt } from '../memory.js';
import { magnitude, readPoint } from '../points.js';
import { walkItems } from '../rays/bvh-walk.js';
import { alongAxis } from '../rays/segment.js';
import { Trace } from '../rays/trace.js';
import { transmit } from '../rays/transmission.js';
import { sortPairs } from '../sort-pairs.js';
import { Body } from './body.js';

// Light is measured in the middle of a look, so it has scratch objects of its own.
const trace = new Trace();
const lampPosition = new Point();
const bodyPoint = new Point();
const measured = new Body();
const searchCenter = new Point();
let searchRadius: number = 0;

/** @inline */
function lampOf(slot: int): int {
  return doublesOf(LAMPS) + LAMP_DOUBLES * slot;
}

/** What a lamp would cast on a point, were nothing in the way. */
function strengthAt(lamp: int, point: Point): number {
  const x = point.x - doubles[lamp + LAMP_POSITION];
  const y = point.y - doubles[lamp + LAMP_POSITION + 1];
  const z = point.z - doubles[lamp + LAMP_POSITION + 2];
  const distance = Math.sqrt(x * x + y * y + z * z);
  if (distance >= doubles[lamp + LAMP_RANGE]) return 0;
  const strength = doubles[lamp + LAMP_INTENSITY] * (1 - distance / doubles[lamp + LAMP_RANGE]);
  const cosine: number = distance > 0 ? alongAxis(lamp + LAMP_AXIS, x, y, z) / distance : 1;
  const inner = doubles[lamp + LAMP_INNER_COSINE];
  const outer = doubles[lamp + LAMP_OUTER_COSINE];
  if (cosine >= inner) return strength;
  return cosine > outer ? (strength * (cosine - outer)) / (inner - outer) : 0;
}

/** Lists a lamp if it reaches the ball that is being searched. The list's length is kept in `crossingCount`. */
function listLamp(search: Trace, slot: int): boolean {
  const lamp = lampOf(slot);
  const at = doublesOf(FOUND_LAMPS) + 2 * search.crossingCount;
  doubles[at] = doubles[lamp + LAMP_ID];
  doubles[at + 1] = slot;
  const reach = 1.000001 * doubles[lamp + LAMP_RANGE] + searchRadius;
  const squared = readPoint(lampPosition, lamp + LAMP_POSITION).squaredDistanceTo(searchCenter);
  search.crossingCount += oneIf(squared <= reach * reach);
  return false;
}

/** Lists the lamps that may reach within `radius` of a point by id, since a sum's last bit depends on its order. */
function listLamps(center: Point, radius: number): int {
  searchCenter.copy(center);
  searchRadius = radius + 1e-14 * magnitude(center.x, center.y, center.z);
  trace.segment.setToBall(center, searchRadius);
  trace.crossingCount = 0;
  walkItems(intsOf(LAMP_TREE), trace, listLamp);
  sortPairs(doublesOf(FOUND_LAMPS), trace.crossingCount);
  return trace.crossingCount;
}

/** The ambient light and that of the `count` listed lamps. */
function sumLight(point: Point, owner: int, count: int): number {
  let light = doubles[AMBIENT_LIGHT];
  for (let i = 0; i < count && light < 1; i++) {
    const lamp = lampOf(toInt(doubles[doublesOf(FOUND_LAMPS) + 2 * i + 1]));
    const strength = strengthAt(lamp, point);
    if (strength === 0) continue;
    trace.ask(SIGHT, toInt(doubles[lamp + LAMP_LAYERS]), owner, NO_OWNER, IS_BODY);
    trace.lanternSize = doubles[lamp + LAMP_LANTERN_SIZE];
    trace.segment.set(readPoint(lampPosition, lamp + LAMP_POSITION), point);
    light += strength * transmit(trace);
  }
  return smaller(light, 1);
}

/** From 0 to 1. Bodies cast no shadows, and nor does what `owner` owns. */
export function lightAt(point: Point, owner: int): number {
  return doubles[AMBIENT_LIGHT] >= 1 ? 1 : sumLight(point, owner, listLamps(point, 0));
}

/** The mean over a body's points. */
function lightOn(body: Body): number {
  if (doubles[AMBIENT_LIGHT] >= 1) return 1;
  const count = listLamps(body.center, doubles[poseOf(body.slot) + BODY_REACH]);
  let sum: number = 0;
  for (let i = 0; i < body.pointCount; i++) sum += sumLight(body.pointAt(i, bodyPoint), body.owner, count);
  return sum / body.pointCount;
}

/** The light on a body in the step under way: as the game gave it, or else measured once. @inline */
export function cachedLightOn(body: Body): number {
  const row = doublesOf(AGENT_LIGHT) + AGENT_LIGHT_DOUBLES * body.slot;
  if (doubles[row + CACHED_LIGHT] === UNKNOWN_LIGHT) {
    const given = doubles[row + GIVEN_LIGHT];
    doubles[row + CACHED_LIGHT] = given === UNKNOWN_LIGHT ? lightOn(body) : given;
  }
  return doubles[row + CACHED_LIGHT];
}

export function measureLightOn(slot: int): number {
  measured.set(slot);
  return lightOn(measured);
}

/** At the first point of `BATCH`. */
export function measureLightAt(): number {
  return lightAt(readPoint(bodyPoint, doublesOf(BATCH)), NO_OWNER);
}

/**
 * For shadows cast outside the kernel: lists the lamps that may reach the first point of `BATCH` in `FOUND_LAMPS`,
 * as pairs of strength and slot, and returns how many.
 */
export function findLamps(): int {
  const count = listLamps(readPoint(bodyPoint, doublesOf(BATCH)), 0);
  for (let at = doublesOf(FOUND_LAMPS), end = at + 2 * count; at < end; at += 2) {
    doubles[at] = strengthAt(lampOf(toInt(doubles[at + 1])), bodyPoint);
  }
  return count;
}
