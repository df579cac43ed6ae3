import type { Node } from '@babylonjs/core/node.js';
import { refuse } from '../../fields/checks.js';
import { FORWARD } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { BACKWARD, type FollowOptions, followObject } from '../shared/follow.js';
import { isNode, worldMatrixOf } from './nodes.js';

/** As with a node's own `forward`. A light has a `direction` instead. */
const forwardOf = (node: Node): Vector =>
  (node as { direction?: Vector }).direction ?? (node.getScene().useRightHandedSystem ? BACKWARD : FORWARD);

/** Places an agent where a node is, now and before every step. Returns a function that stops it. */
export function follow(world: World, agent: Agent, node: Node, options: FollowOptions = {}): () => void {
  if (!isNode(node)) refuse('node', 'a Babylon node', node);
  const nodes = [node, ...node.getDescendants()];
  const followed = { character: node, nodes, worldMatrix: () => worldMatrixOf(node), forward: () => forwardOf(node) };
  const stopFollowing = followObject(world, agent, followed, options);
  // A disposed node loses its parent, and would take the agent to wherever that leaves it.
  const observer = node.onDisposeObservable.addOnce(stopFollowing);
  return () => {
    stopFollowing();
    node.onDisposeObservable.remove(observer);
  };
}
