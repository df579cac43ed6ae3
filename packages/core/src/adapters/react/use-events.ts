import { useEffect } from 'react';
import type { Agent } from '../../world/agent.js';
import type { WorldEvents } from '../../world/types.js';
import { useLatest } from './values.js';
import { useWorld } from './world-provider.js';

/** Listens until the component unmounts. The listener may be written inline: the latest one is called. */
export function useWorldEvent<Name extends keyof WorldEvents, Data = unknown>(
  name: Name,
  listener: (event: WorldEvents<Data>[Name]) => void,
): void {
  const world = useWorld<Data>();
  const latest = useLatest(listener);
  useEffect(() => world.on(name, (event) => latest.current(event)), [world, name, latest]);
}

/** The same, for the events whose `agent` is this one. */
export function useAgentEvent<Name extends keyof WorldEvents, Data = unknown>(
  agent: Agent<Data> | undefined,
  name: Name,
  listener: (event: WorldEvents<Data>[Name]) => void,
): void {
  useWorldEvent<Name, Data>(name, (event) => {
    if (agent && 'agent' in event && event.agent === agent) listener(event);
  });
}
