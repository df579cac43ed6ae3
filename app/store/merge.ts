/** Our list, and then those of theirs that it lacks. */
export const unionOf = <T>(ours: readonly T[], theirs: readonly T[], keyOf: (item: T) => unknown): T[] => {
  const keys = new Set(ours.map(keyOf));
  return [...ours, ...theirs.filter((item) => !keys.has(keyOf(item)))];
};

/** Every entry of two records. `join` settles one that is in both. */
export function joinRecords<T>(
  ours: Record<string, T>,
  theirs: Record<string, T>,
  join: (ours: T, theirs: T) => T,
): Record<string, T> {
  const joined = Object.entries(ours).map(([key, value]) => [
    key,
    Object.hasOwn(theirs, key) ? join(value, theirs[key]) : value,
  ]);
  return { ...theirs, ...Object.fromEntries(joined) };
}
