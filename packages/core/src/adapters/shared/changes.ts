// Engines do not say when a mesh changes. These turn what can be seen of it into numbers, to make a key of.

const ids = new WeakMap<object, number>();
const lastSeen = new WeakMap<object, { numbers: Float64Array; version: number }>();
let counter = 0;

/** The same for the same object, and 0 for none. */
export function identityOf(object: object | null | undefined): number {
  if (!object) return 0;
  if (!ids.has(object)) ids.set(object, ++counter);
  return ids.get(object) as number;
}

export function areSameNumbers(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !Object.is(a[i], b[i])) return false;
  return true;
}

/** The same for as long as `holder` is asked about with the same numbers. No two holders share a version. */
export function versionOf(holder: object, numbers: ArrayLike<number>): number {
  const last = lastSeen.get(holder);
  if (last && areSameNumbers(last.numbers, numbers)) return last.version;
  lastSeen.set(holder, { numbers: Float64Array.from(numbers), version: ++counter });
  return counter;
}
