// Where each of Tiled's orientations draws its cells, and where they lie on the ground. There, the middles of cells
// that share a side are a tile's width apart in every direction, so that a range is the same whichever way one looks.
import { ArgumentError, between, oneOf, or, positive, text, whole } from '../../../fields/checks.js';
import { boxFigure, type Transform, unmoved, wallOf } from '../level/figures.js';
import type { Json } from '../level/files.js';
import { type CellJoiner, rectangularCells } from '../level/wall-builder.js';
import { boxCorners } from '../outline.js';
import type { Wall } from '../shapes.js';
import type { Vector2D } from '../units.js';

export interface Layout {
  orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal';
  /** Of the box round a cell, on the screen. */
  cellSize: Vector2D;
  /** The corners of a cell, from the bottom left of its box. */
  outline: Vector2D[];
  /** The bottom left of a cell's box on the screen, which is where its tile is drawn from. */
  cornerOf(column: number, row: number): Vector2D;
  /** From the coordinates that objects are saved in to the screen. */
  project: Transform;
  toGround: Transform;
  toScreen: Transform;
  join: CellJoiner;
}

/** Cells in one polygon, which keeps its corners far below a polygon's limit. */
const LONGEST_RUN = 1024;

const orthogonal = (cellSize: Vector2D): Layout => ({
  orientation: 'orthogonal',
  cellSize,
  outline: boxCorners(0, -cellSize.y, cellSize.x, 0),
  cornerOf: (column, row) => ({ x: column * cellSize.x, y: (row + 1) * cellSize.y }),
  project: unmoved,
  toGround: unmoved,
  toScreen: unmoved,
  join: rectangularCells(cellSize),
});

/** Objects count a tile's height for each cell along either axis. The map's left corner is at x = 0. */
export const isometricProjection =
  (cell: Vector2D, rows: number): Transform =>
  ({ x, y }) => ({ x: (((x - y) / cell.y + rows) * cell.x) / 2, y: (x + y) / 2 });

const diamond = ({ x, y }: Vector2D): Vector2D[] => [
  { x: x / 2, y: -y },
  { x, y: -y / 2 },
  { x: x / 2, y: 0 },
  { x: 0, y: -y / 2 },
];

/** The ground's axes are the map's columns and rows. */
function isometric(cellSize: Vector2D, rows: number): Layout {
  const { x: width, y: height } = cellSize;
  const project = isometricProjection(cellSize, rows);
  return {
    orientation: 'isometric',
    cellSize,
    outline: diamond(cellSize),
    cornerOf: (column, row) => ({ x: ((column - row + rows - 1) * width) / 2, y: ((column + row + 2) * height) / 2 }),
    project,
    toGround({ x, y }) {
      const [across, down] = [x - (rows * width) / 2, (y * width) / height];
      return { x: down + across, y: down - across };
    },
    toScreen: ({ x, y }) => project({ x: (x * height) / width, y: (y * height) / width }),
    join: rectangularCells({ x: width, y: width }),
  };
}

/**
 * Diamonds or hexagons in lines, with every other line shifted by half a cell. The ground is the screen, stretched
 * until the cells are regular. It is worked out for lines along x, and `turn` swaps the axes where they run along y.
 */
function staggered(map: Json, name: string, orientation: 'staggered' | 'hexagonal', tile: Vector2D): Layout {
  const isTurned = or(oneOf('x', 'y'), 'y')(map.staggeraxis, `${name}.staggeraxis`) === 'x';
  const shiftsOdd = or(oneOf('odd', 'even'), 'odd')(map.staggerindex, `${name}.staggerindex`) === 'odd';
  const turn: Transform = isTurned ? ({ x, y }) => ({ x: y, y: x }) : unmoved;
  const given = turn(tile);
  const side = orientation === 'hexagonal' ? or(between(0, given.y), 0)(map.hexsidelength, `${name}.hexsidelength`) : 0;
  // Tiled keeps cells on whole pixels.
  const [half, tip] = [Math.floor(given.x / 2), Math.floor((given.y - side) / 2)];
  const pitch = tip + side;
  if (half === 0 || pitch === 0) throw new ArgumentError(name, 'has tiles under 2 pixels across');
  const cellSize = turn({ x: 2 * half, y: pitch + tip });
  const shiftOf = (line: number): number => +((line & 1) === +shiftsOdd);
  const startOf = (cell: number, line: number): Vector2D => ({ x: (2 * cell + shiftOf(line)) * half, y: line * pitch });
  const [along, apart] = side > 0 ? [1 / 2, Math.sqrt(3) / 2] : [Math.SQRT1_2, Math.SQRT1_2];
  const stretch = turn({ x: (tile.x * along) / half, y: (tile.x * apart) / pitch });
  const toGround: Transform = ({ x, y }) => ({ x: x * stretch.x, y: y * stretch.y });

  /** Round `count` hexagons in a line. */
  function zigzag(count: number): Vector2D[] {
    const edge = (y: number, tipY: number): Vector2D[] =>
      Array.from({ length: 2 * count + 1 }, (_, i) => ({ x: i * half, y: i % 2 ? tipY : y }));
    return [...edge(tip, 0), ...edge(pitch, pitch + tip).reverse()];
  }

  /** Hexagons share a side with the next in their line, and diamonds with one in the next line. */
  const nextOf = (cell: number, line: number, way: 1 | -1): [number, number] =>
    side > 0 ? [cell + way, line] : [cell + shiftOf(line) - +(way < 0), line + way];

  function wallOfRun(start: Vector2D, count: number, offset: Vector2D): Wall {
    const frame: Transform = ({ x, y }) => {
      const ground = toGround(turn({ x: start.x + x, y: start.y + y }));
      return { x: ground.x + offset.x, y: ground.y + offset.y };
    };
    if (side > 0) return { shape: 'polygon', options: { points: zigzag(count).map(frame) } };
    return wallOf(boxFigure(count, 1), ({ x, y }) => frame({ x: (1 + x - y) * half, y: (x + y) * tip })) as Wall;
  }

  return {
    orientation,
    cellSize,
    outline:
      side > 0
        ? zigzag(1)
            .map(turn)
            .map(({ x, y }) => ({ x, y: y - cellSize.y }))
        : diamond(cellSize),
    cornerOf(column, row) {
      const { x, y } = turn(isTurned ? startOf(row, column) : startOf(column, row));
      return { x, y: y + cellSize.y };
    },
    project: unmoved,
    toGround,
    toScreen: ({ x, y }) => ({ x: x / stretch.x, y: y / stretch.y }),
    *join({ column, row, columns, rows }, offset, isSolid) {
      const [first, size] = [turn({ x: column, y: row }), turn({ x: columns, y: rows })];
      const has = (cell: number, line: number): boolean =>
        isTurned ? isSolid(line - column, cell - row) : isSolid(cell - column, line - row);
      for (let line = first.y; line < first.y + size.y; line++) {
        for (let cell = first.x; cell < first.x + size.x; cell++) {
          if (!has(cell, line) || has(...nextOf(cell, line, -1))) continue;
          for (let at: [number, number] = [cell, line]; has(...at); ) {
            const start = startOf(...at);
            let count = 0;
            for (; count < LONGEST_RUN && has(...at); count++) at = nextOf(...at, 1);
            yield wallOfRun(start, count, offset);
          }
        }
      }
    },
  };
}

export function layoutOf(map: Json, name: string): Layout {
  const orientation = text(map.orientation, `${name}.orientation`);
  const tile = { x: positive(map.tilewidth, `${name}.tilewidth`), y: positive(map.tileheight, `${name}.tileheight`) };
  if (orientation === 'orthogonal') return orthogonal(tile);
  if (orientation === 'isometric') return isometric(tile, whole(map.height, `${name}.height`));
  if (orientation === 'staggered' || orientation === 'hexagonal') return staggered(map, name, orientation, tile);
  const readable = 'orthogonal, isometric, staggered and hexagonal';
  throw new ArgumentError(name, `is ${orientation.slice(0, 40)}, and only ${readable} maps can be read`);
}
