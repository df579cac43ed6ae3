// Rapier's shapes as built-in ones.
import type { Collider } from '@dimforge/rapier3d-compat';
import { UP } from '../../math/directions.js';
import { add, cross, scale, subtract, type Vector } from '../../math/vector.js';
import { identityOf } from '../shared/changes.js';
import type { Piece, SolidPiece } from '../shared/scene-copy.js';
import { fromArrays, type TriangleSource } from '../shared/triangles.js';
import { SHAPE } from './colliders.js';

const AXES = [{ x: 1, y: 0, z: 0 }, UP, { x: 0, y: 0, z: 1 }];

function rotate(rotation: Vector & { w: number }, vector: Vector): Vector {
  const twice = scale(cross(rotation, vector), 2);
  return add(add(vector, scale(twice, rotation.w)), cross(rotation, twice));
}

/** Rows run along z and columns along x, centred on the origin. Heights are stored column by column. */
function trianglesOfHeightfield(collider: Collider): TriangleSource {
  const [rows, columns] = [collider.heightfieldNRows(), collider.heightfieldNCols()];
  const size = collider.heightfieldScale() as Vector;
  const heights = collider.heightfieldHeights();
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

/** Nothing for a shape that no built-in obstacle matches exactly, such as a cylinder. */
export function pieceOf(collider: Collider): Piece | undefined {
  const center = collider.translation();
  const rotation = collider.rotation();
  const solid = (options: object, addTo: SolidPiece['addTo']): Piece => ({ key: JSON.stringify(options), addTo });
  const mesh = (triangles: () => TriangleSource): Piece => ({
    key: String(identityOf(collider.shape)),
    matrix: [...AXES.map((axis) => rotate(rotation, axis)), center].flatMap(({ x, y, z }, i) => [x, y, z, +(i === 3)]),
    triangles,
  });

  switch (collider.shapeType() as number) {
    case SHAPE.ball: {
      const sphere = { center, radius: collider.radius() };
      return solid(sphere, (obstacles, material) => obstacles.addSphere({ ...sphere, ...material }));
    }
    case SHAPE.cuboid: {
      const box = { center, rotation, size: scale(collider.halfExtents() as Vector, 2) };
      return solid(box, (obstacles, material) => obstacles.addBox({ ...box, ...material }));
    }
    case SHAPE.capsule: {
      const half = scale(rotate(rotation, UP), collider.halfHeight());
      const capsule = { start: subtract(center, half), end: add(center, half), radius: collider.radius() };
      return solid(capsule, (obstacles, material) => obstacles.addCapsule({ ...capsule, ...material }));
    }
    case SHAPE.triangle:
      return mesh(() => fromArrays(collider.vertices(), undefined));
    case SHAPE.trimesh:
    case SHAPE.hull:
      return mesh(() => fromArrays(collider.vertices(), collider.indices()));
    case SHAPE.heightfield:
      return mesh(() => trianglesOfHeightfield(collider));
    default:
      return undefined;
  }
}
