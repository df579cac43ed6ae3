import { Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { refuse } from '../../fields/checks.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { type Driven, type DriveOptions, driveObject } from '../shared/drive.js';
import { followedOf, untilDisposed } from './follow.js';
import { isBone, isNode } from './nodes.js';

/** A node turns by its quaternion if it has one, and by its angles if not. */
function turn(node: TransformNode, by: Quaternion): void {
  const turned = by.multiply(node.rotationQuaternion ?? Quaternion.FromEulerVector(node.rotation)).normalize();
  if (node.rotationQuaternion) node.rotationQuaternion.copyFrom(turned);
  else turned.toEulerAnglesToRef(node.rotation);
}

/** Puts a node where an agent is, now and after every update of a crowd. Returns a function that stops it. */
export function drive(world: World, agent: Agent, node: TransformNode, options: DriveOptions = {}): () => void {
  if (!isNode(node) || !node.scaling || isBone(node)) refuse('node', 'a Babylon mesh or transform node', node);
  const driven: Driven = {
    ...followedOf(node),
    parentMatrix: () => node.parent?.getWorldMatrix().m,
    turn: (x, y, z, w) => turn(node, new Quaternion(x, y, z, w)),
    shift: ({ x, y, z }) => void node.position.addInPlaceFromFloats(x, y, z),
  };
  return untilDisposed(node, driveObject(world, agent, driven, options));
}
