// A recording's file is little-endian: a header of four 32-bit words, a text in JSON, and then the blocks whose
// lengths that text gives. The text and each block are padded to eight bytes.

import {
  ArgumentError,
  anything,
  flag,
  listOf,
  numberList,
  object,
  optional,
  or,
  positive,
  record,
  refuse,
  text,
  whole,
} from '../fields/checks.js';
import { checksumOf } from '../navigation/floor/bake.js';
import { CALL, ENTRY_LENGTHS, takesValue } from './log.js';
import { migrateRun } from './migrate.js';
import type { Reel, Run } from './reel.js';

/** "PHRC". */
const MAGIC = 0x43524850;
/** Version 1 is laid out alike. Its snapshots and calls are older, and are migrated as they are read. */
const VERSION = 2;
// The header's words after the magic. The checksum covers all that follows it.
const VERSION_WORD = 1;
const CHECKSUM_WORD = 2;
const TEXT_LENGTH_WORD = 3;
const HEADER_BYTES = 16;

const padded = (bytes: number): number => 8 * Math.ceil(bytes / 8);
const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** JSON has no infinity. A recording holds no object of the game's, so this one cannot be mistaken. */
const writeInfinity = (_: string, value: unknown): unknown =>
  value === Infinity || value === -Infinity ? { infinity: Math.sign(value) } : value;

function readInfinity(_: string, value: unknown): unknown {
  const sign = (value as { infinity?: unknown } | null)?.infinity;
  return typeof sign === 'number' ? sign * Infinity : value;
}

const checkText = record({
  is2D: optional(flag),
  unit: record({ perMetre: positive, name: text }),
  eventNames: listOf(text),
  meshes: listOf(numberList),
  floorBytes: listOf(whole),
  recipes: or(listOf(object), []),
  runs: listOf(record({ snapshot: object, values: listOf(anything), logBytes: whole })),
});

export function writeReel({ is2D, unit, eventNames, meshes, recipes, floors, runs }: Reel): Uint8Array {
  const described = {
    is2D,
    unit,
    eventNames,
    meshes,
    recipes,
    floorBytes: floors.map(({ length }) => length),
    runs: runs.map(({ snapshot, values, numbers }) => ({ snapshot, values, logBytes: numbers.byteLength })),
  };
  const json = new TextEncoder().encode(JSON.stringify(described, writeInfinity));
  const blocks = [json, ...floors, ...runs.map(({ numbers }) => bytesOf(numbers))];
  const file = new Uint8Array(blocks.reduce((sum, { length }) => sum + padded(length), HEADER_BYTES));
  let offset = HEADER_BYTES;
  for (const block of blocks) {
    file.set(block, offset);
    offset += padded(block.length);
  }
  const words = new Int32Array(file.buffer);
  words.set([MAGIC, VERSION, 0, json.length]);
  words[CHECKSUM_WORD] = checksumOf(words.subarray(CHECKSUM_WORD + 1));
  return file;
}

/** Runs work that rests on what a file says. Whatever goes wrong in it is the file's fault. */
export function blamingFile<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw Object.assign(new ArgumentError('recording', `is damaged: ${(error as Error).message}`), { cause: error });
  }
}

/** After this, the log can be walked. */
function checkLog({ numbers, values }: Run): void {
  let [at, taken] = [0, 0];
  while (at < numbers.length) {
    const kind = numbers[at];
    if (kind === CALL && !Array.isArray(values[taken])) refuse('call', 'an array', values[taken]);
    at += ENTRY_LENGTHS[kind] ?? refuse('entry', 'of a kind that this version knows', kind);
    taken += +takesValue(kind);
  }
  if (at > numbers.length || taken !== values.length) throw new Error('its log does not add up');
}

function readBody(buffer: ArrayBuffer, textLength: number): Reel {
  let offset = HEADER_BYTES;
  function take(length: number): Uint8Array {
    if (length < 0 || offset + length > buffer.byteLength) throw new Error('a block runs past its end');
    const block = new Uint8Array(buffer, offset, length);
    offset += padded(length);
    return block;
  }
  const json = JSON.parse(new TextDecoder().decode(take(textLength)), readInfinity);
  const { floorBytes, runs: described, ...rest } = checkText(json, '');
  const floors = floorBytes.map(take);
  const runs = described.map(({ logBytes, ...run }) => {
    const numbers = new Float64Array(buffer, take(logBytes).byteOffset, Math.floor(logBytes / 8));
    return { ...run, numbers } as unknown as Run;
  });
  runs.forEach(checkLog);
  // Version 1 shows a 2D world only by its unit, so one of a unit to the metre opens as its 3D twin.
  const is2D = rest.is2D ?? rest.unit.name === 'units';
  return { ...rest, is2D, floors, runs: runs.map(migrateRun) } as Reel;
}

export function readReel(file: Uint8Array | ArrayBuffer): Reel {
  const isBytes = ArrayBuffer.isView(file) || file instanceof ArrayBuffer;
  if (!isBytes) refuse('recording', 'the bytes that recording.save() gave', file);
  // The copy is aligned, and is ours to keep.
  const { buffer } = new Uint8Array(ArrayBuffer.isView(file) ? bytesOf(file) : new Uint8Array(file));
  const words = new Int32Array(buffer, 0, Math.floor(buffer.byteLength / 4));
  if (words[0] !== MAGIC) throw new ArgumentError('recording', 'is not a file that a Packhunt recorder saved');
  const version = words[VERSION_WORD];
  if (version > VERSION) {
    throw new ArgumentError(
      'recording',
      `is of version ${version}, which needs a later packhunt; this reads 1 to ${VERSION}`,
    );
  }
  const isWhole = buffer.byteLength >= HEADER_BYTES && buffer.byteLength % 8 === 0 && version >= 1;
  if (!isWhole || words[CHECKSUM_WORD] !== checksumOf(words.subarray(CHECKSUM_WORD + 1))) {
    throw new ArgumentError('recording', 'is damaged or cut short');
  }
  return blamingFile(() => readBody(buffer, words[TEXT_LENGTH_WORD]));
}
