const MOST_RECENT = 32;

/** Freezes a value and all within it. Where `recent` holds an equal, that is used instead, so a crowd shares one copy. */
export function freezeAndShare<T>(value: T, recent: T[]): T {
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return value;
  const fields = value as Record<string, T>;
  const keys = Object.keys(fields);
  for (const key of keys) fields[key] = freezeAndShare(fields[key], recent);
  const twin = recent.find(
    (other) =>
      keys.every((key) => (other as typeof fields)[key] === fields[key]) &&
      Object.keys(other as object).length === keys.length,
  );
  if (!twin && recent.push(Object.freeze(value)) > MOST_RECENT) recent.shift();
  return twin ?? value;
}
