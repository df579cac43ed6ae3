import type { Level } from '../level.js';
import { Firefight } from './firefight.js';
import { Heist } from './heist.js';
import type { Rules } from './setup.js';

export type AnyGame = Heist | Firefight;

export const newGame = (level: Level, rules: Rules): AnyGame =>
  rules.mode === 'firefight' ? new Firefight(level, rules) : new Heist(level, rules);
