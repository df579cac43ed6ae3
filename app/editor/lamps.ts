import { LEVEL_LIMITS, type Level } from '../../src/framsbots/internal.js';
import type { Lamps } from '../scenery/lamps.js';
import type { Place } from './paint.js';
import type { Layout } from './plan/layout.js';
import { isInCell, stopAt } from './routes.js';

/** A drag from a lamp moves it, and a click on one removes it. Any other stroke sets one where it ends. */
export function withLampStroke(lamps: Lamps, path: readonly Place[], layout: Layout): Lamps {
  const end = stopAt(layout.spotOf(path[path.length - 1]));
  const held = lamps.findIndex((lamp) => isInCell(lamp, path[0], layout));
  if (held < 0) return [...lamps, end].slice(0, LEVEL_LIMITS.lamps);
  return path.length > 1 ? lamps.with(held, end) : lamps.toSpliced(held, 1);
}

/** The change that gives a level these lamps, and so makes it night. */
export const lampFields = ({ hunt }: Level, lamps: Lamps): Partial<Level> => ({
  hunt: { ...hunt, night: { ...hunt?.night, lamps } },
});
