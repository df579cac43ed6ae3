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
  /** Joins what this page has with data from a file or another tab, and loses the work of neither. */
  merge(ours: T, theirs: T): T;
  /** Stores between which things move share a group. They are written all together or not at all. */
  group?: string;
  /** It holds nothing that would be missed, so it is no reason to ask the browser for lasting storage. */
  isSlight?: boolean;
}

/** As it is written. */
export interface Stored {
  version: number;
  data: unknown;
}

let hasWarned = false;
let hasAskedToLast = false;

/** Browsers may clear a site's storage, Safari after a week without a visit, unless they have agreed to keep it. */
function askToLast(): void {
  if (!hasAskedToLast) globalThis.navigator?.storage?.persist?.().catch(() => {});
  hasAskedToLast = true;
}

/**
 * JSON data kept in the browser. If the browser's store is full or blocked, the data lasts until the page closes.
 * What it cannot read, being damaged or of a later release, it leaves alone, and writes under the next key.
 */
export class Store<T> implements Watchable<T> {
  /** Those whose latest change lives only in this page. */
  private static readonly unsaved = new Set<Store<unknown>>();
  private readonly value: Value<T>;
  private key = '';
  /** What was last seen under the key. */
  private text: string | null = null;

  constructor(readonly format: StoreFormat<T>) {
    this.value = new Value(format.empty);
    this.load();
    globalThis.addEventListener?.('storage', () => this.load());
  }

  get isSaved(): boolean {
    return !Store.unsaved.has(this);
  }

  get stored(): Stored {
    return { version: this.format.version, data: this.get() };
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
    Store.unsaved.add(this);
    this.value.set(data);
    const { group, isSlight } = this.format;
    const due = group ? [...Store.unsaved].filter(({ format }) => format.group === group) : [this];
    for (const store of due) store.load();
    const isSaved = Store.write(due);
    if (isSaved && !isSlight) askToLast();
    if (!isSaved && !hasWarned) {
      toast(
        'This browser’s storage is full or blocked, so changes last only until the page closes. Your data, on the title screen, saves them as a file.',
      );
      hasWarned = true;
    }
    return isSaved;
  }

  /** Gives `undefined` for what is damaged, or of a later release. */
  read(stored: unknown): { data: T } | undefined {
    try {
      const { version, data } = stored as Stored;
      return version <= this.format.version ? { data: this.format.read(data, version) } : undefined;
    } catch {
      return undefined;
    }
  }

  watch(listener: () => void): () => void {
    return this.value.watch(listener);
  }

  /** Writes all or none. Those that shrink go first, and make room for the others. */
  private static write(stores: Store<unknown>[]): boolean {
    const writes = stores
      .map((store) => ({ store, text: JSON.stringify(store.stored) }))
      .map(({ store, text }) => ({ store, text, growth: text.length - (store.text?.length ?? 0) }))
      .sort((a, b) => a.growth - b.growth);
    const written: Store<unknown>[] = [];
    try {
      for (const { store, text } of writes) {
        localStorage.setItem(store.key, text);
        written.unshift(store);
      }
    } catch {
      for (const { key, text } of written) {
        if (text === null) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
      }
      return false;
    }
    for (const { store, text } of writes) {
      store.text = text;
      Store.unsaved.delete(store);
    }
    return true;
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
      this.value.set(this.isSaved ? found.data : this.format.merge(this.get(), found.data));
      return;
    }
  }

  private parse(text: string): { data: T } | undefined {
    try {
      return this.read(JSON.parse(text));
    } catch {
      return undefined;
    }
  }
}
