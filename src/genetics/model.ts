import type { Vector } from '@packhunt/core/math';

/** What a genotype grows into. Unlike the rest of Packhunt it keeps Framsticks' conventions: z up, radians. */
export interface Model {
  parts: Part[];
  joints: Joint[];
  neurons: Neuron[];
}

/** A part's own axes, as unit vectors. */
export interface Orientation {
  x: Vector;
  y: Vector;
  z: Vector;
}

export interface Part {
  position: Vector;
  orientation: Orientation;
  /** `ball` is the end of a stick. The others are solids, and a model never mixes the two kinds. */
  shape: 'ball' | 'ellipsoid' | 'cuboid' | 'cylinder';
  /** A solid's half-extents along its own axes. A cylinder lies along x. */
  radii: Vector;
  friction: number;
  density: number;
  /** Red, green and blue, each 0 to 1. */
  color: [number, number, number];
  /** How thick to draw it; 0.2 is usual. */
  thickness: number;
}

/** A stick between two parts, given by index. Its muscles pivot at `from`. */
export interface Joint {
  from: number;
  to: number;
}

export interface Neuron {
  /** `N`, `Sin`, `G`, `|`, `@` and so on. */
  class: string;
  /** Every parameter of the class, defaults included. */
  params: Record<string, number>;
  inputs: { from: number; weight: number }[];
  part?: number;
  joint?: number;
}
