import { callback } from '../fields/checks.js';

export type Listener = (event: never) => void;

/** The listeners of one event. The list is replaced, never changed, so that one may be added while they are called. */
export class Listeners {
  #list: readonly Listener[] = [];

  /** An event that is costly to make can ask this first. */
  get hasListeners(): boolean {
    return this.#list.length > 0;
  }

  /** Returns a function that removes it. */
  add(listener: Listener): () => void {
    callback()(listener, 'listener');
    if (!this.#list.includes(listener)) this.#list = [...this.#list, listener];
    return () => this.remove(listener);
  }

  remove(listener: Listener): void {
    this.#list = this.#list.filter((other) => other !== listener);
  }

  /** One that throws does not rob the others: its error joins `errors`. `stands` says that none has undone the event. */
  tell(event: unknown, errors: unknown[], stands?: () => boolean): void {
    for (const listener of this.#list) {
      try {
        if (!stands || stands()) listener(event as never);
      } catch (error) {
        errors.push(error);
      }
    }
  }
}
