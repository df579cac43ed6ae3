import assert from 'node:assert/strict';
import { loadEngine, trial } from '../../../src/creatures/index.js';
import { goalsReached } from '../../../src/creatures/training/train.js';
import type { Case } from '../check.js';
import { readPublishedCreatures, WALKING_SPEED } from '../published-creatures.js';

const engine = await loadEngine();

/** Published creatures walk and steer, unchanged, under the game's physics. */
export function gaits(folder: string): Case[] {
  const { steered, walkers } = readPublishedCreatures(folder);
  const steers = steered.map((creature) => ({
    name: creature.name,
    run(): void {
      const reached = goalsReached(trial(engine, creature));
      assert.ok(reached >= 14, `it reaches ${reached} of 16 goals`);
    },
  }));
  const walk = (): void => {
    assert.deepEqual([steered.length, walkers.length], [2, 56]);
    const results = walkers.map((creature) => trial(engine, creature));
    const moving = results.filter(({ speed, flung }) => speed >= WALKING_SPEED && !flung).length;
    assert.ok(moving >= 28, `${moving} of 56 walk`);
  };
  return [...steers, { name: 'walking.gen', run: walk }];
}
