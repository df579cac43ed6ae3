import { type Object3D, Vector3 } from 'three';
import { direction, optional, record, vector } from '../../math/checks.js';
import { FORWARD, ZERO } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { assertObject3D } from './add-obstacles.js';

export interface FollowOptions {
  /** The body's centre in the object's own space. Default: its origin. */
  offset?: Vector;
  /** The way it faces in its own space. Default: +z, or -z for a camera, as with `lookAt`. */
  forward?: Vector;
}

const checkOptions = record<FollowOptions>({ offset: optional(vector), forward: optional(direction) });
const BACKWARD = { x: 0, y: 0, z: -1 };
const position = new Vector3();
const heading = new Vector3();

/** Places an agent where an object is, now and before every step. Returns a function that stops it. */
export function follow(world: World, agent: Agent, object: Object3D, options: FollowOptions = {}): () => void {
  assertObject3D(object, 'object');
  const { offset = ZERO, forward = 'isCamera' in object ? BACKWARD : FORWARD } = checkOptions(options, '');
  function move(how: 'place' | 'teleport'): void {
    object.updateWorldMatrix(true, false);
    position.copy(offset).applyMatrix4(object.matrixWorld);
    heading.copy(forward).transformDirection(object.matrixWorld);
    // An object scaled to nothing faces nowhere.
    agent[how](position, heading.lengthSq() > 0 ? heading : undefined);
  }
  move('teleport');
  const stop = world.beforeStep(() => (agent.removed ? stop() : move('place')));
  return stop;
}
