import * as z from 'zod';
import { DEATHS, EDGES, type Level, MODES, TERRAINS } from '../../src/framsbots/internal.js';
import { Store } from '../store/store.js';

export interface Draft {
  id: number;
  /** It need not be playable. */
  level: Level;
  /** If not, it is a built-in or blank level, and is dropped once another is opened. */
  own: boolean;
}

// Only what the editor cannot draw without. A draft that a later rule refuses still opens, and says why.
const draftSchema = z.object({
  id: z.number(),
  level: z.looseObject({
    name: z.string(),
    mode: z.enum(MODES),
    size: z.number(),
    edge: z.enum(EDGES),
    terrain: z.enum(TERRAINS),
    enemies: z.number(),
    dead: z.enum(DEATHS),
  }),
  own: z.boolean(),
});

/** The levels that were worked on in this browser, latest first. */
export const draftStore = (): Store<Draft[]> =>
  new Store<Draft[]>({ name: 'level-drafts', version: 1, empty: [], read: (data) => z.array(draftSchema).parse(data) });
