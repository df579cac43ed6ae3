import { fraction, listOf, record, text } from '../../../fields/checks.js';
import { routeSound as routeSound3D } from '../../../navigation/route-sound.js';
import { CLUE } from '../../../navigation/steering/clue.js';
import { AGENT } from '../../../state/member.js';
import { CHANCE, type GroupSearchOptions, SEARCH_OPTIONS, SEARCH_ORDER } from '../../../tactics/search/fields.js';
import { GroupSearch } from '../../../tactics/search/group-search.js';
import { Face } from '../face/face.js';
import { construct, defineFace, method } from '../face/members.js';
import type { Flat, FlatMembers } from '../types.js';
import { type AnyWorld2D, inWorld, unitsOf, WORLD } from '../world.js';
import { FLOOR, type Floor2D } from './floor.js';

const GROUP_SEARCH = record(SEARCH_OPTIONS);
export const CHANCES = listOf(record(CHANCE));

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

export const SEARCH_FACE = defineFace(GroupSearch2D, 'group search', {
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

/** From now on sound also travels along the floor, and with `alerts` so do signals. Returns a function that undoes it. */
export const routeSound = inWorld(routeSound3D, { floor: FLOOR });
