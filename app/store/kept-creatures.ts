import * as z from 'zod';
import type { Creature } from '../../src/creatures/species.js';
import { Store } from './store.js';

/** Only the shape is checked. A creature that no longer builds stays in the list, and says why when it is chosen. */
export const keptCreature = z.looseObject({
  name: z.string(),
  genotype: z.string(),
  bend: z.number().optional(),
  distanceWeight: z.number(),
  smoothing: z.number(),
});

/** The user's own creatures, oldest first. No two share a name. */
export const keptCreatures = new Store<Creature[]>({
  name: 'creatures',
  version: 1,
  empty: [],
  read: (data) => z.array(keptCreature).parse(data),
});

/** Replaces any creature of the same name. Returns whether the browser kept it. */
export function keepCreature(creature: Creature): boolean {
  return keptCreatures.update((all) => [...all.filter(({ name }) => name !== creature.name), creature]);
}

export function forgetCreature(name: string): void {
  keptCreatures.update((all) => all.filter((creature) => creature.name !== name));
}
