import { type DebugOptions, type DebugRole, type DebugShape, debugShapes } from '../../drawing/debug-shapes.js';
import type { Vector } from '../../math/vector.js';
import type { World } from '../../world/world.js';

/** In sRGB. */
export const DEBUG_COLORS: Readonly<Record<DebugRole, number>> = {
  view: 0xf2c94c,
  zone: 0xd4e157,
  'dim-view': 0x7986cb,
  proximity: 0xf2994a,
  hearing: 0x9b7bff,
  communicator: 0x2d9cdb,
  'clear-ray': 0x3ddc84,
  'blocked-ray': 0xeb5757,
  'ray-hit': 0xffffff,
  meter: 0xff7a45,
  suspicion: 0xffa270,
  noise: 0xb39dff,
  memory: 0xc792ea,
  signal: 0x56e0f2,
  lamp: 0xfff3b0,
  'unlit-lamp': 0x616161,
  light: 0xfff3b0,
  thing: 0x9e9e9e,
  'unnoticed-thing': 0xff4fa3,
  discovery: 0xff4fa3,
  walker: 0x6fcf97,
  'held-walker': 0xf2994a,
  route: 0x6fcf97,
  goal: 0x6fcf97,
  'unreachable-goal': 0xeb5757,
  cover: 0x56ccf2,
  'awaited-turn': 0x9aa5b1,
  turn: 0xff3b30,
  aim: 0xffd60a,
  'line-of-fire': 0xff3b30,
};

export type DebugSphere = DebugShape & { kind: 'sphere' };

/** A world's debug shapes, sorted into two draw calls. */
export interface DebugDrawing {
  /** Each line as a list of segments: every two points are the ends of one. */
  lines: { role: DebugRole; ends: Vector[] }[];
  /** How many points that makes in all. */
  endCount: number;
  spheres: DebugSphere[];
}

export function debugDrawing(world: World, options: DebugOptions): DebugDrawing {
  const drawing: DebugDrawing = { lines: [], endCount: 0, spheres: [] };
  for (const shape of debugShapes(world, options)) {
    if (shape.kind === 'sphere') {
      drawing.spheres.push(shape);
    } else {
      const ends = shape.points.slice(1).flatMap((point, i) => [shape.points[i], point]);
      drawing.lines.push({ role: shape.role, ends });
      drawing.endCount += ends.length;
    }
  }
  return drawing;
}
