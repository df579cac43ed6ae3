// A floor that has followed changes must be the very one that is built afresh, or a game would part from its own save.
import { Floor } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { spaceOf } from '../../../packages/core/src/navigation/floor/floor.js';
import { at } from './levels.js';
import { changeAnything, clutter } from './scenery.js';

/** Those two have seams of a few microns. For a longer hunt: HISTORY_SEEDS=100 npx vitest run test/unit/tactics/history */
const SEEDS = [11, 33, ...Array.from({ length: Number(process.env.HISTORY_SEEDS ?? 0) }, (_, i) => i + 100)];

/** Every side of every polygon, with polygons named by their order and not by their numbers. */
function sidesOf(floor) {
  const space = spaceOf(floor);
  const { mesh, doors } = space;
  const polygons = space.polygons();
  const ranks = new Map(polygons.map((polygon, rank) => [polygon, rank]));
  const describeSide = (side) =>
    `${mesh.x[side]} ${mesh.z[side]} ${ranks.get(mesh.owner[mesh.twin[side]])} ${doors.doorsAt(mesh.gate[side])}`;
  return polygons.map((polygon) => mesh.sidesOf(polygon).map(describeSide).join(' | '));
}

describe.each([[0], [0.3]])('a floor for a radius of %f', (radius) => {
  it.each(SEEDS)('has the same sides after changes as when built afresh, with seed %i', (seed) => {
    const scene = clutter(seed, 30);
    const floor = Floor.fromObstacles(scene.world, { radius });
    for (let change = 0; change < 6; change++) {
      changeAnything(scene);
      floor.nearest(at(0, 0));
    }
    expect(sidesOf(floor)).toEqual(sidesOf(Floor.fromObstacles(scene.world, { radius })));
  });
});
