import { ensureCapacity } from '../../math/arrays.js';
import type { Vector } from '../../math/vector.js';
import type { Footing } from './mesh.js';
import { SNAP, type Space, type Survey } from './space.js';

/** A row holds a point's x, y and z, and then its footing's height and polygon, and the floor's era. */
const HEIGHT = 3;
const POLYGON = 4;
const ERA = 5;
const ROW = 6;

const listed = { x: 0.5, y: 0.5, z: 0.5 };

/**
 * Locates points that are asked about in every frame, as `Space.locate` does. Each row keeps its last answer. Any row
 * gives the right one, so a caller need only take care to use the same row for the same point.
 */
export class Footholds {
  #rows = new Float64Array(0);
  /** Rises whenever the floor is not the one last asked about. */
  #era = 0;
  #survey: Survey | undefined;
  #groundVersion = -1;

  /** The answer is `found`, written over, unless the point is off the floor. */
  find(
    row: number,
    space: Space,
    point: Vector,
    found: Footing,
    isOpenBetween = space.ground.isOpenBetween,
  ): Footing | undefined {
    const { survey, ground, erosion } = space;
    const { x, y, z } = point;
    if (survey !== this.#survey || ground.mesh.version !== this.#groundVersion) {
      this.#survey = survey;
      this.#groundVersion = ground.mesh.version;
      this.#era++;
    }
    const at = ROW * row;
    if (at + ROW > this.#rows.length) this.#rows = ensureCapacity(this.#rows, at + ROW);
    const rows = this.#rows;
    if (rows[at + ERA] === this.#era && rows[at] === x && rows[at + 1] === y && rows[at + 2] === z) {
      found.x = x;
      found.y = rows[at + HEIGHT];
      found.z = z;
      found.polygon = rows[at + POLYGON] | 0;
      return found;
    }
    // Where a point that is off the floor counts as standing depends on the doors and obstacles too, so that is not kept.
    if (!ground.findUnder(point, found) || erosion?.moveToPiece(found) === false)
      return space.locate(point, SNAP, isOpenBetween);
    rows[at] = x;
    rows[at + 1] = y;
    rows[at + 2] = z;
    rows[at + HEIGHT] = found.y;
    rows[at + POLYGON] = found.polygon;
    rows[at + ERA] = this.#era;
    return found;
  }

  /** For one of a list of points, which has three numbers for each. */
  findListed(row: number, space: Space, points: Float64Array, index: number, found: Footing): Footing | undefined {
    listed.x = points[3 * index];
    listed.y = points[3 * index + 1];
    listed.z = points[3 * index + 2];
    return this.find(row, space, listed, found);
  }
}
