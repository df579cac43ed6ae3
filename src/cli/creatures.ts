import { existsSync } from 'node:fs';
import { BUILT_IN_CREATURES } from '../creatures/built-in.js';
import { type CreatureEntry, checkCreature, readCreatures } from '../creatures/creature-file.js';
import type { Creature } from '../creatures/species.js';
import { candidatesFor } from '../framsbots/cast.js';
import type { CreatureChoice } from '../framsbots/level.js';
import { blame } from '../input/blame.js';
import { InputError } from '../input/input-error.js';
import { suggest } from '../input/suggest.js';
import { quote } from '../input/text.js';
import { readFileWith } from './files.js';
import { note, reportError } from './terminal.js';

const asEntry = (creature: Creature): CreatureEntry => ({ name: creature.name, creature });

const isBuiltInName = (source: string): boolean => !existsSync(source) && !/[./\\]/.test(source);

function builtInCalled(name: string): readonly Creature[] {
  return blame(`there is no file ${quote(name)}`, () => candidatesFor(name, BUILT_IN_CREATURES));
}

/** The creatures in a file, the built-in one of that name, or with no source all the built-in ones. */
export async function loadCreatures(source?: string): Promise<CreatureEntry[]> {
  if (source === undefined) return BUILT_IN_CREATURES.map(asEntry);
  if (isBuiltInName(source)) return builtInCalled(source).map(asEntry);
  const { entries, warnings } = await readFileWith(source, readCreatures);
  for (const warning of warnings) note(`warning: ${source}: ${warning}`);
  return entries;
}

export interface Refusal {
  name: string;
  valid: false;
  error: string;
}

/** Runs `work` on each creature. One that fails is reported by name, and the rest still run. */
export function forEachCreature<T>(
  source: string | undefined,
  entries: CreatureEntry[],
  work: (creature: Creature, index: number) => T,
): (T | Refusal)[] {
  return entries.map(({ name, creature, error }, index) => {
    try {
      if (!creature) throw new InputError(error);
      return work(creature, index);
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      reportError(`${source ?? 'built-in creatures'}: ${name ? quote(name) : `entry ${index + 1}`}: ${fault.message}`);
      return { name, valid: false, error: fault.message };
    }
  });
}

function entryCalled(entries: CreatureEntry[], name: string): CreatureEntry {
  const found = entries.find((entry) => entry.name.trim().toLowerCase() === name.trim().toLowerCase());
  if (found) return found;
  const names = entries.map((entry) => entry.name);
  throw new InputError(`it holds no creature called ${quote(name)}; ${suggest(name, names)}`);
}

/** The one creature of a source, or the one of that name, checked. */
export async function loadOneCreature(source: string, name?: string): Promise<Creature> {
  const entries = await loadCreatures(source);
  return blame(source, () => {
    if (name === undefined && entries.length > 1) {
      const help = '"packhunt train" and "packhunt export" pick one with --name';
      throw new InputError(`it holds ${entries.length} creatures, and this needs just one; ${help}`);
    }
    const { creature, error } = name === undefined ? entries[0] : entryCalled(entries, name);
    if (!creature) throw new InputError(error);
    return checkCreature(creature).creature;
  });
}

/** For a role in a level: a name stays a name, and a file's creature is carried. */
export async function chooseCreature(source: string): Promise<CreatureChoice> {
  if (!isBuiltInName(source)) return loadOneCreature(source);
  builtInCalled(source);
  return source;
}
