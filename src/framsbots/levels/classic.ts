import downs from './classic/downs.json' with { type: 'json' };
import openField from './classic/open-field.json' with { type: 'json' };
import pillars from './classic/pillars.json' with { type: 'json' };

/** The data of each classic level by its id, easiest first. */
export const CLASSIC_LEVELS = {
  'open-field': openField,
  pillars,
  downs,
};
