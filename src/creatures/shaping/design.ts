import type { Vector } from '@packhunt/core/math';
import { defaultValues } from '../../genetics/f0/lines.js';
import { createPart } from '../../genetics/f0/part.js';
import { STARTING_TRAITS } from '../../genetics/f1/traits.js';
import type { Model, Part } from '../../genetics/model.js';

/** A creature as it is shaped by hand, in the model's axes: the head toward -x, its right side toward +y, and z up. */
export interface Design extends Model {
  /** Index of the bend muscle. It follows that neuron when others are removed. */
  bend?: number;
}

export const plainPart = (position: Vector): Part => createPart({ ...defaultValues('p'), ...position });

/** f1's default grey becomes f0's default colour, which looks the same here and saves three fields on every line. */
export function designOf({ parts, joints, neurons }: Model, bend?: number): Design {
  const { color } = createPart(defaultValues('p'));
  const isUncoloured = (part: Part): boolean => part.color.every((channel) => channel === STARTING_TRAITS.red);
  return { parts: parts.map((part) => (isUncoloured(part) ? { ...part, color } : part)), joints, neurons, bend };
}

/** A chain of sticks through these points, from head to tail. */
export const spineThrough = (points: readonly Vector[]): Design => ({
  parts: points.map(plainPart),
  joints: points.slice(1).map((_, from) => ({ from, to: from + 1 })),
  neurons: [],
});
