import { type Creature, type Species, speciesOf } from '../../src/creatures/internal.js';
import { GenotypeError, growNoting, IgnoredParameters, type Model, skippedIn } from '../../src/genetics/internal.js';
import { InputError } from '../../src/input/internal.js';
import { behaviourOf } from '../store/kept-creatures.js';

export const UNNAMED = 'Unnamed';

export interface Fault {
  message: string;
  /** Of the character at fault, if there is one. */
  offset?: number;
}

export interface Span {
  start: number;
  end: number;
}

/** What a valid genotype says to no effect. */
export interface Unused {
  /** Text that is never read. */
  skipped: Span[];
  /** Fit to show. */
  parameters: string[];
}

export type Examined =
  { species: Species; unused: Unused; fault?: undefined } | { species?: undefined; unused?: undefined; fault: Fault };

/** Builds a draft, or tells why not. A `bend` that an edit has left pointing at no bend muscle is left out. */
export function examine({ bend, ...creature }: Creature): Examined {
  try {
    const ignored = new IgnoredParameters();
    const model = growNoting(creature.genotype, ignored);
    const steers = bend !== undefined && model.neurons[bend]?.class === '|';
    return {
      species: speciesOf(steers ? { ...creature, bend } : creature, undefined, model),
      unused: { skipped: skippedIn(creature.genotype), parameters: [...ignored.found] },
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!(error instanceof GenotypeError)) return { fault: { message: error.message } };
    return { fault: { message: `Line ${error.line}, column ${error.column}: ${error.reason}`, offset: error.offset } };
  }
}

export const isSame = (a: Creature, b: Creature): boolean => a.name === b.name && behaviourOf(a) === behaviourOf(b);

/** Equal for bodies of one shape and footing, to the centimetre, whatever their brains. */
export const buildOf = ({ parts, joints }: Model): string =>
  [
    ...parts.flatMap(({ position: { x, y, z }, friction }) => [x, y, z, friction].map((n) => Math.round(100 * n))),
    ...joints.flatMap(({ from, to }) => [from, to]),
  ].join();

const count = (items: readonly unknown[], noun: string): string =>
  `${items.length || 'no'} ${noun}${items.length === 1 ? '' : 's'}`;

export const describeModel = ({ parts, joints, neurons }: Model): string =>
  `${count(parts, 'part')}, ${count(joints, 'joint')}, ${count(neurons, 'neuron')}`;
