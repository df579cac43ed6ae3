import { direction, optional, or, record, vector } from '../../fields/checks.js';
import { ZERO } from '../../math/directions.js';
import { cross, dot, length, scale, subtract, type Vector } from '../../math/vector.js';
import { afterWalks } from '../../navigation/crowd/after-walks.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { charactersOf } from './characters.js';
import type { Followed, FollowOptions } from './follow.js';
import { type Matrix, transformDirection, transformPoint, untransformDirection } from './matrix.js';

/** How a driven object sits on its agent. */
export interface DriveOptions extends Pick<FollowOptions, 'offset' | 'forward'> {}

/** One of an engine's objects, as `driveObject` moves it. Its moves are given in the space of its parent. */
export interface Driven extends Followed {
  /** As `worldMatrix` last left it. */
  parentMatrix(): Matrix | undefined;
  /** Turns it further, by a quaternion. */
  turn(x: number, y: number, z: number, w: number): void;
  shift(by: Vector): void;
}

const checkOptions = record({ offset: or(vector, ZERO), forward: optional(direction) });
const UP = { x: 0, y: 1, z: 0 };
/** A sine under which two headings are the same, or opposite. */
const PARALLEL = 1e-6;

function inParentOf(object: Driven, direction: Vector): Vector {
  const matrix = object.parentMatrix();
  return matrix ? untransformDirection(matrix, direction) : direction;
}

/** Turns it about the upright alone, so that it keeps any tilt that stands its model up. */
function turnLevel(object: Driven, heading: Vector, wanted: Vector): void {
  const [up, from, to] = [UP, { ...heading, y: 0 }, { ...wanted, y: 0 }].map((way) => {
    const local = inParentOf(object, way);
    return scale(local, 1 / length(local));
  });
  const [sine, cosine] = [dot(up, cross(from, to)), dot(from, to)];
  // Neither is a number if it is scaled to nothing, or faces straight up.
  if (Math.abs(sine) > PARALLEL) {
    const size = Math.sqrt(sine * sine + (1 + cosine) * (1 + cosine));
    const { x, y, z } = scale(up, sine / size);
    object.turn(x, y, z, (1 + cosine) / size);
  } else if (cosine < 0) object.turn(up.x, up.y, up.z, 0);
}

export function driveObject(world: World, agent: Agent, object: Driven, options: DriveOptions): () => void {
  const { offset, forward } = checkOptions(options, '');
  const state = stateOf(world);
  state.memberOf(agent, 'agent');
  function move(): void {
    turnLevel(
      object,
      transformDirection(object.worldMatrix(), forward ?? object.forward(), { ...ZERO }),
      agent.forward,
    );
    const centre = transformPoint(object.worldMatrix(), offset, { ...ZERO });
    const shift = inParentOf(object, subtract(agent.position, centre));
    if (Number.isFinite(length(shift))) object.shift(shift);
  }
  move();
  const release = charactersOf(world.obstacles).add(object.character, object.nodes, agent);
  const unhook = afterWalks(state, () => (agent.removed ? stop() : move()));
  function stop(): void {
    unhook();
    release();
  }
  return stop;
}
