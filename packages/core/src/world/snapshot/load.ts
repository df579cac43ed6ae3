import { ArgumentError, eachOf, object, refuse } from '../../fields/checks.js';
import { join, newMember } from '../../state/roster.js';
import { type State, stateOf } from '../../state/state.js';
import { checkSettings } from '../check-settings.js';
import { AgentHandle } from '../handle.js';
import { World, type WorldOptions } from '../world.js';
import { INFINITY } from './checks.js';
import {
  checkSaved,
  FORMAT,
  SAVED_WITH_AGENTS,
  SAVED_WITH_WORLDS,
  type SavedAgent,
  type Snapshot,
  VERSION,
} from './format.js';
import { migrateSnapshot } from './migrate.js';
import { loadObstacles } from './scenery.js';

/** Settings lie no deeper than `sight.zones[0].range`. */
const DEEPEST_SETTING = 4;

/** Only the fields of a part, such as `sight.range`, can be infinite. A team may well be called "Infinity". */
function withInfinities(value: unknown, depth = 0): unknown {
  if (value === INFINITY && depth > 1) return Infinity;
  if (typeof value !== 'object' || !value || depth === DEEPEST_SETTING) return value;
  if (Array.isArray(value)) return value.map((item) => withInfinities(item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withInfinities(item, depth + 1)]));
}

function loadAgent(state: State, saved: SavedAgent): void {
  if (saved.id < state.members.nextId) refuse('id', 'higher than the one before', saved.id);
  const settings = checkSettings(withInfinities(saved.settings), 'settings');
  const member = newMember(state, saved.id, saved.position, saved.forward, settings);
  member.agent = new AgentHandle(state, member);
  join(state, member);
  state.poses.setMotion(member.slot, saved.previous, saved.velocity, saved.isVelocityGiven);
}

/** Brings back what `saveWorld` returned. Listeners, functions and `data` are not saved: attach them again. */
export function loadWorld<Data = unknown>(
  snapshot: Snapshot,
  options: Pick<WorldOptions<Data>, 'raycast'> = {},
): World<Data> {
  const world = new World(options);
  const state = stateOf(world);
  const current = migrateSnapshot(object(snapshot, 'snapshot'));
  const { format, version } = current;
  if (format !== FORMAT) refuse('snapshot.format', `"${FORMAT}"`, format);
  if (version !== VERSION) {
    refuse('snapshot.version', `1 to ${VERSION} (a later one needs a later packhunt)`, version);
  }
  const saved = checkSaved(current, 'snapshot');
  if (saved.hasRaycast && !options.raycast) throw new ArgumentError('raycast', 'is needed, as the saved world had one');
  state.time = saved.time;
  state.random.state = saved.random >>> 0;
  for (const { team, other, attitude } of saved.teams) state.teams.set(team, other, attitude, { mutual: false });
  state.teams.changed = saved.haveTeamsChanged;
  eachOf(saved.agents, 'snapshot.agents', (agent) => loadAgent(state, agent));
  state.members.nextId = Math.max(state.members.nextId, saved.nextAgentId);
  loadObstacles(state, saved);
  for (const { load } of SAVED_WITH_WORLDS) load(state, saved);
  // What agents know of each other can be loaded only once they are all there.
  eachOf(saved.agents, 'snapshot.agents', (agent) => {
    for (const { load } of SAVED_WITH_AGENTS) load(state, agent, state.savedMember(agent.id, 'id'));
  });
  state.savedAttachments = saved.attachments;
  return world;
}
