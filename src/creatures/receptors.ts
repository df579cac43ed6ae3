import { add, asin, cos, scale, sin, type Vector } from '@packhunt/core/math';
import type { Model, Neuron } from '../genetics/model.js';
import type { Physics } from './physics.js';

/** What a creature's receptors can ask about its body and surroundings. */
export interface Feelings {
  /** Sine of the angle by which the line from one part to another rises. */
  slope(from: number, to: number): number;
  /** The same for a direction that is fixed to a part, given as in the model. */
  tilt(part: number, direction: Vector): number;
  /** Distance from a part's surface to the ground or another body; negative when pressed in. */
  clearance(part: number): number;
  /** Energy over distance squared, summed over all others, or over one population. */
  smell(part: number, population?: number): number;
}

type Reading = (feelings: Feelings) => number;

interface ReceptorClass {
  on: 'part' | 'joint';
  create(place: number, params: Neuron['params'], model: Model, physics: Physics): Reading;
}

const nose = (population?: number): ReceptorClass => ({
  on: 'part',
  create: (part, _params, _model, physics) => (feelings) => physics.smellGain * feelings.smell(part, population),
});

const RECEPTORS: Record<string, ReceptorClass> = {
  G: {
    on: 'joint',
    create(joint, _, model) {
      const { from, to } = model.joints[joint];
      return (feelings) => feelings.slope(from, to);
    },
  },
  Gpart: {
    on: 'part',
    create(part, { ry, rz }, model) {
      const { x, y, z } = model.parts[part].orientation;
      const aim = add(scale(add(scale(x, cos(rz)), scale(y, sin(rz))), cos(ry)), scale(z, sin(ry)));
      return (feelings) => asin(feelings.tilt(part, aim)) / (Math.PI / 2);
    },
  },
  T: {
    on: 'part',
    create(part, { r }, _, physics) {
      const reach = r * physics.touchReach;
      return (feelings) => {
        const gap = feelings.clearance(part);
        if (gap <= 0) return -gap * physics.touchPressure;
        return gap < reach ? -gap / reach : -1;
      };
    },
  },
  S: nose(),
  S0: nose(0),
  S1: nose(1),
};

export const isReceptor = (neuron: Neuron): boolean => Object.hasOwn(RECEPTORS, neuron.class);

export interface Receptor {
  neuron: number;
  read: Reading;
}

/** A receptor that is not attached where its class lives feels nothing, and is left out. */
export function receptorsOf(model: Model, physics: Physics): Receptor[] {
  return model.neurons.flatMap((neuron, index) => {
    if (!isReceptor(neuron)) return [];
    const { on, create } = RECEPTORS[neuron.class];
    const place = neuron[on];
    return place === undefined ? [] : [{ neuron: index, read: create(place, neuron.params, model, physics) }];
  });
}
