import * as z from 'zod';
import type { Creature } from '../../src/creatures/species.js';
import { FILE_LIMITS } from '../../src/input/limits.js';
import { forgetCreature, keepCreature, keptCreature, keptCreatures } from '../store/kept-creatures.js';
import { Store } from '../store/store.js';
import { isSame } from './examine.js';
import { type Shelved, withShelved } from './shelf.js';
import { STARTERS } from './starters.js';

const draftSchema = z.object({ creature: keptCreature, changed: z.boolean() });
const shelfSchema = z.array(z.object({ creature: keptCreature, reason: z.string() }));

interface Draft {
  /** It need not be valid. */
  creature: Creature;
  /** If not, it can be had again from where it was opened. */
  changed: boolean;
}

/** The creature being worked on. */
export const draft = new Store<Draft>({
  name: 'workshop-draft',
  version: 1,
  empty: { creature: STARTERS[0].creature, changed: false },
  read: (data) => draftSchema.parse(data),
});

/** Whatever the workshop replaced or removed, newest first. */
export const shelf = new Store<Shelved[]>({
  name: 'workshop-shelf',
  version: 1,
  empty: [],
  read: (data) => shelfSchema.parse(data),
});

export function shelve(creature: Creature, reason: string): void {
  shelf.update((before) => withShelved(before, { creature, reason }));
}

export function editDraft(change: Partial<Creature>): void {
  draft.update(({ creature }) => ({ creature: { ...creature, ...change }, changed: true }));
}

/** Makes a creature the draft. Work on the one before goes on the shelf. */
export function openDraft(opened: Creature, { changed = false } = {}): void {
  const before = draft.get();
  if (before.changed) shelve(before.creature, 'Set aside');
  // A text area has only LF, and a fault's offset must count in what it shows.
  const genotype = opened.genotype.replace(/\r\n?/g, '\n');
  draft.set({ creature: { ...opened, name: opened.name.slice(0, FILE_LIMITS.nameCharacters), genotype }, changed });
}

/** Adds to the user's creatures. Another of the same name goes on the shelf. Returns whether the browser kept it. */
export function keep(creature: Creature): boolean {
  const namesake = keptCreatures.get().find(({ name }) => name === creature.name);
  if (namesake && !isSame(namesake, creature)) shelve(namesake, 'Replaced in your creatures');
  return keepCreature(creature);
}

export function forget(creature: Creature): void {
  shelve(creature, 'Removed from your creatures');
  forgetCreature(creature.name);
}
