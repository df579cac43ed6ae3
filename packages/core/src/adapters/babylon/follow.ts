import type { Node } from '@babylonjs/core/node.js';
import { ArgumentError, refuse } from '../../fields/checks.js';
import { FORWARD } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { BACKWARD, type Followed, type FollowOptions, followObject } from '../shared/follow.js';
import { isBone, isNode, worldMatrixOf } from './nodes.js';

/** The glTF loader puts each model under a node of this name, and a copy keeps it in its own. */
const isOfGltf = (node: Node): boolean =>
  `${node.name} ${node.id}`.includes('__root__') || (!!node.parent && isOfGltf(node.parent));

/** As with a node's own `forward`. A light has a `direction` instead, and a glTF model faces +z in any scene. */
function forwardOf(node: Node): Vector {
  if ('getShadowGenerator' in node && 'direction' in node && node.direction) return node.direction as Vector;
  return node.getScene().useRightHandedSystem && !('scaling' in node && isOfGltf(node)) ? BACKWARD : FORWARD;
}

export const followedOf = (node: Node): Followed => ({
  character: node,
  nodes: [node, ...node.getDescendants()],
  worldMatrix: () => worldMatrixOf(node),
  forward: () => forwardOf(node),
});

/** Calls `stop` when the node is disposed, or sooner by the function that is returned. */
export function untilDisposed(node: Node, stop: () => void): () => void {
  const observer = node.onDisposeObservable.addOnce(stop);
  return () => {
    stop();
    node.onDisposeObservable.remove(observer);
  };
}

/** Places an agent where a node is, now and before every step. Returns a function that stops it. */
export function follow(world: World, agent: Agent, node: Node, options: FollowOptions = {}): () => void {
  if (!isNode(node)) refuse('node', 'a Babylon node', node);
  if (isBone(node)) throw new ArgumentError('node', 'is a bone, which has no place in the world: attach a node to it');
  // A disposed node loses its parent, and would take the agent to wherever that leaves it.
  return untilDisposed(node, followObject(world, agent, followedOf(node), options));
}
