import { World } from '@packhunt/core';
import { EVENT_NAMES } from '../../../packages/core/src/world/systems.js';

export const at = (x, y, z) => ({ x, y, z });
export const ORIGIN = at(0, 0, 0);
export const BEHIND = at(0, 0, -500);

export const EVENTS = EVENT_NAMES;

/** Keeps every event, with its name and time. `of(name)` picks some out. */
export function listen(world) {
  const log = [];
  for (const name of EVENTS) world.on(name, (event) => log.push({ ...event, name, time: world.time }));
  return Object.assign(log, { of: (name) => log.filter((event) => event.name === name) });
}

/** A guard at the origin facing +z, and a thief. */
export function stage(guardOptions = {}, thiefOptions = {}, worldOptions = {}) {
  const world = new World(worldOptions);
  const guard = world.add({ team: 'guards', position: ORIGIN, sight: { range: 30 }, ...guardOptions });
  const thief = world.add({ team: 'thieves', position: at(0, 0, 5), ...thiefOptions });
  const log = listen(world);
  const run = (seconds, rate = 10) => {
    for (let i = 0; i < Math.round(seconds * rate); i++) world.step(1 / rate);
  };
  /** Whether the guard sees the thief there. The step and `explain` must agree. */
  const seesAt = (position = thief.position) => {
    thief.place(position);
    world.step(0.1);
    if (guard.explain(thief).seen !== guard.sees(thief)) throw new Error('explain disagrees with sees');
    return guard.sees(thief);
  };
  return { world, guard, thief, log, run, seesAt };
}

/** A square pane across the z axis, split along y = x. */
export const pane = (z, half = 5) => ({
  positions: [-half, -half, z, half, -half, z, half, half, z, -half, half, z],
  indices: [0, 1, 2, 0, 2, 3],
});

export const wallAt = (z, more = {}) => ({ center: at(0, 0, z), size: at(4, 4, 1), ...more });
