import { type Check, either, listOf, vector } from '../../fields/checks.js';
import type { Field } from '../../fields/field.js';
import { unit } from '../../math/directions.js';
import { add, scale, type Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { agentIn, GIVEN_AGENT, walkerIn } from '../agents.js';
import { LineBatch, PointBatch } from '../sight.js';

/** An eye that sees every way and any distance, or an agent, with its own range, view and need for light. */
export type Watcher = Vector | Agent;

export interface Lookout {
  eye: Vector;
  /** Absent for a plain eye. */
  agent: Agent | undefined;
}

const MOST_WATCHERS = 256;

const WATCHER = either((value) => (typeof value === 'object' && value && 'eye' in value ? GIVEN_AGENT : vector));
export const WATCHERS: Field<readonly Watcher[]> = listOf(WATCHER, MOST_WATCHERS);

/** An agent as the asker knows it. Out of sight it may have turned, so it is an eye at its last known place. */
function asKnown(world: World, asker: Agent | undefined, agent: Agent): Lookout | undefined {
  const isKnown =
    !asker || asker === agent || asker.sees(agent) || world.teams.get(asker.team, agent.team) === 'friend';
  if (isKnown) return { eye: agent.eye, agent };
  const memory = asker.recall(agent);
  const eyeHeight = agent.settings.sight?.eye?.y ?? 0;
  return memory && { eye: add(memory.position, scale(unit(agent.up), eyeHeight)), agent: undefined };
}

/** Agents of whom the asker knows nothing are left out. */
export function checkWatchers(world: World, asker: Agent | undefined, value: unknown, field: string): Lookout[] {
  const checkWatcher: Check<Lookout | undefined> = (watcher, path) =>
    typeof watcher === 'object' && watcher && 'eye' in watcher
      ? asKnown(world, asker, agentIn(world, watcher, path))
      : { eye: vector(watcher, path), agent: undefined };
  return listOf(checkWatcher, MOST_WATCHERS)(value, field).filter((lookout) => lookout !== undefined);
}

export const askerIn = (world: World, agent: Agent | undefined): Agent | undefined =>
  agent === undefined ? undefined : walkerIn(world, agent, 'agent');

const lines = new LineBatch();
const points = new PointBatch();

/** 1 for each point that the lookout sees. */
export function seenBy(world: World, { eye, agent }: Lookout, targets: readonly Vector[]): Uint8Array {
  if (agent) {
    for (const { x, y, z } of targets) points.add(x, y, z);
    return points.seenBy(world, agent);
  }
  for (const { x, y, z } of targets) lines.add(eye, x, y, z);
  return lines.clear(world);
}
