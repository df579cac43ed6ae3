import type { Shape, Shapes } from './obstacle-options.js';

/** Something that stops or dims sight and sound. */
export interface Obstacle<S extends Shape = Shape> {
  /** Stable, also across save and load. */
  readonly id: number;
  readonly shape: S;
  /** A copy of its options as they are now, defaults included. */
  readonly options: Shapes[S];
  readonly data: unknown;
  readonly removed: boolean;
  /** Moves it or changes any other option. Rays feel the change at once. */
  update(changes: Partial<Shapes[S]>): void;
}

/** A map of solid tiles, which can change in play. */
export interface TileMap extends Obstacle<'tiles'> {
  /** False off the map. */
  isSolid(column: number, row: number): boolean;
  setSolid(column: number, row: number, solid: boolean): void;
}
