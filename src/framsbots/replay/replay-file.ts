import * as z from 'zod';
import { CARRIED_CREATURE, storedCreature } from '../../creatures/creature-file.js';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import { blame } from '../../input/blame.js';
import {
  expecting,
  fieldsOf,
  headerOf,
  isRecord,
  listOf,
  numberFrom,
  wholeNumberFrom,
  wordFrom,
} from '../../input/fields.js';
import { fieldsIn } from '../../input/file-kind.js';
import { InputError } from '../../input/input-error.js';
import { validate } from '../../input/validate.js';
import { checkBalance, SETUP_FIELDS } from '../game-options.js';
import { checkPlayable, LEVEL_FILE, storedLevel } from '../level-file.js';
import { ORDER_KINDS, type Order } from '../orders.js';
import { PLAYERS } from '../play-out.js';
import { HORIZON } from '../terrain/solids.js';
import type { Replay } from './replay.js';

const VERSION = 2;

export const REPLAY_LIMITS = {
  seconds: 4 * 3600,
  orders: 90_000,
  creatures: 100,
} as const;

const tick = wholeNumberFrom(0, REPLAY_LIMITS.seconds * TICKS_PER_SECOND);
const coordinate = numberFrom(-HORIZON, HORIZON);
const order = z
  .tuple([tick, coordinate, coordinate, wordFrom(ORDER_KINDS).optional()], expecting('[tick, x, z]'))
  .transform(([tick, x, z, kind = 'walk']): Order => ({ kind, tick, x, z }));
const hash = z.string(expecting('16 hexadecimal digits')).regex(/^[0-9a-f]{16}$/);
const hashPrefix = z.string(expecting('2 to 16 hexadecimal digits')).regex(/^(?:[0-9a-f]{2}){1,8}$/);

const REPLAY_FILE = fieldsOf({
  ...headerOf(VERSION),
  level: LEVEL_FILE,
  creatures: listOf(CARRIED_CREATURE, 0, REPLAY_LIMITS.creatures).describe('Those that the level names.'),
  ...SETUP_FIELDS,
  player: wordFrom(PLAYERS).optional(),
  ticks: tick.describe('Its length, in hundredths of a second.'),
  orders: listOf(order, 0, REPLAY_LIMITS.orders),
  hashes: listOf(hashPrefix, 1, REPLAY_LIMITS.seconds + 1).describe('At each whole second, from second 0.'),
  finalHash: hash,
});

/** Version 1 names no pursuit, since there was only the first. As everywhere, a field's name may be in any case. */
function upgraded(fields: unknown): unknown {
  if (!isRecord(fields)) return fields;
  const version = Object.keys(fields).find((name) => name.toLowerCase() === 'version');
  return version && fields[version] === 1 ? { pursuit: 1, ...fields, [version]: VERSION } : fields;
}

function checkTimeline({ orders, ticks, hashes }: Replay): void {
  const stray = orders.findIndex(({ tick }, at) => tick > ticks || tick < (orders[at - 1]?.tick ?? 0));
  if (stray >= 0) throw new InputError(`orders[${stray}]: its tick is out of order, or after the last, ${ticks}`);
  const wanted = Math.floor(ticks / TICKS_PER_SECOND) + 1;
  if (hashes.length !== wanted)
    throw new InputError(`hashes: ${ticks} ticks need ${wanted}, and it has ${hashes.length}`);
}

/** Reads a replay file, as text or parsed. Throws an `InputError` that names the field or line at fault. */
export function readReplay(source: string | object): Replay {
  const value = fieldsIn(source, { kind: 'replay', version: VERSION });
  const file = validate(REPLAY_FILE, upgraded(value));
  const { level, creatures: roster, seed, lives, pursuit, physics, orders, ticks, hashes, finalHash } = file;
  const balance = checkBalance(file.balance, pursuit);
  const replay = { setup: { level, seed, lives, pursuit, balance, physics, roster }, orders, ticks, hashes, finalHash };
  checkTimeline(replay);
  blame('level', () => checkPlayable(level, roster, physics));
  return file.player ? { ...replay, player: file.player } : replay;
}

/** The fields of a replay's file. Throws an `InputError` if it is too long to be read again. */
export function storedReplay(replay: Replay) {
  const { setup, orders, ticks, hashes, finalHash, player } = replay;
  const { level, roster, seed, lives, pursuit, physics, balance } = setup;
  const stored = {
    version: VERSION,
    level: storedLevel(level),
    creatures: roster.map(storedCreature),
    seed,
    lives,
    pursuit,
    physics,
    balance,
    ...(player && { player }),
    ticks,
    orders: orders.map(({ kind, tick, x, z }) => (kind === 'walk' ? [tick, x, z] : [tick, x, z, kind])),
    hashes,
    finalHash,
  };
  blame('this game cannot be saved as a replay', () => validate(REPLAY_FILE, stored));
  return stored;
}

/** The text of a replay file, a field to a line. Throws an `InputError` if it is too long to be read again. */
export function writeReplay(replay: Replay): string {
  const lines = Object.entries(storedReplay(replay)).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
