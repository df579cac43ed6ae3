/** Puts one thing back as it was. It may be run any number of times. */
export type Undo = () => void;

interface Change {
  readonly undo: Undo;
  readonly undoOf: (subject: never) => Undo;
  readonly wasRemoved: boolean;
}

/** A moment in a history. Undoing its changes leads to it from the moment `next`, or from the present. */
export class Moment {
  next: Moment | undefined;
  changes = new Map<object, Change>();
}

type Held = { deref(): Moment | undefined };

/** Weakly where the engine can, so that a world whose frames are all gone stops keeping changes. */
const hold = (moment: Moment): Held => (typeof WeakRef === 'undefined' ? { deref: () => moment } : new WeakRef(moment));

const isRemoved = (subject: object): boolean => (subject as { removed?: boolean }).removed === true;

const changeOf = (subject: object, undoOf: Change['undoOf']): Change => ({
  undo: undoOf(subject as never),
  undoOf,
  wasRemoved: isRemoved(subject),
});

/** What has come and gone since a moment is nothing to it. The moment's changes must lead from the present. */
function dropIfTransient({ changes }: Moment, subject: object): void {
  if (changes.get(subject)?.wasRemoved && isRemoved(subject)) changes.delete(subject);
}

/** Has a moment lead straight from the latest one, so that it no longer keeps those in between alive. */
function shortcut(moment: Moment): void {
  for (let { next } = moment; next?.next; next = moment.next = next.next) {
    for (const [subject, change] of next.changes) if (!moment.changes.has(subject)) moment.changes.set(subject, change);
  }
  for (const subject of moment.changes.keys()) dropIfTransient(moment, subject);
}

/**
 * Lets things that seldom change, such as scenery, be rolled back at a cost that follows the changes alone. Moments
 * point toward the present and never back, so those that no frame holds are garbage. A moment keeps one change for
 * each subject, and none for a subject that was `removed` then and is so now.
 */
export class History {
  /** Is told of every change, before it is made. */
  watcher: ((news: unknown) => void) | undefined;
  #latest: Held | undefined;
  /** The change that was announced last is the only one that may not have been made yet. */
  #lastSubject: object | undefined;
  #markCount = 0;
  /**
   * The moments that are still to get a shortcut: one for each set bit of the count of marks. As in a Fenwick tree,
   * any moment is then a logarithmic number of links from the present, however long a frame is held.
   */
  readonly #waiting: Held[] = [];

  /** Call before `subject` changes. Only its first change since the latest moment is kept. */
  record<Subject extends object>(subject: Subject, undoOf: (subject: Subject) => Undo, news: unknown = subject): void {
    this.watcher?.(news);
    const latest = this.#settled();
    if (!latest) return;
    if (!latest.changes.has(subject)) latest.changes.set(subject, changeOf(subject, undoOf));
    this.#lastSubject = subject;
  }

  mark(): Moment {
    const latest = this.#settled();
    if (latest?.changes.size === 0) return latest;
    const moment = new Moment();
    if (latest) latest.next = moment;
    for (let count = ++this.#markCount; count % 2 === 0; count /= 2) {
      const earlier = this.#waiting.pop()?.deref();
      if (earlier) shortcut(earlier);
    }
    this.#latest = hold(moment);
    this.#waiting.push(this.#latest);
    return moment;
  }

  /** Goes to any marked moment, also one that an earlier rewind went back past. */
  rewind(goal: Moment): void {
    this.#settled();
    const path = [];
    for (let moment: Moment | undefined = goal; moment; moment = moment.next) path.push(moment);
    let left: Moment | undefined;
    for (const moment of path.reverse()) {
      if (left) {
        for (const [subject, { undoOf }] of moment.changes) left.changes.set(subject, changeOf(subject, undoOf));
        left.next = moment;
      }
      for (const { undo } of moment.changes.values()) undo();
      moment.changes.clear();
      moment.next = undefined;
      left = moment;
    }
    if (path.length > 1) this.#latest = hold(goal);
  }

  /** The latest moment, now that the outcome of the last change is known. */
  #settled(): Moment | undefined {
    const latest = this.#latest?.deref();
    if (latest && this.#lastSubject) dropIfTransient(latest, this.#lastSubject);
    this.#lastSubject = undefined;
    return latest;
  }
}
