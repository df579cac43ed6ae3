import type { Arena } from './arena.js';

/** Sixteen hexadecimal digits that change with any bit of any pose or energy, or with the tick. Not for security. */
export function hashOf({ actors, tick }: Arena): string {
  const bits = new DataView(new ArrayBuffer(8));
  // Two 32-bit lanes of multiply and shift, with the constants of FNV, the golden ratio and MurmurHash3.
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  const mix = (word: number): void => {
    high = Math.imul(high ^ word, 0x85ebca6b);
    high ^= high >>> 13;
    low = Math.imul(low + high, 0xc2b2ae35);
    low ^= low >>> 16;
  };
  for (const value of [tick, ...actors.flatMap(({ walker }) => [walker.energy, ...walker.body.parts])]) {
    bits.setFloat64(0, value);
    mix(bits.getUint32(0));
    mix(bits.getUint32(4));
  }
  return [high, low].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}
