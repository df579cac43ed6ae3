import { type Check, listOf, vector } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { agentIn } from '../agents.js';
import { LineBatch, PointBatch } from '../sight.js';

/** An eye that sees every way and any distance, or an agent, with its own range, view and need for light. */
export type Watcher = Vector | Agent;

export interface Lookout {
  eye: Vector;
  /** Absent for a plain eye. */
  agent: Agent | undefined;
}

const MOST_WATCHERS = 256;

export const checkWatcher =
  (world: World): Check<Lookout> =>
  (value, field) => {
    if (typeof value === 'object' && value && 'eye' in value) {
      const agent = agentIn(world, value, field);
      return { eye: agent.eye, agent };
    }
    return { eye: vector(value, field), agent: undefined };
  };

export const checkWatchers = (world: World): Check<Lookout[]> => listOf(checkWatcher(world), MOST_WATCHERS);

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
