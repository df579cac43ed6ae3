import type { Vector } from '@packhunt/core/math';
import type { Spot } from '../../../src/creatures/internal.js';

/** Side of the square field, m. A creature that leaves it starts again in the middle. */
export const PEN_SIZE = 80;

export interface PenOrder {
  seconds: number;
  /** Without one, a creature that can be steered tours the field. */
  goal?: Spot;
  /** The neuron to trace. */
  watched?: number;
}

export interface PenFrame {
  tick: number;
  /** See `writePose`. */
  pose: Float32Array;
  position: Vector;
  walk: Spot;
  trail: Spot[];
  goal?: Spot;
  resting: boolean;
  /** By neuron. */
  outputs: Float32Array;
  watched?: number;
  /** The watched neuron's output at each tick since the frame before. */
  trace: number[];
}
