import type { InputError } from '../../input/input-error.js';
import type { Level } from '../level.js';
import type { HuntMode } from '../pursuit.js';
import releases from './releases.json' with { type: 'json' };

/** Pursuits are numbered from 1, and all but today's are frozen. */
export const TODAYS_PURSUIT = releases.length + 1;

/** A frozen module's one export. It imports nothing, so it is lent the class by which the game knows a user's fault. */
export type Thaw = (host: { InputError: typeof InputError }) => HuntMode;

/** The hunt figures of a frozen pursuit's balance, with its defaults; `undefined` for today's. */
export const frozenFigures = (pursuit: number): object | undefined => releases[pursuit - 1]?.figures;

/** Whether a game needs a frozen module. Classic enemies decide nothing, so theirs never does. */
export const isFrozen = ({ level, pursuit }: { level: Partial<Level>; pursuit?: number }): boolean =>
  level.mode === 'hunt' && pursuit !== undefined && pursuit < TODAYS_PURSUIT;
