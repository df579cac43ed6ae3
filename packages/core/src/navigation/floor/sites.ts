import { resized, roomFor } from '../../math/arrays.js';
import type { Footing, NavMesh } from './mesh.js';
import type { Survey } from './space.js';

/**
 * Where a shortest way may bend: the start and the end of each jump, and after those the corners, as they are met.
 * A corner keeps its number until its polygon changes.
 */
export class Sites {
  readonly firstCorner: number;
  /** By site. */
  readonly footings: Footing[] = [];
  x = new Float64Array(0);
  z = new Float64Array(0);
  readonly #sides: number[] = [];
  readonly #bySide = new Map<number, number>();
  readonly #free: number[] = [];

  /** `survey` is replaced as the mesh changes, by one with the same jumps. */
  constructor(
    private readonly mesh: NavMesh,
    public survey: Survey,
  ) {
    const ends = survey.jumps.flatMap(({ from, to }) => [from, to]);
    this.firstCorner = ends.length;
    for (const end of ends) this.#add(end, -1);
  }

  #add(footing: Footing, side: number): number {
    const site = this.#free.pop() ?? this.footings.length;
    if (site === this.x.length) {
      this.x = resized(this.x, roomFor(site));
      this.z = resized(this.z, roomFor(site));
    }
    this.footings[site] = footing;
    this.x[site] = footing.x;
    this.z[site] = footing.z;
    this.#sides[site] = side;
    return site;
  }

  ofCorner(corner: number): number {
    const { mesh } = this;
    const side = this.survey.corners.sides[corner];
    let site = this.#bySide.get(side);
    if (site === undefined) {
      site = this.#add(mesh.footing(mesh.owner[side], mesh.x[side], mesh.z[side]), side);
      this.#bySide.set(side, site);
    }
    return site;
  }

  /** -1 for an end of a jump. */
  cornerOf(site: number): number {
    return site < this.firstCorner ? -1 : this.survey.corners.at(this.#sides[site]);
  }

  /** Frees the numbers of the corners whose polygons have changed since so many edits. */
  release(edits: number): void {
    for (const [side, site] of this.#bySide) {
      if (this.mesh.lastEdit[this.footings[site].polygon] <= edits) continue;
      this.#bySide.delete(side);
      this.#free.push(site);
    }
  }

  /** An order to break a tie by. Their numbers will not do, since those depend on what was asked before. */
  isBefore(site: number, other: number): boolean {
    if (site === other || Math.min(site, other) < this.firstCorner) return site < other;
    const [a, b] = [this.footings[site], this.footings[other]];
    return (a.x - b.x || a.z - b.z || this.mesh.compare(a.polygon, b.polygon)) < 0;
  }
}
