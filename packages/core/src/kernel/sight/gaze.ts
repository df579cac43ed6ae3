import { Frame, Point } from '../../math/frame.js';

/** Where an eye is and which way it looks. */
export class Gaze {
  readonly eye: Point = new Point();
  /** Of length 1. */
  readonly axis: Point = new Point();
  /** The viewer's own axes. Only a window needs them. */
  readonly frame: Frame = new Frame();

  /** Whether a point is within the angle of this cosine from the axis. Below -1, every point is. @inline */
  isInCone(point: Point, cosine: number): boolean {
    const x = point.x - this.eye.x;
    const y = point.y - this.eye.y;
    const z = point.z - this.eye.z;
    const along = x * this.axis.x + y * this.axis.y + z * this.axis.z;
    // Squares that keep their signs compare as the cosines do, with no root to take.
    return along * Math.abs(along) >= cosine * Math.abs(cosine) * (x * x + y * y + z * z);
  }

  /** Whether a point's bearing, and its elevation from that of the axis, are within the angles of these cosines. */
  isInWindow(point: Point, bearingCosine: number, elevationCosine: number): boolean {
    const axis = this.axis;
    const side = this.frame.side;
    const up = this.frame.up;
    const ahead = this.frame.ahead;
    const x = point.x - this.eye.x;
    const y = point.y - this.eye.y;
    const z = point.z - this.eye.z;
    const aside = x * side.x + y * side.y + z * side.z;
    const above = x * up.x + y * up.y + z * up.z;
    const before = x * ahead.x + y * ahead.y + z * ahead.z;
    const level = Math.sqrt(before * before + aside * aside);
    const alongAxis =
      level * (axis.x * ahead.x + axis.y * ahead.y + axis.z * ahead.z) +
      above * (axis.x * up.x + axis.y * up.y + axis.z * up.z);
    return before >= bearingCosine * level && alongAxis >= elevationCosine * Math.sqrt(x * x + y * y + z * z);
  }
}
