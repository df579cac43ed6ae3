import { clamp } from '@packhunt/core/math';
import type { Model, Neuron } from '../../genetics/model.js';
import { createNeuron } from '../../genetics/neuron-classes.js';
import { withBrain } from '../../genetics/with-brain.js';
import { BRAIN_STEPS_PER_TICK, PHYSICS, TICKS_PER_SECOND } from '../physics.js';
import { type Creature, DEFAULT_STEERING, type Species } from '../species.js';
import { findTwins, type Twin } from './mirror.js';
import { findSites, type Site } from './sites.js';

/** What one muscle does: the gait's reach times tanh of (rest + sine·sin + cosine·cos + follow·bend). */
export interface Stroke {
  rest: number;
  sine: number;
  cosine: number;
  /** How it joins in a turn. For the bend muscle itself, the share of the reach that it bends by. */
  follow: number;
}

export interface Gait {
  /** Strides a second. */
  tempo: number;
  /** The farthest that any hinge turns, radians. */
  reach: number;
  /** Of every muscle. */
  power: number;
  /** Index of the site that steering takes over. */
  bend: number;
  /** By site. */
  strokes: Stroke[];
  /** The bend muscle's input while nothing steers it. Only probes set it. */
  lean?: number;
}

/** A body, and where its muscles go. */
export interface Anatomy {
  name: string;
  genotype: string;
  model: Model;
  sites: Site[];
  /** By site, if the body is symmetric. */
  twins: Twin[] | undefined;
}

export function anatomyOf({ creature: { name, genotype }, model }: Species, keepMuscles: boolean): Anatomy {
  const sites = findSites(model, keepMuscles);
  return { name, genotype, model, sites, twins: findTwins(model, sites) };
}

/** The phase of the clock's second neuron: a quarter of a stride ahead of the first. */
export const COSINE_PHASE = 1.571;
export const BRAIN_STEPS_PER_SECOND = TICKS_PER_SECOND * BRAIN_STEPS_PER_TICK;

export const stillStroke = (): Stroke => ({ rest: 0, sine: 0, cosine: 0, follow: 0 });

/** How far a muscle of this class turns its hinge at state 1, radians. */
export const rangeOf = (muscleClass: string): number =>
  Math.abs(muscleClass === '|' ? PHYSICS.bendRange : PHYSICS.twistRange);

const tidy = (value: number): number => Math.round(value * 1000) / 1000;

function neuron(className: string, params: Neuron['params'], inputs: [number, number][], joint?: number): Neuron {
  const made = createNeuron(className);
  for (const [name, value] of Object.entries(params)) made.params[name] = value;
  made.inputs = inputs.map(([from, weight]) => ({ from, weight: tidy(weight) })).filter(({ weight }) => weight !== 0);
  return joint === undefined ? made : { ...made, joint };
}

/** The body with a brain of ordinary Framsticks neurons: one clock, and for each muscle an `N` that mixes its stroke. */
export function creatureWith({ name, genotype, sites }: Anatomy, gait: Gait): Creature {
  const [one, sine, cosine] = [0, 1, 2];
  const f0 = tidy((100 * 2 * Math.PI * gait.tempo) / BRAIN_STEPS_PER_SECOND) / 100;
  const clock = { f0: Number(f0.toPrecision(4)) };
  const neurons = [neuron('*', {}, []), neuron('Sin', clock, []), neuron('Sin', { ...clock, t: COSINE_PHASE }, [])];
  const bend = neurons.length + 2 * gait.bend;
  const p = tidy(gait.power);

  sites.forEach(({ joint, class: kind }, site) => {
    const stroke = gait.strokes[site];
    const scale = Math.min(1, gait.reach / rangeOf(kind));
    if (site === gait.bend) {
      const r = tidy(clamp(stroke.follow, 0, 1) * scale);
      neurons.push(neuron('|', { p, r }, [[one, gait.lean ?? 0]], joint));
      return;
    }
    const mixer = neurons.length;
    const inputs: [number, number][] = [
      [one, stroke.rest],
      [sine, stroke.sine],
      [cosine, stroke.cosine],
      [bend, stroke.follow],
    ];
    neurons.push(neuron('N', { in: 0, fo: 1 }, inputs));
    neurons.push(neuron(kind, kind === '|' ? { p, r: 1 } : { p }, [[mixer, scale]], joint));
  });
  return { name, genotype: withBrain(genotype, neurons), bend, ...DEFAULT_STEERING };
}
