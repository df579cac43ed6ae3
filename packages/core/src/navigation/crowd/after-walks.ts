// What waits for a world's crowds to place their agents, such as the models that those agents drive.

const waiting = new WeakMap<object, Set<() => void>>();

/** Calls `hook` at the end of every update of a crowd in the world that has this state. Returns a function that stops it. */
export function afterWalks(state: object, hook: () => void): () => void {
  const hooks = waiting.get(state) ?? new Set();
  waiting.set(state, hooks.add(hook));
  return () => void hooks.delete(hook);
}

export function runAfterWalks(state: object): void {
  for (const hook of waiting.get(state) ?? []) hook();
}
