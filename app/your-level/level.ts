import type { Vector } from 'packhunt';

/** Metres, y up. */
export interface Triangles {
  positions: Float32Array;
  indices: Uint32Array;
  /** Red, green and blue for each vertex, in sRGB. */
  colors: Uint8Array;
}

/** The ends of a threshold, on the floor. */
export interface Doorway {
  from: Vector;
  to: Vector;
}

/** What makes a game of a floor. Every point is on it. */
export interface Furnishing {
  start: Vector;
  gems: Vector[];
  lamps: Vector[];
  doors: Doorway[];
  /** A loop of stops for each guard. */
  rounds: Vector[][];
}

/** A stretch of floor from which no other can be reached on foot. */
export interface Island {
  /** Square metres. */
  area: number;
  lowest: number;
  highest: number;
}

/** A level that is ready to play. It is plain data, since a worker makes it. */
export interface Level extends Furnishing {
  scenery: Triangles;
  size: Vector;
  /** Three corners for each triangle of the island that is played. */
  floorTriangles: Float32Array;
  /** From `Floor.bake`. */
  floor: Uint8Array;
  /** Those large enough to play on, the likeliest first. */
  islands: Island[];
  /** Of a Tiled map. */
  layers: { name: string; hasWalls: boolean }[];
}

export const MOST_GUARDS = 6;

/** Of a guard and of the thief, m. */
export const BODY = { height: 1.8, radius: 0.3 };
