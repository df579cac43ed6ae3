import { InputError } from '../../../src/input/internal.js';
import { LIMITS } from './protocol.js';

/** `subject` is what a refusal calls the file. */
export async function readBytes(file: File, subject = 'it'): Promise<ArrayBuffer> {
  if (file.size > LIMITS.megabytes * 1e6) {
    throw new InputError(`${subject} is larger than the limit of ${LIMITS.megabytes} MB`);
  }
  return file.arrayBuffer().catch((cause) => {
    throw new InputError(`${subject} could not be read. If it has changed or moved, open it again`, { cause });
  });
}
