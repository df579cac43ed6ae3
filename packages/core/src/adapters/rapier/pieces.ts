// Rapier's shapes as built-in ones.
import type { Collider } from '@dimforge/rapier3d-compat';
import { UP } from '../../math/directions.js';
import { add, cross, dot, scale, subtract, type Vector } from '../../math/vector.js';
import type { Piece, SolidPiece } from '../shared/scene-copy.js';
import { fromArrays, type TriangleSource } from '../shared/triangles.js';
import { SHAPE, SHAPE_3D } from './colliders.js';
import { cone, cylinder } from './lathe.js';
import { type Part, partsOf, type ShapeFields } from './shapes.js';

type Quaternion = Vector & { w: number };

const AXES = [{ x: 1, y: 0, z: 0 }, UP, { x: 0, y: 0, z: 1 }];

function rotate(rotation: Quaternion, vector: Vector): Vector {
  const twice = scale(cross(rotation, vector), 2);
  return add(add(vector, scale(twice, rotation.w)), cross(rotation, twice));
}

const compose = (a: Quaternion, b: Quaternion): Quaternion => ({
  ...add(add(scale(b, a.w), scale(a, b.w)), cross(a, b)),
  w: a.w * b.w - dot(a, b),
});

/** Rows run along z and columns along x, centred on the origin. Heights are stored column by column. */
function trianglesOfHeightfield({ nrows: rows, ncols: columns, scale: size, heights }: ShapeFields): TriangleSource {
  const stride = rows + 1;
  const cellCorners = [0, 1, stride, 1, stride + 1, stride];
  return {
    ranges: [{ start: 0, count: 6 * rows * columns }],
    indexAt(place) {
      const cell = Math.floor(place / 6);
      return Math.floor(cell / rows) * stride + (cell % rows) + cellCorners[place % 6];
    },
    vertexAt: (index) => ({
      x: (Math.floor(index / stride) / columns - 0.5) * size.x,
      y: heights[index] * size.y,
      z: ((index % stride) / rows - 0.5) * size.z,
    }),
  };
}

function pieceOf({ shape, identity, place }: Part<Quaternion>, collider: Collider): Piece | undefined {
  const [position, turn] = [collider.translation(), collider.rotation()];
  const center = place ? add(position, rotate(turn, place.position)) : position;
  const rotation = place ? compose(turn, place.rotation) : turn;
  const { type, radius, halfHeight, halfExtents, borderRadius = 0 } = shape;
  const solid = (options: object, addTo: SolidPiece['addTo']): Piece => ({ key: JSON.stringify(options), addTo });
  const mesh = (triangles: () => TriangleSource, key = String(identity)): Piece => ({
    key,
    matrix: [...AXES.map((axis) => rotate(rotation, axis)), center].flatMap(({ x, y, z }, i) => [x, y, z, +(i === 3)]),
    triangles,
  });

  const size = JSON.stringify([type, radius, halfHeight, halfExtents, borderRadius]);

  switch (type) {
    case SHAPE.ball: {
      const sphere = { center, radius };
      return solid(sphere, (obstacles, material) => obstacles.addSphere({ ...sphere, ...material }));
    }
    case SHAPE.cuboid: {
      const box = { center, rotation, size: scale(halfExtents, 2) };
      return solid(box, (obstacles, material) => obstacles.addBox({ ...box, ...material }));
    }
    case SHAPE.capsule: {
      const half = scale(rotate(rotation, UP), halfHeight);
      const capsule = { start: subtract(center, half), end: add(center, half), radius };
      return solid(capsule, (obstacles, material) => obstacles.addCapsule({ ...capsule, ...material }));
    }
    case SHAPE.triangle:
      return mesh(() => fromArrays([shape.a, shape.b, shape.c].flatMap(({ x, y, z }) => [x, y, z])));
    case SHAPE.trimesh:
    case SHAPE.hull:
      return mesh(() => fromArrays(shape.vertices, shape.indices));
    case SHAPE.heightfield:
      return mesh(() => trianglesOfHeightfield(shape));
    case SHAPE_3D.cylinder:
    case SHAPE_3D.roundCylinder:
      return mesh(() => cylinder(radius, halfHeight, borderRadius), size);
    case SHAPE_3D.cone:
    case SHAPE_3D.roundCone:
      return mesh(() => cone(radius, halfHeight, borderRadius), size);
    case SHAPE_3D.roundCuboid:
      return mesh(() => cylinder(0, halfExtents.y, borderRadius, halfExtents), size);
    default:
      return undefined;
  }
}

const SURFACES: number[] = [SHAPE.triangle, SHAPE.trimesh, SHAPE.heightfield];

/** Nothing if any part has a shape that no built-in obstacle matches, such as a half-space. */
export function piecesOf(collider: Collider, isSmoke: boolean): Piece[] | undefined {
  const pieces = partsOf<Quaternion>(collider).map((part) => {
    const piece = pieceOf(part, collider);
    // A solid that becomes a mesh has no inside to dim the sight of those who stand in it.
    return isSmoke && piece?.matrix && !SURFACES.includes(part.shape.type) ? undefined : piece;
  });
  return pieces.every((piece) => piece !== undefined) ? pieces : undefined;
}
