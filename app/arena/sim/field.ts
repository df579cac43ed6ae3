import type { Vector, World } from 'packhunt';
import { Floor } from 'packhunt/tactics';
import { spot } from './ground.js';

/** Each kind of ray heeds its own layers: a hedge stops sight, but neither shells nor tracks. */
export const LAYERS = { walls: 1, hedges: 2, tanks: 4, ground: 8 };

/** What stops a shell. */
export const SHOT = { layers: LAYERS.walls | LAYERS.tanks };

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

export function layOut(world: World, { size, walls, hedges }: Field): void {
  const turf = { center: { x: 0, y: -0.5, z: 0 }, size: { x: size, y: 1, z: size } };
  world.obstacles.addBox({ ...turf, layers: LAYERS.ground });
  for (const { x, z, width, depth } of walls) {
    const size = { x: width, y: WALL_HEIGHT, z: depth };
    world.obstacles.addBox({ center: spot(x, z), size, layers: LAYERS.walls });
  }
  for (const center of hedges) {
    world.obstacles.addSphere({ center, radius: HEDGE_RADIUS, layers: LAYERS.hedges, passesSound: 1 });
  }
}

/** Where a tank's middle can be. */
export const floorOf = (world: World): Floor =>
  Floor.fromObstacles(world, { radius: TANK_RADIUS, spacing: 1, layers: LAYERS.ground | LAYERS.walls });
