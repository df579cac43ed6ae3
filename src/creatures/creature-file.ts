import { grow } from '../genetics/grow.js';
import { LIMITS } from '../genetics/limits.js';
import { blame } from '../input/blame.js';
import { fieldsOf, headerOf, isRecord, linesOf, nameText, numberFrom, wholeNumberFrom } from '../input/fields.js';
import { fieldsIn } from '../input/file-kind.js';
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

/** Reads the fields of a creature file, without building the creature. */
export function parseCreature(source: string | object): Creature {
  const fields = fieldsIn(source, { kind: 'creature', version: VERSION, arrayForm: Object.keys(FIELDS) });
  return validate(CREATURE_FILE, fields);
}

/** A creature made in code, held to the rules of a file and with the same defaults. Other fields are dropped. */
export const tidyCreature = (creature: Creature): Creature =>
  blame('creature', () => validate(CARRIED_CREATURE, isRecord(creature) ? storedCreature(creature) : creature));

const STEERING = fieldsOf({ bend: FIELDS.bend, distanceWeight: FIELDS.distanceWeight, smoothing: FIELDS.smoothing });

/** Throws an `InputError` if a steering setting is out of its range. */
export function checkSteeringRanges({ bend, distanceWeight, smoothing }: Creature): void {
  validate(STEERING, { bend, distanceWeight, smoothing });
}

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
