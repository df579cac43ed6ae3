import { either, fraction, listOf, record, text } from '../../../fields/checks.js';
import { routeSound as routeSound3D } from '../../../navigation/route-sound.js';
import { CLUE } from '../../../navigation/steering/clue.js';
import { AGENT } from '../../../state/member.js';
import { loadTactics as loadTactics3D } from '../../../tactics/saving/load.js';
import { CHANCE, type GroupSearchOptions, SEARCH_OPTIONS, SEARCH_ORDER } from '../../../tactics/search/fields.js';
import { GroupSearch } from '../../../tactics/search/group-search.js';
import { DUTY, SQUAD_EVENTS, SQUAD_OPTIONS, SQUAD_ORDER, type SquadOptions } from '../../../tactics/squad/fields.js';
import { Squad } from '../../../tactics/squad/squad.js';
import { Face } from '../face/face.js';
import { construct, defineFace, listening, method } from '../face/members.js';
import { PATROL_FACE, type Patrol2D, type Search2D, SOLO_SEARCH_FACE } from '../steering.js';
import type { Flat, FlatMembers } from '../types.js';
import { type AnyWorld2D, inWorld, unitsOf, WORLD, type World2D } from '../world.js';
import { CROWD, type Crowd2D } from './crowd.js';
import { FLOOR, type Floor2D } from './floor.js';

const GROUP_SEARCH = record(SEARCH_OPTIONS);
const SQUAD = record(SQUAD_OPTIONS);
const CHANCES = listOf(record(CHANCE));

export interface GroupSearch2D extends FlatMembers<GroupSearch> {}

/** Several agents' search for one target that they have lost. It is never told where the target is, and moves nobody. */
export class GroupSearch2D extends Face<GroupSearch> {
  constructor(world: AnyWorld2D, floor: Floor2D, options: Flat<GroupSearchOptions>) {
    super(
      ...construct(unitsOf(world), GroupSearch, { world: WORLD, floor: FLOOR, options: GROUP_SEARCH }, [
        world,
        floor,
        options,
      ]),
    );
  }
}

const SEARCH_FACE = defineFace(GroupSearch2D, 'group search', {
  status: text,
  ruledOut: fraction,
  searchers: listOf(AGENT),
  update: method(),
  orderFor: method({ agent: AGENT }, record(SEARCH_ORDER)),
  addClue: method({ clue: CLUE }),
  add: method({ agent: AGENT }),
  remove: method({ agent: AGENT }),
  chances: method({}, CHANCES),
  dispose: method(),
  stop: method(),
});

export interface Squad2D<Data = unknown> extends FlatMembers<Squad<Data>> {}

/** A whole mind for a group of guards. It acts only on what they sensed or were told, and moves nobody. */
export class Squad2D<Data = unknown> extends Face<Squad> {
  constructor(world: World2D<Data>, floor: Floor2D, options: Flat<SquadOptions> = {}) {
    super(...construct(unitsOf(world), Squad, { world: WORLD, floor: FLOOR, options: SQUAD }, [world, floor, options]));
  }
}

const SQUAD_FACE = defineFace(Squad2D, 'squad', {
  members: listOf(AGENT),
  ruledOut: fraction,
  add: method({ agent: AGENT, options: record(DUTY) }),
  remove: method({ agent: AGENT }),
  callOff: method(),
  update: method(),
  orderFor: method({ agent: AGENT }, record(SQUAD_ORDER)),
  chances: method({}, CHANCES),
  dispose: method(),
  on: listening(SQUAD_EVENTS),
});

/** From now on sound also travels along the floor, and with `alerts` so do signals. Returns a function that undoes it. */
export const routeSound = inWorld(routeSound3D, { floor: FLOOR });

const FLOORS = listOf(FLOOR);

/** Brings back the tactics that were saved with a world. Call it once, after `loadWorld`, with every floor they used. */
export const loadTactics = inWorld(
  loadTactics3D<unknown>,
  { floors: either((floors) => (Array.isArray(floors) ? FLOORS : FLOOR)) },
  record({
    crowds: listOf(CROWD),
    searches: listOf(SEARCH_FACE),
    squads: listOf(SQUAD_FACE),
    patrols: listOf(PATROL_FACE),
    soloSearches: listOf(SOLO_SEARCH_FACE),
  }),
) as unknown as <Data>(
  world: World2D<Data>,
  floors?: Floor2D | readonly Floor2D[],
) => {
  crowds: Crowd2D<Data>[];
  searches: GroupSearch2D[];
  squads: Squad2D<Data>[];
  patrols: Patrol2D[];
  soloSearches: Search2D[];
};
