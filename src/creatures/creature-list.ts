import { importWarnings } from '../genetics/compatibility.js';
import { GenotypeError } from '../genetics/genotype-error.js';
import { grow } from '../genetics/grow.js';
import { type GenEntry, readGen } from '../genetics/read-gen.js';
import { InputError } from '../input/input-error.js';
import { checkText } from '../input/json.js';
import { quote } from '../input/text.js';
import { checkSteeringRanges, parseCreature } from './creature-file.js';
import { type Creature, checkBend, DEFAULT_STEERING } from './species.js';

/** A creature that may yet fail to grow, or the reason why an entry has none. */
export type CreatureEntry = {
  name: string;
  /** Where it begins, in a `.gen` file. */
  line?: number;
  /** Whether Packhunt wrote it, so that it is meant to have the shape that it grows here. */
  madeHere?: boolean;
} & ({ creature: Creature; error?: undefined } | { creature?: undefined; error: string });

export interface CreatureList {
  /** At least one, in file order. */
  entries: CreatureEntry[];
  /** What was left unread or may be read otherwise than was meant, such as an `#include`. Fit to show. */
  warnings: string[];
}

const LEADING_COMMENT = /\s*(?:\/\/[^\r\n]*|\/\*[\s\S]*?\*\/)/y;

function isJson(text: string): boolean {
  let start = 0;
  for (LEADING_COMMENT.lastIndex = 0; LEADING_COMMENT.test(text); ) start = LEADING_COMMENT.lastIndex;
  return /^\s*[{[]/.test(text.slice(start));
}

const isBareGenotype = (text: string): boolean => /^(?:\/\/\w|\/\*\w\*\/|[^\s#:X]*X)/.test(text);

/** What is wrong with a creature's steering settings, if anything. A fault in its genotype shows where it is used. */
function steeringFault(creature: Creature): string | undefined {
  try {
    checkSteeringRanges(creature);
    if (creature.bend !== undefined) checkBend(creature.bend, grow(creature.genotype));
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error instanceof GenotypeError ? undefined : error.message;
  }
}

/** Steering that no longer fits, as after an edit in Framsticks, is dropped with a warning. */
function fromGenEntry({ name, line, genotype, error, steering }: GenEntry, warnings: string[]): CreatureEntry {
  if (error !== undefined) return { name, error };
  const plain = { name, genotype, ...DEFAULT_STEERING };
  if (!steering) return { name, line, creature: plain };
  const steered = { ...plain, ...steering };
  const fault = steeringFault(steered);
  if (fault) warnings.push(`the steering settings of ${quote(name)} are left out: ${fault}`);
  return { name, line, madeHere: true, creature: fault ? plain : steered };
}

function listCreatures(text: string): CreatureList {
  if (isJson(text)) {
    const creature = parseCreature(text);
    return { entries: [{ name: creature.name, madeHere: true, creature }], warnings: [] };
  }
  const { entries, warnings } = readGen(text);
  if (entries.length > 0) return { entries: entries.map((entry) => fromGenEntry(entry, warnings)), warnings };
  const genotype = text.replace(/^[ \t\ufeff]*#.*$/gm, '').trim();
  if (isBareGenotype(genotype)) {
    return { entries: [{ name: '', creature: { name: '', genotype, ...DEFAULT_STEERING } }], warnings };
  }
  const help =
    'it holds no creature: a genotype has capital Xs or begins with //0 or /*9*/, a .gen file needs an "org:" entry, and a creature file begins with "{"';
  throw new InputError([help, ...warnings.slice(0, 3)].join('; '));
}

function withBendChecked(entry: CreatureEntry): CreatureEntry {
  const error = entry.creature?.bend === undefined ? undefined : steeringFault(entry.creature);
  return error ? { name: entry.name, line: entry.line, error } : entry;
}

/**
 * Lists the creatures in a creature file, a `.gen` file or a bare genotype. Throws an `InputError` if there are none.
 * `choose` may pick among them and change their steering, before that is checked and they are warned of.
 */
export function readCreatures(text: string, choose = (all: CreatureEntry[]): CreatureEntry[] => all): CreatureList {
  checkText(text);
  const list = listCreatures(text);
  const entries = choose(list.entries).map(withBendChecked);
  const genotypes = entries.flatMap(({ creature, madeHere = false }) => (creature ? { ...creature, madeHere } : []));
  return { entries, warnings: [...list.warnings, ...importWarnings(genotypes)] };
}
