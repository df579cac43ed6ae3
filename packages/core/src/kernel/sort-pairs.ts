import { doubles, type int, toInt } from './memory.js';

/** Sorts pairs of doubles by their first number and then their second, in place (Shell's method). */
export function sortPairs(at: int, count: int): void {
  let gap = 1;
  while (9 * gap < count) gap = 3 * gap + 1;
  for (; gap > 0; gap = toInt(gap / 3)) {
    const stride = 2 * gap;
    for (let next = at + stride; next < at + 2 * count; next += 2) {
      const key = doubles[next];
      const value = doubles[next + 1];
      let to = next;
      for (; to >= at + stride; to -= stride) {
        const otherKey = doubles[to - stride];
        const otherValue = doubles[to - stride + 1];
        if (otherKey < key || (otherKey === key && otherValue <= value)) break;
        doubles[to] = otherKey;
        doubles[to + 1] = otherValue;
      }
      doubles[to] = key;
      doubles[to + 1] = value;
    }
  }
}
