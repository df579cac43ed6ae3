import type { World } from 'packhunt';
import type { Floor } from 'packhunt/tactics';
import { Triangle, Vector3 } from 'three';
import type { Island } from '../level.js';

/** Square metres: less leaves no room for a hunt. */
export const LEAST_AREA = 20;
/** Ground is worth this, and 1 more for each wall or ceiling near it, so that a roof is not taken for the level. */
const WORTH_OF_OPEN_GROUND = 0.2;
/** From a head: up, and to four sides, m. */
const FEELERS = [
  new Vector3(0, 20, 0),
  new Vector3(8, 0, 0),
  new Vector3(-8, 0, 0),
  new Vector3(0, 0, 8),
  new Vector3(0, 0, -8),
];

export interface IslandMesh extends Island {
  triangles: Float32Array;
}

/** The islands that are large enough to play on, with the most sheltered ground first. */
export function findIslands(world: World, floor: Floor): IslandMesh[] {
  const triangle = new Triangle();
  const islands = floor.islands().map((polygons) => {
    const fans = polygons.flatMap(([first, ...rest]) => rest.slice(1).flatMap((last, i) => [first, rest[i], last]));
    const triangles = Float32Array.from(fans.flatMap(({ x, y, z }) => [x, y, z]));
    const island = { triangles, area: 0, lowest: Infinity, highest: -Infinity, worth: 0 };
    for (let i = 0; i < triangles.length; i += 9) {
      const corners = [triangle.a, triangle.b, triangle.c].map((corner, k) => corner.fromArray(triangles, i + 3 * k));
      const head = triangle.getMidpoint(new Vector3()).add({ x: 0, y: 1.2, z: 0 });
      const walls = FEELERS.filter((feeler) => !world.hasLineOfSight(head, head.clone().add(feeler))).length;
      island.area += triangle.getArea();
      island.worth += triangle.getArea() * (WORTH_OF_OPEN_GROUND + walls);
      island.lowest = Math.min(island.lowest, ...corners.map(({ y }) => y));
      island.highest = Math.max(island.highest, ...corners.map(({ y }) => y));
    }
    return island;
  });
  return islands.filter(({ area }) => area >= LEAST_AREA).sort((a, b) => b.worth - a.worth);
}
