import { clamp } from '../../math/scalar.js';
import type { Box, Rectangle } from './outline.js';

const MOST_ACROSS = 64;
const ITEMS_PER_BIN = 24;

/** A grid over an area, to find what lies near a spot. */
export class Bins<Item extends Box> {
  readonly #across: number;
  readonly #bins: number[][];
  /** For each item: low x, y, z, then high. Side by side they are quicker to read than the items. */
  readonly #boxes: Float64Array;
  /** For each item, the last search that met it. */
  readonly #met: Int32Array;
  #searches = 0;

  constructor(
    private readonly items: readonly Item[],
    private readonly area: Rectangle,
  ) {
    this.#across = clamp(Math.floor(Math.sqrt(items.length / ITEMS_PER_BIN)), 1, MOST_ACROSS);
    this.#bins = Array.from({ length: this.#across * this.#across }, () => []);
    this.#met = new Int32Array(items.length);
    const boxes = new Float64Array(6 * items.length);
    this.#boxes = boxes;
    for (let i = 0; i < items.length; i++) {
      const { minX, minZ, maxX, maxZ, lowest, highest } = items[i];
      boxes[6 * i] = minX;
      boxes[6 * i + 1] = lowest;
      boxes[6 * i + 2] = minZ;
      boxes[6 * i + 3] = maxX;
      boxes[6 * i + 4] = highest;
      boxes[6 * i + 5] = maxZ;
      for (let row = this.#rowOf(minZ), lastRow = this.#rowOf(maxZ); row <= lastRow; row++) {
        for (let column = this.#columnOf(minX), last = this.#columnOf(maxX); column <= last; column++) {
          this.#bins[row * this.#across + column].push(i);
        }
      }
    }
  }

  /** The items that overlap or touch a rectangle, between two heights. */
  near({ minX, minZ, maxX, maxZ }: Rectangle, bottom: number, top: number): Item[] {
    const { items } = this;
    const boxes = this.#boxes;
    const met = this.#met;
    const found: Item[] = [];
    const search = ++this.#searches;
    const firstColumn = this.#columnOf(minX);
    const lastColumn = this.#columnOf(maxX);
    for (let row = this.#rowOf(minZ), lastRow = this.#rowOf(maxZ); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const bin = this.#bins[row * this.#across + column];
        for (let i = 0; i < bin.length; i++) {
          const at = 6 * bin[i];
          if (boxes[at] > maxX || boxes[at + 3] < minX || boxes[at + 2] > maxZ || boxes[at + 5] < minZ) continue;
          if (boxes[at + 1] > top || boxes[at + 4] < bottom || met[bin[i]] === search) continue;
          met[bin[i]] = search;
          found.push(items[bin[i]]);
        }
      }
    }
    return found;
  }

  #columnOf(x: number): number {
    const { minX, maxX } = this.area;
    return clamp(Math.floor((this.#across * (x - minX)) / (maxX - minX)), 0, this.#across - 1);
  }

  #rowOf(z: number): number {
    const { minZ, maxZ } = this.area;
    return clamp(Math.floor((this.#across * (z - minZ)) / (maxZ - minZ)), 0, this.#across - 1);
  }
}
