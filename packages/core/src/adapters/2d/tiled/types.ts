import type { Level, LevelLayer, LevelObject, LevelOptions, LevelPiece, LevelProperties } from '../level/level.js';

/** Anything on an object layer. Its class and properties are its own, over its template's, over its tile's. */
export type TiledObject = LevelObject<number>;
export type TiledLevel = Level<TiledObject>;
export type TiledOptions = LevelOptions<TiledObject>;
export type TiledPiece = LevelPiece<TiledObject>;
export type TiledLayer = LevelLayer;
export type TiledProperties = LevelProperties;
