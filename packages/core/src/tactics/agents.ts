import { ArgumentError, reference, refuse } from '../fields/checks.js';
import { length } from '../math/vector.js';
import type { Agent } from '../world/agent.js';
import { AgentHandle } from '../world/handle.js';
import { stateOf } from '../world/state.js';
import type { World } from '../world/world.js';

/** In a search. */
export const MOST_MEMBERS = 256;

/** In options. `agentIn` then checks it against the world. */
export const GIVEN_AGENT = reference<Agent>('agent');

/** Checks that a value is an agent of this world, and was not removed. */
export function agentIn(world: World, value: unknown, field: string): Agent {
  const agent = value as Agent | undefined;
  if (agent?.removed === true) throw new ArgumentError(field, 'was removed');
  return agent && world.get(agent.id) === agent ? agent : refuse(field, 'an agent of this world', value);
}

/** The same, for one who is to use a floor, whose up is always +y. It may lean, as on a slope. */
export function walkerIn(world: World, value: unknown, field: string): Agent {
  const agent = agentIn(world, value, field);
  const { up } = agent;
  if (up.y >= length(up) / 2) return agent;
  throw new ArgumentError(
    `${field}.up`,
    `must be about +y to use a floor, not (${up.x}, ${up.y}, ${up.z}): give the world and the floor your points with y up`,
  );
}

/** Like `agentIn`, but gives `undefined` for one who was removed. After a rollback, its id may be another's. */
export function livingAgentIn(world: World, value: unknown, field: string): Agent | undefined {
  if ((value as Agent | undefined)?.removed !== true) return agentIn(world, value, field);
  AgentHandle.memberOf(stateOf(world), value, field);
  return undefined;
}

/** Refuses a newcomer to a group that is full. Those who were removed from the world do not count. */
export function assertRoomFor(agent: Agent, group: readonly Agent[]): void {
  if (group.length >= MOST_MEMBERS && !group.includes(agent))
    throw new ArgumentError('agent', `is one too many: a search holds at most ${MOST_MEMBERS}`);
}
