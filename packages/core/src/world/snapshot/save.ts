import { flag, or, record } from '../../fields/checks.js';
import type { OptionsOf } from '../../fields/field.js';
import { saveValue } from '../../fields/saving.js';
import { checkSettings } from '../../senses/settings.js';
import { stateOf } from '../state.js';
import type { World } from '../world.js';
import { FORMAT, HEADER, type Snapshot, VERSION } from './format.js';
import { saveScenery } from './scenery.js';

const SAVE_OPTIONS = {
  /** False leaves out the obstacles that have no owner, for you to add again after loading. */
  scenery: or(flag, true),
};

/** What `saveWorld` takes. */
export interface SaveOptions extends OptionsOf<typeof SAVE_OPTIONS> {}

const checkOptions = record(SAVE_OPTIONS);

/** The whole state of a world as plain data, fit for `JSON.stringify`. */
export function saveWorld(world: World, options: SaveOptions = {}): Snapshot {
  const state = stateOf(world);
  // `worlds.map(saveWorld)` passes an index here.
  const { scenery } = checkOptions(typeof options === 'number' ? {} : (options ?? {}), '');
  state.assertIdle();
  const saved = {
    format: FORMAT,
    version: VERSION,
    ...(state.rays.test && { hasRaycast: true }),
    agents: Array.from(state.members, ({ id, slot, settings }) => ({
      id,
      settings: saveValue(checkSettings, settings),
      ...state.agents.cells.save(slot),
    })),
    ...saveScenery(state, scenery),
    ...state.stored.save(),
    attachments: saveValue(HEADER.attachments, [...state.attachments.save()]),
  };
  return saved;
}
