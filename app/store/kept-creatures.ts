import * as z from 'zod';
import { BUILT_IN_CREATURES, type Creature } from '../../src/creatures/internal.js';
import { RANDOM } from '../../src/framsbots/internal.js';
import { FILE_LIMITS } from '../../src/input/internal.js';
import { unionOf } from './merge.js';
import { Store } from './store.js';

/** Only the shape is checked. A creature that no longer builds stays in the list, and says why when it is chosen. */
export const keptCreature = z.looseObject({
  name: z.string(),
  genotype: z.string(),
  bend: z.number().optional(),
  distanceWeight: z.number(),
  smoothing: z.number(),
});

/** A level matches these in any letter case. */
const RESERVED = new Set([RANDOM, ...BUILT_IN_CREATURES.map(({ name }) => name.toLowerCase())]);
/** Enough for a space and any number that `freeName` adds. */
const SUFFIX_CHARACTERS = 8;

/** The group of the stores between which creatures move. */
export const CREATURE_STORES = 'creatures';

/** Equal for creatures that move alike, whatever their names. */
export const behaviourOf = ({ genotype, bend, distanceWeight, smoothing }: Creature): string =>
  JSON.stringify([genotype, bend, distanceWeight, smoothing]);

const stemOf = (name: string): string =>
  name.replace(/ \d+$/, '').slice(0, FILE_LIMITS.nameCharacters - SUFFIX_CHARACTERS);

/** `wanted` if neither the game nor any of `others` uses it, and else the first such name with a number after it. */
export function freeName(wanted: string, others: readonly Creature[]): string {
  const isTaken = (name: string): boolean =>
    RESERVED.has(name.trim().toLowerCase()) || others.some((other) => other.name === name);
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${stemOf(wanted)} ${number}`;
  return name;
}

/** Stored data may hold a creature under a built-in one's name, which would hide that one. */
function withFreeNames(stored: Creature[]): Creature[] {
  const all = [...stored];
  stored.forEach((creature, index) => {
    all[index] = { ...creature, name: freeName(creature.name, all.toSpliced(index, 1)) };
  });
  return all;
}

/** The user's own creatures, oldest first. None shares its name with another, or with a built-in one. */
export const keptCreatures = new Store<Creature[]>({
  name: 'creatures',
  version: 1,
  empty: [],
  read: (data) => withFreeNames(z.array(keptCreature).parse(data)),
  merge(ours, theirs) {
    // One that was merged before may have got a number then.
    const keyOf = (creature: Creature): string => stemOf(creature.name) + behaviourOf(creature);
    const all = [...ours];
    for (const creature of unionOf(ours, theirs, keyOf).slice(ours.length))
      all.push({ ...creature, name: freeName(creature.name, all) });
    return all;
  },
  group: CREATURE_STORES,
});
