const RECENT = 32;

/** Freezes a value and all within it. What it shares with a frozen `earlier` version is passed over. */
export function deepFreeze<T>(value: T, earlier?: T): T {
  if (typeof value !== 'object' || !value || value === earlier || Object.isFrozen(value)) return value;
  for (const key in value) deepFreeze(value[key], earlier?.[key]);
  return Object.freeze(value);
}

/** The same, but where `recent` holds an equal, that is used instead, so that a crowd shares one copy. */
export function intern<T>(value: T, recent: object[]): T {
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return value;
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields);
  for (const key of keys) fields[key] = intern(fields[key], recent);
  const equal = recent.findLast(
    (other) =>
      keys.every((key) => (other as typeof fields)[key] === fields[key]) && Object.keys(other).length === keys.length,
  );
  if (!equal && recent.push(Object.freeze(value)) > RECENT) recent.shift();
  return (equal as T) ?? value;
}
