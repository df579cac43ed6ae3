import type { Level } from '../../src/framsbots/internal.js';

/** For someone who arrives by a link, and has not seen the first levels. */
export const aimOf = ({ mode }: Level): string =>
  mode === 'hunt'
    ? 'Be seen, run, and lead the hunters into each other until none is left. Their touch drains you.'
    : 'Lead the enemies into each other until none is left. Their touch drains you.';
