import { amountOrInfinity, direction, optional, or, record, vector } from '../../fields/checks.js';
import { ZERO } from '../../math/directions.js';
import { distance, dot, length, type Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { charactersOf } from './characters.js';
import { type Matrix, transformDirection, transformPoint } from './matrix.js';

/** How an agent sits in the object that it follows. */
export interface FollowOptions {
  /**
   * The body's centre in the object's own space. Give it for a model whose origin is at its feet. Default:
   * {@value checkOptions.offset}.
   */
  offset?: Vector;
  /**
   * The way it faces in its own space. Default: as the engine has it. In three.js that is +z, or -z for a camera or a
   * light, and a light whose `target` you have moved or added to the scene faces that.
   */
  forward?: Vector;
  /**
   * Metres. A longer move in one step, such as a respawn, does not count as speed. Default: a move of over
   * {@value JUMP.distance} m, at over {@value JUMP.speed} m/s and {@value JUMP.spurt} times the last step's speed.
   */
  teleportDistance?: number;
}

/** One of an engine's objects, as `followObject` reads it before each step. */
export interface Followed {
  /** The node that holds the whole character. */
  character: object;
  /** That node and all that lie under it. */
  nodes: readonly object[];
  /** Brought up to date, since the engine does that only when it draws. */
  worldMatrix(): Matrix;
  /** The way it faces in its own space, unless the user says otherwise. */
  forward(): Vector;
}

export const BACKWARD: Vector = Object.freeze({ x: 0, y: 0, z: -1 });

const checkOptions = record({
  offset: or(vector, ZERO),
  forward: optional(direction),
  teleportDistance: optional(amountOrInfinity),
});
/** What is taken for a jump by default: metres, metres a second, and how many times the last step's speed. */
const JUMP = { distance: 2, speed: 50, spurt: 4 };
const position = { x: 0, y: 0, z: 0 };
const heading = { x: 0, y: 0, z: 0 };

/** With `isResumed`, the agent was following this object until now, and keeps its speed. */
export function followObject(
  world: World,
  agent: Agent,
  object: Followed,
  options: FollowOptions,
  isResumed = false,
): () => void {
  const { offset, forward, teleportDistance } = checkOptions(options, '');
  let lastSpeed = isResumed ? length(agent.velocity) : 0;
  function isJump(seconds: number): boolean {
    const moved = distance(position, agent.position);
    if (teleportDistance !== undefined) return moved > teleportDistance;
    const limit = Math.max(JUMP.distance, seconds * Math.max(JUMP.speed, JUMP.spurt * lastSpeed));
    // Jumps count here, so that something that really is so fast loses only its first step.
    if (seconds > 0) lastSpeed = moved / seconds;
    return moved > limit;
  }
  function move(seconds?: number): void {
    const matrix = object.worldMatrix();
    transformPoint(matrix, offset, position);
    transformDirection(matrix, forward ?? object.forward(), heading);
    const hasJumped = seconds === undefined || isJump(seconds);
    // An object scaled to nothing faces nowhere.
    agent[hasJumped ? 'teleport' : 'place'](position, dot(heading, heading) > 0 ? heading : undefined);
  }
  if (!isResumed) move();
  const release = charactersOf(world.obstacles).add(object.character, object.nodes, agent);
  const unhook = world.beforeStep((seconds) => (agent.removed ? stop() : move(seconds)));
  function stop(): void {
    unhook();
    release();
  }
  return stop;
}
