import { useEffect, useReducer } from 'preact/hooks';

export interface Watchable<T> {
  get(): T;
  /** Returns a function that stops watching. */
  watch(listener: () => void): () => void;
}

/** A value that lives outside any component, and tells of its changes. */
export class Value<T> implements Watchable<T> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: T) {}

  get(): T {
    return this.value;
  }

  set(value: T): void {
    if (value === this.value) return;
    this.value = value;
    for (const listener of [...this.listeners]) listener();
  }

  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

/** The present value of a `Value` or a `Store`. The component renders again when it changes. */
export function useValue<T>(source: Watchable<T>): T {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const value = source.get();
  useEffect(() => {
    if (source.get() !== value) refresh();
    return source.watch(() => refresh());
  }, [source]);
  return value;
}
