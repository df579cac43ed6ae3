// A baked floor is little-endian: a header of 32-bit words, then its 64-bit sections, then its 32-bit ones.

import { ArgumentError, refuse } from '../../fields/checks.js';
import { checkDoor, Doors } from './doors.js';
import type { GraphParts } from './graph.js';
import { pointAt } from './plane.js';
import { FloorShape, type Polygon } from './shape.js';
import { shapeOf, type Triangles } from './sources.js';
import { checkLink } from './space.js';
import { SEAM } from './stitch.js';

/** "PHFL". */
const MAGIC = 0x4c464850;
const VERSION = 2;
const WIDE_SECTIONS = 5;
/** Magic, version, checksum, the lengths of up to eight sections, and one word of padding. */
const HEADER_WORDS = 12;
const FIRST_LENGTH = 3;

/** FNV-1a, a word at a time. */
export const checksumOf = (words: Int32Array): number =>
  words.reduce((hash, word) => Math.imul(hash ^ word, 0x01000193), 0x811c9dc5 | 0);

/** A floor from obstacles is kept as its polygons: each has its number of corners, then x, y, z and a seal for each. */
function numbersOfPolygons(shape: FloorShape): Float64Array {
  const { mesh } = shape;
  const numbers: number[] = [];
  for (const polygon of shape.polygons()) {
    const sides = mesh.cornersOf(polygon);
    numbers.push(sides.length);
    for (const side of sides) {
      numbers.push(mesh.x[side], mesh.heightAt(polygon, mesh.x[side], mesh.z[side]), mesh.z[side], mesh.isSealed[side]);
    }
  }
  return Float64Array.from(numbers);
}

function* polygonsOf(numbers: Float64Array): Iterable<Polygon> {
  for (let at = 0; at < numbers.length; at += 1 + 4 * numbers[at]) {
    const rows = rowsOf(numbers.subarray(at + 1, at + 1 + 4 * numbers[at]), 4);
    yield { corners: rows.flatMap((row) => [...row.subarray(0, 3)]), walls: rows.map((row) => row[3] === 1) };
  }
}

export function bake({ shape, radius, source }: GraphParts): Uint8Array {
  shape.refresh?.();
  const { doors, links, mesh } = shape;
  const { originX, originZ, spacing, stepHeight, margin, clearance = 0 } = shape.layout;
  const sections = [
    Float64Array.of(originX, originZ, spacing, stepHeight, margin, radius, clearance, mesh.seam),
    source?.positions ?? new Float64Array(0),
    source ? new Float64Array(0) : numbersOfPolygons(shape),
    Float64Array.from(
      doors.settings.flatMap(({ from, to, blocksWalking, muffling }, i) => [
        from.x,
        from.y,
        from.z,
        to.x,
        to.y,
        to.z,
        +doors.open[i],
        +blocksWalking,
        muffling,
      ]),
    ),
    Float64Array.from(
      links.flatMap(({ from, to, metres, oneWay }) => [
        from.x,
        from.y,
        from.z,
        to.x,
        to.y,
        to.z,
        metres ?? 0,
        oneWay ? 1 : 0,
      ]),
    ),
    source?.indices ?? new Int32Array(0),
    Int32Array.from(
      JSON.stringify(doors.settings.map(({ openedBy }) => openedBy)),
      (letter) => letter.codePointAt(0) as number,
    ),
  ];
  const words = new Int32Array(sections.reduce((sum, section) => sum + section.byteLength / 4, HEADER_WORDS));
  words.set([MAGIC, VERSION, 0, ...sections.map((section) => section.length)]);
  let at = HEADER_WORDS;
  for (const section of sections) {
    words.set(new Int32Array(section.buffer, section.byteOffset, section.byteLength / 4), at);
    at += section.byteLength / 4;
  }
  words[2] = checksumOf(words.subarray(FIRST_LENGTH));
  return new Uint8Array(words.buffer);
}

const rowsOf = (numbers: Float64Array, width: number): Float64Array[] =>
  Array.from({ length: numbers.length / width }, (_, row) => numbers.subarray(width * row, width * (row + 1)));

/** Version 1 has a position for each corner of each triangle. */
function sourceOfCorners(corners: Float64Array, indices: Int32Array): Triangles {
  const positions = new Float64Array(3 * indices.reduce((most, vertex) => Math.max(most, vertex + 1), 0));
  for (const [corner, vertex] of indices.entries())
    positions.set(corners.subarray(3 * corner, 3 * corner + 3), 3 * vertex);
  return { positions, indices };
}

export function unbake(baked: Uint8Array | ArrayBuffer): GraphParts {
  if (!ArrayBuffer.isView(baked) && !(baked instanceof ArrayBuffer))
    refuse('baked', 'the bytes that floor.bake() gave', baked);
  // The copy is aligned, and is ours to keep.
  const { buffer, length } = (
    ArrayBuffer.isView(baked) ? new Uint8Array(baked.buffer, baked.byteOffset, baked.byteLength) : new Uint8Array(baked)
  ).slice();
  const words = new Int32Array(buffer, 0, length >> 2);
  const version = words[1];
  if (words[0] !== MAGIC) throw new ArgumentError('baked', 'is not a baked floor');
  if (words.length > 1 && version !== 1 && version !== VERSION)
    refuse('baked.version', `from 1 to ${VERSION} (a later one needs a later packhunt)`, version);
  const lengths = Array.from(words.subarray(FIRST_LENGTH, HEADER_WORDS - 1));
  const sizes = lengths.map((count, section) => count * (section < WIDE_SECTIONS ? 8 : 4));
  const offsetOf = (section: number): number =>
    sizes.slice(0, section).reduce((sum, size) => sum + size, 4 * HEADER_WORDS);
  if (offsetOf(sizes.length) !== length || words[2] !== checksumOf(words.subarray(FIRST_LENGTH))) {
    throw new ArgumentError('baked', 'is damaged or cut short');
  }
  // Where version 1 has the places and their triangles, later ones have any polygons, and who may open each door.
  const [layout, positions, points, doors, links] = [0, 1, 2, 3, 4].map(
    (i) => new Float64Array(buffer, offsetOf(i), lengths[i]),
  );
  const [indices, triangles, pairs] = [5, 6, 7].map((i) => new Int32Array(buffer, offsetOf(i), lengths[i]));
  const [originX, originZ, spacing, stepHeight, margin, radius, clearance = 0, seam = margin ? undefined : SEAM] =
    layout;
  const source = version === 1 ? sourceOfCorners(positions, indices) : { positions, indices };
  const endsOf = (row: Float64Array): object => ({ from: pointAt(row, 0), to: pointAt(row, 1) });
  const openers = version === 1 ? [] : JSON.parse(Array.from(triangles, (code) => String.fromCodePoint(code)).join(''));
  const doorOf = (row: Float64Array, i: number): object => ({
    ...endsOf(row),
    open: !!row[6],
    blocksWalking: !!row[7],
    muffling: row[8],
    openedBy: openers[i],
  });
  const features = [
    { originX, originZ, spacing, stepHeight, margin, clearance, seam },
    new Doors(rowsOf(doors, 9).map((row, i) => checkDoor(doorOf(row, i), 'baked.doors'))),
    rowsOf(links, 8).map((row) => checkLink({ ...endsOf(row), metres: row[6], oneWay: !!row[7] }, 'baked.links')),
  ] as const;
  if (indices.length === 0) {
    const shape = new FloorShape(...features);
    shape.replace([[0, polygonsOf(points)]]);
    return { shape, radius };
  }
  const shape = shapeOf(source, ...features);
  const pedigree =
    version === 1 ? { baked: { points, triangles, pairs }, radii: [] } : { radii: radius ? [radius] : [] };
  return { shape, radius, source, pedigree };
}
