/** Something being edited, with what Undo and Redo lead to. */
export interface History<T> {
  past: readonly T[];
  present: T;
  /** Nearest first. */
  future: readonly T[];
  /** What made the present. Further changes by the same gesture, such as typing in one field, are one step. */
  gesture?: string;
}

export const MOST_UNDOS = 200;

export const historyOf = <T>(present: T): History<T> => ({ past: [], present, future: [] });

export function changed<T>(history: History<T>, present: T, gesture?: string): History<T> {
  const goesOn = gesture !== undefined && gesture === history.gesture;
  const past = goesOn ? history.past : [...history.past, history.present].slice(-MOST_UNDOS);
  return { past, present, future: [], gesture };
}

/** Without the step that the present gesture has made, for when it has come back to where it began. */
export const calledOff = <T>(history: History<T>): History<T> => ({ ...undone(history), future: [] });

export function undone<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redone<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}

/** Whether a step between two records keeps to one field. With no field given, any step does. */
export function keepsTo(field: string | undefined, from: object, to: object): boolean {
  const restOf = (record: object): string =>
    JSON.stringify(Object.entries(record).filter(([name, value]) => name !== field && value !== undefined));
  return field === undefined || restOf(from) === restOf(to);
}
