import { InputError } from '../input/input-error.js';
import { quote } from '../input/text.js';
import { endlessLevel } from './endless/endless-level.js';
import type { Level } from './level.js';

// People compare their results by date, so nothing here may change what a past date gave.

/** From Sunday: how far into an endless run the level lies. The week grows harder, with a hunt every other day. */
const INDEX_BY_WEEKDAY = [12, 3, 2, 6, 5, 10, 8];
/** Above every seed that can be typed for an endless run, so that none of those gives a daily level away. */
const FIRST_SEED = 1_000_000_000;

/** From this date on, hunts have a pack. */
const FIRST_PACK_DATE = '2027-01-01';

/** The level and the seed of a date, such as `2027-01-31`. Throws an `InputError` if there is no such date. */
export function dailyGame(date: string): { level: Level; seed: number } {
  const midnight = new Date(`${date}T00:00Z`);
  // Engines differ in what else they parse, and some take 30 February for a day in March.
  if (midnight.toJSON()?.slice(0, 10) !== date) {
    throw new InputError(`${quote(date)} is not a date; write it as in 2027-01-31`);
  }
  const seed = FIRST_SEED + Number(date.replaceAll('-', ''));
  const edition = date < FIRST_PACK_DATE ? 1 : 3;
  return { level: endlessLevel(seed, INDEX_BY_WEEKDAY[midnight.getUTCDay()], { edition }), seed };
}
