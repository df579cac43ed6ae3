import { validate } from '../../input/validate.js';
import type { Level } from '../level.js';
import { LEVEL_FILE } from '../level-file.js';
import { CLASSIC_LEVELS } from './classic.js';
import { HUNT_LEVELS } from './hunt.js';
import { PACK_LEVELS } from './pack.js';

export interface BuiltInLevel extends Level {
  /** Names it in commands and in saved progress, so it never changes. */
  id: string;
}

/** The classic levels, the hunts, and the hunts with a pack. Within each, easiest first. */
export const BUILT_IN_LEVELS: readonly BuiltInLevel[] = Object.entries({
  ...CLASSIC_LEVELS,
  ...HUNT_LEVELS,
  ...PACK_LEVELS,
}).map(([id, data]) => ({
  id,
  ...validate(LEVEL_FILE, data),
}));
