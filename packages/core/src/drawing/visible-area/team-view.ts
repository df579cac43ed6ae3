import { either, listOf, record, refuse, text, vector } from '../../fields/checks.js';
import type { Field, ValueOf } from '../../fields/field.js';
import type { Member } from '../../senses/state.js';
import { AGENT, agentsOf } from '../../state/member.js';
import type { Agent, WithData } from '../../world/agent.js';
import { AgentHandle } from '../../world/handle.js';
import { stateOf, type WorldState } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { checkViewOptions, type ViewPolygonOptions, viewPolygonOf } from './view-polygon.js';

const OUTLINE = record({
  /** The member. */
  agent: AGENT,
  /** Its outline. */
  points: listOf(vector),
});

export const TEAM_VIEW = record({
  /** The `viewPolygon` of each member that has one. They may overlap. */
  outlines: listOf(OUTLINE),
  /** Everyone whom a member saw in the last step, in the order in which they were added. */
  visible: listOf(AGENT),
});

/** What the members of a team see between them. */
export interface TeamView<Data = unknown> extends WithData<ValueOf<typeof TEAM_VIEW>, Data> {}

/** A team's name, or the very agents who share their sight. */
export type Viewers<Data = unknown> = string | readonly Agent<Data>[];

const AGENTS = listOf(AGENT);
const noViewers: Field<never> = (team, field) => refuse(field, "a team's name or an array of agents", team);

export const VIEWERS = either((team) =>
  typeof team === 'string' ? text : Array.isArray(team) ? AGENTS : noViewers,
) as Field<Viewers>;

/** Gives a function that lists who they are at the time. */
export function membersOf(state: WorldState, team: Viewers): () => Member[] {
  if (typeof team === 'string') return () => [...state.members].filter(({ settings }) => settings.team === team);
  const members = team.map((agent, i) => AgentHandle.memberOf(state, agent, `team[${i}]`));
  return () => members.filter(({ removed }) => !removed);
}

/** The outline of what each member of a team sees, and everyone whom any of them sees. */
export function teamView<Data>(
  world: World<Data>,
  team: Viewers<Data>,
  options: ViewPolygonOptions = {},
): TeamView<Data> {
  const state = stateOf(world);
  const members = membersOf(state, VIEWERS(team, 'team'))();
  const checked = checkViewOptions(options, '');
  const seen = new Set(members.flatMap(({ slot }) => state.systems.awareness.seenBy(slot)));
  return {
    outlines: members
      .map((member) => ({ agent: member.agent, points: viewPolygonOf(state, member, checked) }))
      .filter(({ points }) => points.length > 0),
    visible: agentsOf([...seen].map((slot) => state.bySlot[slot])),
  } as TeamView<Data>;
}
