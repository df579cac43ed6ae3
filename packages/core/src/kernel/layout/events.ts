// An event's row: its channel's number, and then two slots. A stand-in has its own number, inverted, in place of both.
export const EVENT_AGENT = 1;
export const EVENT_TARGET = 2;
export const EVENT_INTS = 3;

// For sorting, `WORKSPACE` holds the ids of each stand-in's agent and target, as doubles. Then come the rows to be sorted, and after
// those more room.
/** For each row: the row, a copy, and a count. */
export const SORTING_INTS = 2 * EVENT_INTS + 1;
