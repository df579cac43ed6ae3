import { hypot } from '../../math/scalar.js';
import { resized, roomFor } from './arrays.js';
import type { NavMesh } from './mesh.js';
import { SAME_POINT } from './stitch.js';

/** Metres under which a wall is too short to have a direction. */
const SPECK = 1e-5;
const UNKNOWN = 0;
const NONE = 1;
const FIRST = 2;

/** The vertices at which a shortest path may turn, numbered as searches meet them. It holds for one version of a mesh. */
export class Corners {
  count = 0;
  /**
   * Four numbers a corner: the directions of the wall that leaves it and of the wall that comes to it, both pointing
   * away. They are 0 at a door or a seam, where a path may turn any way.
   */
  walls = new Float64Array(0);
  /** By corner: the metres by which its polygons disagree on where it is. */
  readonly spreads: number[] = [];
  readonly #bySide: Int32Array;

  constructor(readonly mesh: NavMesh) {
    this.#bySide = new Int32Array(mesh.sideCount);
  }

  /** The corner at the start of a side, or -1. */
  at(side: number): number {
    if (this.#bySide[side] === UNKNOWN) this.#survey(side);
    return this.#bySide[side] - FIRST;
  }

  /** Goes round a vertex, from wall to wall or door to door. */
  #survey(start: number): void {
    const { mesh } = this;
    const { x, z, next, twin, gate } = mesh;
    const isEdge = (side: number): boolean => twin[side] < 0 || gate[side] !== 0;
    let leaving = start;
    while (!isEdge(leaving) && next[twin[leaving]] !== start) leaving = next[twin[leaving]];
    const fan = [leaving];
    let coming = mesh.previous(leaving);
    for (; !isEdge(coming) && twin[coming] !== leaving; coming = mesh.previous(twin[coming])) fan.push(twin[coming]);

    const [ux, uz] = [x[next[leaving]] - x[leaving], z[next[leaving]] - z[leaving]];
    const [wx, wz] = [x[coming] - x[leaving], z[coming] - z[leaving]];
    const [u, w] = [hypot(ux, uz), hypot(wx, wz)];
    const spread = fan.reduce((most, side) => Math.max(most, hypot(x[side] - x[leaving], z[side] - z[leaving])), 0);
    const isSpeck = twin[leaving] < 0 && Math.min(u, w) < SPECK;
    const isFree = spread > SAME_POINT || isSpeck || gate[leaving] !== 0 || gate[coming] !== 0;
    const sine = (ux * wz - uz * wx) / (u * w);
    const jutsOut = twin[leaving] < 0 && (sine < -1e-12 || (sine < 1e-6 && ux * wx + uz * wz > 0 && fan.length > 1));
    let mark = NONE;
    if (isFree || jutsOut) {
      if (4 * this.count === this.walls.length) this.walls = resized(this.walls, 4 * roomFor(this.count));
      if (!isFree) this.walls.set([ux / u, uz / u, wx / w, wz / w], 4 * this.count);
      this.spreads.push(spread);
      mark = FIRST + this.count++;
    }
    for (const side of fan) this.#bySide[side] = mark;
  }
}
