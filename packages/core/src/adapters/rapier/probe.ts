import type { Collider, Ray } from '@dimforge/rapier3d-compat';
import { add, cross, distance, dot, length, scale, subtract, type Vector } from '../../math/vector.js';
import { SHAPE } from './colliders.js';

/** Where Rapier found a surface. */
export interface Impact {
  timeOfImpact: number;
  normal: Vector;
}

/** A point this near a surface is on it: metres, and a share of the coordinates, for Rapier's 32-bit rounding. */
const TOUCH = 5e-5;
const TOUCH_PER_METRE = 2.5e-7;
/** The same for hulls and curved shapes, whose surface Rapier finds by iteration, to a millimetre or so. */
const COARSE_TOUCH = 3e-3;
/** Metres that a ray goes past its end, to find a surface that the end touches at a shallow angle. */
const OVERSHOOT = 0.05;
/** A second ray that finds a surface this many metres sooner has found another one. */
const DISTINCT = 5e-3;
/** A point in a corner touches a floor and two walls. */
const MOST_SURFACES_TOUCHED = 3;
/** Two directions along which no level's edges are likely to run. */
const ASKEW = [
  { x: 0.5377, y: 0.7193, z: 0.4398 },
  { x: -0.7741, y: 0.2903, z: 0.5626 },
];

const MESH_SHAPES: number[] = [SHAPE.trimesh, SHAPE.polyline, SHAPE.heightfield, SHAPE.triangle];
const EXACT_SHAPES = [...MESH_SHAPES, SHAPE.ball, SHAPE.cuboid];

/** Rapier 2D's plane is that of z = 0. */
export const inSpace = ({ x, y, z = 0 }: { x: number; y: number; z?: number }): Vector => ({ x, y, z });

/** One segment, and the rules of built-in obstacles applied to what Rapier finds on it. */
export class Probe {
  readonly ray: Ray;
  readonly length: number;
  /** How far to ask Rapier. */
  readonly reach: number;
  readonly #from: Vector;
  readonly #to: Vector;
  readonly #touch: number;

  constructor(from: Vector, to: Vector) {
    this.#from = from;
    this.#to = to;
    this.#touch = TOUCH + TOUCH_PER_METRE * Math.max(length(from), length(to));
    this.length = distance(from, to);
    this.reach = this.length + OVERSHOOT;
    this.ray = { origin: from, dir: scale(subtract(to, from), 1 / this.length) } as Ray;
  }

  get middle(): Vector {
    return scale(add(this.#from, this.#to), 0.5);
  }

  /** Metres to where the segment first crosses a collider's surface, or Infinity. `impact` is what `ray` found of it. */
  distanceTo(collider: Collider, impact: Impact | undefined): number {
    const found = this.#firstCrossing(collider, this.#from, impact);
    if (!MESH_SHAPES.includes(collider.shapeType())) return found;
    // Rapier can miss both triangles at an edge that they share. A second ray, a hair to the side, does not.
    const [a, b] = ASKEW.map((askew) => cross(this.ray.dir, askew));
    const side = dot(a, a) > dot(b, b) ? a : b;
    const origin = add(this.#from, scale(side, this.#touch / length(side)));
    const beside = this.#firstCrossing(collider, origin, this.#cast(collider, origin));
    if (beside < found - DISTINCT) return beside;
    if (found < this.length || (collider.shapeType() as number) !== SHAPE.heightfield) return found;
    // Rapier's walk over a heightfield's cells stops short on about one ray in 3,000, so try from the other end.
    const back = new Probe(this.#to, this.#from);
    const fromEnd = back.#firstCrossing(collider, this.#to, back.#cast(collider, this.#to));
    return fromEnd < this.length ? this.length - fromEnd : found;
  }

  #cast(collider: Collider, origin: Vector): Impact | undefined {
    return collider.castRayAndGetNormal({ origin, dir: this.ray.dir } as Ray, this.reach, false) ?? undefined;
  }

  #firstCrossing(collider: Collider, origin: Vector, impact: Impact | undefined, touched = 0): number {
    if (!impact) return Infinity;
    const { dir } = this.ray;
    const touch = this.#touch + (EXACT_SHAPES.includes(collider.shapeType()) ? 0 : COARSE_TOUCH);
    const { timeOfImpact } = impact;
    // A ray that starts exactly on a surface may be given no normal.
    const given = inSpace(impact.normal);
    const normal = dot(given, given) > 0.5 ? given : dir;
    const point = add(origin, scale(dir, timeOfImpact));
    const heightOf = (end: Vector): number => dot(subtract(end, point), normal);

    if (Math.abs(heightOf(this.#from)) <= touch) {
      if (touched === MOST_SURFACES_TOUCHED) return Infinity;
      // Rapier gives one hit for a collider, so ask again from just off this surface: on the side that the ray is
      // bound for or, if it runs along the surface, the upper side.
      const endHeight = heightOf(this.#to);
      const side = Math.sign(Math.abs(endHeight) > touch ? endHeight : normal.y) || 1;
      const clear = add(origin, scale(normal, 3 * side * touch));
      return this.#firstCrossing(collider, clear, this.#cast(collider, clear), touched + 1);
    }
    // The end claims a wider band than the start lets go, so that nothing slips between rays laid end to end.
    if (Math.abs(heightOf(this.#to)) <= 1.5 * touch) return this.length;
    return timeOfImpact <= this.length ? Math.max(0, timeOfImpact) : Infinity;
  }
}
