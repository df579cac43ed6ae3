// Each search lists what it finds in `FOUND`, in no particular order, and returns how many.

import { Point } from '../../math/frame.js';
import { doublesOf, intsOf } from '../blocks.js';
import {
  AGENT_COUNT,
  BODY_REACH,
  BOX_HIGH,
  BOX_LOW,
  LEAF_COUNT,
  MAX_BODY_REACH,
  MAX_HEARING,
  MAX_SIGHT,
  TEAM_BITS,
  WANTED_BITS,
} from '../layout/agents.js';
import { AGENT_TREE_SIZE, BATCH, FOUND, HEARING_RANGES } from '../layout/heap.js';
import { MAX_LEEWAY } from '../layout/sight.js';
import { doubles, type int, ints, oneIf } from '../memory.js';
import { readPoint } from '../points.js';
import { isWithin } from './bounds.js';
import { nodeBoxOf, nodeTagsOf, poseOf } from './rows.js';
import { slotsOf } from './tree-refit.js';

/** Widens a bound by more than rounding can add to the exact test that it stands in for. */
const WIDEN = 1 + 1e-9;

const center = new Point();
const position = new Point();

/** With a `loudness` of 0 or more, the radius is each agent's hearing range times that. */
function findNear(radius: number, loudness: number): int {
  const point = doublesOf(BATCH);
  readPoint(center, point);
  const found = intsOf(FOUND);
  let count = 0;
  for (let node = 0; node < ints[AGENT_TREE_SIZE]; ) {
    const box = nodeBoxOf(node);
    const leaves = ints[nodeTagsOf(node) + LEAF_COUNT];
    const reach = loudness < 0 ? radius : doubles[box + MAX_HEARING] * loudness * WIDEN;
    if (reach < 0 || !isWithin(box, point, point, reach)) {
      node += 2 * leaves - 1;
      continue;
    }
    if (leaves === 1) {
      for (let at = slotsOf(node), end = at + ints[nodeTagsOf(node) + AGENT_COUNT]; at < end; at++) {
        const slot = ints[at];
        const own = loudness < 0 ? radius : doubles[doublesOf(HEARING_RANGES) + slot] * loudness * WIDEN;
        ints[found + count] = slot;
        count += oneIf(readPoint(position, poseOf(slot)).squaredDistanceTo(center) <= own * Math.abs(own));
      }
    }
    node++;
  }
  return count;
}

/** The agents whose centres are within a radius of a point. `BATCH` holds the point and then the radius. */
export function findWithin(): int {
  return findNear(doubles[doublesOf(BATCH) + 3], -1);
}

/** All who would hear a sound in the open, and perhaps a few more. `BATCH` holds its position and its loudness. */
export function findHearers(): int {
  return findNear(0, doubles[doublesOf(BATCH) + 3]);
}

/** Metres from its centre beyond which no agent under a node sees anything, or has it on its watch list. @inline */
export function sightOf(node: int): number {
  const box = nodeBoxOf(node);
  let offset: number = 0;
  for (let i = BOX_LOW; i < BOX_HIGH + 3; i++) offset += Math.abs(doubles[box + i]);
  // Far from the origin, an eye or a body point is rounded by a share of its coordinates.
  return doubles[box + MAX_SIGHT] * (1 + MAX_LEEWAY) + 1e-14 * offset;
}

/** 1 if agents in the box `home`, who see so far and want those teams, may see anybody under a node; or else 0. @inline */
function isInSight(node: int, home: int, sight: number, wanted: int): int {
  const box = nodeBoxOf(node);
  const isNear = isWithin(box, home + BOX_LOW, home + BOX_HIGH, (sight + doubles[box + MAX_BODY_REACH]) * WIDEN);
  return oneIf((ints[nodeTagsOf(node) + TEAM_BITS] & wanted) !== 0) & oneIf(isNear);
}

/** The leaves that hold all whom any agent under the node `home` may see. */
export function findLeavesInSight(home: int): int {
  const sight = sightOf(home);
  const wanted = ints[nodeTagsOf(home) + WANTED_BITS];
  const found = intsOf(FOUND);
  const nodes = ints[AGENT_TREE_SIZE];
  let count = 0;
  let node = 0;
  do {
    const leaves = ints[nodeTagsOf(node) + LEAF_COUNT];
    const isNear = isInSight(node, nodeBoxOf(home), sight, wanted);
    ints[found + count] = node;
    count += isNear & oneIf(leaves === 1);
    node += isNear !== 0 ? 1 : 2 * leaves - 1;
  } while (node < nodes);
  return count;
}

/** Of the `count` leaves in `FOUND`, which are at least one, lists after them those that one leaf has in sight. */
export function narrowLeavesInSight(home: int, count: int): int {
  const sight = sightOf(home);
  const wanted = ints[nodeTagsOf(home) + WANTED_BITS];
  const end = intsOf(FOUND) + count;
  let kept = 0;
  let at = intsOf(FOUND);
  do {
    const leaf = ints[at];
    const isNear = isInSight(leaf, nodeBoxOf(home), sight, wanted);
    ints[end + kept] = leaf;
    kept += isNear;
  } while (++at < end);
  return kept;
}

/** The mask of a leaf's agents who are near enough that they may see the one in `slot`. */
export function viewersNear(leaf: int, slot: int): int {
  const reach = (sightOf(leaf) + doubles[poseOf(slot) + BODY_REACH]) * WIDEN;
  const first = slotsOf(leaf);
  readPoint(center, poseOf(slot));
  let mask = 0;
  for (let i = 0, count = ints[nodeTagsOf(leaf) + AGENT_COUNT]; i < count; i++) {
    mask |= oneIf(readPoint(position, poseOf(ints[first + i])).squaredDistanceTo(center) <= reach * reach) << i;
  }
  return mask;
}
