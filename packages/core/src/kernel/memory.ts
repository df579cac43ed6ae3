// The kernel's files are compiled twice: by AssemblyScript to WebAssembly, and as the plain TypeScript twin. Where a
// file has a `.simd.ts` beside it, the WebAssembly build takes that instead. See docs/architecture.md.

/** A 32-bit integer in WebAssembly, where `number` is a 64-bit float. */
export type int = number;

/** One block of memory, seen as each kind of number. */
export interface Views {
  doubles: Float64Array;
  floats: Float32Array;
  ints: Int32Array;
  bytes: Uint8Array;
}

export let doubles: Float64Array;
export let floats: Float32Array;
export let ints: Int32Array;
export let bytes: Uint8Array;

/** Points the twin at a heap. WebAssembly needs no such step, as each heap has an instance of its own. */
export function bindViews(views: Views): void {
  ({ doubles, floats, ints, bytes } = views);
}

/** Rounds toward zero. The value must fit in 32 bits. */
export const toInt = (value: number): int => value | 0;

// These treat NaN and -0 as WebAssembly's vector instructions do, which `Math.min` and `Math.max` do not.

// biome-ignore lint/complexity/useMathMinMax: see above
export const smaller = (a: number, b: number): number => (b < a ? b : a);

// biome-ignore lint/complexity/useMathMinMax: see above
export const larger = (a: number, b: number): number => (a < b ? b : a);

export const countBits = (mask: int): int => (mask === 0 ? 0 : 1 + countBits(mask & (mask - 1)));

/** The number of the lowest bit that is set. */
export const lowestBit = (mask: int): int => 31 - Math.clz32(mask & -mask);

/** Bit for bit, so it serves for integers too. */
export function copyDoubles(from: int, to: int, count: int): void {
  for (let i = 0; i < 2 * count; i++) ints[2 * to + i] = ints[2 * from + i];
}

/** 1 or 0, for counting without a branch that the processor would often guess wrong. */
export const oneIf = (condition: boolean): int => +condition;

export const copyPoint = (from: int, to: int): void => copyDoubles(from, to, 3);

/** Eight doubles, which fill a cache line. */
export const copyLine = (from: int, to: int): void => copyDoubles(from, to, 8);
