import { clamp } from '../../math/scalar.js';
import { overlap, type Rectangle } from './outline.js';

const MOST_ACROSS = 64;
const ITEMS_PER_BIN = 8;

/** A grid over an area, to find what lies near a spot. */
export class Bins<Item extends Rectangle> {
  readonly #across: number;
  readonly #bins: number[][];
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
    for (let i = 0; i < items.length; i++) {
      const { minX, minZ, maxX, maxZ } = items[i];
      for (let row = this.#rowOf(minZ), lastRow = this.#rowOf(maxZ); row <= lastRow; row++) {
        for (let column = this.#columnOf(minX), last = this.#columnOf(maxX); column <= last; column++) {
          this.#bins[row * this.#across + column].push(i);
        }
      }
    }
  }

  /** The items that overlap or touch a rectangle. */
  near(spot: Rectangle): Item[] {
    const found: Item[] = [];
    const search = ++this.#searches;
    for (let row = this.#rowOf(spot.minZ), lastRow = this.#rowOf(spot.maxZ); row <= lastRow; row++) {
      for (let column = this.#columnOf(spot.minX), last = this.#columnOf(spot.maxX); column <= last; column++) {
        const bin = this.#bins[row * this.#across + column];
        for (let i = 0; i < bin.length; i++) {
          if (this.#met[bin[i]] === search) continue;
          this.#met[bin[i]] = search;
          if (overlap(this.items[bin[i]], spot)) found.push(this.items[bin[i]]);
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
