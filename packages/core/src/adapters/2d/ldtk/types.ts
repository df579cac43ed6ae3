import type { Level, LevelObject, LevelOptions, LevelProperties } from '../level/level.js';
import type { Bounds } from '../shapes.js';
import type { Vector2D } from '../units.js';

/**
 * An entity. Its `id` is its iid, its `class` its identifier, its `name` its field of that name, and its `properties`
 * are its fields.
 */
export interface LdtkEntity extends LevelObject<string> {
  /** The name of its level. */
  level: string;
  /** Its tags in LDtk. */
  tags: string[];
  /** The point that LDtk places it by, such as its feet. */
  pivot: Vector2D;
}

/**
 * What `readLdtk` takes. `walls` may also name IntGrid values, and `readFile` is asked only for the levels that you
 * read.
 */
export interface LdtkOptions extends LevelOptions<LdtkEntity> {
  /**
   * The name or iid of one level, to read in its own pixels, from 0, 0. A list of them is read in the world's pixels,
   * where a linear layout's levels lie end to end. Default: all, in the world's pixels.
   */
  level?: string | readonly string[];
  /** The name or iid of a world, in a project with several. */
  world?: string;
}

/**
 * What `readLdtk` gives. Its `walls` are a tile map for each level and grid, and a rectangle for each entity that is a
 * wall.
 */
export interface LdtkLevel extends Level<LdtkEntity> {
  /** The levels that were read. */
  levels: {
    /** Its iid. */
    id: string;
    /** Its identifier. */
    name: string;
    /** The rectangle that it covers. */
    bounds: Bounds;
    /** Its fields. */
    properties: LevelProperties;
  }[];
}
