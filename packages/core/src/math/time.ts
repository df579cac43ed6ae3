import { INSTANT } from './instant.js';

// It has a file of its own, which the kernel is compiled from too.
export { INSTANT };

/** Whether `span` seconds have passed. What never happened is always due. */
export const isDue = (now: number, since: number | undefined, span: number): boolean =>
  since === undefined || now - since >= span - INSTANT;
