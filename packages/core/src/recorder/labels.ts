import { isAbsent } from '../fields/checks.js';
import { nameIn } from '../state/words.js';

/** As much of a `data` as `explain` reads: its name, or else only that there is one. */
export const labelOf = (data: unknown): string | true | undefined =>
  isAbsent(data) ? undefined : (nameIn(data) ?? true);
