// Each search lists slots in `FOUND`, in no particular order, and returns how many.
import { Point } from '../../math/frame.js';
import { doublesOf, intsOf } from '../blocks.js';
import {
  AGENT_COUNT,
  AGENT_INTS,
  BOX_HIGH,
  BOX_LOW,
  LEAF_COUNT,
  MAX_BODY_REACH,
  MAX_HEARING,
  MAX_SIGHT,
  TEAM_BIT,
  TEAM_BITS,
  WANTED_BITS,
} from '../layout/agents.js';
import { AGENT_TAGS, AGENT_TREE_SIZE, BATCH, FOUND, HEARING_RANGES } from '../layout/heap.js';
import { doubles, type int, ints, larger, oneIf } from '../memory.js';
import { readPoint } from '../points.js';
import { nodeBoxOf, nodeTagsOf, poseOf } from './rows.js';
import { slotsOf } from './tree-refit.js';

/** Widens a bound by more than rounding can add to the exact test that it stands in for. */
const WIDEN = 1 + 1e-9;

const center = new Point();
const position = new Point();

/** The gap along one axis between a node's box and the range from `low` to `high`. @inline */
function gapAlong(box: int, axis: int, low: number, high: number): number {
  return larger(0, larger(doubles[box + BOX_LOW + axis] - high, low - doubles[box + BOX_HIGH + axis]));
}

/** With a `loudness` of 0 or more, the radius is each agent's hearing range times that. */
function findNear(point: Point, radius: number, loudness: number): int {
  const found = intsOf(FOUND);
  let count = 0;
  for (let node = 0; node < ints[AGENT_TREE_SIZE]; ) {
    const box = nodeBoxOf(node);
    const leaves = ints[nodeTagsOf(node) + LEAF_COUNT];
    const x = gapAlong(box, 0, point.x, point.x);
    const y = gapAlong(box, 1, point.y, point.y);
    const z = gapAlong(box, 2, point.z, point.z);
    const reach = loudness < 0 ? radius : doubles[box + MAX_HEARING] * loudness * WIDEN;
    if (reach < 0 || x * x + y * y + z * z > reach * reach) {
      node += 2 * leaves - 1;
      continue;
    }
    if (leaves === 1) {
      for (let at = slotsOf(node), end = at + ints[nodeTagsOf(node) + AGENT_COUNT]; at < end; at++) {
        const slot = ints[at];
        const own = loudness < 0 ? radius : doubles[doublesOf(HEARING_RANGES) + slot] * loudness * WIDEN;
        ints[found + count] = slot;
        count += oneIf(readPoint(position, poseOf(slot)).squaredDistanceTo(point) <= own * Math.abs(own));
      }
    }
    node++;
  }
  return count;
}

/** The agents whose centres are within a radius of a point. `BATCH` holds the point and then the radius. */
export function findWithin(): int {
  return findNear(readPoint(center, doublesOf(BATCH)), doubles[doublesOf(BATCH) + 3], -1);
}

/** All who would hear a sound in the open, and perhaps a few more. `BATCH` holds its position and its loudness. */
export function findHearers(): int {
  return findNear(readPoint(center, doublesOf(BATCH)), 0, doubles[doublesOf(BATCH) + 3]);
}

/** All whom any agent of a leaf may see, and others near them. */
export function findCandidates(leaf: int): int {
  const home = nodeBoxOf(leaf);
  const lowX = doubles[home + BOX_LOW];
  const lowY = doubles[home + BOX_LOW + 1];
  const lowZ = doubles[home + BOX_LOW + 2];
  const highX = doubles[home + BOX_HIGH];
  const highY = doubles[home + BOX_HIGH + 1];
  const highZ = doubles[home + BOX_HIGH + 2];
  // Far from the origin, an eye or a body point is rounded by a share of its coordinates.
  const sight =
    doubles[home + MAX_SIGHT] + 1e-14 * (larger(-lowX, highX) + larger(-lowY, highY) + larger(-lowZ, highZ));
  const wanted = ints[nodeTagsOf(leaf) + WANTED_BITS];
  const teamBits = intsOf(AGENT_TAGS) + TEAM_BIT;
  const found = intsOf(FOUND);
  let count = 0;
  const nodes = ints[AGENT_TREE_SIZE];
  let node = 0;
  do {
    const box = nodeBoxOf(node);
    const tags = nodeTagsOf(node);
    const leaves = ints[tags + LEAF_COUNT];
    const x = gapAlong(box, 0, lowX, highX);
    const y = gapAlong(box, 1, lowY, highY);
    const z = gapAlong(box, 2, lowZ, highZ);
    const reach = (sight + doubles[box + MAX_BODY_REACH]) * WIDEN;
    if ((ints[tags + TEAM_BITS] & wanted) === 0 || x * x + y * y + z * z > reach * reach) {
      node += 2 * leaves - 1;
      continue;
    }
    if (leaves === 1) {
      for (let at = slotsOf(node), end = at + ints[tags + AGENT_COUNT]; at < end; at++) {
        ints[found + count] = ints[at];
        count += oneIf((ints[teamBits + AGENT_INTS * ints[at]] & wanted) !== 0);
      }
    }
    node++;
  } while (node < nodes);
  return count;
}
