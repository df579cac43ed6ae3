import { type Object3D, Vector3 } from 'three';
import { FORWARD, ZERO } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import { amountOrInfinity, direction, optional, or, record, vector } from '../../validate/checks.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { assertObject3D } from './add-obstacles.js';

export interface FollowOptions {
  /** The body's centre in the object's own space. Default: its origin. */
  offset?: Vector;
  /** The way it faces in its own space. Default: +z, or -z for a camera, as with `lookAt`. */
  forward?: Vector;
  /** A move longer than this in one step, such as a respawn, does not count as speed, m. Default: none is. */
  teleportDistance?: number;
}

const checkOptions = record({
  offset: or(vector, ZERO),
  forward: optional(direction),
  teleportDistance: or(amountOrInfinity, Infinity),
});
const BACKWARD = { x: 0, y: 0, z: -1 };
const position = new Vector3();
const heading = new Vector3();

/** Places an agent where an object is, now and before every step. Returns a function that stops it. */
export function follow(world: World, agent: Agent, object: Object3D, options: FollowOptions = {}): () => void {
  assertObject3D(object, 'object');
  const { offset, forward = 'isCamera' in object ? BACKWARD : FORWARD, teleportDistance } = checkOptions(options, '');
  function move(isFirst: boolean): void {
    object.updateWorldMatrix(true, false);
    position.copy(offset).applyMatrix4(object.matrixWorld);
    heading.copy(forward).transformDirection(object.matrixWorld);
    const hasJumped =
      isFirst || (teleportDistance < Infinity && position.distanceTo(agent.position) > teleportDistance);
    // An object scaled to nothing faces nowhere.
    agent[hasJumped ? 'teleport' : 'place'](position, heading.lengthSq() > 0 ? heading : undefined);
  }
  move(true);
  const stop = world.beforeStep(() => (agent.removed ? stop() : move(false)));
  return stop;
}
