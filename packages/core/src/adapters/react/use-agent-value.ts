import type { Agent } from '../../world/agent.js';
import { usePolled } from './values.js';

/**
 * Something about an agent, as state: the component renders again only when `select` gives something else. Arrays and
 * plain objects are compared by what they hold. It is `undefined` while there is no agent.
 */
export function useAgentValue<Data, Value>(
  agent: Agent<Data> | undefined,
  select: (agent: Agent<Data>) => Value,
): Value | undefined {
  return usePolled(() => (agent && !agent.removed ? select(agent) : undefined));
}
