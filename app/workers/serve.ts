import type { Engine } from '../../src/creatures/internal.js';
import { downloadEngine } from '../creatures/download-engine.js';
import { failureOf, send } from './reply.js';

/** In a worker: answers a `Remote`, with a physics engine. `buffersOf` names what to transfer, and not copy. */
export function serve<Request, Result>(
  answer: (engine: Engine, request: Request) => Result | Promise<Result>,
  buffersOf: (result: Result) => Transferable[] = () => [],
): void {
  let loading: Promise<Engine> | undefined;
  async function reply(request: Request): Promise<void> {
    try {
      loading ??= downloadEngine((progress) => send({ progress }));
      const result = await answer(await loading, request);
      send({ result }, buffersOf(result));
    } catch (error) {
      send(failureOf(error));
    }
  }
  // A `Remote` matches answers to requests by their order, so each waits for the one before.
  let last = Promise.resolve();
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    last = last.then(() => reply(data));
  });
}
