import type { Vector, World } from 'packhunt';
import { spot } from './ground.js';

/** Each kind of ray heeds its own layers: a hedge stops sight, but neither shells nor tracks. */
export const LAYERS = { walls: 1, hedges: 2, tanks: 4, clearance: 8 };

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
