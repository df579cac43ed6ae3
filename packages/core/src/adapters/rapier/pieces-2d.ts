// The shapes of Rapier 2D as those of a 2D world.
import type { Collider } from '@dimforge/rapier3d-compat';
import type { Obstacle, Obstacles } from '../../geometry/obstacles.js';
import { cos, sin } from '../../math/portable.js';
import type { Obstacles2D, Vector2D, Wall } from '../2d/index.js';
import { boxCorners, placed } from '../2d/outline.js';
import type { SolidPiece } from '../shared/scene-copy.js';
import { SHAPE, SHAPE_2D } from './colliders.js';
import { arc } from './lathe.js';
import { partsOf, type ShapeFields } from './shapes.js';

/** The share of its radius by which a flat side may fall inside its curve. */
const SAG = 2e-3;

type Outline = [shape: 'polygon' | 'polyline', points: Vector2D[]];

const pointsOf = (flat: Float32Array): Vector2D[] =>
  Array.from({ length: flat.length / 2 }, (_, i) => ({ x: flat[2 * i], y: flat[2 * i + 1] }));

function roundedBox({ x, y }: Vector2D, radius: number): Outline {
  const points = boxCorners(x, y, -x, -y).flatMap((corner, quarter) =>
    arc((quarter * Math.PI) / 2, ((quarter + 1) * Math.PI) / 2, 1, SAG).map((angle) => ({
      x: corner.x + radius * cos(angle),
      y: corner.y + radius * sin(angle),
    })),
  );
  return ['polygon', points];
}

/** Segments that follow on from each other make one line. */
function linesOf({ vertices, indices }: ShapeFields): Outline[] {
  const points = pointsOf(vertices);
  if (!indices?.length) return [['polyline', points]];
  const lines: Outline[] = [];
  for (let i = 0; i < indices.length; i += 2) {
    if (indices[i] !== indices[i - 1]) lines.push(['polyline', [points[indices[i]]]]);
    lines[lines.length - 1][1].push(points[indices[i + 1]]);
  }
  return lines;
}

function outlinesOf(shape: ShapeFields): Outline[] | undefined {
  switch (shape.type) {
    case SHAPE.capsule:
      return [roundedBox({ x: 0, y: shape.halfHeight }, shape.radius)];
    case SHAPE_2D.roundCuboid:
      return [roundedBox(shape.halfExtents, shape.borderRadius ?? 0)];
    case SHAPE_2D.segment:
      return [['polyline', [shape.a, shape.b]]];
    case SHAPE.polyline:
      return linesOf(shape);
    case SHAPE.triangle:
      return [['polygon', [shape.a, shape.b, shape.c]]];
    case SHAPE.hull:
      return [['polygon', pointsOf(shape.vertices)]];
    case SHAPE.trimesh: {
      const points = pointsOf(shape.vertices);
      const corners = Array.from(shape.indices ?? [], (index) => points[index]);
      return Array.from({ length: corners.length / 3 }, (_, i) => ['polygon', corners.slice(3 * i, 3 * i + 3)]);
    }
    case SHAPE.heightfield: {
      const { heights, scale } = shape;
      const last = heights.length - 1;
      return [['polyline', Array.from(heights, (y, i) => ({ x: (i / last - 0.5) * scale.x, y: y * scale.y }))]];
    }
    default:
      return undefined;
  }
}

function wallsOf(shape: ShapeFields, center: Vector2D, rotation: number, scale: number): Wall[] | undefined {
  const scaled = ({ x, y }: Vector2D, by = scale): Vector2D => ({ x: x * by, y: y * by });
  if (shape.type === SHAPE.ball) {
    return [{ shape: 'circle', options: { center: scaled(center), radius: shape.radius * scale } }];
  }
  if (shape.type === SHAPE.cuboid) {
    return [
      { shape: 'rectangle', options: { center: scaled(center), size: scaled(shape.halfExtents, 2 * scale), rotation } },
    ];
  }
  return outlinesOf(shape)?.map(([kind, points]) => ({
    shape: kind,
    options: { points: points.map((point) => scaled(point)), position: scaled(center), rotation },
  }));
}

/** Nothing if any part has a shape that no wall matches, or is smoke with no inside. `scale` is the world's to Rapier's. */
export function pieces2DOf(collider: Collider, isSmoke: boolean, scale: number): SolidPiece[] | undefined {
  const [position, rotation] = [collider.translation(), collider.rotation() as unknown as number];
  const pieces: SolidPiece[] = [];
  for (const { shape, place } of partsOf<number>(collider)) {
    const [center] = place ? placed([place.position], position, rotation) : [position];
    const walls = wallsOf(shape, center, rotation + (place?.rotation ?? 0), scale);
    if (!walls || (isSmoke && walls.some((wall) => wall.shape === 'polygon'))) return undefined;
    for (const wall of walls) {
      // A scene's copy asks nothing of an obstacle that a 2D one lacks.
      const addTo = (set: Obstacles, material: object): Obstacle =>
        (set as unknown as Obstacles2D).add({ ...wall, options: { ...wall.options, ...material } } as Wall) as never;
      pieces.push({ key: JSON.stringify(wall), addTo });
    }
  }
  return pieces;
}
