import type { Model, Neuron } from './model.js';
import { changedParams } from './neuron-classes.js';

/** A model as compact JSON, for listing and comparing. */
export interface Summary {
  parts: [x: number, y: number, z: number][];
  joints: [from: number, to: number][];
  neurons: NeuronSummary[];
  /** Of each part. */
  friction: number[];
}

export interface NeuronSummary {
  class: string;
  inputs: [from: number, weight: number][];
  part?: number;
  joint?: number;
  /** Those that differ from the class's defaults. A muscle lists all, as its defaults depend on the format. */
  params: Record<string, number>;
}

export const summarize = ({ parts, joints, neurons }: Model): Summary => ({
  parts: parts.map(({ position: { x, y, z } }) => [tidy(x), tidy(y), tidy(z)]),
  joints: joints.map(({ from, to }) => [from, to]),
  neurons: neurons.map(summarizeNeuron),
  friction: parts.map(({ friction }) => tidy(friction)),
});

/** Six decimals: enough for any body, and a stick along x does not show a y of 1e-16. */
const tidy = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

function summarizeNeuron(neuron: Neuron): NeuronSummary {
  const isMuscle = neuron.class === '|' || neuron.class === '@';
  return {
    class: neuron.class,
    inputs: neuron.inputs.map(({ from, weight }) => [from, weight]),
    ...(neuron.part !== undefined && { part: neuron.part }),
    ...(neuron.joint !== undefined && { joint: neuron.joint }),
    params: isMuscle ? { ...neuron.params } : Object.fromEntries(changedParams(neuron)),
  };
}
