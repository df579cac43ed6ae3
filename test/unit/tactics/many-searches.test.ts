import { captureWorld, restoreWorld } from '@packhunt/core';
import { GroupSearch } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { addGuard, at, HOUSE, levelOf } from './levels.js';

/** Gives, for each beat, where the first search thinks that its target is. */
function searchesOf(count) {
  const { world, floor } = levelOf(HOUSE);
  const options = { clue: { position: at(9, 8) } };
  const searches = Array.from(
    { length: count },
    () => new GroupSearch(world, floor, { ...options, searchers: [addGuard(world, 2, 2)] }),
  );
  const [first] = searches;
  const play = (beats) =>
    Array.from({ length: beats }, () => {
      world.step(0.1);
      first.update(0.1);
      return JSON.stringify(first.chances());
    });
  return { world, play };
}

describe('many searches in one world', () => {
  it('think at every beat up to forty, and take turns past that', () => {
    const alone = searchesOf(1).play(10);
    expect(searchesOf(40).play(10)).toEqual(alone);
    const crowded = searchesOf(41).play(10);
    expect(new Set(alone).size).toBeGreaterThan(5);
    for (let beat = 0; beat < 10; beat += 2) expect(crowded[beat + 1]).toBe(crowded[beat]);
    expect(new Set(crowded).size).toBeGreaterThan(2);
  });

  it('keep their turns through a rollback', () => {
    const { world, play } = searchesOf(41);
    play(3);
    const frame = captureWorld(world);
    const first = play(5);
    restoreWorld(world, frame);
    expect(play(5)).toEqual(first);
  });
});
