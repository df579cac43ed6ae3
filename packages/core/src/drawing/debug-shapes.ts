import { flag, listOf, optional, or, record } from '../fields/checks.js';
import type { Field, OptionsOf } from '../fields/field.js';
import { distance, type Vector } from '../math/vector.js';
import { AGENT } from '../state/member.js';
import type { Agent } from '../world/agent.js';
import { AgentHandle } from '../world/handle.js';
import { stateOf } from '../world/state.js';
import type { World } from '../world/world.js';
import { drawMemories, drawMeter, drawSignals } from './debug/knowledge.js';
import { drawLamp, drawLightOn, drawRaysToThings, drawThing } from './debug/scenery.js';
import { drawCones, drawRanges, drawRays } from './debug/senses.js';
import { type DebugShape, Sketch } from './debug/sketch.js';

export type { DebugRole, DebugShape } from './debug/sketch.js';

const on = or(flag, true);

export const DEBUG_OPTIONS = {
  /** Default: every agent. */
  agents: optional(listOf(AGENT) as Field as Field<readonly Agent[]>),
  ranges: on,
  cones: on,
  rays: on,
  meters: on,
  memories: on,
  signals: on,
  lights: on,
  things: on,
  routes: on,
};

/** What to draw. Everything, by default. */
export interface DebugOptions extends OptionsOf<typeof DEBUG_OPTIONS> {}

const checkOptions = record(DEBUG_OPTIONS);

/** Lines and spheres that show what agents sense and know, for any renderer to draw. */
export function debugShapes(world: World, { agents = world.agents, ...layers }: DebugOptions = {}): DebugShape[] {
  const state = stateOf(world);
  const show = checkOptions(layers, '');
  const checkAgents = listOf((agent, field) => AgentHandle.memberOf(state, agent, field));
  const members = checkAgents([...agents], 'agents').filter(({ removed }) => !removed);
  const shapes: DebugShape[] = [];
  const signals = show.signals ? [...world.signals, ...world.things.signals] : [];
  for (const member of members) {
    const agent = member.agent as Agent;
    const sketch = new Sketch(shapes, agent);
    const { sight } = member.settings;
    if (show.ranges) drawRanges(sketch);
    if (show.cones && sight?.enabled) drawCones(sketch, state, member, sight);
    if (show.rays && sight?.enabled) drawRays(sketch, world, sight);
    if (show.rays && show.things) drawRaysToThings(sketch, state, member);
    if (show.meters) drawMeter(sketch, state, member);
    if (show.memories) drawMemories(sketch);
    drawSignals(sketch, signals);
    if (show.lights && state.systems.light.isDark) drawLightOn(sketch);
    const { discovery } = agent;
    if (show.things && discovery) sketch.line('discovery', [agent.eye, discovery.position]);
    for (const attachment of show.routes ? state.attachments.held : []) {
      for (const { role, points } of attachment.read().linesOf?.(member.id) ?? []) sketch.line(role, points);
    }
  }
  if (members.length === 0) return shapes;

  const positions = members.map((member) => state.positionOf(member));
  const sketchNear = (place: Vector): Sketch => {
    const gaps = positions.map((position) => distance(position, place));
    return new Sketch(shapes, members[gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b)))].agent as Agent);
  };
  if (show.lights) for (const lamp of world.lights) drawLamp(sketchNear(lamp.options.position), state, lamp);
  if (show.things)
    for (const thing of state.systems.things.listed) drawThing(sketchNear(thing.position), thing, members);
  return shapes;
}
