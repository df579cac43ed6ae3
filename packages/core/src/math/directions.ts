import { Point } from './frame.js';
import type { Vector } from './vector.js';

export const ZERO: Vector = Object.freeze({ x: 0, y: 0, z: 0 });
export const UP: Vector = Object.freeze({ x: 0, y: 1, z: 0 });
export const FORWARD: Vector = Object.freeze({ x: 0, y: 0, z: 1 });

export const copy = ({ x, y, z }: Vector): Vector => ({ x, y, z });

/**
 * A copy that is made in every frame and is seldom kept. Once most of one function's objects have lived long, V8 makes
 * the rest in its old space, which only a full collection frees. So these have a function of their own.
 */
export const briefCopy = ({ x, y, z }: Vector): Vector => ({ x, y, z });

/** Zero stays zero. */
export const unit = (a: Vector): Vector => copy(new Point().copy(a).normalize());
