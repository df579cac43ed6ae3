import { resized, roomFor } from '../../math/arrays.js';
import { hypot } from '../../math/scalar.js';
import { GRAZE, type NavMesh, SAME_POINT, TOUCH } from './mesh.js';

/** Metres under which a wall is too short to have a direction. */
const SPECK = 1e-5;

/** Which way a tight path may go on at a corner. */
export const NO_TURN = 0;
export const LEFT = 1;
export const RIGHT = 2;
const ANY_TURN = 3;

/**
 * The vertices of one version of a mesh, numbered as searches meet them. A corner is one at which a shortest path may
 * turn. The two sides of a door have a vertex each.
 */
export class Corners {
  count = 0;
  isCorner = new Uint8Array(0);
  /**
   * Four numbers a vertex: the directions of the wall that leaves it and of the wall that comes to it, both pointing
   * away. They are 0 at a door or a seam, where a path may turn any way.
   */
  walls = new Float64Array(0);
  /** The metres by which a vertex's polygons disagree on where it is. */
  spreads = new Float64Array(0);
  /** A side that starts at each: the same one, from wherever the vertex was first met. */
  sides = new Int32Array(0);
  /** One more than the vertex, or 0 if it has not been met. */
  readonly #bySide: Int32Array;

  constructor(readonly mesh: NavMesh) {
    this.#bySide = new Int32Array(mesh.sideCount);
  }

  /** The vertex at the start of a side. */
  at(side: number): number {
    if (this.#bySide[side] === 0) this.#survey(side);
    return this.#bySide[side] - 1;
  }

  /** For one who comes `gap` metres in a unit direction. A tight path only turns round the wall, into what that hides. */
  turnAt(corner: number, dx: number, dz: number, gap: number): number {
    const { walls } = this;
    const leaving = dx * walls[4 * corner + 1] - dz * walls[4 * corner];
    const coming = dx * walls[4 * corner + 3] - dz * walls[4 * corner + 2];
    const slack = (4 * GRAZE) / gap + TOUCH;
    if (Math.max(leaving, coming) > slack && Math.min(leaving, coming) < -slack) return NO_TURN;
    return coming > slack ? LEFT : leaving < -slack ? RIGHT : ANY_TURN;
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
    // Across them all, since it is chance from which of them a vertex in the open is first met.
    let spread = 0;
    for (let i = 1; i < fan.length; i++) {
      if (x[fan[i]] === x[fan[i - 1]] && z[fan[i]] === z[fan[i - 1]]) continue;
      for (const side of fan)
        for (const end of [fan[i - 1], fan[i]]) spread = Math.max(spread, hypot(x[side] - x[end], z[side] - z[end]));
    }
    const isSpeck = twin[leaving] < 0 && Math.min(u, w) < SPECK;
    const isFree = spread > SAME_POINT || isSpeck || gate[leaving] !== 0 || gate[coming] !== 0;
    const sine = (ux * wz - uz * wx) / (u * w);
    const jutsOut = twin[leaving] < 0 && (sine < -1e-12 || (sine < 1e-6 && ux * wx + uz * wz > 0 && fan.length > 1));
    const vertex = this.count++;
    if (vertex === this.isCorner.length) {
      this.isCorner = resized(this.isCorner, roomFor(vertex));
      this.spreads = resized(this.spreads, roomFor(vertex));
      this.sides = resized(this.sides, roomFor(vertex));
      this.walls = resized(this.walls, 4 * roomFor(vertex));
    }
    this.isCorner[vertex] = +(isFree || jutsOut);
    this.spreads[vertex] = spread;
    this.sides[vertex] =
      isFree && !isEdge(leaving)
        ? fan.reduce((a, b) => (mesh.compare(mesh.owner[a], mesh.owner[b]) <= 0 ? a : b))
        : leaving;
    if (jutsOut && !isFree) this.walls.set([ux / u, uz / u, wx / w, wz / w], 4 * vertex);
    for (const side of fan) this.#bySide[side] = vertex + 1;
  }
}
