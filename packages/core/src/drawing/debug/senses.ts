// What an agent senses: its ranges, its cones and its rays.
import { dot } from '../../math/vector.js';
import type { SightRay } from '../../senses/sight/line-of-sight.js';
import { loseRangeOf, type SightSettings, zonesOf } from '../../senses/sight/settings.js';
import type { Member } from '../../senses/state.js';
import type { WorldState } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { viewPolygonOf } from '../visible-area/view-polygon.js';
import { cone, cutterFrom, ring } from './outlines.js';
import type { DebugRole, Sketch } from './sketch.js';

/** Metres by which an outline may stray from a curve. */
const TOLERANCE = 0.02;

export function drawRanges(sketch: Sketch): void {
  for (const role of ['proximity', 'hearing', 'communicator'] as const) {
    const part = sketch.agent.settings[role];
    if (part?.enabled) sketch.line(role, ring(sketch.agent, part.range));
  }
}

/** Each cone as far as it reaches in full light, and then all of them as far as they reach in the ambient light. */
export function drawCones(sketch: Sketch, state: WorldState, member: Member, sight: SightSettings): void {
  const { eye, forward, up } = sketch.agent;
  const cut = cutterFrom(state.rays, eye, { layers: sight.layers, viewer: member.agent });
  const drawLevel = (role: DebugRole, cones: SightSettings, light: number): void => {
    const points = viewPolygonOf(state, member, { light, range: undefined, tolerance: TOLERANCE }, cones);
    if (points.length > 0) sketch.line(role, [...points, { ...points[0] }]);
  };
  for (const zone of zonesOf(sight)) {
    const role = zone === sight ? 'view' : 'zone';
    const { range, fov, verticalFov } = zone;
    drawLevel(role, { ...sight, range, fov, verticalFov, zones: [] }, 1);
    // The level outline is a level cone's first fan, and has the walls' very corners.
    const isFanDrawn = verticalFov === undefined && Math.abs(dot(forward, up)) < 1e-9;
    const lines = cone({ position: eye, forward, up }, zone, cut);
    for (const points of lines.slice(isFanDrawn ? 1 : 0)) sketch.line(role, points);
  }
  const { ambient } = state.systems.light;
  if (ambient < 1) drawLevel('dim-view', sight, ambient);
}

export function drawRay(sketch: Sketch, { from, to, passes, hit }: SightRay): void {
  sketch.line(passes > 0 ? 'clear-ray' : 'blocked-ray', [from, passes > 0 || !hit ? to : hit.point]);
  sketch.sphere('ray-hit', hit?.point ?? to, 0.15);
}

export function drawRays(sketch: Sketch, world: World, sight: SightSettings): void {
  const { agent } = sketch;
  const reach = Math.max(...zonesOf(sight).map((zone) => loseRangeOf(sight, zone)));
  // A body can be seen by a point of it while its centre is out of reach.
  for (const other of new Set([...world.within(agent.eye, reach), ...agent.visible])) {
    for (const ray of agent.explain(other).rays) drawRay(sketch, ray);
  }
}
