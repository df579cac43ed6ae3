import { InputError } from '../../src/input/input-error.js';
import { Value } from '../store/value.js';
import type { Answers, Request, WorkerMessage } from './protocol.js';

/** A worker that owes an answer and has been silent this long is not waited for by the next game, ms. */
const PATIENCE_MS = 4000;

let shared: Simulator | undefined;

/** The page's end of the game's worker, which holds one game at a time. */
export class Simulator {
  /** How much of the physics engine has arrived, from 0 to 1. */
  readonly progress = new Value(0);
  /** Set once the worker is dead. */
  readonly crash = new Value<Error | undefined>(undefined);
  /** Whoever opened the game that it holds. */
  owner: object | undefined;
  private readonly worker = new Worker(new URL('./worker/game-worker.ts', import.meta.url), { type: 'module' });
  private readonly waiting: { resolve(answer: never): void; reject(error: Error): void }[] = [];
  private silentSince = 0;

  private constructor() {
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.stop(event.message || 'its script did not load');
    };
  }

  /** One worker serves game after game, as starting the engine takes a while. A dead or stuck one is replaced. */
  static get(): Simulator {
    if (shared?.isStuck()) shared.stop('it stopped answering');
    if (!shared || shared.crash.get()) shared = new Simulator();
    return shared;
  }

  ask<R extends Request>(request: R): Promise<Answers[R['type']]> {
    const crash = this.crash.get();
    if (crash) return Promise.reject(crash);
    if (this.waiting.length === 0) this.silentSince = performance.now();
    this.worker.postMessage(request);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private isStuck(): boolean {
    return this.waiting.length > 0 && this.progress.get() > 0 && performance.now() - this.silentSince > PATIENCE_MS;
  }

  private receive(message: WorkerMessage): void {
    this.silentSince = performance.now();
    if (message.type === 'progress') this.progress.set(message.share);
    else if (message.type === 'answer') this.waiting.shift()?.resolve(message.answer as never);
    else if (message.type === 'refusal') this.waiting.shift()?.reject(new InputError(message.message));
    else this.stop(message.message);
  }

  private stop(reason: string): void {
    const error = new Error(reason);
    this.worker.terminate();
    this.crash.set(error);
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }
}
