import { type Engine, type Species, TICKS_PER_SECOND, walkAlone } from '../../src/creatures/internal.js';
import type { Stance } from './spine.js';

const SETTLING_TICKS = 1.5 * TICKS_PER_SECOND;
const WATCHED_TICKS = 2 * TICKS_PER_SECOND;
/** A creature that walks less than this in a second, m, shows no front. */
const SHORTEST_WALK = 0.1;

/** Where each part is carried on a short walk, or nothing if the creature goes nowhere. It needs a worker. */
export function watchStance(engine: Engine, species: Species): Stance | undefined {
  return walkAlone(engine, species, 0, ({ body: { parts }, position, steering: { walk } }, step) => {
    const stance = species.model.parts.map(() => ({ ahead: 0, aside: 0, height: 0 }));
    let walking = 0;
    for (let tick = -SETTLING_TICKS; tick < WATCHED_TICKS; tick++) {
      step();
      const walked = Math.hypot(walk.x, walk.z);
      if (tick < 0 || walked < SHORTEST_WALK) continue;
      walking++;
      stance.forEach((mean, part) => {
        const x = (parts[3 * part] - position.x) / walked;
        const z = (parts[3 * part + 2] - position.z) / walked;
        mean.ahead += (x * walk.x + z * walk.z - mean.ahead) / walking;
        mean.aside += (x * walk.z - z * walk.x - mean.aside) / walking;
        mean.height += (parts[3 * part + 1] - position.y - mean.height) / walking;
      });
    }
    return walking > WATCHED_TICKS / 2 ? stance : undefined;
  });
}
