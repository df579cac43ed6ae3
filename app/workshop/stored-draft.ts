import * as z from 'zod';
import type { Creature } from '../../src/creatures/internal.js';
import { CREATURE_STORES, keptCreature } from '../store/kept-creatures.js';
import { Store } from '../store/store.js';
import { isSame } from './examine.js';
import { lendToShelf } from './shelf.js';
import { STARTING_SHAPES } from './starters.js';

const MEANS = ['typing', 'shaping', 'training'] as const;
export type Means = (typeof MEANS)[number];

export interface Version {
  /** It need not be valid. */
  creature: Creature;
  /** If not, it can be had again from where it was opened. */
  changed: boolean;
  /** What last changed its genotype. */
  madeBy?: Means;
  /** The `buildOf` the body that its brain was trained in, once the genotype has been edited since. */
  trainedBuild?: string;
}

const versionSchema = z.object({
  creature: keptCreature,
  changed: z.boolean(),
  madeBy: z.enum(MEANS).optional(),
  trainedBuild: z.string().optional(),
});

export const draftStore = (): Store<Version> =>
  new Store<Version>({
    name: 'workshop-draft',
    version: 1,
    empty: { creature: STARTING_SHAPES[0].creature, changed: false },
    read: (data) => versionSchema.parse(data),
    merge(ours, theirs) {
      if (!ours.changed) return theirs;
      if (theirs.changed && !isSame(ours.creature, theirs.creature)) lendToShelf(theirs.creature, 'Set aside');
      return ours;
    },
    group: CREATURE_STORES,
  });

/** The draft that was changed last, in any tab. */
export const storedDraft = draftStore();
