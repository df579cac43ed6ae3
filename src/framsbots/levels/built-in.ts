import { validate } from '../../input/validate.js';
import type { Level } from '../level.js';
import { LEVEL_FILE } from '../level-file.js';
import { CLASSIC_LEVELS } from './classic.js';
import { HUNT_LEVELS } from './hunt.js';

export interface BuiltInLevel extends Level {
  /** Names it in commands and in saved progress, so it never changes. */
  id: string;
}

/** Within each mode, easiest first. */
export const BUILT_IN_LEVELS: readonly BuiltInLevel[] = Object.entries({ ...CLASSIC_LEVELS, ...HUNT_LEVELS }).map(
  ([id, data]) => ({
    id,
    ...validate(LEVEL_FILE, data),
  }),
);
