import type { Level, NightSettings } from '../../src/framsbots/internal.js';

export type Lamps = NightSettings['lamps'];

/** A lamp's glass, wherever one is drawn: in a game, on a map or in the legend. */
export const LAMP_COLORS = { lit: '#fff1b8', out: '#59608f' };

/** The lamps that stand in a level. A classic level may keep those of its time as a hunt, but has none. */
export const lampsOf = ({ mode, hunt }: Pick<Level, 'mode' | 'hunt'>): Lamps =>
  (mode === 'hunt' && hunt?.night?.lamps) || [];
