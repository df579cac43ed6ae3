/**
 * Expands `length` bytes that were packed as runs, and then written in base64. Inlining makes the kernel repeat itself,
 * so this halves it. The platform's own inflating is asynchronous, which `new World()` is not.
 *
 * A run starts with a byte. Below 128, that many bytes and one more follow as they are. Otherwise 124 fewer are copied
 * from as far back as the next two bytes say, the low one first.
 */
export function unpack(base64: string, length: number): Uint8Array<ArrayBuffer> {
  const packed = atob(base64);
  const bytes = new Uint8Array(length);
  for (let from = 0, to = 0; to < length; ) {
    const head = packed.charCodeAt(from++);
    if (head < 128) {
      for (const end = to + head + 1; to < end; to++) bytes[to] = packed.charCodeAt(from++);
      continue;
    }
    const back = packed.charCodeAt(from++) + 256 * packed.charCodeAt(from++);
    for (const end = to + head - 124; to < end; to++) bytes[to] = bytes[to - back];
  }
  return bytes;
}
