import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, Inflate } from 'fflate/browser';
import { InputError } from './input-error.js';
import { FILE_LIMITS } from './limits.js';

/** Packed bytes given to the decompressor at a time. They unpack to about a megabyte at most. */
const SIP = 1024;

export const damaged = (cause?: unknown): InputError =>
  new InputError('it is damaged or cut off; ask for the whole link, or for the file', { cause });

const tooLarge = (): InputError =>
  new InputError(`it unpacks to more than ${FILE_LIMITS.characters} characters, the limit`);

/** Compresses text into characters that are safe in an address. */
export async function packText(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

function sipsOf(packed: string): ReadableStream<BufferSource> {
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  let at = 0;
  return new ReadableStream({
    pull(controller) {
      if (at >= binary.length) return controller.close();
      controller.enqueue(Uint8Array.from(binary.slice(at, at + SIP), (character) => character.charCodeAt(0)));
      at += SIP;
    },
  });
}

/** Undoes `packText`. Throws an `InputError` if it is damaged, or as soon as it has unpacked to more than the limit. */
export async function unpackText(packed: string): Promise<string> {
  let text = '';
  try {
    const reader = sipsOf(packed)
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    while (text.length <= FILE_LIMITS.characters) {
      const { done, value } = await reader.read();
      if (done) return text;
      text += value;
    }
    await reader.cancel();
  } catch (cause) {
    throw damaged(cause);
  }
  throw tooLarge();
}

/** As `packText`, for bytes. What they share with a `dictionary` that the reader also has costs next to nothing. */
export const packBytes = (bytes: Uint8Array, dictionary: Uint8Array): string =>
  toBase64url(deflateSync(bytes, { dictionary, level: 9, mem: 8 }));

/** Undoes `packBytes`, and throws as `unpackText` does. */
export function unpackBytes(packed: string, dictionary: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    const bytes = fromBase64url(packed.replace(/\s/g, ''));
    const inflater = new Inflate({ dictionary }, (chunk) => {
      chunks.push(chunk);
      length += chunk.length;
    });
    for (let at = 0; at < bytes.length && length <= FILE_LIMITS.characters; at += SIP)
      inflater.push(bytes.subarray(at, at + SIP), at + SIP >= bytes.length);
  } catch (cause) {
    throw damaged(cause);
  }
  if (length > FILE_LIMITS.characters) throw tooLarge();
  const whole = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
