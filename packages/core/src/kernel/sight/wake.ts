// Somebody who comes, goes or changes sides crosses no leeway on the way. So the viewers round about must search again.
import { isWithin } from '../agents/bounds.js';
import { sightOf } from '../agents/neighbours.js';
import { nodeBoxOf, nodeTagsOf, poseOf } from '../agents/rows.js';
import { BODY_REACH, LEAF_COUNT, LEAF_LEEWAY } from '../layout/agents.js';
import { AGENT_TREE_SIZE, PENDING_PACE } from '../layout/heap.js';
import { MAX_LEEWAY, ROUGH_REACH } from '../layout/sight.js';
import { doubles, floats, type int, ints } from '../memory.js';
import { subjectOf } from './rows.js';

/** `point` is an index in `doubles`. */
function wakeAround(point: int, radius: number): void {
  for (let node = 0; node < ints[AGENT_TREE_SIZE]; ) {
    const tags = nodeTagsOf(node);
    const isNear = isWithin(nodeBoxOf(node), point, point, (sightOf(node) + radius) * (1 + MAX_LEEWAY));
    if (isNear && ints[tags + LEAF_COUNT] === 1) floats[tags + LEAF_LEEWAY] = -1;
    node += isNear ? 1 : 2 * ints[tags + LEAF_COUNT] - 1;
  }
}

/** Both where it is and where sight last had it. Must come when the agent tree is settled, and before `startSight`. */
export function wakeNear(slot: int): void {
  if (doubles[PENDING_PACE] === Infinity) return;
  wakeAround(poseOf(slot), doubles[poseOf(slot) + BODY_REACH]);
  wakeAround(subjectOf(slot) >> 1, floats[subjectOf(slot) + ROUGH_REACH] + doubles[PENDING_PACE]);
}
