import { Matrix4, type Object3D, type SpotLight, Vector3 } from 'three';
import { FORWARD } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { BACKWARD, type Followed, type FollowOptions, followObject } from '../shared/follow.js';
import { assertObject3D, updateWithAncestors } from './objects.js';

const inverse = new Matrix4();
const toTarget = new Vector3();

/** As with `lookAt`, except that a light shines at its target once that has been given a place. */
function forwardOf(object: Object3D): Vector {
  if (!('isLight' in object)) return 'isCamera' in object ? BACKWARD : FORWARD;
  const { target, matrixWorld } = object as SpotLight;
  if (!target || (!target.parent && target.position.lengthSq() === 0)) return BACKWARD;
  updateWithAncestors(target);
  return toTarget.setFromMatrixPosition(target.matrixWorld).applyMatrix4(inverse.copy(matrixWorld).invert());
}

/** A bone, such as a head, stands for the model that holds its skeleton and skins. */
function characterOf(object: Object3D): Object3D {
  const { parent } = object;
  return 'isBone' in object && parent?.parent ? characterOf(parent) : object;
}

export function followedOf(object: Object3D): Followed {
  assertObject3D(object, 'object');
  function worldMatrix(): number[] {
    updateWithAncestors(object);
    return object.matrixWorld.elements;
  }
  const character = characterOf(object);
  const nodes: Object3D[] = [];
  character.traverse((node) => nodes.push(node));
  return { character, nodes, worldMatrix, forward: () => forwardOf(object) };
}

/** Places an agent where an object is, now and before every step. Returns a function that stops it. */
export function follow(world: World, agent: Agent, object: Object3D, options: FollowOptions = {}): () => void {
  return followObject(world, agent, followedOf(object), options);
}
