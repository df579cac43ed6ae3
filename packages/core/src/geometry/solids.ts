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

/** Data: as for the box round it, with y along its axis. A sphere is a capsule whose axis has no length. */
export function hitsCapsule(ray: Segment, data: Float64Array, at: number): boolean {
  const { dx, dy, dz } = ray;
  const radius = data[at + 12];
  const reach = data[at + 13] - radius;
  const ax = data[at + 6];
  const ay = data[at + 7];
  const az = data[at + 8];
  let enter = Infinity;
  let leave = -Infinity;
  // The shape is convex, so the line is inside it from the first entry to the last exit of two balls and a tube.
  for (let piece = 0; piece < (reach > 0 ? 3 : 1); piece++) {
    const offset = piece === 0 ? -reach : piece === 1 ? reach : 0;
    let x = ray.x - data[at] - offset * ax;
    let y = ray.y - data[at + 1] - offset * ay;
    let z = ray.z - data[at + 2] - offset * az;
    // The tube is a ball once the part along the axis is taken out.
    const along = piece === 2 ? x * ax + y * ay + z * az : 0;
    const climb = piece === 2 ? dx * ax + dy * ay + dz * az : 0;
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
    const depth = radius * radius - (x * x + y * y + z * z);
    if (depth < 0) continue;
    const chord = Math.sqrt(depth / speedSquared);
    for (let side = -1; side <= 1; side += 2) {
      const share = nearest + side * chord;
      if (Math.abs(along + share * climb) > reach) continue;
      if (share < enter) enter = share;
      if (share > leave) leave = share;
    }
  }
  return crosses(ray, enter, leave);
}
