// A closed mesh that faces inward may be a room, or a solid from an engine that winds its triangles the other way.
// Boxes here are low x, y, z, then high.

/** Metres. A room is at least this wide both ways, and this high. Anything as large as a sky is hollow. */
const SMALLEST_ROOM = 8;
export const LOWEST_ROOM = 2;
const SMALLEST_SKY = 100;
/** Metres by which things that are meant to meet may miss. */
const SLACK = 0.25;

const widthOf = (box: number[]): number => Math.min(box[3] - box[0], box[5] - box[2]);

export const isSky = (box: number[]): boolean => Math.min(widthOf(box), box[4] - box[1]) >= SMALLEST_SKY;

export const isRoomy = (box: number[]): boolean => widthOf(box) >= SMALLEST_ROOM && box[4] - box[1] >= LOWEST_ROOM;

/** Whether it stands on wider ground and has nothing in it, as a block of houses does and a room does not. */
export function isBlock(box: number[], others: Iterable<number[]>): boolean {
  let isOnGround = false;
  for (const other of others) {
    const margins = [box[0] - other[0], box[2] - other[2], other[3] - box[3], other[5] - box[5]];
    const isWithin = (axis: number): boolean =>
      Math.abs(other[axis] + other[axis + 3] - box[axis] - box[axis + 3]) < box[axis + 3] - box[axis] - 1e-3;
    if (Math.min(...margins) > -SLACK) {
      const sunk = other[4] - box[1];
      isOnGround ||= Math.max(...margins) > 4 * SLACK && sunk > -SLACK && sunk < (box[4] - box[1]) / 4;
    } else if ([0, 1, 2].every(isWithin)) return false;
  }
  return isOnGround;
}
