import type { Scene } from './scenes.js';
import type { Job } from './timing.js';

/** One way to find who sees whom. */
export interface Contender {
  /** Reads the scene as it now stands, and returns the number of sightings. `seconds` is one tick by default. */
  step(seconds?: number): number;
  free?(): void;
}

export type Entrant = (scene: Scene) => Contender;

export const TICK = 1 / 60;
/** A walker in the city comes round in 377 ticks, and by then remembers all it ever will. */
const LAP = 384;
const STRIDE = 48;
/** So few agents take many steps to get the code compiled, and compiling counts as CPU time. */
const FEW_ACTORS = 500;
const COMPILING_STEPS = 120;
/** A step in which few meet is so short that it takes thousands of them. */
const COMPILING_SHORT_STEPS = 3000;

/** Small scenes take more steps, so that a turn is long enough to time and the compiler has settled. */
export const stepsPerTurn = ({ actors, crowding = 1 }: Scene): number =>
  Math.max(3, Math.ceil(4000 / (crowding * actors.length)));

/** Fills the memories by striding round a lap, then settles at walking pace. Everyone gets the same. */
export function warmUp(scene: Scene, contender: Contender): void {
  const steps = stepsPerTurn(scene);
  const compiling = scene.actors.length <= FEW_ACTORS ? COMPILING_STEPS : 0;
  const settling = Math.max(2 * steps, scene.intruders ? Math.min(COMPILING_SHORT_STEPS, 50 * steps) : compiling);
  for (let tick = -LAP - settling; tick < 0; ) {
    const ticks = tick < -settling ? STRIDE : 1;
    scene.advance(tick);
    contender.step(ticks * TICK);
    tick += ticks;
  }
}

/** A warmed-up contender's steps, with the scene moved on before each. */
export function walking(scene: Scene, contender: Contender): Job {
  warmUp(scene, contender);
  let tick = 0;
  return { prepare: () => scene.advance(tick++), run: () => void contender.step() };
}
