import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { endlessLevel, readLevel, writeLevel } from '../../../src/framsbots/index.js';
import { groundOf } from '../../../src/framsbots/terrain/ground-of.js';
import { isLevelGround } from '../../../src/framsbots/terrain/level-ground.js';
import { readMap } from '../../../src/framsbots/terrain/map.js';

const runOf = (seed, length, options?) => Array.from({ length }, (_, index) => endlessLevel(seed, index, options));
const anyLevel = fc
  .tuple(fc.maxSafeInteger(), fc.oneof(fc.nat(40), fc.maxSafeNat()), fc.constantFrom(1, 2, 3))
  .map(([seed, index, edition]) => endlessLevel(seed, index, { edition }));

/** How many cells of open ground can be walked to from the first. */
function cellsInReach({ columns, cells }) {
  const reached = new Set([cells.indexOf(0)]);
  for (const at of reached) {
    const sideways = [at - 1, at + 1].filter((next) => Math.floor(next / columns) === Math.floor(at / columns));
    for (const next of [...sideways, at - columns, at + columns]) if (cells[next] === 0) reached.add(next);
  }
  return reached.size;
}

describe('an endless level', () => {
  it('is valid, and is saved and read back whole', () => {
    fc.assert(
      fc.property(anyLevel, (level) => void expect(readLevel(writeLevel(level))).toEqual(level)),
      { numRuns: 400 },
    );
  });

  it('of blocks has walls, a clearing in the middle, and no place walled off', () => {
    const isSound = (level) => {
      const map = readMap(level.map);
      const open = map.cells.filter((cell) => cell === 0).length;
      expect(open).toBeLessThan(map.cells.length);
      expect(cellsInReach(map)).toBe(open);
      const { heightAt } = groundOf(level);
      // A maze's middle is one of its lanes.
      const reach = level.hunt?.pack ? 4 : 6;
      for (const x of [-reach, 0, reach]) for (const z of [-reach, 0, reach]) expect(heightAt(x, z)).toBe(0);
    };
    fc.assert(
      fc.property(
        anyLevel.filter(({ terrain }) => terrain === 'blocks'),
        isSound,
      ),
    );
  });

  it('depends on the seed and the index alone', () => {
    expect(runOf(7, 12)).toEqual(runOf(7, 12));
    expect(runOf(8, 12)).not.toEqual(runOf(7, 12));
  });

  // Links name these levels, so no digest may ever change. The first was taken from release 0.1.0.
  it.each([
    [undefined, '683443acf1bc8868'],
    [2, '22830be8b09c0474'],
    [3, '893cad415c1fa545'],
  ])('stays what it was in edition %s', (edition, digest) => {
    const runs = [1, 42, 1020261226].map((seed) => runOf(seed, 40, { edition }));
    expect(createHash('sha256').update(JSON.stringify(runs)).digest('hex').slice(0, 16)).toBe(digest);
  });

  it('grows into packs, nights and mazes in the second edition', () => {
    const hunts = runOf(5, 12, { edition: 2 }).filter(({ mode }) => mode === 'hunt');
    expect(hunts.map(({ hunt }) => 'pack' in hunt)).toEqual([false, true, true, true]);
    expect(hunts.map(({ hunt }) => hunt.night?.lamps.length > 0)).toEqual([false, false, true, false]);
    expect(hunts[3].map).toMatch(/^m \d+ \d+\n7+\n/);
  });

  it('has a pack in every hunt of the third edition, with its rounds and lamps on open ground', () => {
    const isStaged = (seed, round) => {
      const level = endlessLevel(seed, 3 * round + 2, { edition: 3 });
      const { pack, routes, night } = level.hunt;
      expect(pack).toBeDefined();
      expect(routes).toHaveLength(level.enemies);
      if (level.terrain !== 'blocks') return;
      const ground = groundOf(level);
      for (const [x, z] of [...routes.flat(), ...(night?.lamps ?? [])]) {
        expect(ground.heightAt(x, z) === 0 && isLevelGround(ground, { x, z }, 2), `${x}, ${z}`).toBe(true);
      }
    };
    fc.assert(fc.property(fc.nat(), fc.nat(60), isStaged));
  });

  it('has a name of its own among ten in a row', () => {
    for (let seed = 0; seed < 50; seed++) expect(new Set(runOf(seed, 10).map(({ name }) => name)).size).toBe(10);
  });

  it('comes in both modes on every terrain', () => {
    expect(new Set(runOf(1, 60).map(({ mode, terrain }) => `${mode} ${terrain}`)).size).toBe(6);
  });

  it.each(['classic', 'hunt'])('has ever more enemies in %s mode', (mode) => {
    const counts = runOf(3, 90).flatMap((level) => (level.mode === mode ? [level.enemies] : []));
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    expect(counts.at(-1)).toBeGreaterThanOrEqual(3 * counts[0]);
  });

  it.each([
    [1, -1],
    [1, 0.5],
    [Number.NaN, 0],
  ])('is refused for seed %d and index %d', (seed, index) =>
    expect(() => endlessLevel(seed, index)).toThrow(RangeError),
  );
});
