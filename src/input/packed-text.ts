import { InputError } from './input-error.js';
import { FILE_LIMITS } from './limits.js';

/** Packed bytes given to the decompressor at a time. They unpack to about a megabyte at most. */
const SIP = 1024;

/** Compresses text into characters that are safe in an address. */
export async function packText(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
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
    throw new InputError('it is damaged or cut off; ask for the whole link, or for the file', { cause });
  }
  throw new InputError(`it unpacks to more than ${FILE_LIMITS.characters} characters, the limit`);
}
