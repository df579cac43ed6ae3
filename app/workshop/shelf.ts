import type { Creature } from '../../src/creatures/species.js';
import { isSame } from './examine.js';

/** A creature that something took the place of. */
export interface Shelved {
  creature: Creature;
  /** Such as "Before training". */
  reason: string;
}

/** Browsers store about five million characters for a site, and the kept creatures need most of that. */
export const SHELF_LIMITS = { entries: 40, characters: 1_500_000 };

/** The shelf with one more at its front, and without a twin of it or the oldest that no longer fit. */
export function withShelved(shelf: readonly Shelved[], added: Shelved): Shelved[] {
  let characters = 0;
  return [added, ...shelf.filter(({ creature }) => !isSame(creature, added.creature))].filter(({ creature }, index) => {
    const fits = index < SHELF_LIMITS.entries && characters + creature.genotype.length <= SHELF_LIMITS.characters;
    if (fits) characters += creature.genotype.length;
    return fits || index === 0;
  });
}
