import { World } from '@packhunt/core';
import { Floor } from '@packhunt/core/tactics';
import { generateSoloNavMesh } from 'navcat/blocks';
import { NAVCAT, ratioOf } from './cost.js';
import { pointOf } from './level.js';

/** The body that navcat builds for. */
const BODY = { radius: 0.5, height: 2, stepHeight: 0.9 };
const BUILDS = 15;
const MOVES = 40;

/** A floor from the level's own triangles, beside navcat's navmesh. */
export function groundOf({ mesh, routes }) {
  // Each build gets a world of its own, since what is learnt of a mesh is kept.
  const worlds = Array.from({ length: BUILDS }, () => new World());
  for (const { obstacles } of worlds) obstacles.addMesh(mesh);
  const build = () => Floor.fromObstacles(worlds.pop(), BODY);
  const [world, floor] = [worlds.at(-1), build()];
  const ends = routes.map(({ points }) => [points[0], points.at(-1)].map(pointOf));
  const joined = ends.filter(([from, to]) => floor.path(from, to)).length;
  const crate = world.obstacles.addBox({ center: ends[0][0], size: { x: 1, y: 2, z: 1 } });
  const moveAbout = () => {
    for (const [center] of ends.slice(0, MOVES)) {
      crate.update({ center });
      floor.nearest(center);
    }
  };
  return {
    'routes joined': `${joined} of ${routes.length}`,
    'time over navcat': +ratioOf(build, () => generateSoloNavMesh(mesh, NAVCAT)).toFixed(2),
    'a moved crate over a new floor': +(ratioOf(moveAbout, build) / MOVES).toFixed(3),
  };
}
