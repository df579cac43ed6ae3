import * as z from 'zod';
import { CARRIED_CREATURE, storedCreature } from '../../creatures/creature-file.js';
import { PHYSICS, TICKS_PER_SECOND } from '../../creatures/physics.js';
import { blame } from '../../input/blame.js';
import { expecting, fieldsOf, headerOf, listOf, numberFrom, wholeNumberFrom, wordFrom } from '../../input/fields.js';
import { InputError } from '../../input/input-error.js';
import { parseJson } from '../../input/json.js';
import { refuseLaterVersion, validate } from '../../input/validate.js';
import { BALANCE } from '../balance.js';
import { checkPlayable, LEVEL_FILE, storedLevel } from '../level-file.js';
import { ORDER_KINDS, type Order } from '../orders.js';
import { HORIZON } from '../terrain/solids.js';
import type { Replay } from './replay.js';

const VERSION = 1;

export const REPLAY_LIMITS = {
  seconds: 4 * 3600,
  orders: 90_000,
  creatures: 100,
  lives: 1_000_000,
  /** Of a physics or balance figure. */
  magnitude: 10_000_000,
} as const;

const tick = wholeNumberFrom(0, REPLAY_LIMITS.seconds * TICKS_PER_SECOND);
const coordinate = numberFrom(-HORIZON, HORIZON);
const order = z
  .tuple([tick, coordinate, coordinate, wordFrom(ORDER_KINDS).optional()], expecting('[tick, x, z]'))
  .transform(([tick, x, z, kind = 'walk']): Order => ({ kind, tick, x, z }));
const hash = z.string(expecting('16 hexadecimal digits')).regex(/^[0-9a-f]{16}$/);

/** Every figure must be there: one taken from this release instead could make another game. */
function figuresLike<Figures extends object>(usual: Figures) {
  const figure = numberFrom(-REPLAY_LIMITS.magnitude, REPLAY_LIMITS.magnitude);
  return fieldsOf(
    Object.fromEntries(Object.keys(usual).map((name) => [name, figure])) as Record<
      keyof Figures & string,
      typeof figure
    >,
  );
}

export const REPLAY_FILE = fieldsOf({
  ...headerOf(VERSION),
  level: LEVEL_FILE,
  creatures: listOf(CARRIED_CREATURE, 0, REPLAY_LIMITS.creatures).describe('Those that the level names.'),
  seed: wholeNumberFrom(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  lives: wholeNumberFrom(0, REPLAY_LIMITS.lives),
  physics: figuresLike(PHYSICS),
  balance: figuresLike(BALANCE),
  ticks: tick.describe('Its length, in hundredths of a second.'),
  orders: listOf(order, 0, REPLAY_LIMITS.orders),
  hashes: listOf(hash, 1, REPLAY_LIMITS.seconds + 1).describe('At each whole second, from second 0.'),
  finalHash: hash,
});

function checkTimeline({ orders, ticks, hashes }: Replay): void {
  const stray = orders.findIndex(({ tick }, at) => tick > ticks || tick < (orders[at - 1]?.tick ?? 0));
  if (stray >= 0) throw new InputError(`orders[${stray}]: its tick is out of order, or after the last, ${ticks}`);
  const wanted = Math.floor(ticks / TICKS_PER_SECOND) + 1;
  if (hashes.length !== wanted)
    throw new InputError(`hashes: ${ticks} ticks need ${wanted}, and it has ${hashes.length}`);
}

/** Throws an `InputError` that names the field or line at fault. */
export function readReplay(text: string): Replay {
  const value = parseJson(text);
  refuseLaterVersion(value, VERSION);
  const {
    level,
    creatures: roster,
    seed,
    lives,
    physics,
    balance,
    orders,
    ticks,
    hashes,
    finalHash,
  } = validate(REPLAY_FILE, value);
  const replay = { setup: { level, seed, lives, balance, physics, roster }, orders, ticks, hashes, finalHash };
  checkTimeline(replay);
  blame('level', () => checkPlayable(level, roster, physics));
  return replay;
}

/** The text of a replay file, a field to a line. Throws an `InputError` if it is too long to be read again. */
export function writeReplay({ setup, orders, ticks, hashes, finalHash }: Replay): string {
  const { level, roster, seed, lives, physics, balance } = setup;
  const stored = {
    version: VERSION,
    level: storedLevel(level),
    creatures: roster.map(storedCreature),
    seed,
    lives,
    physics,
    balance,
    ticks,
    orders: orders.map(({ kind, tick, x, z }) => (kind === 'walk' ? [tick, x, z] : [tick, x, z, kind])),
    hashes,
    finalHash,
  };
  blame('this game cannot be saved as a replay', () => validate(REPLAY_FILE, stored));
  const lines = Object.entries(stored).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
