import {
  type DebugOptions,
  type DebugRole,
  type DebugShape,
  debugShapes as debugShapes3D,
} from '../../drawing/debug-shapes.js';
import { listOf } from '../../fields/checks.js';
import { planeOf } from './plane.js';
import type { Agent2D, Flat } from './types.js';
import { fields, type Vector2D } from './units.js';
import type { World2D } from './world.js';

export type DebugShape2D = { role: DebugRole; agent: Agent2D } & (
  | { kind: 'line'; points: Vector2D[] }
  | { kind: 'circle'; center: Vector2D; radius: number }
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

/** Lines and circles that show what agents sense and know, for any renderer to draw. */
export function debugShapes(world: World2D, options: Flat<DebugOptions> = {}): DebugShape2D[] {
  const plane = planeOf(world);
  return debugShapes3D(plane.core, fields({ agents: listOf(plane.agent) })(options, ''))
    .filter((shape) => !isOffPlane(shape))
    .map((shape) => plane.project({ ...shape, kind: shape.kind === 'line' ? 'line' : 'circle' }));
}
