import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { BUILT_IN_CREATURES } from '../creatures/built-in.js';
import { checkCreature, tidyCreature } from '../creatures/creature-file.js';
import { type CreatureEntry, readCreatures } from '../creatures/creature-list.js';
import type { Creature } from '../creatures/species.js';
import { candidatesFor, steerableSpecies } from '../framsbots/cast.js';
import type { CreatureChoice } from '../framsbots/level.js';
import { readGen } from '../genetics/read-gen.js';
import { blame } from '../input/blame.js';
import { InputError } from '../input/input-error.js';
import { suggest } from '../input/suggest.js';
import { quote } from '../input/text.js';
import { isSameFile, overwritingInput, readFileWith } from './files.js';
import { reportError, warn } from './terminal.js';

const BUILT_IN = 'built-in creatures';

const asEntry = (creature: Creature): CreatureEntry => ({ name: creature.name, creature });

const isBuiltInName = (source: string): boolean => !existsSync(source) && !/[./\\]/.test(source);

function builtInCalled(name: string): readonly Creature[] {
  return blame(`there is no file ${quote(name)}`, () => candidatesFor(name, BUILT_IN_CREATURES));
}

const plain = (name: string): string => name.trim().normalize().toLowerCase();

/** By its name or, failing that, by its number from 1. */
function entryCalled(entries: CreatureEntry[], name: string): CreatureEntry {
  const numbers = entries.flatMap((entry, index) => (plain(entry.name) === plain(name) ? [index + 1] : []));
  if (numbers.length > 1) {
    const some = numbers.slice(0, 10).join(', ');
    throw new InputError(`${numbers.length} creatures are called ${quote(name)}; give a number instead: ${some}`);
  }
  const found = entries[(numbers[0] ?? Number(name)) - 1];
  if (found) return found;
  const names = entries.flatMap((entry) => entry.name || []).slice(0, 100);
  const help = names.length > 0 ? suggest(name, names) : `give a number from 1 to ${entries.length}`;
  throw new InputError(`it holds no creature called ${quote(name)}; ${help}`);
}

/** The options that pick a creature and change its steering. */
export interface Picking {
  name?: string;
  bend?: number;
  smoothing?: number;
}

function pick(all: CreatureEntry[], { name, bend, smoothing }: Picking): CreatureEntry[] {
  const entries = name === undefined ? all : [entryCalled(all, name)];
  const steered = (creature: Creature): Creature => ({
    ...creature,
    bend: bend ?? creature.bend,
    smoothing: smoothing ?? creature.smoothing,
  });
  return entries.map((entry) => (entry.creature ? { ...entry, creature: steered(entry.creature) } : entry));
}

/** The creatures in a file, the built-in one of that name, or with no source all the built-in ones. */
export async function loadCreatures(source?: string, picking: Picking = {}): Promise<CreatureEntry[]> {
  if (source === undefined || isBuiltInName(source)) {
    const creatures = source === undefined ? BUILT_IN_CREATURES : builtInCalled(source);
    return blame(source ?? BUILT_IN, () => pick(creatures.map(asEntry), picking));
  }
  const { entries, warnings } = await readFileWith(source, (text) => readCreatures(text, (all) => pick(all, picking)));
  for (const warning of warnings) warn(source, warning);
  return entries;
}

/** Call before writing `out` from `source`. Only a lone creature may be replaced, and only by its own creature file. */
export async function checkSourceSurvives(source: string, out: string, format: string): Promise<void> {
  if (!(await isSameFile(source, out))) return;
  if (format === 'creature' && (await readFileWith(source, readGen)).entries.length === 0) return;
  throw overwritingInput(out);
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
  return entries.map(({ name, line, creature, error }, index) => {
    try {
      if (!creature) throw new InputError(error);
      return work(creature, index);
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      const place = `${name ? quote(name) : `entry ${index + 1}`}${line ? `, which begins on line ${line}` : ''}`;
      reportError(`${source ?? BUILT_IN}: ${place}: ${fault.message}`);
      return { name, valid: false, error: fault.message };
    }
  });
}

/** The one creature of a source, or the one picked, checked. One with no name is called after its file. */
export async function loadOneCreature(source: string, picking?: Picking): Promise<Creature> {
  const entries = await loadCreatures(source, picking);
  return blame(source, () => {
    if (entries.length > 1) {
      const help = '"packhunt train" and "packhunt export" pick one with --name';
      throw new InputError(`it holds ${entries.length} creatures, and this needs just one; ${help}`);
    }
    const [{ creature, error }] = entries;
    if (!creature) throw new InputError(error);
    return checkCreature(tidyCreature({ ...creature, name: creature.name || parse(source).name })).creature;
  });
}

/** For a role in a level: a name stays a name, and a file's creature is carried. */
export async function chooseCreature(source: string): Promise<CreatureChoice> {
  if (isBuiltInName(source)) {
    builtInCalled(source);
    return source;
  }
  const creature = await loadOneCreature(source);
  return blame(source, () => steerableSpecies(creature).creature);
}
