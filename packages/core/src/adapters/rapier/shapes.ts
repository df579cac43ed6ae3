// The shapes of a collider as plain data, in two dimensions or three.
import type { Collider } from '@dimforge/rapier3d-compat';
import type { Vector } from '../../math/vector.js';
import { identityOf } from '../shared/changes.js';
import { SHAPE } from './colliders.js';

/** The fields of all of Rapier's shapes. Each has only those of its type. */
export interface ShapeFields {
  type: number;
  radius: number;
  halfExtents: Vector;
  halfHeight: number;
  borderRadius: number | undefined;
  a: Vector;
  b: Vector;
  c: Vector;
  vertices: Float32Array;
  indices: Uint32Array | null | undefined;
  heights: Float32Array;
  scale: Vector;
  nrows: number;
  ncols: number;
}

/** A shape, and where it lies within its collider. `Rotation` is a quaternion or, in 2D, an angle. */
export interface Part<Rotation> {
  shape: ShapeFields;
  /** Changes when its vertices do. */
  identity: number;
  place?: { position: Vector; rotation: Rotation };
}

interface Compound<Rotation> {
  shapes: ShapeFields[];
  positions: Vector[];
  rotations: Rotation[];
}

const readBack = new WeakSet<object>();

/** A collider keeps the shape that it was made with, in which a hull is still a loose cloud of points. */
function compoundOf<Rotation>(collider: Collider): Compound<Rotation> {
  if (!readBack.has(collider.shape)) collider.clearShapeCache();
  readBack.add(collider.shape);
  return collider.shape as unknown as Compound<Rotation>;
}

export function partsOf<Rotation>(collider: Collider): Part<Rotation>[] {
  const type: number = collider.shapeType();
  if (type === SHAPE.compound) {
    const { shapes, positions, rotations } = compoundOf<Rotation>(collider);
    return shapes.map((shape, i) => ({
      shape,
      identity: identityOf(shape),
      place: { position: positions[i], rotation: rotations[i] },
    }));
  }
  // Nor does that shape follow `setRadius` and the like.
  const made = collider.shape as unknown as ShapeFields;
  const shape = {
    ...made,
    type,
    radius: collider.radius() ?? made.radius,
    halfExtents: collider.halfExtents() ?? made.halfExtents,
    halfHeight: collider.halfHeight() ?? made.halfHeight,
    borderRadius: made.borderRadius === undefined ? undefined : (collider.roundRadius() ?? made.borderRadius),
    get vertices() {
      return collider.vertices();
    },
    get indices() {
      return collider.indices();
    },
  };
  return [{ shape, identity: identityOf(made) }];
}
