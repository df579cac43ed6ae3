// Makes a floor's shape from obstacles, and keeps it so. It catches up when it is next used, so a world never holds a
// floor, and many changes in a row cost one rebuilding.

import { ArgumentError, between, type Check, coordinate, mask, object, optional, or } from '../../fields/checks.js';
import type { OptionsOf, ValuesOf } from '../../fields/field.js';
import { inMetres, vertical } from '../../fields/units.js';
import type { TilesOptions } from '../../geometry/obstacle-options.js';
import { ALL_LAYERS, Rays } from '../../geometry/rays.js';
import type { ObstacleStore } from '../../geometry/stored-obstacle.js';
import { IS_BODY } from '../../kernel/layout/obstacles.js';
import { type DoorOptions, Doors } from '../floor/doors.js';
import { SQUARE } from '../floor/erosion.js';
import { FloorShape } from '../floor/shape.js';
import type { LinkOptions } from '../floor/space.js';
import { Ground } from './ground.js';
import { Leaves } from './leaves.js';
import { roleOf } from './roles.js';
import { FLATNESS } from './scenery.js';
import { HAIRLINE, LEEWAY } from './standing.js';

export interface Bounds {
  /** The corner with the least x and z. */
  min: { x: number; z: number };
  /** The opposite corner. */
  max: { x: number; z: number };
}

const checkBounds: Check<Bounds> = (value, field) => {
  const [min, max] = (['min', 'max'] as const).map((end) => {
    const { x, z } = object(object(value, field)[end], `${field}.${end}`);
    return { x: coordinate(x, `${field}.${end}.x`), z: coordinate(z, `${field}.${end}.z`) };
  });
  if (max.x <= min.x || max.z <= min.z) throw new ArgumentError(`${field}.max`, 'must be past min, in x and in z');
  return { min, max };
};

export const OBSTACLE_FLOOR_CHECKS = {
  /**
   * Metres that a body keeps from walls and drops. `forBody` gives the floor for any other radius. Default:
   * {@value RADIUS}, but at most {@value SHARE_OF_TILE} of a tile, so that a passage one tile wide stays open.
   */
  radius: optional(inMetres(between(0, 50))),
  /** Metres of headroom that a body needs. */
  height: vertical(or(between(0.05, 1000), 1.8)),
  /** Metres up or down that a body takes in its stride. Default: {@value STEP_HEIGHT}, but at most half of `height`. */
  stepHeight: vertical(optional(between(0, 1000))),
  /** Degrees: the steepest ground that can be walked. */
  maxSlope: vertical(or(between(0, 89), 45)),
  /** Only obstacles on these layers count. */
  layers: or(mask, ALL_LAYERS),
  /**
   * The part of the level to cover. Give it if a small level stands on a vast plane, or else searches lay places over
   * all of that. Default: all of it.
   */
  bounds: optional(checkBounds),
};

/** Who is to walk on a floor from obstacles, and which of them count. */
export interface ObstacleFloorOptions extends OptionsOf<typeof OBSTACLE_FLOOR_CHECKS> {}

interface Given extends ValuesOf<typeof OBSTACLE_FLOOR_CHECKS> {
  spacing?: number | undefined;
  doors: Required<DoorOptions>[];
  links: LinkOptions[];
}

/** All that makes the same floor again, with the defaults that the obstacles of its first moment decided. */
export interface Recipe extends Given {
  radius: number;
  spacing: number;
  isFlat: boolean;
  /** Whether bodies keep off corners squarely. */
  isSquared: boolean;
}

export interface ShapeAmong {
  shape: FloorShape;
  store: ObstacleStore;
  recipe: Recipe;
}

const RADIUS = 0.3;
const STEP_HEIGHT = 0.5;
/** The most of a tile's width that the default radius takes. */
const SHARE_OF_TILE = 0.45;
/** The default spacing is the first of these, in metres, that gives no more places than are comfortable. */
const SPACINGS = [0.5, 1, 2];
const COMFORTABLE_PLACES = 1_100_000;
const MOST_PLACES = 4_300_000;
/** On a map of more tiles than this, bodies keep off corners squarely, which takes a third of the polygons. */
const MOST_TILES_ROUNDED = 250_000;

const tileMapsOf = ({ listed }: ObstacleStore, layers: number, isFlat: boolean): Required<TilesOptions>[] =>
  [...listed]
    .filter((obstacle) => obstacle.shape === 'tiles' && roleOf(obstacle, layers, isFlat) === 'solid')
    .map(({ material }) => material as Required<TilesOptions>);

function checkSize({ area }: Ground, spacing: number): void {
  if (area <= MOST_PLACES * spacing * spacing) return;
  const across = (squareMetres: number): number => Math.round(Math.sqrt(squareMetres));
  throw new ArgumentError(
    'bounds',
    ({ length }) =>
      `must pick the part of the level that is played in: its ground is about ${length(across(area))} across, and a floor ` +
      `with a spacing of ${length(spacing)} can be ${length(across(MOST_PLACES * spacing * spacing))} across`,
  );
}

export function shapeAmong(store: ObstacleStore, given: Given & { isFlat: boolean; isSquared?: boolean }): ShapeAmong {
  const { height, maxSlope, layers, isFlat } = given;
  const { min, max } = given.bounds ?? {};
  const bounds = min && max && { minX: min.x, minZ: min.z, maxX: max.x, maxZ: max.z };
  const maps = tileMapsOf(store, layers, isFlat);
  const usualRadius = maps.reduce((most, { tileSize }) => Math.min(most, SHARE_OF_TILE * tileSize), RADIUS);
  const { stepHeight = Math.min(STEP_HEIGHT, height / 2), radius = usualRadius } = given;
  if (stepHeight >= height) throw new ArgumentError('stepHeight', `must be less than the height of ${height} m`);
  const ground = new Ground(store, { radius, height, stepHeight, maxSlope, layers, bounds, isFlat });
  ground.catchUp();
  const { spacing = SPACINGS.find((metres) => ground.area <= COMFORTABLE_PLACES * metres * metres) ?? 2 } = given;
  const { isSquared = maps.some(({ columns, rows }) => columns * rows > MOST_TILES_ROUNDED) } = given;
  const layout = {
    originX: 0,
    originZ: 0,
    spacing,
    stepHeight: stepHeight + LEEWAY + 2 * FLATNESS,
    margin: 0,
    seam: HAIRLINE,
    facet: isSquared ? SQUARE : undefined,
  };
  const shape = new FloorShape(layout, new Doors(given.doors), given.links);
  const leaves = new Leaves(ground, shape);

  const rebuild = (): void => {
    checkSize(ground, spacing);
    shape.replace(ground.takeChanges());
  };
  shape.doors.refresh = () => {
    if (!ground.isStale) return;
    ground.catchUp();
    if (leaves.follow()) rebuild();
  };
  shape.refresh = () => {
    shape.doors.refresh?.();
    if (ground.hasChanges) rebuild();
  };
  const rays = new Rays(store.index, undefined);
  shape.isOpenBetween = (point, { x, y, z }) => {
    const level = Math.max(point.y, y + layout.stepHeight);
    return rays.transmission({ ...point, y: level }, { x, y: level, z }, { layers, skippedFlags: IS_BODY }) > 0;
  };

  leaves.follow();
  rebuild();
  return { shape, store, recipe: { ...given, radius, spacing, isSquared } };
}

/** A floor may lose all its ground later, but one that starts with none is a mistake. */
export function checkHasRoom({ shape, store, recipe }: ShapeAmong): void {
  const { radius, height, layers, bounds, isFlat } = recipe;
  if (shape.spaceFor(radius).mesh.polygonCount > 0) return;
  if (isFlat && (bounds || [...store.listed].some((obstacle) => roleOf(obstacle, layers, isFlat) === 'solid')))
    throw new ArgumentError('bounds', (quote) => `hold no room for a body of ${quote.length(radius)} radius`);
  if (isFlat) throw new ArgumentError('bounds', 'must be given while the world has no wall');
  throw new ArgumentError(
    'world',
    `has no ground that a body of ${radius} m radius and ${height} m height can stand on${bounds ? ' within bounds' : ''}. ` +
      'Add the ground as an obstacle too (y is up)',
  );
}
