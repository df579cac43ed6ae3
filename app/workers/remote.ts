import { InputError } from '../../src/input/internal.js';
import { Value } from '../store/value.js';
import type { Reply } from './reply.js';

/** The page's end of a worker that `serve`s requests, in the order in which they were made. */
export class Remote<Request> {
  /** How much of the physics engine has arrived, from 0 to 1. */
  readonly progress = new Value(0);
  /** Set once the worker is dead. */
  readonly ending = new Value<Error | undefined>(undefined);
  private readonly waiting: { resolve(result: never): void; reject(error: Error): void }[] = [];
  private silentSince = 0;

  constructor(private readonly worker: Worker) {
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.silentSince = performance.now();
      if ('progress' in data) this.progress.set(data.progress);
      else if ('crash' in data) this.end(new Error(data.crash));
      else if ('refusal' in data) this.waiting.shift()?.reject(new InputError(data.refusal));
      else this.waiting.shift()?.resolve(data.result as never);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error(event.message || 'a worker could not be started'));
    };
  }

  /** For how long it has owed an answer and said nothing, ms. */
  get silence(): number {
    return this.waiting.length > 0 ? performance.now() - this.silentSince : 0;
  }

  /** Rejects with an `InputError` if the request is at fault, and with another error if the worker has ended. */
  ask<Result>(request: Request): Promise<Result> {
    const ending = this.ending.get();
    if (ending) return Promise.reject(ending);
    if (this.waiting.length === 0) this.silentSince = performance.now();
    this.worker.postMessage(request);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  end(reason = new Error('the worker was ended')): void {
    if (this.ending.get()) return;
    this.worker.terminate();
    this.ending.set(reason);
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }
}
