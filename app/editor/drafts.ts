import * as z from 'zod';
import { DEATHS, EDGES, type Level, MODES, storedLevel, TERRAINS } from '../../src/framsbots/internal.js';
import { unionOf } from '../store/merge.js';
import { Store } from '../store/store.js';

const HUNT_PARTS = ['pack', 'night'] as const;
export type HuntPart = (typeof HUNT_PARTS)[number];

export interface Draft {
  id: number;
  /** It need not be playable. */
  level: Level;
  /** If not, it is a built-in or blank level, and is dropped once another is opened. */
  own: boolean;
  /** The pack and the night as they were when each was last switched off, with the level's size then. */
  switchedOff?: Partial<Record<HuntPart, { size: number; fields: object }>>;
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
  switchedOff: z
    .partialRecord(z.enum(HUNT_PARTS), z.object({ size: z.number(), fields: z.looseObject({}) }))
    .optional(),
});

/** Equal for two levels whose files are. */
export const textOf = (level: Level): string => JSON.stringify(storedLevel(level));

export const nextId = (drafts: Draft[]): number => drafts.reduce((most, { id }) => Math.max(most, id), 0) + 1;

function merge(ours: Draft[], theirs: Draft[]): Draft[] {
  const own = ours.filter((draft) => draft.own);
  const added = unionOf(own, theirs, ({ level }) => textOf(level)).slice(own.length);
  return [...ours, ...added.map((draft, index) => ({ ...draft, id: nextId(ours) + index }))];
}

export const draftStore = (): Store<Draft[]> =>
  new Store<Draft[]>({
    name: 'level-drafts',
    version: 1,
    empty: [],
    read: (data) => z.array(draftSchema).parse(data),
    merge,
  });

/** The levels that were worked on in this browser, latest first. */
export const levelDrafts = draftStore();
