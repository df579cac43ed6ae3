import type { Vector, World } from 'packhunt';
import { type Field, LAYERS, nearestFree, TANK_RADIUS } from './field.js';
import { distance, spot } from './ground.js';

/** A little less than a tank's radius, so that one which touches a wall is still outside it, m. */
const CLEARANCE = TANK_RADIUS - 0.1;
/** How wide of a corner tanks steer, m. */
const BERTH = TANK_RADIUS + 0.6;

/**
 * The shortest ways round the walls, from corner to corner. Each wall gets a fatter twin on a layer of its own, so one
 * ray tells whether a whole tank can pass. A larger game would ask its navigation mesh.
 */
export class Routes {
  private readonly corners: Vector[] = [];
  /** The length of the shortest way between each two corners. */
  private readonly lengths: number[][];

  constructor(
    private readonly world: World,
    private readonly field: Field,
  ) {
    for (const { x, z, width, depth } of field.walls) {
      const size = { x: width + 2 * CLEARANCE, y: 2, z: depth + 2 * CLEARANCE };
      world.obstacles.addBox({ center: spot(x, z), size, layers: LAYERS.clearance });
      for (const east of [-1, 1]) {
        for (const south of [-1, 1]) {
          this.corners.push(spot(x + east * (width / 2 + BERTH), z + south * (depth / 2 + BERTH)));
        }
      }
    }
    this.lengths = this.corners.map((corner) => this.legsFrom(corner));
    for (const [via, onward] of this.lengths.entries()) {
      for (const row of this.lengths) {
        for (const to of row.keys()) row[to] = Math.min(row[to], row[via] + onward[to]);
      }
    }
  }

  /** The spot to drive straight at, to get from one place to another. */
  next(from: Vector, to: Vector): Vector {
    const goal = nearestFree(this.field, to);
    if (this.isOpen(from, goal)) return goal;
    const lastLegs = this.legsFrom(goal);
    const totals = this.legsFrom(from).map(
      (firstLeg, first) => firstLeg + Math.min(...lastLegs.map((lastLeg, last) => this.lengths[first][last] + lastLeg)),
    );
    return this.corners[totals.indexOf(Math.min(...totals))];
  }

  private isOpen(from: Vector, to: Vector): boolean {
    return !this.world.raycast(from, to, { layers: LAYERS.clearance });
  }

  private legsFrom(from: Vector): number[] {
    return this.corners.map((corner) => (this.isOpen(from, corner) ? distance(from, corner) : Infinity));
  }
}
