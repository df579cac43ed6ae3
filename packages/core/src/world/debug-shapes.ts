import { Frame } from '../math/frame.js';
import { atan2, cos, sin } from '../math/portable.js';
import { RADIANS_PER_DEGREE } from '../math/scalar.js';
import { add, cross, dot, scale, type Vector } from '../math/vector.js';
import type { SightSettings } from '../sight/settings.js';
import type { Pose } from '../sight/view.js';
import { flag, or, record } from '../validate/checks.js';
import type { Agent } from './agent.js';
import type { World } from './world.js';

/** What a shape stands for, to choose its colour by. */
export type DebugRole =
  | 'view'
  | 'proximity'
  | 'hearing'
  | 'communicator'
  | 'clear-ray'
  | 'blocked-ray'
  | 'ray-hit'
  | 'meter'
  | 'memory'
  | 'signal';

export type DebugShape = { role: DebugRole; agent: Agent } & (
  | { kind: 'line'; points: Vector[] }
  | { kind: 'sphere'; center: Vector; radius: number }
);

/** What to draw. Everything, by default. */
export interface DebugOptions {
  /** Default: every agent. */
  agents?: readonly Agent[];
  ranges?: boolean;
  cones?: boolean;
  rays?: boolean;
  meters?: boolean;
  memories?: boolean;
  signals?: boolean;
}

const on = or(flag, true);
const checkLayers = record({ ranges: on, cones: on, rays: on, meters: on, memories: on, signals: on });

/** Metres at which endless ranges are drawn. */
const FARTHEST_DRAWN = 1000;
const DEGREES_PER_SEGMENT = 7.5;

/** The points at angles from `-opening / 2` to `opening / 2` degrees. */
function arc(opening: number, pointAt: (radians: number) => Vector): Vector[] {
  const segments = Math.max(1, Math.ceil(opening / DEGREES_PER_SEGMENT));
  return Array.from({ length: segments + 1 }, (_, i) => pointAt((i / segments - 0.5) * opening * RADIANS_PER_DEGREE));
}

function ring({ position, forward, up }: Required<Pose>, range: number): Vector[] {
  const frame = new Frame().set(forward, up);
  const radius = Math.min(range, FARTHEST_DRAWN);
  return arc(360, (angle) => frame.shift({ ...position }, { x: radius * sin(angle), y: 0, z: radius * cos(angle) }));
}

function viewOutline({ eye, forward, up }: Agent, { fov, verticalFov, range }: SightSettings): Vector[][] {
  const level = new Frame().set(forward, up);
  const frame = verticalFov === undefined ? new Frame().set(forward, cross(forward, level.side)) : level;
  const radius = Math.min(range, FARTHEST_DRAWN);
  const at = (x: number, y: number, z: number): Vector => frame.shift({ ...eye }, scale({ x, y, z }, radius));
  const toward = (bearing: number, elevation: number): Vector =>
    at(sin(bearing) * cos(elevation), sin(elevation), cos(bearing) * cos(elevation));
  const fan = (points: Vector[]): Vector[] => (fov < 360 ? [eye, ...points, eye] : points);
  const half = (fov / 2) * RADIANS_PER_DEGREE;
  if (verticalFov === undefined) {
    const rim = arc(360, (roll) => at(sin(half) * cos(roll), sin(half) * sin(roll), cos(half)));
    return [fan(arc(fov, (angle) => toward(angle, 0))), fan(arc(fov, (angle) => toward(0, angle))), rim];
  }
  const pitch = atan2(dot(forward, level.up), dot(forward, level.ahead));
  const tilt = (verticalFov / 2) * RADIANS_PER_DEGREE;
  return [
    ...[pitch - tilt, pitch + tilt].map((elevation) => fan(arc(fov, (bearing) => toward(bearing, elevation)))),
    ...[-half, half].map((bearing) => arc(verticalFov, (angle) => toward(bearing, pitch + angle))),
  ];
}

/** Lines and spheres that show what agents sense and know, for any renderer to draw. */
export function debugShapes(world: World, { agents = world.agents, ...layers }: DebugOptions = {}): DebugShape[] {
  const show = checkLayers(layers, '');
  const shapes: DebugShape[] = [];
  const { signals } = world;
  for (const agent of agents) {
    if (agent.removed) continue;
    const line = (role: DebugRole, points: Vector[]): unknown => shapes.push({ kind: 'line', role, agent, points });
    const sphere = (role: DebugRole, center: Vector, radius: number): unknown =>
      shapes.push({ kind: 'sphere', role, agent, center, radius });
    const { sight } = agent.settings;

    for (const role of ['proximity', 'hearing', 'communicator'] as const) {
      const part = agent.settings[role];
      if (show.ranges && part?.enabled) line(role, ring(agent, part.range));
    }
    if (show.cones && sight?.enabled) for (const points of viewOutline(agent, sight)) line('view', points);

    let fullest = agent.suspicion?.awareness ?? 0;
    const isLooking = sight?.enabled && (show.rays || show.meters);
    for (const other of isLooking ? world.within(agent.eye, sight.loseRange ?? sight.range) : []) {
      fullest = Math.max(fullest, agent.awareness(other));
      for (const { from, to, passes, hit } of show.rays ? agent.explain(other).rays : []) {
        line(passes > 0 ? 'clear-ray' : 'blocked-ray', [from, passes > 0 || !hit ? to : hit.point]);
        sphere('ray-hit', hit?.point ?? to, 0.15);
      }
    }
    if (show.meters && fullest > 0) {
      const over = add(agent.eye, scale(agent.up, 1.2));
      line('meter', ring({ position: over, forward: agent.forward, up: agent.up }, 0.45));
      sphere('meter', over, 0.45 * fullest);
    }

    for (const other of show.memories ? agent.known : []) {
      const memory = agent.recall(other);
      if (!memory || agent.sees(other)) continue;
      line('memory', [agent.eye, memory.position]);
      sphere('memory', memory.position, 0.35);
    }
    for (const { to, position } of show.signals ? signals : []) {
      if (to !== agent) continue;
      line('signal', [position, agent.position]);
      sphere('signal', position, 0.25);
    }
  }
  return shapes;
}
