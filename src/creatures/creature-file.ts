import { grow } from '../genetics/grow.js';
import { LIMITS } from '../genetics/limits.js';
import { readGen } from '../genetics/read-gen.js';
import { blame } from '../input/blame.js';
import { fieldsOf, headerOf, isRecord, linesOf, nameText, numberFrom, wholeNumberFrom } from '../input/fields.js';
import { fieldsIn } from '../input/file-kind.js';
import { InputError } from '../input/input-error.js';
import { checkText } from '../input/json.js';
import { validate } from '../input/validate.js';
import { PHYSICS, type Physics } from './physics.js';
import { type Creature, DEFAULT_STEERING, type Species, speciesOf } from './species.js';

const VERSION = 1;
export const STEERING_LIMITS = { distanceWeight: 1_000, smoothing: 10_000 } as const;

const HEADER = headerOf(VERSION);
/** In the order of the array form. */
const FIELDS = {
  name: nameText,
  genotype: linesOf(LIMITS.characters).describe('In the f1, f0 or f9 encoding of Framsticks.'),
  bend: wholeNumberFrom(0, LIMITS.neurons - 1)
    .optional()
    .describe('Index of the muscle that steers, among the neurons. A creature needs one to play.'),
  distanceWeight: numberFrom(0, STEERING_LIMITS.distanceWeight)
    .default(DEFAULT_STEERING.distanceWeight)
    .describe('Softens turns toward far goals, per metre. 0 switches it off.'),
  smoothing: numberFrom(0, STEERING_LIMITS.smoothing)
    .default(DEFAULT_STEERING.smoothing)
    .describe('How many brain steps the bend lags behind. Raise it when turns are unsteady.'),
};

/** Just what is stored, in the order in which it is written. */
export const storedCreature = ({ name, genotype, bend, distanceWeight, smoothing }: Creature): Creature => ({
  name,
  genotype,
  ...(bend !== undefined && { bend }),
  distanceWeight,
  smoothing,
});

export const CREATURE_FILE = fieldsOf({ ...HEADER, ...FIELDS }).transform(storedCreature);
/** A creature within another file. A whole creature file may be pasted there. */
export const CARRIED_CREATURE = fieldsOf({ ...HEADER, version: HEADER.version.optional(), ...FIELDS }).transform(
  storedCreature,
);

function parseCreature(source: string | object): Creature {
  const fields = fieldsIn(source, { kind: 'creature', version: VERSION, arrayForm: Object.keys(FIELDS) });
  return validate(CREATURE_FILE, fields);
}

/** A creature made in code, held to the rules of a file and with the same defaults. Other fields are dropped. */
export const tidyCreature = (creature: Creature): Creature =>
  blame('creature', () => validate(CARRIED_CREATURE, isRecord(creature) ? storedCreature(creature) : creature));

/** `speciesOf`, with a fault in the genotype blamed on that field. */
export function checkCreature(creature: Creature, physics: Physics = PHYSICS): Species {
  const model = blame('genotype', () => grow(creature.genotype));
  return speciesOf(creature, physics, model);
}

/** Reads a creature file, as text or parsed. Throws an `InputError` unless the creature can be built. */
export function readCreature(source: string | object): Creature {
  return checkCreature(parseCreature(source)).creature;
}

/** The text of a creature file. */
export function writeCreature(creature: Creature): string {
  return `${JSON.stringify({ version: VERSION, ...tidyCreature(creature) }, null, 2)}\n`;
}

/** A creature that may yet fail to grow, or the reason why an entry has none. */
export type CreatureEntry = {
  name: string;
  /** Where it begins, in a `.gen` file. */
  line?: number;
} & ({ creature: Creature; error?: undefined } | { creature?: undefined; error: string });

export interface CreatureList {
  /** At least one, in file order. */
  entries: CreatureEntry[];
  /** What was left unread, such as an `#include`. Fit to show. */
  warnings: string[];
}

const LEADING_COMMENT = /\s*(?:\/\/[^\r\n]*|\/\*[\s\S]*?\*\/)/y;

function isJson(text: string): boolean {
  let start = 0;
  for (LEADING_COMMENT.lastIndex = 0; LEADING_COMMENT.test(text); ) start = LEADING_COMMENT.lastIndex;
  return /^\s*[{[]/.test(text.slice(start));
}

const isBareGenotype = (text: string): boolean => /^(?:\/\/\w|\/\*\w\*\/|[^\s#:X]*X)/.test(text);

const entryOf = (name: string, genotype: string): CreatureEntry => ({
  name,
  creature: { name, genotype, ...DEFAULT_STEERING },
});

/** Lists the creatures in a creature file, a `.gen` file or a bare genotype. Throws an `InputError` if there are none. */
export function readCreatures(text: string): CreatureList {
  checkText(text);
  if (isJson(text)) {
    const creature = parseCreature(text);
    return { entries: [{ name: creature.name, creature }], warnings: [] };
  }
  const { entries, warnings } = readGen(text);
  if (entries.length > 0) {
    return {
      entries: entries.map(({ name, line, genotype, error }) =>
        error === undefined ? { ...entryOf(name, genotype), line } : { name, error },
      ),
      warnings,
    };
  }
  const bare = text.replace(/^[ \t\ufeff]*#.*$/gm, '').trim();
  if (isBareGenotype(bare)) return { entries: [entryOf('', bare)], warnings };
  const help =
    'it holds no creature: a genotype has capital Xs or begins with //0 or /*9*/, a .gen file needs an "org:" entry, and a creature file begins with "{"';
  throw new InputError([help, ...warnings.slice(0, 3)].join('; '));
}
