import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { endlessLevel, readLevel, writeLevel } from '../../src/framsbots/index.js';
import { groundOf } from '../../src/framsbots/terrain/ground-of.js';
import { readMap } from '../../src/framsbots/terrain/map.js';

const runOf = (seed, length) => Array.from({ length }, (_, index) => endlessLevel(seed, index));
const anyLevel = fc
  .tuple(fc.maxSafeInteger(), fc.oneof(fc.nat(40), fc.maxSafeNat()))
  .map(([seed, index]) => endlessLevel(seed, index));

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
      for (const x of [-6, 0, 6]) for (const z of [-6, 0, 6]) expect(heightAt(x, z)).toBe(0);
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
