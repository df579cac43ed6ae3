// A lamp shines through its own lantern, which is known by its size. Here a segment starts at the lamp.
import { PART_HIGH, PART_LOW, TREE_ORIGIN } from '../layout/bvh.js';
import { HALF_SIZE, SHAPE_AXES, SHAPE_ORIGIN } from '../layout/obstacles.js';
import { doubles, floats, type int, oneIf } from '../memory.js';
import { partOf, partRowOf } from './parts.js';
import { alongAxis } from './segment.js';
import type { Trace } from './trace.js';
import { pickAxis } from './triangle.js';

/** A pane, a bar or a cap lies wholly within this share of the lantern's size from the lamp. */
const FITTING_REACH = 0.3;

// What is found along each of a box's three axes adds up to a tally, with two bits for each count.
const HOLDS_LAMP = 1;
const IS_NARROW = 4;
const IS_NEAR = 16;

/** `low` and `high` are the box's ends along one axis, in metres from the lamp. */
function tallyAxis(low: number, high: number, size: number): int {
  const reach = FITTING_REACH * size;
  return (
    HOLDS_LAMP * oneIf(low <= 0 && high >= 0) +
    IS_NARROW * oneIf(high - low < size) +
    IS_NEAR * oneIf(low > -reach && high < reach)
  );
}

/** It may be long one way, since a lantern is often of one piece with its post or chain. */
function isLantern(tally: int): boolean {
  return tally >= 3 * IS_NEAR || ((tally & 3) === 3 * HOLDS_LAMP && (tally & 12) >= 2 * IS_NARROW);
}

export function isLanternSolid(trace: Trace, shape: int): boolean {
  const x = doubles[shape + SHAPE_ORIGIN] - trace.segment.x;
  const y = doubles[shape + SHAPE_ORIGIN + 1] - trace.segment.y;
  const z = doubles[shape + SHAPE_ORIGIN + 2] - trace.segment.z;
  let tally = 0;
  for (let axis = 0; axis < 3; axis++) {
    const middle = alongAxis(shape + SHAPE_AXES + 3 * axis, x, y, z);
    const half = doubles[shape + HALF_SIZE + axis];
    tally += tallyAxis(middle - half, middle + half, trace.lanternSize);
  }
  return isLantern(tally);
}

/** For a triangle of the mesh under test. */
export function isLanternTriangle(trace: Trace, mesh: int, triangle: int): boolean {
  const segment = trace.segmentInMesh;
  const part = partRowOf(mesh, partOf(mesh, triangle));
  let tally = 0;
  for (let axis = 0; axis < 3; axis++) {
    const row = segment.shape + SHAPE_AXES + 3 * axis;
    const unitsPerMetre = Math.sqrt(alongAxis(row, doubles[row], doubles[row + 1], doubles[row + 2]));
    const lamp = pickAxis(axis, segment.x, segment.y, segment.z) - doubles[(mesh >> 1) + TREE_ORIGIN + axis];
    const low = (floats[part + PART_LOW + axis] - lamp) / unitsPerMetre;
    const high = (floats[part + PART_HIGH + axis] - lamp) / unitsPerMetre;
    tally += tallyAxis(low, high, trace.lanternSize);
  }
  return isLantern(tally);
}
