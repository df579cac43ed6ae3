// A solid stops a segment that crosses its surface, inward or outward. Each test reads its shape from `data` at `at`.
import { GRAZE, type Segment } from './segment.js';

/** Judges a line that is inside a solid from `enter` to `leave`. */
function crosses(ray: Segment, enter: number, leave: number): boolean {
  if (enter > leave || leave <= GRAZE || enter > ray.limit) return false;
  ray.hit = enter > GRAZE ? enter : leave;
  ray.enclosed = ray.hit > ray.limit;
  return !ray.enclosed;
}

/** Data: the centre, three unit axes, three half sizes. */
export function hitsBox(ray: Segment, data: Float64Array, at: number): boolean {
  const x = ray.x - data[at];
  const y = ray.y - data[at + 1];
  const z = ray.z - data[at + 2];
  let enter = -Infinity;
  let leave = Infinity;
  for (let i = 0; i < 3; i++) {
    const axis = at + 3 + 3 * i;
    const start = x * data[axis] + y * data[axis + 1] + z * data[axis + 2];
    const speed = ray.dx * data[axis] + ray.dy * data[axis + 1] + ray.dz * data[axis + 2];
    const half = data[at + 12 + i];
    if (speed === 0) {
      if (Math.abs(start) > half) return false;
      continue;
    }
    const middle = -start / speed;
    const reach = half / Math.abs(speed);
    if (middle - reach > enter) enter = middle - reach;
    if (middle + reach < leave) leave = middle + reach;
  }
  return crosses(ray, enter, leave);
}

/** Data: one end of the axis, the other end, the radius. A sphere is a capsule whose ends coincide. */
export function hitsCapsule(ray: Segment, data: Float64Array, at: number): boolean {
  const { dx, dy, dz } = ray;
  const lengthSquared = dx * dx + dy * dy + dz * dz;
  if (lengthSquared === 0) return false;
  const radiusSquared = data[at + 6] * data[at + 6];
  const ax = data[at + 3] - data[at];
  const ay = data[at + 4] - data[at + 1];
  const az = data[at + 5] - data[at + 2];
  const axisSquared = ax * ax + ay * ay + az * az;
  let enter = Infinity;
  let leave = -Infinity;
  // The shape is convex, so the line is inside it from the first entry to the last exit of two balls and a tube.
  for (let piece = 0; piece < (axisSquared > 0 ? 3 : 1); piece++) {
    const end = piece === 1 ? at + 3 : at;
    let x = ray.x - data[end];
    let y = ray.y - data[end + 1];
    let z = ray.z - data[end + 2];
    // The tube is a ball once the part along the axis is taken out.
    const along = piece === 2 ? (x * ax + y * ay + z * az) / axisSquared : 0;
    const climb = piece === 2 ? (dx * ax + dy * ay + dz * az) / axisSquared : 0;
    x -= along * ax;
    y -= along * ay;
    z -= along * az;
    const vx = dx - climb * ax;
    const vy = dy - climb * ay;
    const vz = dz - climb * az;
    const speedSquared = vx * vx + vy * vy + vz * vz;
    if (speedSquared === 0) continue;
    const nearest = -(x * vx + y * vy + z * vz) / speedSquared;
    x += nearest * vx;
    y += nearest * vy;
    z += nearest * vz;
    const depth = radiusSquared - (x * x + y * y + z * z);
    if (depth < 0) continue;
    const reach = Math.sqrt(depth / speedSquared);
    for (let side = -1; side <= 1; side += 2) {
      const share = nearest + side * reach;
      const height = along + share * climb;
      if (height < 0 || height > 1) continue;
      if (share < enter) enter = share;
      if (share > leave) leave = share;
    }
  }
  return crosses(ray, enter, leave);
}
