// The boxes of the agent tree, each known by its index in `doubles`.
import { doublesOf } from '../blocks.js';
import { BOX_HIGH, BOX_LOW, MAX_SIGHT, POSE_DOUBLES } from '../layout/agents.js';
import { POSES } from '../layout/heap.js';
import { doubles, type int, ints, larger, smaller } from '../memory.js';

/** Fits a box to the agents whose slots lie from `first` to `end` in `ints`. */
export function boundAgents(box: int, first: int, end: int): void {
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let at = first; at < end; at++) {
      const value = doubles[doublesOf(POSES) + POSE_DOUBLES * ints[at] + axis];
      low = smaller(low, value);
      high = larger(high, value);
    }
    doubles[box + BOX_LOW + axis] = low;
    doubles[box + BOX_HIGH + axis] = high;
  }
}

/** Makes a box hold two others, and gives it the longer of each of their ranges. */
export function joinBoxes(box: int, a: int, b: int): void {
  for (let i = BOX_LOW; i < BOX_HIGH; i++) doubles[box + i] = smaller(doubles[a + i], doubles[b + i]);
  for (let i = BOX_HIGH; i <= MAX_SIGHT; i++) doubles[box + i] = larger(doubles[a + i], doubles[b + i]);
}

/** Widens a box to hold the point at `point`, and returns whether it had to. */
export function widenBox(box: int, point: int): boolean {
  let isWider = false;
  for (let axis = 0; axis < 3; axis++) {
    const value = doubles[point + axis];
    isWider ||= value < doubles[box + BOX_LOW + axis] || value > doubles[box + BOX_HIGH + axis];
    doubles[box + BOX_LOW + axis] = smaller(doubles[box + BOX_LOW + axis], value);
    doubles[box + BOX_HIGH + axis] = larger(doubles[box + BOX_HIGH + axis], value);
  }
  return isWider;
}

/** Whether a box is within `reach` of the one whose corners are the points at `low` and `high`. */
export function isWithin(box: int, low: int, high: int, reach: number): boolean {
  let squared = 0;
  for (let axis = 0; axis < 3; axis++) {
    const gap = larger(
      doubles[box + BOX_LOW + axis] - doubles[high + axis],
      doubles[low + axis] - doubles[box + BOX_HIGH + axis],
    );
    if (gap > 0) squared += gap * gap;
  }
  return squared <= reach * reach;
}

/** Moves every face of a box outward. */
export function growBox(box: int, metres: number): void {
  for (let axis = 0; axis < 3; axis++) {
    doubles[box + BOX_LOW + axis] -= metres;
    doubles[box + BOX_HIGH + axis] += metres;
  }
}
