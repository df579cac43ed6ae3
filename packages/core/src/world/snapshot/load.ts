import { ArgumentError, eachOf, object, record, refuse } from '../../fields/checks.js';
import { loadValue } from '../../fields/saving.js';
import { id } from '../../fields/units.js';
import { FORWARD, ZERO } from '../../math/directions.js';
import { checkSettings } from '../../senses/settings.js';
import type { Member } from '../../senses/state.js';
import type { SavedAttachment } from '../../state/attachment.js';
import { enter, newMember } from '../../state/roster.js';
import { AgentHandle } from '../handle.js';
import { refresh, stateOf, type WorldState } from '../state.js';
import { World, type WorldOptions } from '../world.js';
import { FORMAT, HEADER, type Snapshot, VERSION } from './format.js';
import { migrateSnapshot } from './migrate.js';
import { loadScenery } from './scenery.js';

function addAgent(state: WorldState, saved: Record<string, unknown>): Member {
  const savedId = id(saved.id, 'id');
  state.members.assertNext(savedId);
  const member = newMember(state, savedId, ZERO, FORWARD, loadValue(checkSettings, saved.settings, 'settings'));
  member.agent = new AgentHandle(state, member);
  enter(state, member);
  return member;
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
  const isInHeader = ([key]: [string, unknown]): boolean => Object.hasOwn(HEADER, key);
  const fields = Object.entries(current);
  const header = record(HEADER)(Object.fromEntries(fields.filter(isInHeader)), 'snapshot');
  if (header.hasRaycast && !options.raycast)
    throw new ArgumentError('raycast', 'is needed, as the saved world had one');
  const members = eachOf(header.agents, 'snapshot.agents', (agent) => addAgent(state, agent));
  loadScenery(state, header);
  state.stored.load(Object.fromEntries(fields.filter((field) => !isInHeader(field))), 'snapshot', state.lookUp);
  // What agents know of each other can be loaded only once they are all there.
  for (const [i, { id: _, settings: __, ...saved }] of header.agents.entries()) {
    state.agents.cells.load(members[i].slot, saved, `snapshot.agents[${i}]`, state.lookUp);
  }
  state.attachments.unloaded = header.attachments as SavedAttachment[];
  for (const system of state.systemList) system.loaded?.();
  refresh(state);
  return world;
}
