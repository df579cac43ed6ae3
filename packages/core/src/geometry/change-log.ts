const KEPT = 4096;

/** Which obstacles changed lately, for whatever is made from them to catch up when it is next used. It holds no object. */
export class ChangeLog {
  /** How many changes there have been. */
  count = 0;
  /** A ring of pairs: an obstacle's id, and the byte of its tile that changed or else -1. */
  readonly #ring = new Float64Array(2 * KEPT);

  note(id: number, tile = -1): void {
    const at = 2 * (this.count++ % KEPT);
    this.#ring[at] = id;
    this.#ring[at + 1] = tile;
  }

  /** Tells of each change since there were `count`. Returns false if those are no longer kept. */
  replay(count: number, visit: (id: number, tile: number) => void): boolean {
    if (this.count - count > KEPT) return false;
    for (let i = count; i < this.count; i++) visit(this.#ring[2 * (i % KEPT)], this.#ring[2 * (i % KEPT) + 1]);
    return true;
  }
}
