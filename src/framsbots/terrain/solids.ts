import type { Ground } from '../../creatures/ground.js';

/** A rectangle on the ground, m. */
export interface Area {
  left: number;
  right: number;
  /** The lower z. */
  back: number;
  front: number;
}

/** Solids reach this far below the floor, m, so that even a low step is too thick to be pushed through. */
export const ROOT_DEPTH = 2;
/** How far level ground reaches from the middle, m: hours of walking. */
export const HORIZON = 20_000;

export function blockOn({ left, right, back, front }: Area, floor: number, top: number): Ground['blocks'][number] {
  const bottom = floor - ROOT_DEPTH;
  return {
    center: { x: (left + right) / 2, y: (bottom + top) / 2, z: (back + front) / 2 },
    size: { x: right - left, y: top - bottom, z: front - back },
  };
}

/** Ground level outside a square. Blocks must make it wherever a hollow pulls the endless floor below it. */
export function surroundings(size: number, floor: number): Ground['blocks'] {
  if (floor === 0) return [];
  const half = size / 2;
  const areas: Area[] = [
    { left: -HORIZON, right: HORIZON, back: -HORIZON, front: -half },
    { left: -HORIZON, right: HORIZON, back: half, front: HORIZON },
    { left: -HORIZON, right: -half, back: -half, front: half },
    { left: half, right: HORIZON, back: -half, front: half },
  ];
  return areas.map((area) => blockOn(area, floor, 0));
}
