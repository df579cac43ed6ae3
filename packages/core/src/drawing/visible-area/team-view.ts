import { type Check, listOf, refuse } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import type { Member } from '../../senses/state.js';
import { agentsOf } from '../../state/member.js';
import type { Agent } from '../../world/agent.js';
import { AgentHandle } from '../../world/handle.js';
import { stateOf, type WorldState } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { checkViewOptions, type ViewPolygonOptions, viewPolygonOf } from './view-polygon.js';

/** What the members of a team see between them. */
export interface TeamView<Data = unknown> {
  /** The `viewPolygon` of each member that has one. They may overlap. */
  outlines: { agent: Agent<Data>; points: Vector[] }[];
  /** Everyone whom a member saw in the last step, in the order in which they were added. */
  visible: Agent<Data>[];
}

/** A team's name, or the very agents who share their sight. */
export type Viewers<Data = unknown> = string | readonly Agent<Data>[];

/** Checks `Viewers`, and gives a function that lists who they are at the time. */
export const checkViewers =
  (state: WorldState): Check<() => Member[]> =>
  (team, field) => {
    if (typeof team === 'string') return () => [...state.members].filter(({ settings }) => settings.team === team);
    if (!Array.isArray(team)) refuse(field, "a team's name or an array of agents", team);
    const members = listOf((agent, path) => AgentHandle.memberOf(state, agent, path))(team, field);
    return () => members.filter(({ removed }) => !removed);
  };

export function teamView<Data>(
  world: World<Data>,
  team: Viewers<Data>,
  options: ViewPolygonOptions = {},
): TeamView<Data> {
  const state = stateOf(world);
  const members = checkViewers(state)(team, 'team')();
  const checked = checkViewOptions(options, '');
  const seen = new Set(members.flatMap(({ slot }) => state.systems.awareness.seenBy(slot)));
  return {
    outlines: members
      .map((member) => ({ agent: member.agent, points: viewPolygonOf(state, member, checked) }))
      .filter(({ points }) => points.length > 0),
    visible: agentsOf([...seen].map((slot) => state.bySlot[slot])),
  } as TeamView<Data>;
}
