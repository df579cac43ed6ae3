// V8 forgets the shape of a class's objects with the last of them, and throws away all compiled code that knew it. The
// first hunt of a game's next level would then run five times as slowly. So one tiny scene is kept for good, with an
// object of each class that is in use. It holds nothing of the game's.

const kept = new Map<() => unknown, unknown>();

/** What `make` gave when it was first asked for. Within `make` itself there is nothing yet. */
export function specimenOf<T>(make: () => T): T {
  if (!kept.has(make)) kept.set(make, undefined).set(make, make());
  return kept.get(make) as T;
}
