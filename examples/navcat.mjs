// A squad on a navmesh from navcat, for a game that has one already.

import { Floor } from '@packhunt/core/tactics';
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
const floor = Floor.fromMesh({ positions, radius: 0.4 });

console.log(hunt(floor) ? 'Found again.' : 'It got away.'); // → Found again.
