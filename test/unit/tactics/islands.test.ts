import { Floor as Floor2D } from '@packhunt/core/2d';
import { Floor } from '@packhunt/core/tactics';
import { expect, it } from 'vitest';

const tiles = { columns: 7, rows: 2, isSolid: (column) => column === 4 };
const areaOf = (corners, y) =>
  Math.abs(corners.reduce((sum, a, i) => sum + a.x * corners.at(i - 1)[y] - a[y] * corners.at(i - 1).x, 0)) / 2;
const areasOf = (floor, y) =>
  floor
    .islands()
    .map((polygons) => polygons.reduce((sum, corners) => sum + areaOf(corners, y), 0))
    .sort((a, b) => a - b);

it("a floor's islands are joined by doors, and not by links", () => {
  const doors = [{ from: { x: 2, y: 0, z: 0 }, to: { x: 2, y: 0, z: 2 }, open: false }];
  const links = [{ from: { x: 3, y: 0, z: 1 }, to: { x: 6, y: 0, z: 1 } }];
  const floor = Floor.fromTiles({ ...tiles, doors, links });
  expect(areasOf(floor, 'z')).toEqual([expect.closeTo(4), expect.closeTo(8)]);
  expect(areasOf(floor.forBody(0.5), 'z')).toEqual([expect.closeTo(1), expect.closeTo(3)]);
});

it('in 2D they are in its units', () => {
  expect(areasOf(Floor2D.fromTiles({ ...tiles, tileSize: 10 }), 'y')).toEqual([
    expect.closeTo(400),
    expect.closeTo(800),
  ]);
});
