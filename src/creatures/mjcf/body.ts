import { add, clamp, distance, scale, subtract, type Vector } from '@packhunt/core/math';
import type { Model, Part } from '../../genetics/model.js';
import type { Physics } from '../physics.js';
import { type Link, SHORTEST_STICK, type Skeleton } from '../skeleton.js';
import { PART_BIT, stickBits } from './collision-bits.js';
import { element } from './xml.js';

/** Sticks are a little thinner than parts, so that only parts stand on the ground. */
export const STICK_THINNESS = 0.9;
const STICK_FRICTION = 0.2;
/** MuJoCo's contacts turn rigid as friction nears 0. */
const LEAST_FRICTION = 0.02;
/** For a link that holds no part, as MuJoCo wants every moving body to have mass. */
const BARE_STICK_MASS = 0.2;

export const linkName = (creature: number, link: number): string => `c${creature}_link${link}`;
export const partName = (creature: number, part: number): string => `c${creature}_part${part}`;

export interface BodyXml {
  body: string;
  /** One for each muscle of each hinge, in the order of the skeleton's links. */
  actuators: string[];
  equalities: string[];
}

function shapeOf(
  { shape, radii, orientation: { x, y, z } }: Part,
  radius: number,
): Record<string, string | (number | Vector)[]> {
  if (shape === 'ball') return { type: 'sphere', size: [radius] };
  if (shape === 'cylinder') return { type: 'cylinder', size: [(radii.y + radii.z) / 2, radii.x], xyaxes: [y, z] };
  return { type: shape === 'cuboid' ? 'box' : 'ellipsoid', size: [radii], xyaxes: [x, y] };
}

/** Creature number `creature` as MJCF, in its model's pose, with the pivot of its root at `origin`. */
export function bodyXml(model: Model, skeleton: Skeleton, physics: Physics, creature: number, origin: Vector): BodyXml {
  const bits = stickBits(creature);
  const hasSticks = model.joints.length > 0 && model.parts[0].shape === 'ball';
  const partBits = hasSticks ? { contype: PART_BIT, conaffinity: 0 } : { ...bits, contype: bits.contype | PART_BIT };
  const hingeName = (link: Link, kind: string): string => `${linkName(creature, link.index)}_${kind}`;

  const partXml = (index: number, link: Link): string => {
    const part = model.parts[index];
    return element('geom', {
      name: partName(creature, index),
      ...shapeOf(part, physics.partRadius),
      pos: subtract(part.position, link.pivot),
      mass: skeleton.masses[index],
      friction: clamp(part.friction * physics.friction, LEAST_FRICTION, physics.mostFriction),
      rgba: [...part.color, 1],
      ...partBits,
    });
  };

  const stickXml = (joint: number, link: Link): string[] => {
    const { from, to } = model.joints[joint];
    const [start, end] = [from, to].map((part) => subtract(model.parts[part].position, link.pivot));
    const size = physics.partRadius * STICK_THINNESS;
    const shape =
      distance(start, end) < SHORTEST_STICK
        ? { type: 'sphere', pos: scale(add(start, end), 0.5) }
        : { type: 'capsule', fromto: [start, end] };
    const mass = link.parts.length === 0 ? BARE_STICK_MASS : 0;
    if (!hasSticks && mass === 0) return [];
    return [element('geom', { ...shape, size, mass, friction: STICK_FRICTION, ...bits })];
  };

  const linkXml = (link: Link, parent?: Link): string =>
    element(
      'body',
      {
        name: linkName(creature, link.index),
        pos: parent ? subtract(link.pivot, parent.pivot) : origin,
        sleep: parent ? undefined : 'never',
      },
      [
        ...(parent ? [] : [element('freejoint', { align: 'false' })]),
        ...link.hinges.map(({ kind, axis }) =>
          element('joint', {
            name: hingeName(link, kind),
            axis,
            armature: physics.armature,
            damping: physics.hingeDrag,
          }),
        ),
        ...link.parts.map((part) => partXml(part, link)),
        ...link.sticks.flatMap((joint) => stickXml(joint, link)),
        ...link.children.map((child) => linkXml(child, link)),
      ],
    );

  const muscleXml = (neuron: number, joint: string): string => {
    const power = physics.leastPower + (1 - physics.leastPower) * model.neurons[neuron].params.p;
    return element('position', {
      name: `c${creature}_neuron${neuron}`,
      joint,
      kp: physics.stiffness * power,
      forcerange: [-physics.strength * power, physics.strength * power],
    });
  };

  return {
    body: linkXml(skeleton.links[0]),
    actuators: skeleton.links.flatMap((link) =>
      link.hinges.flatMap(({ kind, muscles }) => muscles.map((neuron) => muscleXml(neuron, hingeName(link, kind)))),
    ),
    equalities: skeleton.pins.map(({ link, part }) =>
      element('connect', {
        body1: linkName(creature, link.index),
        body2: linkName(creature, skeleton.linkOfPart[part].index),
        anchor: subtract(model.parts[part].position, link.pivot),
      }),
    ),
  };
}
