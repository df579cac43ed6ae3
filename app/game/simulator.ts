import { Remote } from '../workers/remote.js';
import type { Answers, Request } from './protocol.js';

/** A worker that owes an answer and has been silent this long is not waited for by the next game, ms. */
const PATIENCE_MS = 4000;

let shared: Simulator | undefined;

/** The page's end of the game's worker, which holds one game at a time. */
export class Simulator {
  /** Whoever opened the game that it holds. */
  owner: object | undefined;
  readonly remote = new Remote<Request>(
    new Worker(new URL('./worker/game-worker.ts', import.meta.url), { type: 'module' }),
  );

  /** One worker serves game after game, as starting the engine takes a while. A dead or stuck one is replaced. */
  static get(): Simulator {
    const remote = shared?.remote;
    if (remote && remote.silence > PATIENCE_MS) remote.end();
    if (!shared || remote?.ending.get()) shared = new Simulator();
    return shared;
  }

  ask<R extends Request>(request: R): Promise<Answers[R['type']]> {
    return this.remote.ask(request);
  }
}
