import type { Neuron } from './model.js';
import { fit, type NumberRule, ranged, readNumber, unbounded, whole } from './numbers.js';

export interface NeuronClass {
  /** What it must be attached to in order to work. Absent if it works anywhere. */
  place?: 'part' | 'joint';
  /** In the order in which f0 fills unnamed fields. */
  params: Readonly<Record<string, NumberRule>>;
}

const SIGMOID: NeuronClass = {
  params: { in: ranged(0.8, 0, 1), fo: ranged(0.04, 0, 999), si: ranged(2, -99999, 99999), s: ranged(0, -1, 1) },
};

export const NEURON_CLASSES: Readonly<Record<string, NeuronClass>> = {
  N: SIGMOID,
  Nu: SIGMOID,
  '*': { params: {} },
  Sin: { params: { f0: ranged(0.06283185307, -1, 1), t: ranged(0, 0, 6.283185307) } },
  D: { params: {} },
  Rnd: { params: {} },
  Thr: { params: { t: unbounded(0), lo: unbounded(0), hi: unbounded(0) } },
  Delay: { params: { t: whole(ranged(1, 1, 1000)) } },

  G: { place: 'joint', params: {} },
  Gpart: { place: 'part', params: { ry: ranged(0, -6.282, 6.282), rz: ranged(0, -6.282, 6.282) } },
  T: { place: 'part', params: { r: ranged(1, 0, 1) } },
  S: { place: 'part', params: {} },
  S0: { place: 'part', params: {} },
  S1: { place: 'part', params: {} },
  '|': { place: 'joint', params: { p: ranged(0.25, 0.01, 1), r: ranged(1, 0, 1) } },
  '@': { place: 'joint', params: { p: ranged(1, 0.01, 1) } },

  // Framsticks has these too. They are read and placed, but have no behaviour here.
  LMu: { place: 'joint', params: { p: ranged(1, 0.01, 1) } },
  Sti: { place: 'part', params: {} },
  Water: { place: 'part', params: {} },
  Energy: { params: {} },
  Ch: { params: {} },
  ChMux: { params: {} },
  ChSel: { params: { ch: whole(unbounded(0)) } },
  Fuzzy: { params: {} },
};

export const WEIGHT = ranged(1, -999999, 999999);

const UNKNOWN: NeuronClass = { params: {} };

/** A class that is not in the table has no place and no parameters. */
export const neuronClass = (name: string): NeuronClass =>
  Object.hasOwn(NEURON_CLASSES, name) ? NEURON_CLASSES[name] : UNKNOWN;

/** An unattached neuron with its class's defaults. */
export function createNeuron(className: string): Neuron {
  const name = className.trim().replace(/\s+/g, ' ') || 'N';
  const defaults = Object.entries(neuronClass(name).params).map(([key, rule]) => [key, rule.default]);
  return { class: name, params: Object.fromEntries(defaults), inputs: [] };
}

/**
 * Sets a parameter, within its range, if the class has it. Text that is not a number gives the default. Returns whether
 * the value was used.
 */
export function setParam(neuron: Neuron, name: string, value: number | string): boolean {
  const { params } = neuronClass(neuron.class);
  if (!Object.hasOwn(params, name)) return false;
  const number = typeof value === 'string' ? readNumber(value) : value;
  neuron.params[name] = fit(number ?? params[name].default, params[name]);
  return number !== undefined;
}

/** The parameters that have to be written, because they differ from what a reader would assume. */
export function changedParams(neuron: Neuron, assumed = createNeuron(neuron.class).params): [string, number][] {
  return Object.entries(neuronClass(neuron.class).params)
    .map(([name, rule]): [string, number] => [name, neuron.params[name] ?? rule.default])
    .filter(([name, value]) => value !== assumed[name]);
}
