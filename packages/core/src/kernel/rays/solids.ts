import { BOX, HALF_SIZE, SHAPE_AXES, SHAPE_ORIGIN } from '../layout/obstacles.js';
import { doubles, type int, larger, smaller } from '../memory.js';
import { magnitude } from '../points.js';
import { alongAxis, EPSILON, type Segment } from './segment.js';

/** The stretch of a segment's endless line that lies inside a solid, in fractions of the segment. */
export class Span {
  enter: number = 0.5;
  leave: number = 0.5;

  /** @inline */
  set(enter: number, leave: number): void {
    this.enter = enter;
    this.leave = leave;
  }

  /** Keeps the part within `half` of 0 along an axis, on which the segment starts at `start` and moves by `speed`. @inline */
  clip(start: number, speed: number, half: number): void {
    if (speed !== 0) {
      const middle = -start / speed;
      const reach = half / Math.abs(speed);
      this.set(larger(this.enter, middle - reach), smaller(this.leave, middle + reach));
    } else if (Math.abs(start) > half) {
      this.set(Infinity, -Infinity);
    }
  }
}

function clipToBox(span: Span, segment: Segment, shape: int, margin: number): void {
  const x = segment.x - doubles[shape + SHAPE_ORIGIN];
  const y = segment.y - doubles[shape + SHAPE_ORIGIN + 1];
  const z = segment.z - doubles[shape + SHAPE_ORIGIN + 2];
  span.set(-Infinity, Infinity);
  for (let i = 0; i < 3; i++) {
    const axis = shape + SHAPE_AXES + 3 * i;
    const speed = alongAxis(axis, segment.dx, segment.dy, segment.dz);
    span.clip(alongAxis(axis, x, y, z), speed, doubles[shape + HALF_SIZE + i] + margin);
  }
}

/** A sphere is a capsule whose axis has no length. */
function clipToCapsule(span: Span, segment: Segment, shape: int, margin: number): void {
  const reach = doubles[shape + HALF_SIZE + 1] - doubles[shape + HALF_SIZE];
  const radius = doubles[shape + HALF_SIZE] + margin;
  const axisX = doubles[shape + SHAPE_AXES + 3];
  const axisY = doubles[shape + SHAPE_AXES + 4];
  const axisZ = doubles[shape + SHAPE_AXES + 5];
  span.set(Infinity, -Infinity);
  // The shape is convex, so the line is inside it from the first entry to the last exit of two balls and a tube.
  for (let piece = 0; piece < (reach > 0 ? 3 : 1); piece++) {
    const offset: number = piece === 0 ? -reach : piece === 1 ? reach : 0;
    let x = segment.x - doubles[shape + SHAPE_ORIGIN] - offset * axisX;
    let y = segment.y - doubles[shape + SHAPE_ORIGIN + 1] - offset * axisY;
    let z = segment.z - doubles[shape + SHAPE_ORIGIN + 2] - offset * axisZ;
    // The tube is a ball once the part along the axis is taken out.
    const along: number = piece === 2 ? x * axisX + y * axisY + z * axisZ : 0;
    const climb: number = piece === 2 ? segment.dx * axisX + segment.dy * axisY + segment.dz * axisZ : 0;
    x -= along * axisX;
    y -= along * axisY;
    z -= along * axisZ;
    const dx = segment.dx - climb * axisX;
    const dy = segment.dy - climb * axisY;
    const dz = segment.dz - climb * axisZ;
    const speedSquared = dx * dx + dy * dy + dz * dz;
    if (speedSquared === 0) continue;
    const nearest = -(x * dx + y * dy + z * dz) / speedSquared;
    x += nearest * dx;
    y += nearest * dy;
    z += nearest * dz;
    const depth = radius * radius - (x * x + y * y + z * z);
    if (depth < 0) continue;
    const chord = Math.sqrt(depth / speedSquared);
    for (let side: number = -1; side <= 1; side += 2) {
      const fraction = nearest + side * chord;
      if (Math.abs(along + fraction * climb) > reach) continue;
      span.set(smaller(span.enter, fraction), larger(span.leave, fraction));
    }
  }
}

function clipToSolid(span: Span, segment: Segment, kind: int, shape: int, margin: number): boolean {
  if (kind === BOX) clipToBox(span, segment, shape, margin);
  else clipToCapsule(span, segment, shape, margin);
  return span.enter <= span.leave;
}

/** Whether the part of the segment that counts touches a box or a capsule. If so, `span` says where. */
export function meetsSolid(span: Span, segment: Segment, kind: int, shape: int): boolean {
  const size = magnitude(doubles[shape + HALF_SIZE], doubles[shape + HALF_SIZE + 1], doubles[shape + HALF_SIZE + 2]);
  // A shape widened by the slack decides whether they touch. The true one then says where, unless it is only grazed.
  if (!clipToSolid(span, segment, kind, shape, segment.slack + 8 * EPSILON * size)) return false;
  const enter = span.enter;
  const leave = span.leave;
  if (leave <= segment.start || enter > segment.end) return false;
  if (!clipToSolid(span, segment, kind, shape, 0)) span.set(enter, leave);
  return span.leave > segment.start && span.enter <= segment.end;
}
