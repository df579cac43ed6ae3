import { checkCreature } from '../creatures/creature-file.js';
import type { Physics } from '../creatures/physics.js';
import type { Creature, Species } from '../creatures/species.js';
import { blame } from '../input/blame.js';
import { InputError } from '../input/input-error.js';
import { suggest } from '../input/suggest.js';
import { quote } from '../input/text.js';
import { type CreatureChoice, LEVEL_LIMITS, type Level } from './level.js';

/** Who may play each role of a level. A role has several candidates only where the level says `random`. */
export interface Cast {
  player: Species[];
  /** By enemy. */
  enemies: Species[][];
}

export const RANDOM = 'random';

/** The creatures of `roster` that a choice stands for. Names match in any letter case. */
export function candidatesFor(choice: CreatureChoice | undefined, roster: readonly Creature[]): readonly Creature[] {
  if (typeof choice === 'object') return [choice];
  if (roster.length === 0) throw new InputError('there are no creatures to choose from');
  if (choice === undefined) return [roster[0]];
  const wanted = choice.trim().toLowerCase();
  if (wanted === RANDOM) return roster;
  const found = roster.find(({ name }) => name.toLowerCase() === wanted);
  if (found) return [found];
  if (/\.(json|gen|txt)$/.test(wanted))
    throw new InputError(`a level names no other file; paste in what ${quote(choice)} holds`);
  const names = [...roster.map(({ name }) => name), RANDOM];
  throw new InputError(`no built-in creature is called ${quote(choice)}; ${suggest(choice, names)}`);
}

export function steerableSpecies(creature: Creature, physics?: Physics): Species {
  const species = checkCreature(creature, physics);
  if (creature.bend !== undefined) return species;
  throw new InputError(`${quote(creature.name)} has no "bend", so it cannot be steered; "packhunt train" finds one`);
}

function checkTotalSize(roles: Species[][]): void {
  for (const kind of ['parts', 'joints', 'neurons'] as const) {
    const total = roles.reduce(
      (sum, candidates) => sum + Math.max(...candidates.map(({ model }) => model[kind].length)),
      0,
    );
    if (total > LEVEL_LIMITS[kind]) {
      throw new InputError(
        `enemies: the creatures have ${total} ${kind} in all, but the limit is ${LEVEL_LIMITS[kind]}`,
      );
    }
  }
}

/** Throws an `InputError` if a creature is unknown or cannot play, or if together they are too large. */
export function castOf(level: Level, roster: readonly Creature[], physics: Physics): Cast {
  const grown = new Map<Creature, Species>();
  const role = (choice: CreatureChoice | undefined): Species[] =>
    candidatesFor(choice, roster).map((creature) => {
      const species = grown.get(creature) ?? steerableSpecies(creature, physics);
      grown.set(creature, species);
      return species;
    });
  const player = blame('playerCreature', () => role(level.playerCreature));
  const kinds = Array.isArray(level.enemyCreature)
    ? level.enemyCreature.map((choice, index) => blame(`enemyCreature[${index}]`, () => role(choice)))
    : [blame('enemyCreature', () => role(level.enemyCreature as CreatureChoice | undefined))];
  const enemies = Array.from({ length: level.enemies }, (_, index) => kinds[index % kinds.length]);
  checkTotalSize([player, ...enemies]);
  return { player, enemies };
}
