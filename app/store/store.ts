import { toast } from '../ui/toasts.js';
import { Value, type Watchable } from './value.js';

export interface StoreFormat<T> {
  /** Part of the key, and so fixed for good. */
  name: string;
  /** Raise it when the shape changes, and keep reading the older ones. */
  version: number;
  empty: T;
  /** Checks data that was written at `version` or before. Throws if it cannot take all of it. */
  read(data: unknown, version: number): T;
}

let hasWarned = false;

/**
 * JSON data kept in the browser. If the browser's store is full or blocked, the data lasts until the page closes.
 * What it cannot read, being damaged or of a later release, it leaves alone, and writes under the next key.
 */
export class Store<T> implements Watchable<T> {
  private readonly value: Value<T>;
  /** False while the latest change lives only in this page. */
  isSaved = true;
  private key = '';
  /** What was last seen under the key. */
  private text: string | null = null;

  constructor(private readonly format: StoreFormat<T>) {
    this.value = new Value(format.empty);
    this.load();
    globalThis.addEventListener?.('storage', () => this.load());
  }

  get(): T {
    return this.value.get();
  }

  /** Returns whether the browser kept it. */
  set(value: T): boolean {
    return this.update(() => value);
  }

  /** Like `set`, but starts from the latest data, which another tab may have written. */
  update(change: (value: T) => T): boolean {
    this.load();
    const data = change(this.get());
    const text = JSON.stringify({ version: this.format.version, data });
    this.value.set(data);
    try {
      localStorage.setItem(this.key, text);
      this.text = text;
      this.isSaved = true;
      return true;
    } catch {
      if (!hasWarned) toast('This browser’s storage is full or blocked, so changes last only until the page closes.');
      hasWarned = true;
      this.isSaved = false;
      return false;
    }
  }

  watch(listener: () => void): () => void {
    return this.value.watch(listener);
  }

  private load(): void {
    for (let spare = 0; ; spare++) {
      const key = `packhunt.${this.format.name}${spare ? `~${spare}` : ''}`;
      let text: string | null;
      try {
        text = localStorage.getItem(key);
      } catch {
        return;
      }
      if (key === this.key && text === this.text) return;
      const found = text === null ? { data: this.format.empty } : this.parse(text);
      if (!found) continue;
      this.key = key;
      this.text = text;
      this.isSaved = true;
      this.value.set(found.data);
      return;
    }
  }

  private parse(text: string): { data: T } | undefined {
    try {
      const { version, data } = JSON.parse(text);
      return version <= this.format.version ? { data: this.format.read(data, version) } : undefined;
    } catch {
      return undefined;
    }
  }
}
