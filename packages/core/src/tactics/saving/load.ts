import {
  ArgumentError,
  amount,
  anything,
  eachOf,
  finite,
  flag,
  listOf,
  object,
  oneOf,
  optional,
  record,
  refuse,
  vector,
  whole,
} from '../../fields/checks.js';
import { firstLatticeOf } from '../../navigation/floor/first-lattice/lattice.js';
import { type Floor, graphOf } from '../../navigation/floor/floor.js';
import type { Network } from '../../navigation/floor/network.js';
import { FloorWays } from '../../navigation/route-sound.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { type GroupSearch, handleOf, TUNING_CHECKS } from '../search/group-search.js';
import { Searching } from '../search/searching.js';
import { SquadMind } from '../squad/mind.js';
import { SQUAD_CHECKS, type Squad, squadOf } from '../squad/squad.js';
import { type Claim, KIND, tacticsOf, VERSION } from '../world-tactics.js';
import { doorsFingerprint, fingerprintOf, networkFingerprint } from './fingerprint.js';
import { loadSearch } from './search.js';
import { loadSettings } from './settings.js';
import { checkSquadFacts } from './squad.js';

const FIELD = 'snapshot.tactics';

const checkSaved = record({
  version: anything,
  claims: listOf(record<Claim>({ id: whole, position: vector, radius: amount })),
  doors: listOf(record({ of: finite, open: listOf(flag) })),
  sound: optional(record({ floor: finite, alerts: flag })),
  minds: listOf(
    record({
      floor: finite,
      usedAt: finite,
      kind: oneOf('search', 'squad'),
      settings: object,
      search: anything,
      squad: optional(checkSquadFacts),
    }),
  ),
});

/**
 * Brings back the tactics that were saved with a world: its searches, squads, claims, doors and `routeSound`. Call it
 * once, after `loadWorld` and before the first step, with every floor that they used.
 */
export function loadTactics<Data>(
  world: World<Data>,
  floors: Floor | readonly Floor[],
): { searches: GroupSearch[]; squads: Squad<Data>[] } {
  const state = stateOf(world);
  const given: Floor[] = [floors].flat();
  const graphs = given.map(graphOf);
  const attachment = state.savedAttachments.find(({ kind }) => kind === KIND);
  if (!attachment) return { searches: [], squads: [] };
  const { version } = object(attachment.state, FIELD);
  if (version !== VERSION) refuse(`${FIELD}.version`, `${VERSION} (a later one needs a later packhunt)`, version);
  const saved = checkSaved(attachment.state, FIELD);
  const firstLattices: (Network | undefined)[] = [];
  /** The floor that has a fingerprint, and its places as the save numbers them. */
  const find = (fingerprint: number): { floor: Floor; points: Float64Array } => {
    const current = graphs.findIndex((graph) => fingerprintOf(graph) === fingerprint);
    if (current >= 0) return { floor: given[current], points: graphs[current].points };
    for (const [i, { parts }] of graphs.entries()) {
      const { shape, source, radius, pedigree } = parts;
      firstLattices[i] ??= source && pedigree && firstLatticeOf(shape, source, radius, pedigree);
      const first = firstLattices[i];
      if (first && networkFingerprint(first) === fingerprint) return { floor: given[i], points: first.points };
    }
    throw new ArgumentError('floors', 'must include each floor that the saved world used, built from the same input');
  };

  const found = saved.minds.map(({ floor }) => find(floor));
  const mindFloors = found.map(({ floor }) => floor);
  const ways = saved.sound && new FloorWays(graphOf(find(saved.sound.floor).floor), saved.sound.alerts);
  const minds = eachOf([...saved.minds.entries()], `${FIELD}.minds`, ([i, { kind, settings, search, squad }]) => {
    const graph = graphOf(mindFloors[i]);
    const moment = loadSearch(found[i].points, search, 'search');
    if (kind === 'search') {
      const searching = new Searching(world as World, graph, record(TUNING_CHECKS)(loadSettings(settings), 'settings'));
      searching.restore(moment);
      return searching;
    }
    const mind = new SquadMind(world as World, graph, record(SQUAD_CHECKS)(loadSettings(settings), 'settings'));
    mind.restore({ facts: squad ?? refuse('squad', 'an object', squad), search: moment });
    return mind;
  });

  // All is checked, so from here on nothing fails half done.
  state.savedAttachments = state.savedAttachments.filter((other) => other !== attachment);
  const tactics = tacticsOf(world as World);
  tactics.claims = saved.claims;
  state.ways = ways;
  for (const graph of graphs) {
    const doors = saved.doors.findLast(
      ({ of, open }) => of === doorsFingerprint(graph.doors) && open.length === graph.doors.open.length,
    );
    if (doors) graph.doors.open = doors.open;
    tactics.use(graph);
  }
  for (const [i, mind] of minds.entries()) tactics.keep(mind, saved.minds[i].usedAt);
  return {
    searches: minds.flatMap((mind, i) => (mind instanceof Searching ? handleOf(mind, mindFloors[i]) : [])),
    squads: minds.flatMap((mind, i) =>
      mind instanceof SquadMind ? (squadOf(mind, mindFloors[i]) as Squad<Data>) : [],
    ),
  };
}
