let reduced: MediaQueryList | undefined;

/** If so, leave out whatever moves only for show: shakes, swoops, pulses and flying specks. */
export const prefersReducedMotion = (): boolean => {
  reduced ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reduced.matches;
};
