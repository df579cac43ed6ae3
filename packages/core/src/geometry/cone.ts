import { Point } from '../math/frame.js';

/** The part of a ball within an angle of an axis. */
export class Cone {
  readonly tip = new Point();
  /** Of length 1. */
  readonly axis = new Point();
  radius = 0.5;
  /** Of the angle. Below -1, the cone is the whole ball. */
  leastCosine = -1.5;

  /** Whether a point is within the angle. `Grid.gather` makes the same sums. */
  faces(point: Point): boolean {
    const { tip, axis, leastCosine } = this;
    const x = point.x - tip.x;
    const y = point.y - tip.y;
    const z = point.z - tip.z;
    const along = x * axis.x + y * axis.y + z * axis.z;
    return along * Math.abs(along) >= leastCosine * Math.abs(leastCosine) * (x * x + y * y + z * z);
  }

  /** Writes a box that holds it: low x, y, z, then high. */
  bound(box: Float64Array): void {
    const { tip, axis, leastCosine } = this;
    const radius = Math.min(this.radius, 1e10);
    const slack = 1e-6 * (1 + radius);
    const sine = leastCosine > -1 ? Math.sqrt(1 - leastCosine * leastCosine) : 0;
    for (let i = 0; i < 3; i++) {
      const start = i === 0 ? tip.x : i === 1 ? tip.y : tip.z;
      const along = i === 0 ? axis.x : i === 1 ? axis.y : axis.z;
      const rimMiddle = along * leastCosine;
      const rimReach = sine * Math.sqrt(Math.abs(1 - along * along));
      // The whole radius where the cone holds this direction; otherwise as far as its rim or its tip.
      const back = rimReach - rimMiddle + 4 * +(-along >= leastCosine);
      const forth = rimReach + rimMiddle + 4 * +(along >= leastCosine);
      box[i] = start - radius * withinUnit(back) - slack;
      box[i + 3] = start + radius * withinUnit(forth) + slack;
    }
  }
}

/** Clamps to 0..1 without a branch, which would often be guessed wrong. */
const withinUnit = (x: number): number => (Math.abs(x) - Math.abs(x - 1) + 1) / 2;
