import * as z from 'zod';
import { BUILT_IN_CREATURES } from '../creatures/built-in.js';
import { PHYSICS } from '../creatures/physics.js';
import { blame } from '../input/blame.js';
import { fieldsOf, isRecord, numberFrom, wholeNumberFrom } from '../input/fields.js';
import { validate } from '../input/validate.js';
import { BALANCE, type Balance, RULE_BALANCE } from './balance.js';
import { frozenFigures, TODAYS_PURSUIT } from './frozen/pursuits.js';
import type { Level } from './level.js';
import { tidyLevel } from './level-file.js';
import type { HuntMode } from './pursuit.js';
import type { Setup } from './set-up.js';

export interface GameOptions {
  level: Omit<Level, 'mode'> & Partial<Pick<Level, 'mode'>>;
  /** A whole number. Default 1. */
  seed?: number;
  /** This one included. Default: those of `balance`. */
  lives?: number;
  /** The figures to change from `BALANCE`. */
  balance?: Partial<Balance>;
  /** @internal A replay brings its own. */
  physics?: Setup['physics'];
  /** @internal */
  roster?: Setup['roster'];
  /** @internal */
  pursuit?: number;
  /** @internal What `loadFrozen` gave for these options. */
  frozen?: HuntMode | undefined;
}

const MAX_LIVES = 1_000_000;
/** Of a physics or balance figure. */
const MAGNITUDE = 10_000_000;

/** Just the figures that `usual` has, and all of them. */
function figuresLike<Figures extends object>(usual: Figures) {
  const figure = numberFrom(-MAGNITUDE, MAGNITUDE);
  const shape = Object.fromEntries(Object.keys(usual).map((name) => [name, figure]));
  return fieldsOf(shape as Record<keyof Figures & string, typeof figure>);
}

/** A game is held to what a replay can carry. There no figure has a default: this release's could make another game. */
export const SETUP_FIELDS = {
  seed: wholeNumberFrom(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  lives: wholeNumberFrom(0, MAX_LIVES),
  pursuit: wholeNumberFrom(1, MAGNITUDE).refine((pursuit) => pursuit <= TODAYS_PURSUIT, {
    error: ({ input }) => `it is ${input}, but this release of Packhunt knows up to ${TODAYS_PURSUIT}; update Packhunt`,
  }),
  physics: figuresLike(PHYSICS),
  // Which figures it must have depends on the pursuit: see `checkBalance`.
  balance: z.unknown().optional(),
};

function usualBalance(pursuit: number): Balance {
  const figures = frozenFigures(pursuit);
  return figures ? ({ ...RULE_BALANCE, ...figures } as Balance) : BALANCE;
}

/** Throws an `InputError` unless a balance has all the figures of the rules and of a pursuit, and no others. */
export const checkBalance = (balance: unknown, pursuit: number): Balance =>
  validate(z.object({ balance: figuresLike(usualBalance(pursuit)) }), { balance }).balance;

const OPTIONS = fieldsOf({
  level: z.unknown().optional(),
  seed: SETUP_FIELDS.seed.default(1),
  lives: SETUP_FIELDS.lives.optional(),
  pursuit: SETUP_FIELDS.pursuit.default(TODAYS_PURSUIT),
  balance: SETUP_FIELDS.balance,
  physics: SETUP_FIELDS.physics.optional(),
  frozen: z.unknown().optional(),
  roster: z.custom<Setup['roster']>().optional(),
});

/** Fills in the defaults. Throws an `InputError` that names the option at fault. */
export function setupOf(options: GameOptions): Setup {
  const given = blame('options', () => validate(OPTIONS, options));
  const { seed, pursuit, balance: changes = {} } = given;
  const figures = isRecord(changes) ? { ...usualBalance(pursuit), ...changes } : changes;
  const balance = blame('options', () => checkBalance(figures, pursuit));
  const { lives = balance.lives, physics = PHYSICS, roster = BUILT_IN_CREATURES } = given;
  return { level: blame('level', () => tidyLevel(options.level)), seed, lives, pursuit, balance, physics, roster };
}
