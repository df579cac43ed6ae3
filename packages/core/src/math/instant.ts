/** Seconds. Sums of steps such as 1/60 fall a hair short of round times; this much short counts as there. */
export const INSTANT = 1e-7;
