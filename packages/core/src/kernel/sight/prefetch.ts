import type { int } from '../memory.js';

/** Brings into the processor's cache the rows of the agents whose slots lie in a range of `ints`. The twin does without. */
export function prefetchAgents(_first: int, _end: int): void {}

/** The same for their old watch lists. They must have been readied. */
export function prefetchOldLists(_first: int, _end: int): void {}

/** The same for the lists that a range of slots keep, and for all who are on them. */
export function prefetchLists(_first: int, _end: int): void {}
