import * as navcat from 'navcat';
import type { Vector } from 'packhunt';
import { BODY, type Triangles } from '../level.js';
import { STAGES } from './protocol.js';

/** The side of a voxel is the finest that keeps a level within so many columns of them, m. */
const FINEST_CELL = 0.15;
const MOST_COLUMNS = 600_000;
const CELL_HEIGHT = 0.1;
/** Degrees. */
const STEEPEST = 48;
const TRIANGLES_A_BATCH = 2000;

/** One convex polygon of a navmesh. */
export interface Polygon {
  /** Neighbours share two of these. */
  vertices: number[];
  /** Three corners for each triangle of its detail, which follows the ground's height. */
  triangles: number[];
}

function polygonsOf({ polys, maxVerticesPerPoly }: navcat.PolyMesh, detail: navcat.PolyMeshDetail): Polygon[] {
  return Array.from({ length: detail.nMeshes }, (_, polygon) => {
    const [firstVertex, , firstTriangle, triangleCount] = detail.meshes.slice(4 * polygon, 4 * polygon + 4);
    const triangles = detail.triangles
      .slice(4 * firstTriangle, 4 * (firstTriangle + triangleCount))
      // Every fourth number is a triangle's flags.
      .filter((_, i) => i % 4 < 3)
      .flatMap((corner) => detail.vertices.slice(3 * (firstVertex + corner), 3 * (firstVertex + corner + 1)));
    const vertices = polys.slice(maxVerticesPerPoly * polygon, maxVerticesPerPoly * (polygon + 1));
    return { vertices: vertices.filter((vertex) => vertex !== navcat.MESH_NULL_IDX), triangles };
  });
}

/** The steps of navcat's `generateSoloNavMesh`, taken one at a time so that each can report its progress. */
export function buildNavmesh(
  { positions, indices }: Triangles,
  { size, stepHeight }: { size: Vector; stepHeight: number },
  report: (progress: number) => void,
): Polygon[] {
  const context = navcat.BuildContext.create();
  const cell = Math.max(FINEST_CELL, Math.sqrt((size.x * size.z) / MOST_COLUMNS));
  const height = Math.round(BODY.height / CELL_HEIGHT);
  const climb = Math.round(stepHeight / CELL_HEIGHT);
  const [columns, rows] = [size.x, size.z].map((metres) => Math.ceil(metres / cell) + 1);
  const bounds: navcat.Heightfield['bounds'] = [0, 0, 0, columns * cell, size.y + BODY.height, rows * cell];

  const voxels = navcat.createHeightfield(columns, rows, bounds, cell, CELL_HEIGHT);
  for (let first = 0; first < indices.length; first += 3 * TRIANGLES_A_BATCH) {
    report(STAGES.voxels + ((STAGES.regions - STAGES.voxels) * first) / indices.length);
    const batch = indices.subarray(first, first + 3 * TRIANGLES_A_BATCH);
    const areas = new Uint8Array(batch.length / 3);
    navcat.markWalkableTriangles(positions, batch, areas, STEEPEST);
    navcat.rasterizeTriangles(context, voxels, positions, batch, areas, climb);
  }

  report(STAGES.regions);
  navcat.filterLowHangingWalkableObstacles(voxels, climb);
  navcat.filterLedgeSpans(voxels, height, climb);
  navcat.filterWalkableLowHeightSpans(voxels, height);
  const open = navcat.buildCompactHeightfield(context, height, climb, voxels);
  navcat.erodeWalkableArea(Math.max(1, Math.round(BODY.radius / cell)), open);
  report((STAGES.regions + STAGES.navmesh) / 2);
  navcat.buildDistanceField(open);
  navcat.buildRegions(context, open, 0, 8, 400);

  report(STAGES.navmesh);
  const contours = navcat.buildContours(context, open, 1.1, 40, navcat.ContourBuildFlags.CONTOUR_TESS_WALL_EDGES);
  const mesh = navcat.buildPolyMesh(context, contours, 6);
  return polygonsOf(mesh, navcat.buildPolyMeshDetail(context, mesh, open, 6 * cell, 2 * CELL_HEIGHT));
}
