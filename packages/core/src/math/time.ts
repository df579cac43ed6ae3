/** Seconds. Sums of steps such as 1/60 fall a hair short of round times; this much short counts as there. */
export const INSTANT = 1e-7;

/** Whether `span` seconds have passed. What never happened is always due. */
export const isDue = (now: number, since: number | undefined, span: number): boolean =>
  since === undefined || now - since >= span - INSTANT;
