import { ArgumentError, listOf, object, oneOf, or, record, refuse } from '../../fields/checks.js';
import { loadValue } from '../../fields/saving.js';
import { ZERO } from '../../math/directions.js';
import { attachDoors, DOOR_STATES } from '../../navigation/attached-floor.js';
import { Crowd } from '../../navigation/crowd/crowd.js';
import { type Floor, graphOf } from '../../navigation/floor/floor.js';
import { ownDoorsOf } from '../../navigation/floor/survey.js';
import { routeSound } from '../../navigation/route-sound.js';
import { Patrol } from '../../navigation/steering/patrol.js';
import { Search } from '../../navigation/steering/search.js';
import { type Attachment, KIND, VERSION } from '../../state/attachment.js';
import { AGENT } from '../../state/member.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { attachClaims } from '../places/claims.js';
import { emptySearch, type GroupSearch } from '../search/group-search.js';
import { type AnyBehaviour, BEHAVIOUR } from '../squad/fields.js';
import { findCode } from '../squad/slots.js';
import { Squad } from '../squad/squad.js';
import { crowdWith } from '../squad/walking.js';
import { withFloors } from './floors.js';
import { migrateTactics } from './migrate.js';

const FIELD = 'snapshot.tactics';

/** Each makes an empty part of its kind, for a saved one to be loaded into. */
const KINDS = {
  squad: (world: World, floor: Floor) => new Squad(world, floor),
  crowd: (world: World, floor: Floor) => new Crowd(world, floor),
  search: emptySearch,
  sound: (world: World, floor: Floor) => routeSound(world, floor),
  claims: attachClaims,
  patrol: (_: World, __: Floor, agent: () => Agent) => new Patrol({ points: [ZERO], agent: agent() }),
  soloSearch: (_: World, __: Floor, agent: () => Agent) => new Search({ position: ZERO }, { agent: agent() }),
};
type Kind = keyof typeof KINDS;
const checkKind = oneOf('doors', ...(Object.keys(KINDS) as Kind[]));

/** What `loadTactics` gives. Each list is in the order in which they were made. */
export interface LoadedTactics<Data = unknown> {
  /** Each `Crowd`. */
  crowds: Crowd<Data>[];
  /** Each `GroupSearch`. */
  searches: GroupSearch[];
  /** Each `Squad`. */
  squads: Squad<Data>[];
  /** Each `Patrol` that was given an `agent`. */
  patrols: Patrol[];
  /** Each `Search` that was given an `agent`. */
  soloSearches: Search[];
}

export const LOAD_OPTIONS = { behaviours: or(listOf(BEHAVIOUR), []) };
const checkOptions = record(LOAD_OPTIONS);

/** What `loadTactics` takes. */
export interface LoadOptions<Data = unknown> {
  /** The behaviours of your own that its squads had. A snapshot holds their names, settings and states, and no code. */
  behaviours?: readonly AnyBehaviour<Data>[];
}

function partsOf(saved: unknown, world: World, floors: readonly Floor[]): Record<string, unknown>[] {
  const { version, parts } = object(saved, FIELD);
  if (version === 1) return migrateTactics(saved, world, floors, FIELD);
  if (version !== VERSION) refuse(`${FIELD}.version`, `1 to ${VERSION} (a later one needs a later packhunt)`, version);
  return listOf(object)(parts, `${FIELD}.parts`);
}

/**
 * Brings back the tactics that were saved with a world: its crowds, searches, squads, patrols, claims, doors and `routeSound`.
 * Call it once, after `loadWorld` and before the first step, with every floor that they used.
 */
export function loadTactics<Data>(
  world: World<Data>,
  floors: Floor | readonly Floor[] = [],
  options: LoadOptions<Data> = {},
): LoadedTactics<Data> {
  const state = stateOf(world);
  const { attachments, ways } = state;
  const given: Floor[] = [floors].flat();
  const { behaviours } = checkOptions(options, '');
  const graphs = given.map(graphOf);
  const unloaded = attachments.unloaded.find(({ kind }) => kind === KIND);
  const parts = withFloors(unloaded ? partsOf(unloaded.state, world as World, given) : [], given, `${FIELD}.parts`);

  const made: { kind: Kind; handle: unknown; attachment: Attachment }[] = [];
  const all = <T>(kind: Kind): T[] => made.flatMap((each) => (each.kind === kind ? [each.handle as T] : []));
  const lookUp = {
    ...state.lookUp,
    crowd: (id: number) => crowdWith(all('crowd'), id),
    behaviour: (id: unknown) => findCode(id, behaviours),
  };
  const doors = new Map<Floor, readonly boolean[]>();
  try {
    for (const { saved, floor, path } of parts) {
      const { kind: savedKind, ...fields } = saved;
      const kind = checkKind(savedKind, `${path}.kind`);
      if (kind === 'doors') {
        if (floor) doors.set(floor, checkDoors(floor, fields.open, `${path}.open`));
        continue;
      }
      const agent = (): Agent =>
        loadValue(AGENT, fields.agent, `${path}.agent`, { agent: (id) => world.get(id) }) as Agent;
      const handle = KINDS[kind](world as World, floor as Floor, agent);
      const attachment = attachments.held.at(-1) as Attachment;
      made.push({ kind, handle, attachment });
      attachment.edit().stored.load(fields, path, lookUp);
      attachment.read().refresh?.();
    }
  } catch (error) {
    for (const { attachment } of made) attachment.dispose();
    state.ways = ways;
    throw error;
  }

  attachments.unloaded = [];
  // All were in use when they were saved, so none has replaced another.
  for (const { attachment } of made) attachment.edit();
  for (const graph of graphs) attachDoors(state, graph);
  for (const [floor, open] of doors) graphOf(floor).doors.open = open;
  return {
    crowds: all('crowd'),
    searches: all('search'),
    squads: all('squad'),
    patrols: all('patrol'),
    soloSearches: all('soloSearch'),
  };
}

function checkDoors(floor: Floor, saved: unknown, field: string): readonly boolean[] {
  const open = DOOR_STATES(saved, field);
  if (open.length < ownDoorsOf(graphOf(floor).doors).length)
    throw new ArgumentError(field, 'must have a state for each door');
  return open;
}
