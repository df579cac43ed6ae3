// In the dark a searcher is past someone long before its meter fills. So at the first stir of that meter it stops and peers.

import { copy } from '../../math/directions.js';
import { clamp } from '../../math/scalar.js';
import { distance } from '../../math/vector.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import { flatDistance, mix } from '../../navigation/floor/plane.js';
import { slide } from '../../navigation/floor/walk.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { gloomAt, rangeOf } from '../sight.js';
import type { SearchOrder } from './fields.js';
import type { Inkling } from './state.js';

/** Seconds for which it peers after the meter last rose, which leaves time to turn back. */
const PATIENCE = 1;
/** The share of its range that darkness must have taken. */
const GLOOM = 0.5;
/** Metres past its range from which the last glimpse still counts, since it has walked on. */
const OVERSHOOT = 1;
/** It peers from half its range, and from no nearer than so many metres. */
const NEAREST = 0.8;

/** What a searcher half sees now, given what it did at the last beat. */
export function inklingOf(world: World, agent: Agent, last: Inkling | undefined): Inkling | undefined {
  const state = stateOf(world);
  const member = world.lights.ambient < 1 - GLOOM ? state.members.get(agent.id) : undefined;
  const meter = member && state.systems.awareness.inklingOf(member.slot);
  if (!meter) return undefined;
  const { level, position } = meter;
  const isNear = distance(agent.eye, position) <= rangeOf(world, agent)(position) + OVERSHOOT;
  if (!isNear || gloomAt(world, agent, position) < GLOOM) return undefined;
  return { level, position, roseAt: last && level <= last.level ? last.roseAt : world.time };
}

export function peerOrderOf(
  world: World,
  graph: FloorGraph,
  agent: Agent,
  inkling: Inkling | undefined,
): SearchOrder | undefined {
  if (!inkling || world.time - inkling.roseAt > PATIENCE) return undefined;
  const { position } = inkling;
  const footing = graph.space.locate(agent.position);
  if (!footing) return undefined;
  const gap = flatDistance(footing, position);
  const wanted = clamp(rangeOf(world, agent)(position) / 2, NEAREST, Math.max(gap, NEAREST));
  const { forward } = agent;
  const { x, z } =
    gap > 0.01 ? mix(position, footing, wanted / gap) : { x: footing.x - forward.x, z: footing.z - forward.z };
  slide(graph.space.mesh, footing, x, z, graph.doors.tolls(false));
  return { goal: copy(footing), lookAt: copy(position) };
}
