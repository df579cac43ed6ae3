import type { Engine } from './engine.js';
import { Habitat } from './habitat.js';
import type { Species } from './species.js';
import type { Walker } from './walker.js';

/** Lends `use` one fresh creature at the origin of flat ground, and a function that advances it by a tick. */
export function walkAlone<T>(
  engine: Engine,
  species: Species,
  seed: number,
  use: (walker: Walker, step: () => void) => T,
): T {
  const habitat = new Habitat(engine, { placements: [{ species, spot: { x: 0, z: 0 }, yaw: 0 }], seed });
  try {
    return use(habitat.walkers[0], () => habitat.step());
  } finally {
    habitat.dispose();
  }
}
