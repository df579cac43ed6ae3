import { FIRST_TILE_BYTE, SHAPE_ORIGIN, TILE_COLUMNS, TILE_HEIGHT, TILE_ROWS, TILE_SIZE } from '../layout/obstacles.js';
import { bytes, doubles, type int, ints, larger, smaller, toInt } from '../memory.js';
import { addFilter } from './crossings.js';
import { EPSILON, type Segment } from './segment.js';
import type { Span } from './solids.js';
import type { Trace } from './trace.js';

/** Solid tiles nearer each other than this, as a fraction of the segment, are one wall. */
const SAME_WALL = 1e-9;
/** The tiles to test are chosen with this much to spare, in tiles. */
const SPARE = 1e-6;

function clipToTile(span: Span, segment: Segment, shape: int, column: number, row: number, margin: number): boolean {
  const size = doubles[shape + TILE_SIZE];
  const halfHeight = doubles[shape + TILE_HEIGHT] / 2;
  span.set(-Infinity, Infinity);
  span.clip(segment.x - doubles[shape + SHAPE_ORIGIN] - (column + 0.5) * size, segment.dx, size / 2 + margin);
  span.clip(segment.y - doubles[shape + SHAPE_ORIGIN + 1] - halfHeight, segment.dy, halfHeight + margin);
  span.clip(segment.z - doubles[shape + SHAPE_ORIGIN + 2] - (row + 0.5) * size, segment.dz, size / 2 + margin);
  return span.enter <= span.leave;
}

/** As `meetsSolid`, for one tile. */
function meetsTile(span: Span, segment: Segment, shape: int, column: number, row: number, slack: number): boolean {
  if (!clipToTile(span, segment, shape, column, row, slack)) return false;
  const enter = span.enter;
  const leave = span.leave;
  if (!clipToTile(span, segment, shape, column, row, 0)) span.set(enter, leave);
  return span.leave > segment.start && span.enter <= segment.end;
}

/** A tile's index along one axis, kept within one tile of the map. @inline */
function tileAt(place: number, count: int): int {
  return toInt(larger(-1, smaller(count, Math.floor(place))));
}

/**
 * Follows the segment over a tile map, a line of tiles at a time. Each solid tile is a box.
 * If `trace.passes` is 0, it says whether the segment crosses a tile's surface, and leaves the first place in
 * `trace.hit`. Otherwise it lists a crossing for each run of solid tiles. `tiles` is the block's index in `ints`.
 */
export function crossTiles(trace: Trace, shape: int, tiles: int): boolean {
  const segment = trace.segment;
  const span = trace.span;
  const columns = ints[tiles + TILE_COLUMNS];
  const rows = ints[tiles + TILE_ROWS];
  const size = doubles[shape + TILE_SIZE];
  const x = (segment.x - doubles[shape + SHAPE_ORIGIN]) / size;
  const z = (segment.z - doubles[shape + SHAPE_ORIGIN + 2]) / size;
  const slack = segment.slack + 4 * EPSILON * (size * (columns + rows) + doubles[shape + TILE_HEIGHT]);
  const spare = SPARE + (4 * slack) / size;

  // The lines lie across the axis along which the segment runs farther.
  const isAlongX = Math.abs(segment.dx) >= Math.abs(segment.dz);
  const along = isAlongX ? x : z;
  const across = isAlongX ? z : x;
  const run = (isAlongX ? segment.dx : segment.dz) / size;
  const rise = (isAlongX ? segment.dz : segment.dx) / size;
  const slope: number = run === 0 ? 0 : rise / run;
  const lineCount = isAlongX ? columns : rows;
  const lineLength = isAlongX ? rows : columns;
  const lineStep = run < 0 ? -1 : 1;
  const tileStep = rise < 0 ? -1 : 1;
  const lastLine = tileAt(along + run + spare * lineStep, lineCount);

  let nearest: number = Infinity;
  let wallEnd: number = -Infinity;
  for (let line = tileAt(along - spare * lineStep, lineCount); line !== lastLine + lineStep; line += lineStep) {
    if (line < 0 || line >= lineCount) continue;
    const middle = across + (0.5 + line - along) * slope;
    const reach = (Math.abs(slope) / 2 + 2 * spare) * tileStep;
    const lastTile = tileAt(middle + reach, lineLength);
    for (let tile = tileAt(middle - reach, lineLength); tile !== lastTile + tileStep; tile += tileStep) {
      const column = isAlongX ? line : tile;
      const row = isAlongX ? tile : line;
      if (tile < 0 || tile >= lineLength || bytes[4 * tiles + FIRST_TILE_BYTE + row * columns + column] === 0) continue;
      if (!meetsTile(span, segment, shape, column, row, slack)) continue;
      const surface = span.enter > segment.start ? span.enter : span.leave;
      if (surface > segment.end) continue;
      nearest = smaller(nearest, surface);
      if (trace.passes > 0 && span.enter > wallEnd + SAME_WALL) addFilter(trace, trace.passes);
      wallEnd = larger(wallEnd, span.leave);
    }
    if (trace.passes === 0 && nearest < Infinity) break;
  }
  trace.hit.fraction = nearest;
  return nearest < Infinity;
}
