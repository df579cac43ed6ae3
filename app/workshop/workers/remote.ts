import { InputError } from '../../../src/input/input-error.js';
import type { Reply, Request } from './protocol.js';

/** A worker with a physics engine, which answers requests in the order in which they were made. */
export class Remote {
  private readonly waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
  private ending: Error | undefined;

  constructor(private readonly worker: Worker) {
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('crash' in data) this.end(new Error(data.crash));
      else if ('refusal' in data) this.waiting.shift()?.reject(new InputError(data.refusal));
      else this.waiting.shift()?.resolve(data.result);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error(event.message || 'a worker could not be started'));
    };
  }

  /** Rejects with an `InputError` if the creature is at fault, and with another error if the worker has ended. */
  ask<Result>(request: Request): Promise<Result> {
    if (this.ending) return Promise.reject(this.ending);
    this.worker.postMessage(request);
    return new Promise<unknown>((resolve, reject) => this.waiting.push({ resolve, reject })) as Promise<Result>;
  }

  end(reason = new Error('the worker was ended')): void {
    this.ending ??= reason;
    this.worker.terminate();
    for (const { reject } of this.waiting.splice(0)) reject(this.ending);
  }
}

export const startRemote = (name: 'pen' | 'trainer'): Remote =>
  new Remote(new Worker(new URL('./worker.ts', import.meta.url), /* @vite-ignore */ { type: 'module', name }));
