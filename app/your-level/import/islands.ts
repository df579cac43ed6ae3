import { World } from 'packhunt';
import { Triangle, Vector3 } from 'three';
import type { Island, Triangles } from '../level.js';
import type { Polygon } from './navmesh.js';

/** Square metres: less leaves no room for a hunt. */
export const LEAST_AREA = 20;
const MOST_ISLANDS = 12;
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

/** Groups the polygons that are joined by edges. */
function groupsOf(polygons: Polygon[]): Polygon[][] {
  const edgesOf = ({ vertices }: Polygon): [number, number][] =>
    vertices.map((vertex, i) => [vertex, vertices[(i + 1) % vertices.length]]);
  const owners = new Map(polygons.flatMap((polygon) => edgesOf(polygon).map(([a, b]) => [`${a} ${b}`, polygon])));
  const left = new Set(polygons);
  const groups: Polygon[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const polygon of group) {
      for (const [a, b] of edgesOf(polygon)) {
        const neighbour = owners.get(`${b} ${a}`);
        if (neighbour && left.delete(neighbour)) group.push(neighbour);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** The islands that are large enough to play on, with the most sheltered ground first. */
export function findIslands(polygons: Polygon[], { positions, indices }: Triangles): IslandMesh[] {
  const world = new World();
  world.obstacles.addMesh({ positions, indices });
  const triangle = new Triangle();
  const islands = groupsOf(polygons).map((group) => {
    const triangles = Float32Array.from(group.flatMap((polygon) => polygon.triangles));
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
  return islands
    .filter(({ area }) => area >= LEAST_AREA)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_ISLANDS);
}
