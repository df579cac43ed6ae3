// Narrows the candidates of a whole leaf, which are in `FOUND`, to those that one viewer of it may see.
import { Point } from '../../math/frame.js';
import { agentTagsOf, poseOf } from '../agents/rows.js';
import { intsOf } from '../blocks.js';
import { BODY_REACH, TEAM_BIT } from '../layout/agents.js';
import { FOUND, WORKSPACE } from '../layout/heap.js';
import { HULL_RANGE } from '../layout/sight.js';
import { doubles, type int, ints } from '../memory.js';
import { magnitude, readPoint } from '../points.js';
import type { Viewer } from './viewer.js';

const position = new Point();

/** Readies the candidates for many calls of `cull`. Returns the index in `ints` at which that lists its survivors. */
export function prepareCull(_count: int, _origin: Point): int {
  return intsOf(WORKSPACE);
}

/** Returns how many survive. It may keep more than are in range and in view, but only those of the `wanted` teams. */
export function cull(count: int, _origin: Point, viewer: Viewer, wanted: int, survivors: int): int {
  const eye = viewer.gaze.eye;
  const range = doubles[viewer.settings + HULL_RANGE] + 1e-14 * magnitude(eye.x, eye.y, eye.z);
  let kept = 0;
  for (let at = intsOf(FOUND), end = at + count; at < end; at++) {
    const slot = ints[at];
    if ((ints[agentTagsOf(slot) + TEAM_BIT] & wanted) === 0) continue;
    const reach = 1.000001 * (range + doubles[poseOf(slot) + BODY_REACH]);
    if (readPoint(position, poseOf(slot)).squaredDistanceTo(eye) <= reach * reach) ints[survivors + kept++] = slot;
  }
  return kept;
}
