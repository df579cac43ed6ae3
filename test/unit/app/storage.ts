import { vi } from 'vitest';

/** Stands in for `localStorage`, with room for so many characters. */
export function stubStorage() {
  const items = new Map<string, string>();
  const used = () => [...items.values()].reduce((sum, text) => sum + text.length, 0);
  const storage = {
    items,
    room: Number.POSITIVE_INFINITY,
    /** Leaves room for only so many more characters. */
    fill(spare = 0) {
      storage.room = used() + spare;
    },
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (used() - (items.get(key)?.length ?? 0) + text.length > storage.room) throw new Error('full');
      items.set(key, text);
    },
  };
  vi.stubGlobal('localStorage', storage);
  return storage;
}
