/** A point or a direction, in metres, y up. The vectors of three.js, Babylon and Rapier fit as they are. */
export interface Vector {
  /** Along the ground. */
  x: number;
  /** Up. */
  y: number;
  /** Along the ground, at right angles to x. */
  z: number;
}

/** The sum, as a new vector. */
export const add = (a: Vector, b: Vector): Vector => ({ x: a.x + b.x, y: a.y + b.y, z: a.z + b.z });

/** `a` minus `b`, as a new vector. */
export const subtract = (a: Vector, b: Vector): Vector => ({ x: a.x - b.x, y: a.y - b.y, z: a.z - b.z });

/** `a` times a number, as a new vector. */
export const scale = (a: Vector, factor: number): Vector => ({ x: a.x * factor, y: a.y * factor, z: a.z * factor });

/** The dot product. */
export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y + a.z * b.z;

/** The cross product, as a new vector. */
export const cross = (a: Vector, b: Vector): Vector => ({
  x: a.y * b.z - a.z * b.y,
  y: a.z * b.x - a.x * b.z,
  z: a.x * b.y - a.y * b.x,
});

/** The length of a vector. */
export const length = (a: Vector): number => Math.sqrt(dot(a, a));

/** The straight distance between two points. */
export const distance = (a: Vector, b: Vector): number => length(subtract(a, b));
