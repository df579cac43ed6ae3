import { Floor } from '@packhunt/core/tactics';
import { expect, it } from 'vitest';
import { spaceOf } from '../../../packages/core/src/navigation/floor/floor.js';
import { Footholds } from '../../../packages/core/src/navigation/floor/footholds.js';
import { blankFooting } from '../../../packages/core/src/navigation/floor/mesh.js';
import { at } from './levels.js';
import { changeAnything, clutter } from './scenery.js';

it.each([1, 2])('locates points as the floor does, while they and the floor change (seed %i)', (seed) => {
  const scene = clutter(seed, 8);
  const { world, random } = scene;
  const floor = Floor.fromObstacles(world);
  const floors = [floor, floor.forBody(0.5)];
  const footholds = new Footholds();
  const anywhere = () => at(random.between(-11, 11), random.between(-11, 11), random.between(-0.5, 3));
  const points = Array.from({ length: 200 }, anywhere);
  for (let round = 0; round < 16; round++) {
    if (round % 2 === 1) changeAnything(scene);
    const space = spaceOf(floors[(round >> 2) % 2]);
    for (let row = 0; row < 60; row++) {
      const axis = 'xyz'[row % 3];
      points[row] = { ...points[row], [axis]: anywhere()[axis] };
    }
    const found = points.map((point, row) => footholds.find(row, space, point, blankFooting()));
    expect(found).toEqual(points.map((point) => space.locate(point)));
  }
});
