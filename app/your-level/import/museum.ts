// The level that the screen opens on. From the north: rooms on two storeys, a gallery over an arcade, a tall hall
// between two wings, and a garden. x runs east and z south, in metres.

import type { Vector } from 'packhunt';
import { type Doorway, type Furnishing, postOn } from '../level.js';
import { Model } from './model.js';

/** The height of each storey's floor. */
const GROUND = 0.4;
const UPSTAIRS = 3.6;
const WALL_HEIGHT = 3;
const HALF_WALL = 0.2;
const DOOR = { width: 1.8, height: 2.4 };
const STEPS = 16;

const COLORS = {
  wall: 0xf0e2cc,
  marble: 0xe2dcea,
  boards: 0xd3a877,
  carpet: 0xc97f86,
  tiles: 0x9fcfcb,
  grass: 0x7fb877,
  gravel: 0xdccba9,
  hedge: 0x4f9a62,
  wood: 0xb9794b,
  stone: 0xc4bcd4,
};

type Area = [west: number, north: number, east: number, south: number];

class Museum extends Model {
  readonly doors: Doorway[] = [];

  block([west, north, east, south]: Area, base: number, height: number, color: number): void {
    this.addBox([west, base, north], [east, base + height, south], color);
  }

  /**
   * A wall along `axis`, at `across` on the other one. `doors` and `arches` are the middles of its openings.
   * Walls along x run the whole way, and those along z stop at their faces, so that no two overlap.
   */
  wall(
    axis: 'x' | 'z',
    across: number,
    [from, to]: number[],
    base: number,
    doors: number[] = [],
    arches: number[] = [],
  ): void {
    const [near, far] = [across - HALF_WALL, across + HALF_WALL];
    const stretch = (a: number, b: number): Area => (axis === 'x' ? [a, near, b, far] : [near, a, far, b]);
    const point = (along: number): Vector =>
      axis === 'x' ? { x: along, y: base, z: across } : { x: across, y: base, z: along };
    const overhang = axis === 'x' ? HALF_WALL : -HALF_WALL;
    let reached = from - overhang;
    for (const middle of [...doors, ...arches].sort((a, b) => a - b)) {
      const [left, right] = [middle - DOOR.width / 2, middle + DOOR.width / 2];
      this.block(stretch(reached, left), base, WALL_HEIGHT, COLORS.wall);
      this.block(stretch(left, right), base + DOOR.height, WALL_HEIGHT - DOOR.height, COLORS.wall);
      if (doors.includes(middle)) this.doors.push({ from: point(left), to: point(right) });
      reached = right;
    }
    this.block(stretch(reached, to + overhang), base, WALL_HEIGHT, COLORS.wall);
  }

  /** It rises northward. */
  stairs([west, north, east, south]: Area): void {
    const tread = (south - north) / STEPS;
    for (let step = 1; step <= STEPS; step++) {
      const area: Area = [west, south - step * tread, east, south - (step - 1) * tread];
      this.block(area, GROUND, (step * (UPSTAIRS - GROUND)) / STEPS, step % 2 ? COLORS.carpet : 0xd8959a);
    }
  }
}

function buildGroundFloor(museum: Museum): void {
  const floors: [Area, number][] = [
    [[0, 0, 35, 8], COLORS.tiles],
    [[0, 8, 35, 11], COLORS.marble],
    [[0, 11, 9, 21], COLORS.boards],
    [[9, 11, 26, 21], COLORS.marble],
    [[26, 11, 35, 21], COLORS.boards],
    [[0, 21, 16, 29], COLORS.grass],
    [[16, 21, 19, 29], COLORS.gravel],
    [[19, 21, 35, 29], COLORS.grass],
  ];
  for (const [area, color] of floors) museum.block(area, 0, GROUND, color);

  museum.wall('x', 0.2, [0.2, 34.8], GROUND);
  museum.wall('x', 8, [0.6, 34.4], GROUND, [5, 17.5, 30]);
  museum.wall('x', 21, [0.2, 34.8], GROUND, [3, 17.5, 32]);
  for (const x of [0.2, 34.8]) museum.wall('z', x, [0.2, 21], GROUND);
  for (const x of [12, 23]) museum.wall('z', x, [0.2, 8], GROUND, [], [2.5]);
  for (const x of [9, 26]) museum.wall('z', x, [11, 21], GROUND, [], [19]);
  museum.wall('x', 11, [0.6, 9], GROUND, [6.5]);
  museum.wall('x', 11, [26, 34.4], GROUND, [28.5]);
  museum.stairs([9.2, 11.2, 11.4, 16.8]);
  museum.stairs([23.6, 11.2, 25.8, 16.8]);

  const furniture: [Area, number, number][] = [
    // The hall's columns and plinth.
    ...[14, 20.2].flatMap((x) =>
      [10.4, 16.6].map((z): [Area, number, number] => [[x, z, x + 0.8, z + 0.8], 3, COLORS.stone]),
    ),
    [[16.5, 13.2, 18.5, 14.4], 1.9, COLORS.stone],
    // The library.
    [[2.4, 13.4, 6.8, 14.1], 1.95, COLORS.wood],
    [[0.4, 16.6, 4.6, 17.3], 1.95, COLORS.wood],
    // The sculpture room.
    [[28.4, 14, 29.8, 15.4], 1.9, COLORS.stone],
    [[31.4, 16.4, 32.8, 17.8], 1.9, COLORS.stone],
    // The stores.
    [[2.4, 2.2, 4.4, 4.2], 1.9, COLORS.wood],
    [[4.4, 3, 5.6, 4.2], 0.9, COLORS.wood],
    [[8, 4.2, 9.8, 6], 1.9, COLORS.wood],
    [[25.4, 4, 27.4, 5.8], 1.9, COLORS.wood],
    [[30, 2.2, 32.6, 3.6], 1.9, COLORS.wood],
    [[14, 4, 15, 5], 3, COLORS.stone],
    [[20, 4, 21, 5], 3, COLORS.stone],
    // The garden.
    [[5, 24.4, 13.5, 25.3], 1.9, COLORS.hedge],
    [[21.5, 24.4, 30, 25.3], 1.9, COLORS.hedge],
    [[0, 28.4, 35, 29], 0.8, COLORS.hedge],
    [[0, 21.2, 0.6, 28.4], 1.9, COLORS.hedge],
    [[34.4, 21.2, 35, 28.4], 1.9, COLORS.hedge],
  ];
  for (const [area, height, color] of furniture) museum.block(area, GROUND, height, color);
}

function buildUpstairs(museum: Museum): void {
  const ceiling = GROUND + WALL_HEIGHT;
  museum.block([0, 0, 35, 8], ceiling, UPSTAIRS - ceiling, COLORS.boards);
  museum.block([0, 8, 35, 11.2], ceiling, UPSTAIRS - ceiling, COLORS.carpet);
  museum.wall('x', 0.2, [0.2, 34.8], UPSTAIRS);
  museum.wall('x', 8, [0.6, 34.4], UPSTAIRS, [3, 32], [14.5, 20.5]);
  for (const x of [0.2, 34.8]) museum.wall('z', x, [0.2, 11.4], UPSTAIRS);
  for (const x of [10.5, 24.5]) museum.wall('z', x, [0.2, 8], UPSTAIRS, [3]);
  for (const [west, east] of [
    [0.4, 9.2],
    [11.4, 23.6],
    [25.8, 34.6],
  ]) {
    museum.block([west, 10.95, east, 11.2], UPSTAIRS, 0.8, COLORS.wall);
  }
  museum.block([15, 3.6, 20, 4.2], UPSTAIRS, 1.95, COLORS.tiles);
  museum.block([5, 3, 6, 6], UPSTAIRS, 1.95, COLORS.wood);
  museum.block([28, 2.4, 29, 5.6], UPSTAIRS, 1.95, COLORS.wood);
}

const below = (x: number, z: number): Vector => ({ x, y: GROUND, z });
const above = (x: number, z: number): Vector => ({ x, y: UPSTAIRS, z });

export function buildMuseum(): { model: Model; furnishing: Furnishing } {
  const model = new Museum();
  buildGroundFloor(model);
  buildUpstairs(model);
  const furnishing = {
    start: below(9, 27),
    gems: [below(17.5, 15.6), below(17.5, 2.5), above(32, 2.5)],
    doors: model.doors,
    lamps: [
      ...[below(19.6, 22.4), below(15.6, 17.8), below(21.6, 13.4), below(7.6, 15.6), below(32.6, 13)],
      ...[below(19, 1.2), below(6.8, 1.4), below(2, 9.4), below(31, 27)],
      ...[above(17.5, 9), above(13, 1.6), above(33.6, 5), above(2, 2)],
    ],
    guards: [
      [below(22, 19), below(22, 12.5), below(13, 12.5), below(13, 19)],
      [above(30, 9.5), above(32, 5), above(22, 2), above(13, 5), above(6, 9.5)],
      [below(5, 6), below(10, 2.5), below(28, 2), below(30, 9.5), below(5, 9.5)],
      [below(32, 23), below(18, 23), below(17.5, 19), below(28, 19), below(32, 19.5)],
      [below(2, 12.5), below(7.5, 12.5), below(7, 19), below(2, 19)],
      [above(3, 4), above(8, 2), above(17.5, 6), above(27, 6.5), above(17.5, 10)],
    ].map(postOn),
  };
  return { model, furnishing };
}
