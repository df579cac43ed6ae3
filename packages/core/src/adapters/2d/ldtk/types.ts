import type { Level, LevelObject, LevelOptions, LevelProperties } from '../level/level.js';
import type { Bounds } from '../shapes.js';
import type { Vector2D } from '../units.js';

/** An entity. Its `id` is its iid, its `class` its identifier, and its `properties` are its fields. */
export interface LdtkEntity extends LevelObject<string> {
  /** The name of its level. */
  level: string;
  tags: string[];
  /** The point that LDtk places it by, such as its feet. */
  pivot: Vector2D;
}

export interface LdtkOptions extends LevelOptions<LdtkEntity> {
  /**
   * The name or iid of one level, to read in its own pixels. A list of them is read in the world's pixels, and so are
   * all the levels, which is the default.
   */
  level?: string | readonly string[];
  /** Which world, in a project with several. */
  world?: string;
}

export interface LdtkLevel extends Level<LdtkEntity> {
  /** Those that were read. */
  levels: { id: string; name: string; bounds: Bounds; properties: LevelProperties }[];
}
