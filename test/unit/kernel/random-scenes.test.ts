import { describe, expect, it } from 'vitest';
import { CROWD, PLACINGS, runTrial } from './trial.js';

/** The trial throws at any disagreement. This sees to it that brute force had plenty to say. */
function expectSubstance(tally, kinds) {
  for (const kind of kinds) {
    const { sure, yes, unsure } = tally[kind];
    expect(yes, kind).toBeGreaterThan(5);
    expect(unsure, kind).toBeLessThan(sure / 10);
  }
}

describe('the kernel, its twin and brute force agree', () => {
  const scenes = PLACINGS.map((placing, i) => ({ ...placing, seed: i + 1 }));

  it.each(scenes)('at scale $scale, $offset.x m from the origin, with seed $seed', (scene) => {
    const tally = runTrial({ ...scene, steps: 14 });
    expectSubstance(tally, ['sight', 'canSee', 'line', 'raycast', 'light']);
  });

  it.each([scenes[5]])('in a crowd of 45 teams, $offset.x m from the origin', (scene) => {
    const tally = runTrial({ ...scene, ...CROWD, steps: 10 });
    expectSubstance(tally, ['sight', 'exposure', 'hearing', 'proximity', 'line']);
  });
});
