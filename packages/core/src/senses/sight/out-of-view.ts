import { Frame } from '../../math/frame.js';
import { dot, scale, subtract, type Vector } from '../../math/vector.js';
import { round, toldApart } from '../../state/words.js';
import type { ViewZone } from './settings.js';
import { angleBetween, type Pose } from './view.js';

/** Says by which angle a point misses a cone: its elevation, its bearing or, for a round cone, the two together. */
export function whyOutOfView({ fov, verticalFov }: ViewZone, eye: Required<Pose>, point: Vector): string {
  const { forward } = eye;
  const { up, ahead } = new Frame().set(forward, eye.up);
  const offset = subtract(point, eye.position);
  const rise = angleBetween(up, forward) - angleBetween(up, offset);
  const bearing = angleBetween(ahead, subtract(offset, scale(up, dot(offset, up))));
  const side = rise > 0 ? 'above' : 'below';
  const apart = (degrees: number, opening: number): number => toldApart(degrees, opening / 2)[0];
  if (verticalFov === undefined) {
    const height = bearing <= fov / 2 && round(rise) !== 0 ? ` It is ${round(Math.abs(rise))}° ${side} centre.` : '';
    return `Out of view: ${apart(angleBetween(forward, offset), fov)}° off centre, and the view is ${round(fov)}° wide.${height}`;
  }
  const miss =
    Math.abs(rise) > verticalFov / 2 ? `${apart(Math.abs(rise), verticalFov)}° ${side}` : `${apart(bearing, fov)}° off`;
  return `Out of view: ${miss} centre, and the view is ${round(fov)}° wide and ${round(verticalFov)}° tall.`;
}
