import { type Object3D, Quaternion } from 'three';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { type Driven, type DriveOptions, driveObject } from '../shared/drive.js';
import { followedOf } from './follow.js';

const rotation = new Quaternion();

/** Puts an object where an agent is, now and after every update of a crowd. Returns a function that stops it. */
export function drive(world: World, agent: Agent, object: Object3D, options: DriveOptions = {}): () => void {
  const driven: Driven = {
    ...followedOf(object),
    parentMatrix: () => object.parent?.matrixWorld.elements,
    turn(x, y, z, w) {
      object.quaternion.premultiply(rotation.set(x, y, z, w)).normalize();
      object.updateMatrix();
    },
    shift({ x, y, z }) {
      const { position } = object;
      position.set(position.x + x, position.y + y, position.z + z);
      object.updateMatrix();
    },
  };
  // Its matrix may have been set by hand.
  if (!object.matrixAutoUpdate) object.matrix.decompose(object.position, object.quaternion, object.scale);
  return driveObject(world, agent, driven, options);
}
