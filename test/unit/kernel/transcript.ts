// All that a world says, as text, in which equal numbers are equal bits.
import { EVENTS } from '../world/stage.js';

/** Agents, obstacles and lamps are given by their ids. */
export const toText = (value) =>
  JSON.stringify(value, (_, item) => (item?.sees ? item.id : Object.is(item, -0) ? '-0' : item));

/** Returns a function that takes the events since it was last called. */
export function recordEvents(world) {
  const events = [];
  for (const name of EVENTS) world.on(name, (event) => events.push({ name, ...event }));
  return () => events.splice(0);
}

export function knowledgeOf(agent) {
  const { id, visible, nearby, known, target, suspicion, noise, velocity } = agent;
  const memories = known.map((other) => [other, agent.recall(other)]);
  return toText({ id, visible, nearby, memories, target, suspicion, noise, velocity });
}
