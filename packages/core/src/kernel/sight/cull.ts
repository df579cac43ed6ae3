// Narrows the agents of some leaves to those that one viewer may see. Each step may keep too many.
import { Point } from '../../math/frame.js';
import { agentTagsOf, nodeTagsOf, poseOf } from '../agents/rows.js';
import { slotsOf } from '../agents/tree-refit.js';
import { intsOf } from '../blocks.js';
import { AGENT_COUNT, BODY_REACH, TEAM_BIT } from '../layout/agents.js';
import { AGENT_SLOTS, WORKSPACE } from '../layout/heap.js';
import { LEEWAY, NEW_LIST, SIGHT_REACH } from '../layout/sight.js';
import { doubles, floats, type int, ints } from '../memory.js';
import { magnitude, readPoint } from '../points.js';
import { listsOf } from './rows.js';
import type { Viewer } from './viewer.js';

const position = new Point();

/**
 * From the leaves listed at `leaves` in `ints`, gathers those of the `wanted` teams whom any agent of the leaf `home`
 * may see, and returns how many.
 */
export function gatherCandidates(_home: int, leaves: int, leafCount: int, wanted: int): int {
  const candidates = intsOf(WORKSPACE) + ints[AGENT_SLOTS];
  let count = 0;
  for (let i = 0; i < leafCount; i++) {
    const leaf = ints[leaves + i];
    for (let at = slotsOf(leaf), end = at + ints[nodeTagsOf(leaf) + AGENT_COUNT]; at < end; at++) {
      if ((ints[agentTagsOf(ints[at]) + TEAM_BIT] & wanted) !== 0) ints[candidates + count++] = ints[at];
    }
  }
  return count;
}

/** The slot of one of those gathered. */
export const candidateAt = (index: int): int => ints[intsOf(WORKSPACE) + ints[AGENT_SLOTS] + index];

/**
 * Lists at the start of `WORKSPACE` the slots of the candidates that a viewer of `home` may see within the leeways of
 * its new watch list, and returns how many.
 */
export function cull(_home: int, count: int, viewer: Viewer): int {
  const eye = viewer.gaze.eye;
  const leeway = floats[listsOf(viewer.slot) + NEW_LIST + LEEWAY];
  const range = doubles[viewer.settings + SIGHT_REACH] + leeway + 1e-14 * magnitude(eye.x, eye.y, eye.z);
  const survivors = intsOf(WORKSPACE);
  let kept = 0;
  for (let at = survivors + ints[AGENT_SLOTS], end = at + count; at < end; at++) {
    const slot = ints[at];
    const reach = 1.000001 * (range + doubles[poseOf(slot) + BODY_REACH]);
    if (readPoint(position, poseOf(slot)).squaredDistanceTo(eye) <= reach * reach) ints[survivors + kept++] = slot;
  }
  return kept;
}
