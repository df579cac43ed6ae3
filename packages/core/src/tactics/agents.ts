import { ArgumentError, refuse } from '../validate/checks.js';
import type { Agent } from '../world/agent.js';
import type { World } from '../world/world.js';

/** In a search or a squad. */
export const MOST_MEMBERS = 256;

/** Checks that a value is an agent of this world. */
export function agentIn(world: World, value: unknown, field: string, mayBeRemoved = false): Agent {
  const agent = value as Agent | undefined;
  if (agent?.removed === true) {
    if (mayBeRemoved) return agent;
    throw new ArgumentError(field, 'was removed');
  }
  return agent && world.get(agent.id) === agent ? agent : refuse(field, 'an agent of this world', value);
}
