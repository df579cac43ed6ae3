import type { Scene } from './scenes.js';

/** One way to find who sees whom. */
export interface Contender {
  /** Reads the scene as it now stands, and returns the number of sightings. */
  step(): number;
  free?(): void;
}

export type Entrant = (scene: Scene) => Contender;
