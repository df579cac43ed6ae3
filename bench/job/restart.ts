import { setTimeout as pause } from 'node:timers/promises';
import { figureOf } from '../senses/timing.js';
import { huntScene } from './hunt.js';

const GUARDS = 8;
/** From patrol, through the chase, to a second and more of the search. */
const FRAMES = 330;
const WARMING_UP = 8;
const ROUNDS = 5;

/** V8 keeps the shapes of dead objects for two more collections. */
async function collect(): Promise<void> {
  if (!globalThis.gc) throw new Error('Run with --expose-gc, as `npm run bench:job` does');
  for (let pass = 0; pass < 4; pass++) {
    globalThis.gc();
    await pause(5);
  }
}

/** A squad's hunt in a new world, while the last world is still alive and after it has been collected. */
export async function restartTable(data, floorOf): Promise<object> {
  const held: { scene?: object } = {};
  const hunt = (): number => {
    const scene = huntScene(data, floorOf, GUARDS, 4);
    held.scene = scene;
    let milliseconds = 0;
    for (let frame = 0; frame < FRAMES; frame++) for (const part of scene.play()) milliseconds += part;
    if (!scene.entered.search) throw new Error('Nobody searched');
    return milliseconds;
  };
  const warm = Array.from({ length: WARMING_UP + ROUNDS }, hunt).slice(WARMING_UP);
  const cold = [];
  for (let round = 0; round < ROUNDS; round++) {
    held.scene = undefined;
    await collect();
    cold.push(hunt());
  }
  const [before, after] = [warm, cold].map((times) => figureOf(times).median);
  return {
    'warm, ms': +before.toFixed(1),
    'after a collection, ms': +after.toFixed(1),
    ratio: +(after / before).toFixed(2),
    'worst ratio': +(Math.max(...cold) / before).toFixed(2),
  };
}
