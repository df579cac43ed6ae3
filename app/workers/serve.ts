import type { Engine } from '../../src/creatures/engine.js';
import { InputError } from '../../src/input/input-error.js';
import { downloadEngine } from '../creatures/download-engine.js';

/** A `refusal` is an `InputError`'s message. After a `crash` the worker is of no more use. */
export type Reply = { progress: number } | { result: unknown } | { refusal: string } | { crash: string };

const send = (reply: Reply, transfer: Transferable[] = []): void => postMessage(reply, { transfer });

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
      const message = error instanceof Error ? error.message : String(error);
      send(error instanceof InputError ? { refusal: message } : { crash: message });
    }
  });
}
