// What stored snapshots and recordings are held to. It leaves out wording, which may change.
import { EVENTS } from '../world/stage.js';

/** Plain data: its events and, at every fifth step, what each agent makes of the next and has been told to do. */
export function summaryOf(recording) {
  const moments = [];
  for (let step = 0; step < recording.stepCount; step += 5) {
    const moment = recording.atStep(step);
    const { agents } = moment.world;
    const minds = agents.map((agent, i) => {
      const other = agent.target ?? agents[(i + 1) % agents.length];
      return [moment.explain(agent, other).reason, moment.recall(agent, other), moment.orderFor(agent)];
    });
    moments.push({ time: moment.time, minds });
  }
  const events = recording.events().map((event) => Object.values(event).join());
  return JSON.parse(JSON.stringify({ agents: recording.agents, events, moments }));
}

/** Steps a world for two seconds in which nobody moves. */
export function eventsOfStandingStill(world) {
  const lines = [];
  for (const name of EVENTS) {
    world.on(name, ({ agent, target }) => lines.push(`${world.time} ${name} ${agent.id} ${target?.id}`));
  }
  for (let i = 0; i < 20; i++) world.step(0.1);
  return lines;
}
