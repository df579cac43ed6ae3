import type { Level, LevelLayer, LevelObject, LevelOptions, LevelPiece, LevelProperties } from '../level/level.js';

/** Anything on an object layer. Its class and properties are its own, over its template's, over its tile's. */
export type TiledObject = LevelObject<number>;
/** What `readTiled` gives. */
export type TiledLevel = Level<TiledObject>;
/** What `readTiled` takes. */
export type TiledOptions = LevelOptions<TiledObject>;
/** What a `walls` test of `readTiled` is asked about. */
export type TiledPiece = LevelPiece<TiledObject>;
/** A layer of a Tiled map. */
export type TiledLayer = LevelLayer;
/** Custom properties, by name. */
export type TiledProperties = LevelProperties;
