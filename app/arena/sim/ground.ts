import type { Vector } from 'packhunt';

/** Every tank, shell and ray is at this height, so the game is played on a plane, m. */
export const HEIGHT = 1;

export const spot = (x: number, z: number): Vector => ({ x, y: HEIGHT, z });

/** The way from one spot to another. */
export const way = (from: Vector, to: Vector): Vector => ({ x: to.x - from.x, y: 0, z: to.z - from.z });

export const along = (from: Vector, direction: Vector, times: number): Vector =>
  spot(from.x + direction.x * times, from.z + direction.z * times);

export const rightOf = ({ x, z }: Vector): Vector => ({ x: -z, y: 0, z: x });

export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.z * b.z;

export const length = (vector: Vector): number => Math.sqrt(dot(vector, vector));

export const distance = (a: Vector, b: Vector): number => length(way(a, b));
