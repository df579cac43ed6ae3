import { cos, sin } from '../../math/portable.js';
import { ORIGIN, type Wall } from './shapes.js';
import type { Vector2D } from './units.js';

const CIRCLE_SIDES = 32;

/** Points turned about their origin, which is then put at `position`. */
export function placed(points: readonly Vector2D[], position = ORIGIN, rotation = 0): Vector2D[] {
  const [cosine, sine] = [cos(rotation), sin(rotation)];
  return points.map(({ x, y }) => ({ x: position.x + x * cosine - y * sine, y: position.y + x * sine + y * cosine }));
}

export const boxCorners = (left: number, top: number, right: number, bottom: number): Vector2D[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export const ellipsePoints = (center: Vector2D, xRadius: number, yRadius: number): Vector2D[] =>
  Array.from({ length: CIRCLE_SIDES }, (_, i) => {
    const angle = (2 * Math.PI * i) / CIRCLE_SIDES;
    return { x: center.x + xRadius * cos(angle), y: center.y + yRadius * sin(angle) };
  });

/** Each run of solid tiles in a row, as its first column, the column after its last, and its row. */
export function* solidRuns(
  columns: number,
  rows: number,
  isSolid: (column: number, row: number) => unknown,
): Generator<[number, number, number]> {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const first = column;
      while (column < columns && isSolid(column, row)) column++;
      if (column > first) yield [first, column, row];
    }
  }
}

const closed = (points: Vector2D[]): Vector2D[] => [...points, { ...points[0] }];

/**
 * The lines round an obstacle or a wall, to draw. One that encloses something ends on its first point. A circle has
 * 32 sides, and a tile map a rectangle for each run of tiles in a row.
 */
export function outlinesOf(wall: {
  /** Which shape it is. */
  shape: Wall['shape'];
  /** The options of that shape. */
  options: Wall['options'];
}): Vector2D[][] {
  const { shape, options } = wall as Wall;
  switch (shape) {
    case 'segment':
      return [placed([options.from, options.to])];
    case 'polyline':
      return [placed(options.points, options.position, options.rotation)];
    case 'polygon':
      return [closed(placed(options.points, options.position, options.rotation))];
    case 'circle':
      return [closed(ellipsePoints(options.center, options.radius, options.radius))];
    case 'rectangle': {
      const { x, y } = options.size;
      return [closed(placed(boxCorners(-x / 2, -y / 2, x / 2, y / 2), options.center, options.rotation))];
    }
    case 'tiles': {
      const { columns, rows, isSolid, tileSize: size = 1, position } = options;
      return Array.from(solidRuns(columns, rows, isSolid), ([first, end, row]) =>
        closed(placed(boxCorners(first * size, row * size, end * size, (row + 1) * size), position)),
      );
    }
  }
}
