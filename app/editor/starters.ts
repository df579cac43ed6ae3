import type { Level } from '../../src/framsbots/internal.js';

/** Columns and rows of a new map. With its rim it is 17 cells across. */
export const USUAL_SIDE = 15;

export const BLANK: Level = {
  name: 'New level',
  mode: 'classic',
  size: 85,
  edge: 'fence',
  terrain: 'flat',
  enemies: 6,
  dead: 'freeze',
};

/** What the editor shows on a first visit: one of each thing that can be painted. */
export const STARTER: Level = {
  ...BLANK,
  name: 'My level',
  terrain: 'blocks',
  map: `m 15 15
555555555555555
555555555555555
558888555556665
558555555--6665
558555555556665
555555555555|55
555555555555|55
555555555555555
555555555555555
555555555555555
555555555555555
553355555555855
553355555588855
555555555555555
555555555555555`,
};
