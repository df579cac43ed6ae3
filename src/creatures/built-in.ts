import dragger from './built-in/dragger.json' with { type: 'json' };
import inchworm from './built-in/inchworm.json' with { type: 'json' };
import scuttler from './built-in/scuttler.json' with { type: 'json' };
import skipper from './built-in/skipper.json' with { type: 'json' };
import strider from './built-in/strider.json' with { type: 'json' };
import type { Creature } from './species.js';

/** Levels in array form name these by index, so the list only ever grows at its end. */
export const BUILT_IN_CREATURES: readonly Creature[] = [strider, dragger, inchworm, scuttler, skipper].map(
  ({ version: _, ...creature }) => creature,
);
