import { doublesOf, intsOf } from '../blocks.js';
import { AGENT_INTS, POSE_DOUBLES, TREE_NODE_DOUBLES, TREE_NODE_INTS } from '../layout/agents.js';
import { AGENT_TAGS, AGENT_TREE_NUMBERS, AGENT_TREE_TAGS, POSES } from '../layout/heap.js';
import type { int } from '../memory.js';

/** The index of an agent's pose in `doubles`. @inline */
export function poseOf(slot: int): int {
  return doublesOf(POSES) + POSE_DOUBLES * slot;
}

/** The index of an agent's tags in `ints`. @inline */
export function agentTagsOf(slot: int): int {
  return intsOf(AGENT_TAGS) + AGENT_INTS * slot;
}

/** The index in `doubles` of a node of the agent tree. @inline */
export function nodeBoxOf(node: int): int {
  return doublesOf(AGENT_TREE_NUMBERS) + TREE_NODE_DOUBLES * node;
}

/** The index in `ints` of a node of the agent tree. @inline */
export function nodeTagsOf(node: int): int {
  return intsOf(AGENT_TREE_TAGS) + TREE_NODE_INTS * node;
}
