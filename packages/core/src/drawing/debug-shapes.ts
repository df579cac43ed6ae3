import { flag, listOf, optional, or, record } from '../fields/checks.js';
import type { Field, OptionsOf } from '../fields/field.js';
import { distance, type Vector } from '../math/vector.js';
import { AGENT } from '../state/member.js';
import type { Agent } from '../world/agent.js';
import { AgentHandle } from '../world/handle.js';
import { stateOf } from '../world/state.js';
import type { World } from '../world/world.js';
import { drawFight } from './debug/fight.js';
import { drawMemories, drawMeter, drawSignals } from './debug/knowledge.js';
import { drawLamp, drawLightOn, drawRaysToThings, drawThing } from './debug/scenery.js';
import { drawCones, drawRanges, drawRays } from './debug/senses.js';
import { type DebugShape, Sketch } from './debug/sketch.js';

export type { DebugRole, DebugShape } from './debug/sketch.js';

const on = or(flag, true);

export const DEBUG_OPTIONS = {
  /** The agents to draw. Default: every agent. */
  agents: optional(listOf(AGENT) as Field as Field<readonly Agent[]>),
  /** A ring for the range of each of `proximity`, `hearing` and `communicator`, in those roles. */
  ranges: on,
  /**
   * The outline of the main cone (`view`) and of each `zone` in full light, cut by walls. If the ambient light is below
   * 1, also the outline in that light (`dim-view`).
   */
  cones: on,
  /**
   * A line to each foe in view, and to each thing in view that it is wrong about (`clear-ray`, `blocked-ray`), with a
   * sphere where it ends (`ray-hit`).
   */
  rays: on,
  /**
   * A ring overhead, and a sphere that fills it as the fullest `meter` does. Also a line to a sphere at its
   * `suspicion`.
   */
  meters: on,
  /**
   * A line to a sphere at the last known place of each hidden agent (`memory`), and at its last `noise`, larger if
   * louder.
   */
  memories: on,
  /** A sphere for each `signal` on its way to the agent, and a line from it. */
  signals: on,
  /**
   * A sphere for each `lamp` or `unlit-lamp`, with a ring or a beam that walls cut. Unless all are fully lit, also a
   * small ring overhead that fills with the `light` on the agent.
   */
  lights: on,
  /**
   * A sphere for each `thing`, which is an `unnoticed-thing` while an agent with sight who heeds it is wrong about it.
   * Also a line to the agent's last `discovery`.
   */
  things: on,
  /**
   * For each of a crowd, a ring of its radius (`walker`, or `held-walker` while it waits or makes way), the rest of its
   * `route`, and a small ring at its `goal` or `unreachable-goal`.
   */
  routes: on,
  /**
   * For each of a squad, two rings on its `cover`, a ring overhead for an `awaited-turn` or a `turn`, and a line for its
   * `aim` and then its `line-of-fire`.
   */
  fights: on,
};

/** What to draw. Each option names the roles of its shapes. */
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
    if (show.fights) drawFight(sketch, state);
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
