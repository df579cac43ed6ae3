import { BUILT_IN_CREATURES, type Creature } from '../../src/creatures/internal.js';
import { forgetCreature, freeName, keepCreature, keptCreatures } from '../store/kept-creatures.js';
import { behaviourOf, isSame } from './examine.js';
import { shelve } from './shelf.js';

/** Adds to the user's creatures. Another of the same name goes on the shelf. Returns whether the browser kept it. */
export function keep(creature: Creature): boolean {
  const namesake = keptCreatures.get().find(({ name }) => name === creature.name);
  if (namesake && !isSame(namesake, creature)) shelve(namesake, 'Replaced in your creatures');
  return keepCreature(creature);
}

/** Makes a creature one that the game can ask for by name, and replaces no other. Returns that name. */
export function keepBeside(creature: Creature): string {
  if (BUILT_IN_CREATURES.some((builtIn) => isSame(builtIn, creature))) return creature.name;
  const others = keptCreatures.get().filter((kept) => behaviourOf(kept) !== behaviourOf(creature));
  const name = freeName(creature.name, others);
  keepCreature({ ...creature, name });
  return name;
}

export function forget(creature: Creature): void {
  shelve(creature, 'Removed from your creatures');
  forgetCreature(creature.name);
}
