import * as z from 'zod';
import type { Creature } from '../../src/creatures/internal.js';
import { behaviourOf, CREATURE_STORES, keptCreature } from '../store/kept-creatures.js';
import { unionOf } from '../store/merge.js';
import { Store } from '../store/store.js';
import { isSame } from './examine.js';

/** A creature that something took the place of. */
export interface Shelved {
  creature: Creature;
  /** Such as "Before training". */
  reason: string;
}

/** Browsers store about five million characters for a site, and the kept creatures need most of that. */
export const SHELF_LIMITS = { entries: 40, characters: 1_500_000 };

const shelfSchema = z.array(z.object({ creature: keptCreature, reason: z.string() }));

/** Whatever the workshop replaced or removed, newest first. */
export const shelf = new Store<Shelved[]>({
  name: 'workshop-shelf',
  version: 1,
  empty: [],
  read: (data) => shelfSchema.parse(data),
  merge: (ours, theirs) => unionOf(ours, theirs, ({ creature }) => creature.name + behaviourOf(creature)),
  group: CREATURE_STORES,
});

/**
 * The shelf with one more at its front, and without a twin of it or the oldest that no longer fit. In its older half, a
 * creature that cannot be steered goes before one that was trained.
 */
export function withShelved(shelf: readonly Shelved[], added: Shelved): Shelved[] {
  let all = [added, ...shelf.filter(({ creature }) => !isSame(creature, added.creature))];
  const untrained = all.findLastIndex(({ creature }) => creature.bend === undefined);
  if (all.length > SHELF_LIMITS.entries && untrained >= SHELF_LIMITS.entries / 2) all = all.toSpliced(untrained, 1);
  let characters = 0;
  return all.filter(({ creature }, index) => {
    const fits = index < SHELF_LIMITS.entries && characters + creature.genotype.length <= SHELF_LIMITS.characters;
    if (fits) characters += creature.genotype.length;
    return fits || index === 0;
  });
}

export function shelve(creature: Creature, reason: string): void {
  shelf.update((before) => withShelved(before, { creature, reason }));
}

/** Shelves a creature for a while, until `unshelve`. One that is there already stays, for the reason that it has. */
export function lendToShelf(creature: Creature, reason: string): void {
  shelf.update((before) =>
    before.some((each) => isSame(each.creature, creature)) ? before : withShelved(before, { creature, reason }),
  );
}

/** Takes a creature off the shelf, if it is there for this reason. */
export function unshelve(creature: Creature, reason: string): void {
  shelf.update((before) => before.filter((each) => each.reason !== reason || !isSame(each.creature, creature)));
}
