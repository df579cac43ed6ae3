import type { Field } from './field.js';
import { spot } from './ground.js';

export const MEADOW: Field = {
  size: 56,
  start: spot(0, 21),
  walls: [
    { x: 0, z: 0, width: 5, depth: 5 },
    { x: 0, z: 15, width: 10, depth: 2 },
    { x: 0, z: -15, width: 10, depth: 2 },
    { x: 15, z: 3, width: 2, depth: 9 },
    { x: -15, z: -3, width: 2, depth: 9 },
    { x: -17, z: 16, width: 7, depth: 2 },
    { x: 17, z: -16, width: 7, depth: 2 },
    { x: 17, z: 17, width: 4, depth: 4 },
    { x: -17, z: -17, width: 4, depth: 4 },
  ],
  hedges: [spot(-14.5, 8.5), spot(14.5, -8.5), spot(9, 24.5), spot(-9, -24.5), spot(-24.5, 24.5), spot(24.5, -24.5)],
  rounds: [
    [spot(-8, -8), spot(8, -8), spot(8, 8), spot(-8, 8)],
    [spot(9, -20), spot(-9, -20), spot(-9, -11), spot(9, -11)],
    [spot(23, -11), spot(23, 11), spot(10, 11), spot(10, -4)],
    [spot(-23, 11), spot(-23, -11), spot(-10, -11), spot(-10, 4)],
    [spot(-23, -20), spot(23, -20), spot(23, 20), spot(-23, 20)],
    [spot(-9, 20), spot(9, 20), spot(9, -20), spot(-9, -20)],
  ],
};
