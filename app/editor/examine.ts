import { BUILT_IN_CREATURES, PHYSICS } from '../../src/creatures/internal.js';
import { groundOf, type Level, lineUpOf, readLevel, storedLevel } from '../../src/framsbots/internal.js';
import { InputError } from '../../src/input/internal.js';
import { blankRelief, type Relief, readRelief } from './relief.js';
import { USUAL_SIDE } from './starters.js';

/** The level as its file would read, or why that would be refused. */
export type Examined = { level: Level; fault?: undefined } | { level?: undefined; fault: string };

export function examine(draft: Level): Examined {
  try {
    return { level: readLevel(storedLevel(draft)) };
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
}

/** The same for two levels that play alike. */
export const playOf = ({ name: _, hint: __, ...rest }: Level): string =>
  JSON.stringify(storedLevel({ ...rest, name: '' }));

export type LineUp = ReturnType<typeof lineUpOf>;

/** Who starts where in a playable level, with seed 1. */
export const sampleLineUp = (level: Level): LineUp =>
  lineUpOf({ level, seed: 1, physics: PHYSICS, roster: BUILT_IN_CREATURES }, groundOf(level));

/** A flat level may have no map, or text that was never one. */
export function reliefIn(map: string | undefined): Relief | undefined {
  try {
    return readRelief(map ?? '');
  } catch {
    return undefined;
  }
}

/** The map, even while flat terrain hides it. */
export const reliefOf = ({ map }: Pick<Level, 'map'>): Relief => reliefIn(map) ?? blankRelief(USUAL_SIDE);

export const hidesMap = (level: Level): boolean =>
  level.terrain === 'flat' && reliefOf(level).cells.some((cell) => cell !== 0);

/** The ground as it is played: flat terrain ignores its map. */
export function groundReliefOf(level: Pick<Level, 'terrain' | 'map'>): Relief {
  const relief = reliefOf(level);
  return level.terrain === 'flat' ? blankRelief(relief.columns, relief.rows) : relief;
}
