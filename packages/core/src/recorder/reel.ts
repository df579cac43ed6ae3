import type { Snapshot } from '../world/snapshot/format.js';
import type { Log } from './log.js';

/** An unbroken stretch of play: the world as it began, and all that then went into it. */
export interface Run extends Log {
  snapshot: Snapshot;
}

/** A recording as plain data, which refers to nothing in the world that it came from. */
export interface Reel {
  is2D: boolean;
  unit: { perMetre: number; name: string };
  eventNames: string[];
  /** Calls name these by index: the corners of meshes that were added, and baked floors. */
  meshes: number[][];
  floors: Uint8Array[];
  /** Of the floors that follow the world's own obstacles. Calls name the first as -1, and so on. */
  recipes: object[];
  runs: Run[];
}
