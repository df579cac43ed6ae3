// Ways to pick some of many that need no state, and so nothing to save.

const GOLDEN_RATIO = 0.6180339887498949;

/** Spreads whole numbers evenly from 0 up to 1, whatever their stride. */
export const scatter = (number: number): number => (number * GOLDEN_RATIO) % 1;

/** At most `most` items, evenly spaced. `shift`, from 0 up to 1, says where in the first space they start. */
export function sampleOf<T>(items: T[], most: number, shift = 0): T[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, i) => items[Math.floor(((i + shift) * items.length) / most)]);
}
