import { add, distance, scale, subtract, type Vector } from '@packhunt/core/math';
import type { BoxOptions } from 'packhunt';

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

/** Where a guard begins. With no stops to patrol, it stays there. */
export interface Post {
  /** As the map has it. */
  name?: string;
  position: Vector;
  forward?: Vector;
  patrol: Vector[];
}

/** What makes a game of a floor. Every point is on it. */
export interface Furnishing {
  start: Vector;
  gems: Vector[];
  lamps: Vector[];
  doors: Doorway[];
  /** A map's own come first. */
  guards: Post[];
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
  /** Of a map. */
  layers: { name: string; hasWalls: boolean }[];
  /** How many of the things that a map marks are in the game. */
  fromMap?: Record<'start' | 'guard' | 'lamp' | 'gem', { used: number; leftOut: number }>;
  /** From the file's units to the level's metres: times `scale`, turned so that `up` is y, and plus `offset`. */
  placement: { scale: number; up: string; offset: Vector };
}

/** Of a guard and of the thief, m. */
export const BODY = { height: 1.8, radius: 0.3 };
export const DOOR_HEIGHT = 2.4;

/** At the first stop of a round, facing the second. */
export function postOn(patrol: Vector[]): Post {
  const { x, z } = subtract(patrol[1] ?? patrol[0], patrol[0]);
  return { position: patrol[0], forward: x || z ? { x, y: 0, z } : undefined, patrol };
}

/** The obstacle that shuts a doorway. */
export const leafOf = ({ from, to }: Doorway): BoxOptions => ({
  center: add(scale(add(from, to), 0.5), { x: 0, y: DOOR_HEIGHT / 2, z: 0 }),
  size: { x: distance(from, to), y: DOOR_HEIGHT, z: 0.12 },
  yaw: (Math.atan2(from.z - to.z, to.x - from.x) * 180) / Math.PI,
  passesSound: 0,
  door: 'shut',
  openedBy: 'anyone',
  data: 'a door',
});
