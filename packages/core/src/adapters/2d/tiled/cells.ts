// The tiles of a tile layer, however they were encoded.
import { ArgumentError, between, listOf, object, oneOf, or, refuse, whole } from '../../../fields/checks.js';
import type { Json } from '../level/files.js';
import { CellBudget, type Extent } from '../level/wall-builder.js';

/** A rectangle of cells. A finite layer is one chunk. */
export interface Chunk extends Extent {
  /** Row by row: each cell's global tile id, with its flips in the top bits, or 0. */
  cells: Uint32Array;
}

const FORMATS = { zlib: 'deflate', gzip: 'gzip' } as const;

export const checkCell = (value: unknown, field: string): number => between(0, 2 ** 32 - 1)(whole(value, field), field);
const checkPlace = (value: unknown, field: string): number =>
  Number.isInteger(value) ? between(-1e6, 1e6)(value, field) : refuse(field, 'a whole number', value);

/** Stops once it has more than `most` bytes. */
async function inflate(packed: Uint8Array<ArrayBuffer>, format: CompressionFormat, most: number): Promise<Uint8Array> {
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream(format)).getReader();
  const bytes = new Uint8Array(most + 1);
  let length = 0;
  while (length <= most) {
    const { value } = await reader.read();
    if (!value) return bytes.subarray(0, length);
    bytes.set(value.subarray(0, bytes.length - length), length);
    length += value.length;
  }
  await reader.cancel();
  return bytes;
}

async function unpack(data: string, format: CompressionFormat | undefined, count: number, field: string) {
  if (format && typeof DecompressionStream === 'undefined') {
    const remedy = 'choose CSV as the Tile Layer Format in Map Properties';
    throw new ArgumentError(field, `is compressed, and there is no DecompressionStream here: ${remedy}`);
  }
  try {
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    return format ? await inflate(bytes, format, 4 * count) : bytes;
  } catch {
    throw new ArgumentError(field, 'is damaged, and cannot be unpacked');
  }
}

async function decode(data: unknown, format: CompressionFormat | undefined, count: number, field: string) {
  const wrongCount = (): never => {
    throw new ArgumentError(field, `must hold ${count} tiles, its width times its height`);
  };
  const cells = new Uint32Array(count);
  if (typeof data === 'string') {
    const bytes = await unpack(data, format, count, field);
    if (bytes.length !== 4 * count) wrongCount();
    const view = new DataView(bytes.buffer);
    for (let i = 0; i < count; i++) cells[i] = view.getUint32(4 * i, true);
    return cells;
  }
  if (!Array.isArray(data)) refuse(field, 'an array or base64 text', data);
  if (data.length !== count) wrongCount();
  for (let i = 0; i < count; i++) {
    cells[i] =
      typeof data[i] === 'number' && data[i] >>> 0 === data[i] ? data[i] : checkCell(data[i], `${field}[${i}]`);
  }
  return cells;
}

export class CellReader {
  readonly #budget = new CellBudget();

  async chunksOf(layer: Json, field: string): Promise<Chunk[]> {
    or(oneOf('csv', 'base64'), 'csv')(layer.encoding, `${field}.encoding`);
    if (layer.compression === 'zstd') {
      throw new ArgumentError(
        field,
        'is packed with Zstandard: choose zlib as the Tile Layer Format in Map Properties',
      );
    }
    const format = layer.compression
      ? FORMATS[oneOf('zlib', 'gzip')(layer.compression, `${field}.compression`)]
      : undefined;
    const parts = layer.chunks ? listOf(object)(layer.chunks, `${field}.chunks`) : [layer];
    const chunks: Chunk[] = [];
    for (const [i, { x = 0, y = 0, width, height, data }] of parts.entries()) {
      const path = layer.chunks ? `${field}.chunks[${i}]` : field;
      const [columns, rows] = [whole(width, `${path}.width`), whole(height, `${path}.height`)];
      this.#budget.spend(columns, rows, path);
      const [column, row] = [checkPlace(x, `${path}.x`), checkPlace(y, `${path}.y`)];
      chunks.push({ column, row, columns, rows, cells: await decode(data, format, columns * rows, `${path}.data`) });
    }
    return chunks;
  }
}
