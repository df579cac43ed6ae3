// A log is a list of numbers: for each entry, its kind and then its fields. These numbers are part of the file format.

/** Agent, position, forward. */
export const PLACE = 0;
/** The same, then the velocity that was given. */
export const PLACE_MOVING = 1;
/** No fields. It takes the next value, which is a call's name and arguments. */
export const CALL = 2;
/** Seconds. */
export const STEP = 3;
/** A moment that can be looked at: the world's time, then 1 if all of the step's events had been delivered. */
export const MOMENT = 4;
/** The index of its name, then its agent, the other and the ally, each 0 if there is none. */
export const EVENT = 5;
/** The same. It takes the next value, which is its detail. */
export const DETAILED_EVENT = 6;
/** The index of the question, agent, other, answer. */
export const ANSWER = 7;
/** The same without the answer, which is the next value. */
export const RICH_ANSWER = 8;
/** From, to, layers, the agent to ignore. It takes the next value, which is the list of hits. */
export const RAY = 9;

/** For each kind, the count of its numbers, with the kind itself. */
export const ENTRY_LENGTHS = [8, 11, 1, 2, 3, 5, 5, 5, 4, 9];
export const takesValue = (kind: number): boolean =>
  kind === CALL || kind === DETAILED_EVENT || kind === RICH_ANSWER || kind === RAY;

export const QUESTIONS = ['score', 'detect', 'filter'] as const;

/** A place in a log. */
export interface Cursor {
  at: number;
  value: number;
}

export interface Log {
  numbers: Float64Array;
  values: unknown[];
}

/** Visits the entries between two places. Each one's fields start at `numbers[at]`. */
export function walk(
  { numbers, values }: Log,
  from: Cursor,
  end: number,
  visit: (kind: number, at: number, value: unknown, nextValue: number) => void,
): void {
  for (let { at, value } = from; at < end; at += ENTRY_LENGTHS[numbers[at]]) {
    const kind = numbers[at];
    visit(kind, at + 1, takesValue(kind) ? values[value++] : undefined, value);
  }
}
