// Sight's query. It reads flat tables and writes who shows to whom. It keeps nothing from one step to the next, raises
// no event, writes no memory and picks no target.
import { Point } from '../../math/frame.js';
import { attitudeOf, wantedBitsOf } from '../agents/attitudes.js';
import { findCandidates } from '../agents/neighbours.js';
import { agentTagsOf, nodeBoxOf, nodeTagsOf, poseOf } from '../agents/rows.js';
import { slotsOf } from '../agents/tree-refit.js';
import { byteLengthOf, bytesOf, doublesOf, intsOf } from '../blocks.js';
import {
  AGENT_COUNT,
  BOX_LOW,
  DETECTS,
  LAST_TEAM_BIT,
  LEAF_COUNT,
  SIGHT_BLOCK,
  SKIPS_LOOK,
  TEAM,
  VISIBILITY,
  WANTED_BITS,
} from '../layout/agents.js';
import { BUNDLE_RAYS } from '../layout/bundles.js';
import { AGENT_FLAGS, BATCH, SIGHTING_COUNT, SIGHTING_SPANS, SIGHTINGS } from '../layout/heap.js';
import { NO_OWNER, SIGHT } from '../layout/obstacles.js';
import {
  MIN_EXPOSURE,
  SIGHTING_DOUBLES,
  SIGHTING_EXPOSURE,
  SIGHTING_SQUARED_DISTANCE,
  SIGHTING_SUBJECT,
  SIGHTING_ZONES,
  SPAN_INTS,
  WITHIN_LOSE_RANGE,
} from '../layout/sight.js';
import { bytes, doubles, type int, ints, larger, oneIf, smaller, toInt } from '../memory.js';
import { readPoint } from '../points.js';
import { BundleQueue } from '../rays/bundle-queue.js';
import { Trace } from '../rays/trace.js';
import { transmit } from '../rays/transmission.js';
import { Body, pointCountOf } from './body.js';
import { cull, prepareCull } from './cull.js';
import { cachedLightOn, lightAt } from './light.js';
import { Viewer } from './viewer.js';

// Each query sets all that it reads of these, and calls nothing outside the kernel, so none can see another's values.
const viewer = new Viewer();
const body = new Body();
const trace = new Trace();
const queue = new BundleQueue();
const origin = new Point();
const center = new Point();
const point = new Point();

const SMALLEST_NUMBER = 5e-324;

/** A mean of shares can fall a last bit short of the limit that each of them meets. @inline */
export function isExposedEnough(exposure: number, minExposure: number): boolean {
  return exposure >= larger(minExposure * (1 - 1e-12), SMALLEST_NUMBER);
}

/** Queues the rays to a body's points. The shares that get through are added to the double at `sum`. @inline */
function queueRays(looker: Viewer, subject: Body, sum: int): void {
  for (let first = 0; first < subject.pointCount; first += BUNDLE_RAYS) {
    const rays = toInt(smaller(subject.pointCount - first, BUNDLE_RAYS));
    const points = queue.add(looker.gaze.eye, rays, looker.layers, looker.owner, subject.owner, sum, 0);
    for (let ray = 0; ray < rays; ray++) subject.writePoint(first + ray, points + 3 * ray);
  }
}

/** Appends a row for each whom the viewer in `slot` has in view, of the `count` slots at `candidates` in `ints`. */
function look(slot: int, candidates: int, count: int, castsRays: boolean, isDark: boolean): void {
  const tags = agentTagsOf(slot);
  const span = intsOf(SIGHTING_SPANS) + SPAN_INTS * slot;
  let next = ints[SIGHTING_COUNT];
  ints[span] = next;
  readPoint(center, poseOf(slot));
  for (let at = candidates; at < candidates + count; at++) {
    const subject = ints[at];
    if (subject === slot) continue;
    const team = ints[agentTagsOf(subject) + TEAM];
    if (team >= LAST_TEAM_BIT && (attitudeOf(ints[tags + TEAM], team) & ints[tags + DETECTS]) === 0) continue;
    body.set(subject);
    let zones = viewer.zonesHolding(body, 1);
    if (zones !== 0 && isDark) {
      const light = cachedLightOn(body);
      if (light < 1) zones = viewer.zonesHolding(body, light);
    }
    if (zones === 0) continue;
    const row = doublesOf(SIGHTINGS) + SIGHTING_DOUBLES * next++;
    ints[2 * row + SIGHTING_SUBJECT] = subject;
    ints[2 * row + SIGHTING_ZONES] = zones;
    doubles[row + SIGHTING_EXPOSURE] = 0;
    doubles[row + SIGHTING_SQUARED_DISTANCE] = body.center.squaredDistanceTo(center);
    if (castsRays) queueRays(viewer, body, row + SIGHTING_EXPOSURE);
  }
  ints[span + 1] = next;
  ints[SIGHTING_COUNT] = next;
}

/** Turns the sums of a leaf's rows, which start at `first`, into exposures, and drops the rows that fall short. */
function keepExposed(leaf: int, first: int): void {
  const rows = doublesOf(SIGHTINGS);
  let next = first;
  for (let at = slotsOf(leaf), end = at + ints[nodeTagsOf(leaf) + AGENT_COUNT]; at < end; at++) {
    const span = intsOf(SIGHTING_SPANS) + SPAN_INTS * ints[at];
    const last = rows + SIGHTING_DOUBLES * ints[span + 1];
    let row = rows + SIGHTING_DOUBLES * ints[span];
    if (row === last) continue;
    const minExposure = doubles[doublesOf(ints[agentTagsOf(ints[at]) + SIGHT_BLOCK]) + MIN_EXPOSURE];
    ints[span] = next;
    for (; row < last; row += SIGHTING_DOUBLES) {
      const subject = ints[2 * row + SIGHTING_SUBJECT];
      const mean = doubles[row + SIGHTING_EXPOSURE] / pointCountOf(subject);
      const exposure = mean * doubles[poseOf(subject) + VISIBILITY];
      const kept = rows + SIGHTING_DOUBLES * next;
      ints[2 * kept + SIGHTING_SUBJECT] = subject;
      ints[2 * kept + SIGHTING_ZONES] = ints[2 * row + SIGHTING_ZONES];
      doubles[kept + SIGHTING_EXPOSURE] = exposure;
      doubles[kept + SIGHTING_SQUARED_DISTANCE] = doubles[row + SIGHTING_SQUARED_DISTANCE];
      next += oneIf(isExposedEnough(exposure, minExposure));
    }
    ints[span + 1] = next;
  }
  ints[SIGHTING_COUNT] = next;
}

/** Returns false, and takes back what it wrote, if `SIGHTINGS` runs out of room. */
function lookFromLeaf(leaf: int, castsRays: boolean, isDark: boolean): boolean {
  const count = findCandidates(leaf);
  if (count === 0) return true;
  const survivors = prepareCull(count, readPoint(origin, nodeBoxOf(leaf) + BOX_LOW));
  const before = ints[SIGHTING_COUNT];
  queue.start(SIGHT, 0);
  for (let at = slotsOf(leaf), end = at + ints[nodeTagsOf(leaf) + AGENT_COUNT]; at < end; at++) {
    const slot = ints[at];
    const wanted = wantedBitsOf(agentTagsOf(slot));
    if (wanted === 0 || (bytes[bytesOf(AGENT_FLAGS) + slot] & SKIPS_LOOK) !== 0) continue;
    viewer.set(slot);
    const kept = cull(count, origin, viewer, wanted, survivors);
    if (SIGHTING_DOUBLES * (ints[SIGHTING_COUNT] + kept) > byteLengthOf(SIGHTINGS) >> 3) {
      ints[SIGHTING_COUNT] = before;
      return false;
    }
    if (kept > 0) look(slot, survivors, kept, castsRays, isDark);
  }
  if (castsRays && ints[SIGHTING_COUNT] > before) {
    queue.cast();
    keepExposed(leaf, before);
  }
  return true;
}

/**
 * Appends to `SIGHTINGS` what the viewers in a range of the agent tree's nodes see, and notes each one's rows in
 * `SIGHTING_SPANS`. Without `castsRays`, it lists everyone in range and in view. Returns `end`, or else the node at
 * which `SIGHTINGS` ran out of room.
 */
export function querySight(start: int, end: int, castsRays: boolean, isDark: boolean): int {
  for (let node = start; node < end; node++) {
    const tags = nodeTagsOf(node);
    if (ints[tags + LEAF_COUNT] > 1 || ints[tags + WANTED_BITS] === 0) continue;
    if (!lookFromLeaf(node, castsRays, isDark)) return node;
  }
  return end;
}

/** The mask of one agent's zones that hold another, on whom `light` falls. */
export function zonesHolding(slot: int, subject: int, light: number): int {
  viewer.set(slot);
  body.set(subject);
  return viewer.zonesHolding(body, light);
}

/** The same for the first point of `BATCH`. */
export function zonesAtPoint(slot: int, light: number): int {
  viewer.set(slot);
  return viewer.zonesAt(readPoint(point, doublesOf(BATCH)), light);
}

/** Writes 1 or 0 at `results` in `BATCH`, for whether an agent can see each of the first `count` points there. */
export function seePoints(slot: int, count: int, results: int, skippedFlags: int): void {
  viewer.set(slot);
  trace.ask(SIGHT, viewer.layers, viewer.owner, NO_OWNER, skippedFlags);
  for (let i = 0; i < count; i++) {
    let isSeen = viewer.zonesAt(readPoint(point, doublesOf(BATCH) + 3 * i), 1) > WITHIN_LOSE_RANGE;
    if (isSeen) {
      trace.segment.set(viewer.gaze.eye, point);
      isSeen = isExposedEnough(transmit(trace), doubles[viewer.settings + MIN_EXPOSURE]);
    }
    if (isSeen) {
      const light = lightAt(point, NO_OWNER);
      isSeen = light === 1 || viewer.zonesAt(point, light) > WITHIN_LOSE_RANGE;
    }
    doubles[doublesOf(BATCH) + results + i] = oneIf(isSeen);
  }
}
