// An obstacle's doubles. It starts with an origin and three rows that take a direction into the shape's own space.
export const SHAPE_ORIGIN = 0;
export const SHAPE_AXES = 3;
/** A solid's half sizes. A capsule is kept as the box round it, with y along its axis. */
export const HALF_SIZE = 12;
/** A mesh's: no less than the factor by which its axes lengthen any vector. */
export const MESH_STRETCH = 12;
export const TILE_SIZE = 12;
export const TILE_HEIGHT = 13;
export const OBSTACLE_ID = 15;
/** The share that gets through, for each medium. */
export const PASSES = 16;
/** For each medium: minus the logarithm of the share that gets through a metre, if it dims by depth; or else 0. */
export const DENSITY = 18;
export const OBSTACLE_DOUBLES = 20;

// Media.
export const SIGHT = 0;
export const SOUND = 1;

// An obstacle's integers.
export const OBSTACLE_KIND = 0;
export const OBSTACLE_LAYERS = 1;
/** An owner number, or `NO_OWNER`. */
export const OBSTACLE_OWNER = 2;
/** The slot of its owner's next obstacle. */
export const NEXT_OWNED = 3;
/** The handle of its triangles or tiles. */
export const OBSTACLE_BLOCK = 4;
export const OBSTACLE_FLAGS = 5;
export const OBSTACLE_INTS = 6;

export const NO_OWNER = 0;

// Kinds.
export const BOX = 0;
export const CAPSULE = 1;
export const MESH = 2;
export const TILES = 3;

// Flags.
export const IS_BODY = 1;
/** A mesh with `countWalls: true`. */
export const PAIRS_ALL_FACES = 2;
/** A mesh with `countWalls: false`. */
export const COUNTS_ONCE = 4;

// A block of tiles: two integers, then a byte for each tile, row by row.
export const TILE_COLUMNS = 0;
export const TILE_ROWS = 1;
export const FIRST_TILE_BYTE = 8;
