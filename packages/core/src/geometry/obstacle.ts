import type { Shape, Shapes } from './obstacle-options.js';

/** Something that stops or dims sight and sound. */
export interface Obstacle<S extends Shape = Shape> {
  /** Its number, which stays the same across save and load. */
  readonly id: number;
  /** Which shape it is. */
  readonly shape: S;
  /** A copy of its options as they are now, defaults included. */
  readonly options: Shapes[S];
  /** The `data` that you gave it. */
  readonly data: unknown;
  /** Whether it has been removed from its world. */
  readonly removed: boolean;
  /** Moves it or changes any other option. Rays feel the change at once. */
  update(changes: Partial<Shapes[S]>): void;
}

/** A map of solid tiles, which can change in play. */
export interface TileMap extends Obstacle<'tiles'> {
  /** Whether a tile is a wall. It is false off the map. */
  isSolid(column: number, row: number): boolean;
  /** Changes one tile, in play. */
  setSolid(column: number, row: number, solid: boolean): void;
}
