// What the page and the worker both know. Lengths are metres.
export const [WIDTH, DEPTH] = [160, 100];
export const [WOLVES, SHEEP] = [100, 900];
export const ROCK_SIZE = 8;
/** Their centres, in staggered rows. */
export const ROCKS = Array.from({ length: 28 }, (_, i) => {
  const row = Math.floor(i / 7);
  return { x: 14 + 20 * (i % 7) + 10 * (row % 2), z: 14 + 24 * row };
});
