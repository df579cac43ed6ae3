import { viewPolygon } from '@packhunt/core';
import type { Ground, Spot } from '../../../src/creatures/internal.js';
import type { HuntSettings, Lookout, Watcher } from '../../../src/framsbots/internal.js';

/** How far an outline's edges may stray from its curves, m. */
const TOLERANCE = 0.02;
/** The cells in which uneven ground is sampled: radians wide, and so many to the sight range. */
const CELLS = { angle: Math.PI / 60, rings: 14 };
const REFINEMENTS = 4;

type Polygons = Spot[][];

/** Whether all who walk keep at one height, among walls that none can see over. */
export const isOneStorey = ({ hills, ramps, blocks, heightAt }: Ground, eyeHeight: number): boolean =>
  !hills &&
  ramps.length === 0 &&
  heightAt(0, 0) === 0 &&
  blocks.every(({ center, size }) => center.y + size.y / 2 >= eyeHeight);

/** Where an enemy would see the player in full light, on ground of one storey: the library's visible area. */
export function visibleArea(lookout: Lookout, { eye, look }: Watcher, { fov }: HuntSettings): Polygons {
  const outline = viewPolygon(lookout.world, lookout.enemyAt(eye, look), { light: 1, tolerance: TOLERANCE });
  return [fov < 360 ? outline : [eye, ...outline, outline[0]]];
}

/**
 * The same on uneven ground, where a cut at the eye's height would miss a player up a slope. The library is asked at
 * the corners of cells, and again along each edge that a shadow crosses.
 */
export function sampledArea(lookout: Lookout, { eye, look }: Watcher, { fov, sightRange }: HuntSettings): Polygons {
  const isSeen = (spot: Spot): boolean => lookout.world.hasLineOfSight(eye, lookout.pointOver(spot));
  const shadowEdge = (seen: Spot, hidden: Spot, halvings = REFINEMENTS): Spot => {
    const middle = { x: (seen.x + hidden.x) / 2, z: (seen.z + hidden.z) / 2 };
    if (halvings === 0) return middle;
    return isSeen(middle) ? shadowEdge(middle, hidden, halvings - 1) : shadowEdge(seen, middle, halvings - 1);
  };

  const opening = (fov * Math.PI) / 180;
  const first = Math.atan2(look.z, look.x) - opening / 2;
  // The inner rays keep to fixed bearings, so that shadows stand still while a gaze sweeps over them.
  const bearings = [first];
  for (let index = Math.floor(first / CELLS.angle) + 1; index * CELLS.angle < first + opening; index++)
    bearings.push(index * CELLS.angle);
  const rays = [...bearings, first + opening].map((bearing) =>
    Array.from({ length: CELLS.rings + 1 }, (_, ring) => {
      const away = (sightRange * ring) / CELLS.rings;
      const spot = { x: eye.x + away * Math.cos(bearing), z: eye.z + away * Math.sin(bearing) };
      return { spot, isSeen: isSeen(spot) };
    }),
  );

  const polygons: Polygons = [];
  for (let ray = 1; ray < rays.length; ray++) {
    for (let ring = 1; ring <= CELLS.rings; ring++) {
      const corners = [rays[ray - 1][ring - 1], rays[ray - 1][ring], rays[ray][ring], rays[ray][ring - 1]];
      const polygon: Spot[] = [];
      corners.forEach((corner, at) => {
        const next = corners[(at + 1) % corners.length];
        if (corner.isSeen) polygon.push(corner.spot);
        if (corner.isSeen === next.isSeen) return;
        polygon.push(corner.isSeen ? shadowEdge(corner.spot, next.spot) : shadowEdge(next.spot, corner.spot));
      });
      if (polygon.length > 0) polygons.push(polygon);
    }
  }
  return polygons;
}
