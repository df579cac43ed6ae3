import { ArgumentError } from '@packhunt/core';
import { Floor } from '@packhunt/core/tactics';
import type { Ground } from '../../../creatures/ground.js';
import type { Level } from '../../level.js';
import { topsOf } from '../../terrain/blocks.js';
import { HIGHEST_STEP } from '../../terrain/level-ground.js';
import { readMap } from '../../terrain/map.js';
import { tilesOf } from '../../terrain/tiles.js';

/** Between the places of a floor, m, unless the world is more than so many of them across. */
const SPACING = { least: 2, mostAcross: 80 };
/** The slope that rises `HIGHEST_STEP` in a metre, degrees. */
const STEEPEST = 24;
/** Paths keep this much farther from walls than a body's radius, m, since gaits sway and turn wide. */
const MARGIN = 0.5;

/** Tries each way in turn, as a map may leave the library no ground to work with, such as one that is all cliffs. */
function firstThatFits(...ways: (() => Floor)[]): Floor {
  try {
    return ways[0]();
  } catch (error) {
    if (error instanceof ArgumentError && ways.length > 1) return firstThatFits(...ways.slice(1));
    throw error;
  }
}

/** Where in a level a body of this radius can walk. */
export function floorOf({ size, terrain, map }: Level, { heightAt }: Ground, radius: number): Floor {
  const across = Math.min(SPACING.mostAcross, Math.ceil(size / SPACING.least));
  const spacing = size / across;
  const square = { heightAt, min: { x: -size / 2, z: -size / 2 }, max: { x: size / 2, z: size / 2 }, spacing };
  const whole =
    terrain === 'blocks'
      ? Floor.fromMesh({ ...topsOf(tilesOf(readMap(map as string)), size), stepHeight: HIGHEST_STEP, spacing })
      : firstThatFits(
          () => Floor.fromHeights({ ...square, maxSlope: STEEPEST }),
          () => Floor.fromHeights({ ...square, maxSlope: 89 }),
          () => Floor.fromHeights({ ...square, heightAt: () => 0 }),
        );
  return firstThatFits(
    () => whole.forBody(radius + MARGIN),
    () => whole,
  );
}
