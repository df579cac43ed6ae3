import { add, distance, length, scale, type Vector } from '@packhunt/core/math';
import { grow } from '../genetics/grow.js';
import type { Model, Part } from '../genetics/model.js';
import { InputError } from '../input/input-error.js';
import { STICK_THINNESS } from './mjcf/body.js';
import { PHYSICS, type Physics } from './physics.js';
import { buildSkeleton, type Skeleton } from './skeleton.js';
import type { SteeringSettings } from './steering.js';

/** A creature as it is stored. */
export interface Creature extends SteeringSettings {
  name: string;
  genotype: string;
  /** Index of the bend muscle among the neurons. Without one it walks but cannot be steered. */
  bend?: number;
}

export const DEFAULT_STEERING: Readonly<SteeringSettings> = { distanceWeight: 0.02, smoothing: 0 };

/** A capsule between two parts, or a sphere when both are one. */
export interface Bone {
  from: number;
  to: number;
  radius: number;
}

/** All that the individuals of one creature share. */
export interface Species {
  creature: Creature;
  model: Model;
  skeleton: Skeleton;
  physics: Physics;
  /** By part: a sphere that holds it, m. */
  partRadii: number[];
  /** Its shape, as others touch it. */
  bones: Bone[];
  /** Centre of mass in the model's own pose and axes. */
  center: Vector;
  /** A sphere about the centre that holds that pose, m. */
  radius: number;
}

/** Throws an `InputError` unless neuron `bend` is a bend muscle. */
export function checkBend(bend: number, { neurons }: Model): void {
  if (neurons[bend]?.class === '|') return;
  const choices = neurons.flatMap((neuron, index) => (neuron.class === '|' ? [index] : []));
  const found = neurons[bend]
    ? `neuron ${bend} is a "${neurons[bend].class}", not a bend muscle`
    : `there is no neuron ${bend}`;
  const help = choices.length
    ? `its bend muscles ("|") are ${choices.slice(0, 20).join(', ')}`
    : 'it has no bend muscle ("|")';
  throw new InputError(`bend: ${found}; ${help}`);
}

function checkSolids(parts: Part[]): void {
  const flat = parts.findIndex(({ shape, radii: { x, y, z } }) => shape !== 'ball' && Math.min(x, y, z) <= 0);
  if (flat >= 0) throw new InputError(`part ${flat} is a solid, so its sx, sy and sz must be above 0`);
}

function radiusOf({ shape, radii }: Part, physics: Physics): number {
  if (shape === 'ball') return physics.partRadius;
  return shape === 'ellipsoid' ? Math.max(radii.x, radii.y, radii.z) : length(radii);
}

/** Throws an `InputError` if the creature cannot be built. Pass `model` only if it is what the genotype grows into. */
export function speciesOf(
  creature: Creature,
  physics: Physics = PHYSICS,
  model: Model = grow(creature.genotype),
): Species {
  const { parts, joints } = model;
  checkSolids(parts);
  const skeleton = buildSkeleton(model);
  if (creature.bend !== undefined) checkBend(creature.bend, model);
  const partRadii = parts.map((part) => radiusOf(part, physics));
  const bones =
    joints.length > 0 && parts[0].shape === 'ball'
      ? joints.map(({ from, to }) => ({ from, to, radius: physics.partRadius * STICK_THINNESS }))
      : partRadii.map((radius, part) => ({ from: part, to: part, radius }));
  const mass = skeleton.masses.reduce((sum, each) => sum + each);
  const center = parts.map((part, i) => scale(part.position, skeleton.masses[i] / mass)).reduce(add);
  const radius = Math.max(...parts.map((part, i) => distance(part.position, center) + partRadii[i]));
  return { creature, model, skeleton, physics, partRadii, bones, center, radius };
}
