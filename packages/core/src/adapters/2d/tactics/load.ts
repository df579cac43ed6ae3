import { either, listOf, record } from '../../../fields/checks.js';
import { LOAD_OPTIONS, loadTactics as loadTactics3D } from '../../../tactics/saving/load.js';
import { PATROL_FACE, type Patrol2D, type Search2D, SOLO_SEARCH_FACE } from '../steering.js';
import { inWorld, type World2D } from '../world.js';
import { CROWD, type Crowd2D } from './crowd.js';
import { FLOOR, type Floor2D } from './floor.js';
import { type GroupSearch2D, SEARCH_FACE } from './groups.js';
import { type AnyBehaviour2D, SQUAD_FACE, type Squad2D } from './squad.js';

const FLOORS = listOf(FLOOR);

/** Brings back the tactics that were saved with a world. Call it once, after `loadWorld`, with every floor they used. */
export const loadTactics = inWorld(
  loadTactics3D<unknown>,
  { floors: either((floors) => (Array.isArray(floors) ? FLOORS : FLOOR)), options: record(LOAD_OPTIONS) },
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
  options?: {
    /**
     * The behaviours of your own that its squads had. A snapshot holds their names, settings and states, and no code.
     */
    behaviours?: readonly AnyBehaviour2D<Data>[];
  },
) => {
  /** Each `Crowd`. */
  crowds: Crowd2D<Data>[];
  /** Each `GroupSearch`. */
  searches: GroupSearch2D[];
  /** Each `Squad`. */
  squads: Squad2D<Data>[];
  /** Each `Patrol` that was given an `agent`. */
  patrols: Patrol2D[];
  /** Each `Search` that was given an `agent`. */
  soloSearches: Search2D[];
};
