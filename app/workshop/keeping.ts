import { BUILT_IN_CREATURES, type Creature } from '../../src/creatures/internal.js';
import { behaviourOf, freeName, keptCreatures } from '../store/kept-creatures.js';
import { isSame } from './examine.js';
import { shelve } from './shelf.js';

/** Adds to the user's creatures. Another of the same name goes on the shelf. Returns whether the browser kept it. */
export function keep(creature: Creature): boolean {
  return keptCreatures.update((all) => {
    const namesake = all.find(({ name }) => name === creature.name);
    if (namesake && !isSame(namesake, creature)) shelve(namesake, 'Replaced in your creatures');
    return [...all.filter((kept) => kept !== namesake), creature];
  });
}

/** Makes a creature one that the game can ask for by name, and replaces no other. Returns that name. */
export function keepBeside(creature: Creature): string {
  if (BUILT_IN_CREATURES.some((builtIn) => isSame(builtIn, creature))) return creature.name;
  let { name } = creature;
  keptCreatures.update((all) => {
    name = freeName(
      name,
      all.filter((kept) => behaviourOf(kept) !== behaviourOf(creature)),
    );
    return [...all.filter((kept) => kept.name !== name), { ...creature, name }];
  });
  return name;
}

/** Moves a kept creature to the shelf. Returns whether the browser kept the move; if not, a reload undoes it. */
export function forget(creature: Creature): boolean {
  shelve(creature, 'Removed from your creatures');
  return keptCreatures.update((all) => all.filter((kept) => !isSame(kept, creature)));
}
