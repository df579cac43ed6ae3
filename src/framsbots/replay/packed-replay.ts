import { fromHex, toHex } from '@exodus/bytes/hex.js';
import { isRecord } from '../../input/fields.js';
import { InputError } from '../../input/input-error.js';
import { parseJson } from '../../input/json.js';
import { damaged, packBytes, unpackBytes, unpackText } from '../../input/packed-text.js';
import { ORDER_KINDS, type Order } from '../orders.js';
import dictionary2 from './link-dictionaries/2.json' with { type: 'json' };
import type { Replay } from './replay.js';
import { REPLAY_LIMITS, readReplay, storedReplay } from './replay-file.js';

// A replay as a link carries it. It names nothing that a later release could retune: the level, the creatures and every
// figure are all in it. They are short because they are compressed against a dictionary of the built-in ones.

/** By the link's version. A dictionary that was released never changes; newer built-ins get a new version. */
const DICTIONARIES: Record<string, string[]> = { 2: dictionary2 };
const VERSION = 2;

/** Discord takes 2,000 characters, and the app's address needs some of those. */
const CHAT_CHARACTERS = 1850;
/** One byte a second still tells, 255 times in 256, the very second at which a game diverged. */
const HASH_BYTES = { whole: 8, short: 1 };

const NEWLINE = 10;
const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const greatestDivisor = (a: number, b: number): number => (b === 0 ? Math.abs(a) : greatestDivisor(b, a % b));

/** Seven bits to a byte, the lowest first. The top bit says that more follow. */
function bytesOf(whole: number): number[] {
  return whole < 128 ? [whole] : [128 + (whole % 128), ...bytesOf(Math.floor(whole / 128))];
}

/** Gives each value's step from the one before as 0, 1, 2, 3… for 0, -1, 1, -2… */
const stepsOf = (values: number[]): number[] =>
  values.map((value, at) => value - (values[at - 1] ?? 0)).map((step) => (step < 0 ? -2 * step - 1 : 2 * step));

function valuesOf(steps: number[]): number[] {
  let value = 0;
  return steps.map((step) => {
    value += step % 2 ? -(step + 1) / 2 : step / 2;
    return value;
  });
}

/** Their count, the centimetres of the grid that they lie on, and then a column each of waits, kinds, x and z. */
function columnsOf(orders: readonly Order[]): number[] {
  const [xs, zs] = (['x', 'z'] as const).map((axis) => orders.map((order) => Math.round(100 * order[axis])));
  const grid = [...xs, ...zs].reduce(greatestDivisor, 0) || 1;
  return [
    orders.length,
    grid,
    ...orders.map(({ tick }, at) => tick - (orders[at - 1]?.tick ?? 0)),
    ...orders.map(({ kind }) => ORDER_KINDS.indexOf(kind)),
    ...[xs, zs].flatMap((column) => stepsOf(column.map((centimetres) => centimetres / grid))),
  ];
}

/** `VERSION`, and then these, packed: the file less its orders and hashes, a line end, the orders, and the hashes. */
export function packReplay(replay: Replay): string {
  const { orders: _, hashes, ...rest } = storedReplay(replay);
  const front = [...encode(JSON.stringify(rest)), NEWLINE, ...columnsOf(replay.orders).flatMap(bytesOf)];
  const dictionary = encode(DICTIONARIES[VERSION].join(''));
  const packWith = (most: number): string => {
    const width = hashes.reduce((least, hash) => Math.min(least, hash.length / 2), most);
    const digits = hashes.map((hash) => hash.slice(0, 2 * width)).join('');
    return VERSION + packBytes(Uint8Array.from([...front, width, ...fromHex(digits)]), dictionary);
  };
  const whole = packWith(HASH_BYTES.whole);
  return whole.length <= CHAT_CHARACTERS ? whole : packWith(HASH_BYTES.short);
}

function fileIn(bytes: Uint8Array): object {
  let at = bytes.indexOf(NEWLINE) + 1;
  if (at === 0) throw damaged();
  const rest = parseJson(new TextDecoder().decode(bytes.subarray(0, at)));
  const next = (): number => {
    for (let whole = 0, unit = 1; at < bytes.length && unit < Number.MAX_SAFE_INTEGER; unit *= 128) {
      whole += (bytes[at] % 128) * unit;
      if (bytes[at++] < 128) return whole;
    }
    throw damaged();
  };
  const [count, grid] = [next(), next()];
  if (!isRecord(rest) || count > REPLAY_LIMITS.orders) throw damaged();
  const [waits, kinds, ...steps] = Array.from({ length: 4 }, () => Array.from({ length: count }, next));
  const [xs, zs] = steps.map((column) => valuesOf(column).map((cells) => (cells * grid) / 100));
  let tick = 0;
  const orders = waits.map((wait, order) => {
    tick += wait;
    return [tick, xs[order], zs[order], ORDER_KINDS[kinds[order]] ?? null];
  });
  const width = next();
  const seconds = (bytes.length - at) / width;
  if (!Number.isInteger(seconds) || seconds > REPLAY_LIMITS.seconds + 1) throw damaged();
  const hashes = Array.from({ length: seconds }, (_, second) =>
    toHex(bytes.subarray(at + second * width, at + (second + 1) * width)),
  );
  return { ...rest, orders, hashes };
}

/** Undoes `packReplay`. Rejects with an `InputError` if it is damaged, too large or not valid. */
export async function unpackReplay(packed: string): Promise<Replay> {
  // Version 1 is the file itself, packed as text, which never begins with a digit.
  const version = /^\d/.exec(packed)?.[0];
  if (!version) return readReplay(await unpackText(packed));
  const dictionary = DICTIONARIES[version];
  if (dictionary) return readReplay(fileIn(unpackBytes(packed.slice(1), encode(dictionary.join('')))));
  if (Number(version) < VERSION) throw damaged();
  throw new InputError(
    `it has version ${version}, but this release of Packhunt reads up to ${VERSION}; update Packhunt`,
  );
}
