import type { Engine } from '../../src/creatures/internal.js';
import { downloadEngine } from '../creatures/download-engine.js';
import { failureOf, send } from './reply.js';

/** In a worker: answers a `Remote`, with a physics engine. `buffersOf` names what to transfer, and not copy. */
export function serve<Request, Result>(
  answer: (engine: Engine, request: Request) => Result,
  buffersOf: (result: Result) => Transferable[] = () => [],
): void {
  let loading: Promise<Engine> | undefined;
  addEventListener('message', async ({ data }: MessageEvent<Request>) => {
    try {
      loading ??= downloadEngine((progress) => send({ progress }));
      const result = answer(await loading, data);
      send({ result }, buffersOf(result));
    } catch (error) {
      send(failureOf(error));
    }
  });
}
