import { expect, it } from 'vitest';
import { NavMesh } from '../../../packages/core/src/navigation/floor/mesh.js';
import { reliefOf } from '../../../packages/core/src/navigation/floor/relief.js';
import { FLUSH } from '../../../packages/core/src/navigation/floor/stitch.js';

const LEVEL = reliefOf([0, 0, 0, 1, 0, 0, 1, 0, 1]);

// A walker in a polygon that does not hold its own points is put back on the floor in every update, and never moves.
it('holds its middle, though rounding has doubled one of its corners', () => {
  const mesh = new NavMesh(FLUSH);
  const polygon = mesh.add([0, 0, 4, 0, 4, 4, 4 + 4e-15, 4, 0, 4], LEVEL);
  expect([mesh.holds(polygon, 2, 2), mesh.holds(polygon, 2, 4.001)]).toEqual([true, false]);
});

it('leaves no side without length where a sliver ends at a corner of its neighbour', () => {
  const mesh = new NavMesh(FLUSH);
  const room = mesh.add([0, 0, 4, 0, 4, 4, 0, 4], LEVEL);
  const sliver = mesh.add([8e-7, 0, 0, 0, 0, -1], LEVEL);
  const side = mesh.first[room];
  mesh.split(side, 2e-6, 0);
  mesh.pair(side, mesh.first[sliver]);
  // Its corner lies square to the room's.
  mesh.x[mesh.first[sliver]] = 0;
  mesh.settle();
  expect(Math.min(...mesh.sidesOf(room).map((each) => mesh.lengthOf(each)))).toBeGreaterThan(1e-8);
});
