import { InputError } from '../../src/input/internal.js';

/** A `refusal` is an `InputError`'s message. After a `crash` the worker is of no more use. */
export type Reply = { progress: number } | { result: unknown } | { refusal: string } | { crash: string };

export const send = (reply: Reply, transfer: Transferable[] = []): void => postMessage(reply, { transfer });

export function failureOf(error: unknown): Reply {
  const message = error instanceof Error ? error.message : String(error);
  return error instanceof InputError ? { refusal: message } : { crash: message };
}
