import { InputError } from './input-error.js';

/** Throws an error again. If it is an `InputError`, `place`, a file or a field, is put before its message. */
export function rethrowBlaming(place: string, error: unknown): never {
  throw error instanceof InputError ? new InputError(`${place}: ${error.message}`, { cause: error }) : error;
}

/** Runs `work`, and blames `place` for any `InputError` that it throws. */
export function blame<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    rethrowBlaming(place, error);
  }
}
