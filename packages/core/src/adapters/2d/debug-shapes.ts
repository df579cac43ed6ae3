import { listOf } from '../../validate/checks.js';
import type { DebugRole } from '../../world/debug-shapes.js';
import { type DebugOptions, type DebugShape, debugShapes as debugShapes3D } from '../../world/debug-shapes.js';
import { planeOf } from './plane.js';
import type { Agent2D, Flat } from './types.js';
import { fields, type Vector2D } from './units.js';
import type { World2D } from './world.js';

export type DebugShape2D = { role: DebugRole; agent: Agent2D } & (
  | { kind: 'line'; points: Vector2D[] }
  | { kind: 'circle'; center: Vector2D; radius: number }
);

/** A round cone is drawn as two fans and a rim. Only the fan that lies in the plane is wanted. */
const isUpright = (shape: DebugShape): boolean =>
  shape.kind === 'line' &&
  shape.role === 'view' &&
  shape.points.some(({ y }) => Math.abs(y - shape.points[0].y) > 1e-9);

/** Lines and circles that show what agents sense and know, for any renderer to draw. */
export function debugShapes(world: World2D, options: Flat<DebugOptions> = {}): DebugShape2D[] {
  const plane = planeOf(world);
  return debugShapes3D(plane.core, fields({ agents: listOf(plane.agent) })(options, ''))
    .filter((shape) => !isUpright(shape))
    .map((shape) => plane.project({ ...shape, kind: shape.kind === 'line' ? 'line' : 'circle' }));
}
