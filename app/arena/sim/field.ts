import type { Vector, World } from 'packhunt';
import { Floor } from 'packhunt/tactics';
import { spot } from './ground.js';

/** Each kind of ray heeds its own layers: a hedge stops sight, but neither shells nor tracks. */
export const LAYERS = { walls: 1, hedges: 2, tanks: 4 };

export const TANK_RADIUS = 1.3;
export const WALL_HEIGHT = 2.2;
export const HEDGE_RADIUS = 2.6;

export interface Wall {
  x: number;
  z: number;
  width: number;
  depth: number;
}

export interface Field {
  /** The side of the square, m. */
  size: number;
  /** A tank must fit between any two, and between each and the fence. */
  walls: Wall[];
  hedges: Vector[];
  /** The player's. */
  start: Vector;
  /** The points of each patrol. */
  rounds: Vector[][];
}

export function addCover(world: World, { walls, hedges }: Field): void {
  for (const { x, z, width, depth } of walls) {
    const size = { x: width, y: WALL_HEIGHT, z: depth };
    world.obstacles.addBox({ center: spot(x, z), size, layers: LAYERS.walls });
  }
  for (const center of hedges) {
    world.obstacles.addSphere({ center, radius: HEDGE_RADIUS, layers: LAYERS.hedges, passesSound: 1 });
  }
}

/** Where a tank's middle can be: the squares of a metre that are a tank's radius from every wall and from the fence. */
export function floorOf({ size, walls }: Field): Floor {
  const side = Math.floor(size - 2 * TANK_RADIUS);
  const middleOf = (index: number): number => index + 0.5 - side / 2;
  const berth = TANK_RADIUS + 0.5;
  return Floor.fromTiles({
    columns: side,
    rows: side,
    position: { x: -side / 2, y: 0, z: -side / 2 },
    isSolid: (column, row) =>
      walls.some(
        ({ x, z, width, depth }) =>
          Math.abs(middleOf(column) - x) < width / 2 + berth && Math.abs(middleOf(row) - z) < depth / 2 + berth,
      ),
  });
}

/** The nearest spot at which a tank fits. */
export function nearestFree({ size, walls }: Field, { x, z }: Vector): Vector {
  const edge = size / 2 - TANK_RADIUS;
  const free = spot(Math.max(-edge, Math.min(edge, x)), Math.max(-edge, Math.min(edge, z)));
  for (const wall of walls) {
    const inX = wall.width / 2 + TANK_RADIUS - Math.abs(free.x - wall.x);
    const inZ = wall.depth / 2 + TANK_RADIUS - Math.abs(free.z - wall.z);
    if (inX <= 0 || inZ <= 0) continue;
    if (inX < inZ) free.x += free.x < wall.x ? -inX : inX;
    else free.z += free.z < wall.z ? -inZ : inZ;
  }
  return free;
}
