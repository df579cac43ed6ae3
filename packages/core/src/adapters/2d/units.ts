// The plane lies in the core's space a metre above the floor, which is where tactics looks for a body. Its y is the
// core's z, and its lengths are divided down to metres, so every default and constant of the core holds as it is.

import {
  ArgumentError,
  between,
  type Check,
  coordinate,
  isCoordinate,
  object,
  or,
  refuse,
} from '../../fields/checks.js';
import type { Quoting } from '../../fields/quoting.js';
import { atan2, cos, sin } from '../../math/portable.js';
import type { Vector } from '../../math/vector.js';

/** A point or a direction in the game's own units. The vectors and sprites of Phaser and Pixi fit as they are. */
export interface Vector2D {
  /** To the right, on a screen. */
  x: number;
  /** Down, on a screen. */
  y: number;
}

/** Radians from +x toward +y, or a direction of any length but zero. */
export type Heading = number | Vector2D;

/** Metres above the core's floor. */
export const PLANE_HEIGHT = 1;

/** Figures with up to six decimals come back from metres exactly as they were given. */
const TIDY = 1e6;

export const checkScale = between(1e-3, 1e6);

export function assertPoint(value: unknown, field: string): asserts value is Vector2D {
  if (typeof value !== 'object' || !value || Array.isArray(value)) refuse(field, 'a vector { x, y }', value);
  const { x, y } = value as Vector2D;
  if (isCoordinate(x) && isCoordinate(y)) return;
  coordinate(x, `${field}.x`);
  coordinate(y, `${field}.y`);
}

export const checkPoint: Check<Vector2D> = (value, field) => {
  assertPoint(value, field);
  return { x: value.x + 0, y: value.y + 0 };
};

export const forwardOf: Check<Vector> = (heading, field) => {
  if (typeof heading !== 'object' || !heading) {
    if (!isCoordinate(heading)) refuse(field, 'radians or a direction { x, y }', heading);
    return { x: cos(heading as number), y: 0, z: sin(heading as number) };
  }
  assertPoint(heading, field);
  if (heading.x === 0 && heading.y === 0) throw new ArgumentError(field, 'must not be zero');
  return { x: heading.x, y: 0, z: heading.y };
};

export const rotationOf = ({ x, z }: Vector): number => atan2(z, x);

/** Converts between a game's units and metres. */
export class Units {
  /** For the refusals of the core. */
  readonly quoting: Quoting;

  constructor(readonly perMetre: number) {
    const figure = (metres: number): number => Number((metres * perMetre).toPrecision(14));
    this.quoting = {
      axes: 'x, y',
      figure,
      length: (metres) => `${figure(metres)} units`,
      point: ({ x, z }) => `(${figure(x)}, ${figure(z)})`,
    };
  }

  readonly point: Check<Vector> = (value, field) => this.#lift(value, field, PLANE_HEIGHT);

  /** A velocity, a size, or a point on the floor. */
  readonly level: Check<Vector> = (value, field) => this.#lift(value, field, 0);

  /** An offset on a body: x ahead and y to the side, as on a sprite that faces +x. */
  readonly offset: Check<Vector> = (value, field) => {
    const { x, z } = this.level(value, field);
    return { x: -z, y: 0, z: x };
  };

  fromMetres(metres: number): number {
    const units = metres * this.perMetre;
    const tidy = Math.round(units * TIDY) / TIDY;
    return (tidy / this.perMetre === metres ? tidy : units) + 0;
  }

  readonly flatten = ({ x, z }: Vector): Vector2D => ({ x: this.fromMetres(x), y: this.fromMetres(z) });

  readonly flattenOffset = ({ x, z }: Vector): Vector2D => ({ x: this.fromMetres(z), y: this.fromMetres(-x) });

  #lift(value: unknown, field: string, y: number): Vector {
    assertPoint(value, field);
    return { x: value.x / this.perMetre, y, z: value.y / this.perMetre };
  }
}

/** Takes `unitsPerMetre` out of some options. */
export function splitUnits(options: unknown, usual = 1): [Units, Record<string, unknown>] {
  const { unitsPerMetre, ...rest } = object(options, 'options');
  return [new Units(or(checkScale, usual)(unitsPerMetre, 'unitsPerMetre')), rest];
}
