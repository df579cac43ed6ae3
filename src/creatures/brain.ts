import { clamp, Random, sin, tanh } from '@packhunt/core/math';
import type { Neuron } from '../genetics/model.js';
import { PHYSICS } from './physics.js';
import { isReceptor } from './receptors.js';

const OUTPUT_LIMIT = 1e10;
const LEVEL_LIMIT = 10;
const STARTING_NOISE = 0.005;

/** One neuron's behaviour: its output before the first step, and its next output given its summed input. */
interface Cell {
  start: number;
  next(input: number): number;
}

interface Birth {
  /** What to add to the starting value. */
  noise: number;
  random: Random;
}

function sigmoidCell(params: Neuron['params'], noise: number, gain: number, offset: number): Cell {
  const { in: inertia, fo: force, si: steepness } = params;
  // In an array, since a number captured by a closure is boxed anew at each write.
  const state = Float64Array.of(params.s + noise, 0);
  return {
    start: offset + gain * tanh((steepness * state[0]) / 2),
    next(input) {
      state[1] = inertia * state[1] + force * (input - state[0]);
      state[0] = clamp(state[0] + state[1], -LEVEL_LIMIT, LEVEL_LIMIT);
      return offset + gain * tanh((steepness * state[0]) / 2);
    },
  };
}

/** The classes that compute from other neurons. Receptors are in receptors.ts. */
const CELLS: Record<string, (params: Neuron['params'], birth: Birth) => Cell> = {
  N: (params, { noise }) => sigmoidCell(params, noise, 1, 0),
  Nu: (params, { noise }) => sigmoidCell(params, noise, 0.5, 0.5),
  '*': () => ({ start: 1, next: () => 1 }),
  Rnd: (_, { noise, random }) => ({ start: noise, next: () => random.between(-1, 1) }),
  Thr: ({ t, lo, hi }, { noise }) => ({ start: noise, next: (input) => (input >= t ? hi : lo) }),
  Sin({ f0, t }, { noise }) {
    const phase = Float64Array.of(t);
    return {
      start: noise,
      next(input) {
        phase[0] = (phase[0] + f0 + input) % (2 * Math.PI);
        return sin(phase[0]);
      },
    };
  },
  D(_, { noise }) {
    let previous = 0;
    return {
      start: noise,
      next(input) {
        const change = input - previous;
        previous = input;
        return change;
      },
    };
  },
  Delay({ t }, { noise }) {
    const line = new Float64Array(t);
    let oldest = 0;
    return {
      start: noise,
      next(input) {
        const delayed = line[oldest];
        line[oldest] = input;
        oldest = (oldest + 1) % t;
        return delayed;
      },
    };
  },
};

export const isMuscle = (neuron: Neuron): boolean => neuron.class === '|' || neuron.class === '@';

const isCell = (neuron: Neuron): boolean => Object.hasOwn(CELLS, neuron.class);

/** The classes in a brain that have no behaviour here. Their neurons keep their numbers and output 0. */
export function silentClasses(neurons: readonly Neuron[]): string[] {
  const silent = neurons.filter((neuron) => !isCell(neuron) && !isMuscle(neuron) && !isReceptor(neuron));
  return [...new Set(silent.map((neuron) => neuron.class))];
}

export interface BrainOptions {
  /** Source of the starting noise, which sets self-exciting oscillators going. Without it there is none. */
  random?: Random;
  muscleSpeed?: number;
}

/** A running neural network. Its owner writes the receptors' outputs before each step, and reads the muscles' after. */
export class Brain {
  /** By neuron index. A muscle's output is its state, from -1 to 1. */
  readonly outputs: Float64Array;
  private readonly pending: Float64Array;
  private readonly cells: Cell[] = [];
  private readonly cellNeurons: number[] = [];
  private readonly muscleNeurons: number[] = [];
  private readonly muscleSpeeds: number[] = [];
  private readonly firstInput: Int32Array;
  private readonly sources: Int32Array;
  private readonly weights: Float64Array;

  constructor(neurons: readonly Neuron[], { random, muscleSpeed = PHYSICS.muscleSpeed }: BrainOptions = {}) {
    this.outputs = new Float64Array(neurons.length);
    this.pending = new Float64Array(neurons.length);
    this.firstInput = new Int32Array(neurons.length + 1);
    const inputs = neurons.flatMap((neuron) => neuron.inputs);
    this.sources = Int32Array.from(inputs, (input) => input.from);
    this.weights = Float64Array.from(inputs, (input) => input.weight);
    const chance = random ?? new Random(0);
    neurons.forEach((neuron, index) => {
      this.firstInput[index + 1] = this.firstInput[index] + neuron.inputs.length;
      if (isMuscle(neuron)) {
        this.muscleNeurons.push(index);
        this.muscleSpeeds.push(muscleSpeed * neuron.params.p);
      } else if (isCell(neuron)) {
        const noise = random?.between(-STARTING_NOISE, STARTING_NOISE) ?? 0;
        const cell = CELLS[neuron.class](neuron.params, { noise, random: chance });
        this.cells.push(cell);
        this.cellNeurons.push(index);
        this.outputs[index] = cell.start;
      }
    });
  }

  /** Ordinary neurons, then muscles. Within each phase all read the old outputs and switch together. */
  step(): void {
    const { outputs, pending, cells, cellNeurons, muscleNeurons, muscleSpeeds } = this;
    for (let i = 0; i < cells.length; i++) pending[i] = cells[i].next(this.inputOf(cellNeurons[i]));
    for (let i = 0; i < cells.length; i++) outputs[cellNeurons[i]] = clamp(pending[i], -OUTPUT_LIMIT, OUTPUT_LIMIT);
    for (let i = 0; i < muscleNeurons.length; i++) {
      const state = outputs[muscleNeurons[i]];
      const wanted = clamp(this.inputOf(muscleNeurons[i]), -1, 1);
      pending[i] = state + clamp(wanted - state, -muscleSpeeds[i], muscleSpeeds[i]);
    }
    for (let i = 0; i < muscleNeurons.length; i++) outputs[muscleNeurons[i]] = pending[i];
  }

  private inputOf(neuron: number): number {
    const { outputs, sources, weights } = this;
    let sum = 0;
    for (let i = this.firstInput[neuron], end = this.firstInput[neuron + 1]; i < end; i++) {
      sum += weights[i] * outputs[sources[i]];
    }
    return sum;
  }
}
