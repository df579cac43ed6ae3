/** Puts one thing back as it was, and returns what would undo that in turn. */
export type Undo = () => Undo;

/** A moment in a history. Undoing its changes leads to it from the moment `next`, or from the present. */
export class Moment {
  next: Moment | undefined;
  changes = new Map<unknown, Undo>();
}

/**
 * Lets things that seldom change, such as scenery, be rolled back at a cost that follows the changes alone. Moments
 * point toward the present and never back, so those that no frame holds are garbage.
 */
export class History {
  /** Is told of every change, before it is made. */
  watcher: ((key: unknown) => void) | undefined;
  #latest: WeakRef<Moment> | undefined;

  /** Call before `key` changes. Only its first change since the latest moment is kept. */
  record<Key>(key: Key, undoOf: (key: Key) => Undo): void {
    this.watcher?.(key);
    const changes = this.#latest?.deref()?.changes;
    if (changes && !changes.has(key)) changes.set(key, undoOf(key));
  }

  mark(): Moment {
    const latest = this.#latest?.deref();
    if (latest?.changes.size === 0) return latest;
    const moment = new Moment();
    if (latest) latest.next = moment;
    this.#latest = new WeakRef(moment);
    return moment;
  }

  /** Goes to any marked moment, also one that an earlier rewind went back past. */
  rewind(goal: Moment): void {
    const path = [];
    for (let moment: Moment | undefined = goal; moment; moment = moment.next) path.push(moment);
    let left: Moment | undefined;
    for (const moment of path.reverse()) {
      for (const [key, undo] of moment.changes) {
        const redo = undo();
        left?.changes.set(key, redo);
      }
      if (left) left.next = moment;
      moment.changes.clear();
      moment.next = undefined;
      left = moment;
    }
    if (path.length > 1) this.#latest = new WeakRef(goal);
  }
}
