// A squad on a navmesh from navcat, which also finds the paths that the guards walk.

import { Floor } from '@packhunt/core/tactics';
import { DEFAULT_QUERY_FILTER, findPath } from 'navcat';
import { generateSoloNavMesh } from 'navcat/blocks';
import { hunt, level } from './warehouse.mjs';

const { navMesh } = generateSoloNavMesh(level, {
  cellSize: 0.2,
  cellHeight: 0.1,
  walkableRadiusWorld: 0.4,
  walkableRadiusVoxels: 2,
  walkableClimbWorld: 0.4,
  walkableClimbVoxels: 4,
  walkableHeightWorld: 1.8,
  walkableHeightVoxels: 18,
  walkableSlopeAngleDegrees: 45,
  borderSize: 0,
  minRegionArea: 8,
  mergeRegionArea: 20,
  maxSimplificationError: 1.3,
  maxEdgeLength: 12,
  maxVerticesPerPoly: 5,
  detailSampleDistance: 1.2,
  detailSampleMaxError: 0.1,
});

// Each polygon is convex, so a fan of triangles covers it.
const positions = Object.values(navMesh.tiles).flatMap(({ polys, vertices }) =>
  polys
    .flatMap(({ vertices: corners }) => corners.slice(2).flatMap((corner, i) => [corners[0], corners[i + 1], corner]))
    .flatMap((corner) => vertices.slice(3 * corner, 3 * corner + 3)),
);
const floor = Floor.fromMesh({ positions });

const finder = hunt(floor, (from, to) => {
  const { path } = findPath(navMesh, [from.x, from.y, from.z], [to.x, to.y, to.z], [1, 1, 1], DEFAULT_QUERY_FILTER);
  return path.slice(1).map(({ position: [x, y, z] }) => ({ x, y, z }));
});
console.log(finder ? 'Found again.' : 'It got away.'); // → Found again.
