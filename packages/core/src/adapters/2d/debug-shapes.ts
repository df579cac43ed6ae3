import { DEBUG_SHAPE } from '../../drawing/debug/sketch.js';
import {
  DEBUG_OPTIONS,
  type DebugOptions,
  type DebugRole,
  type DebugShape,
  debugShapes as debugShapes3D,
} from '../../drawing/debug-shapes.js';
import { listOf, record } from '../../fields/checks.js';
import type { World } from '../../world/world.js';
import type { Agent2D, Flat } from './types.js';
import type { Vector2D } from './units.js';
import { type AnyWorld2D, inWorld } from './world.js';

/** A line or a circle to draw. The `agent` of a lamp or a thing is the nearest of those that are drawn. */
export type DebugShape2D = {
  /** What it stands for. */
  role: DebugRole;
  /** Whose it is. */
  agent: Agent2D;
} & (
  | {
      /** Which shape it is. */
      kind: 'line';
      /** The points that a line joins, in order. */
      points: Vector2D[];
    }
  | {
      kind: 'circle';
      /** The middle of a circle. */
      center: Vector2D;
      /** The radius of a circle, in your units. */
      radius: number;
    }
);

const CONES: DebugRole[] = ['view', 'zone', 'lamp'];

/** A round cone is drawn as two fans and a rim. Only the fan that lies in the plane is wanted. */
function isOffPlane(shape: DebugShape): boolean {
  if (shape.kind !== 'line' || !CONES.includes(shape.role)) return false;
  const spans = (axis: 'x' | 'y' | 'z'): boolean =>
    shape.points.some((point) => Math.abs(point[axis] - shape.points[0][axis]) > 1e-9);
  // The rim of a cone that opens all round is one point.
  return spans('y') || !(spans('x') || spans('z'));
}

type Circle = Omit<Extract<DebugShape, { kind: 'sphere' }>, 'kind'> & { kind: 'circle' };

const shapesOnPlane = (world: World, options?: DebugOptions): (Extract<DebugShape, { kind: 'line' }> | Circle)[] =>
  debugShapes3D(world, options)
    .filter((shape) => !isOffPlane(shape))
    .map((shape) => (shape.kind === 'line' ? shape : { ...shape, kind: 'circle' }));

/** Lines and circles that show what agents sense and know, for any renderer to draw. */
export const debugShapes: (world: AnyWorld2D, options?: Flat<DebugOptions>) => DebugShape2D[] = inWorld(
  shapesOnPlane,
  { options: record(DEBUG_OPTIONS) },
  listOf(DEBUG_SHAPE),
);
