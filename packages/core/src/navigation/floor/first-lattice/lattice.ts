// Version 1 of saved tactics numbers its places on a lattice that was laid over a floor's triangles, and names the
// floor by a checksum of that lattice. This folder lays it again, to the bit, for the reader of such saves alone.

import { distance, type Vector } from '../../../math/vector.js';
import { Cells } from '../cells.js';
import { Network } from '../network.js';
import { pointAt } from '../plane.js';
import type { FloorShape } from '../shape.js';
import type { Triangles } from '../sources.js';
import { SNAP } from '../space.js';
import { Threshold } from '../threshold.js';
import { narrow } from './narrow.js';
import { type Samples, sample } from './sample.js';
import { Surface } from './surface.js';

/** How a floor came about. */
export interface Pedigree {
  /** The lattice that version 1 of a baked floor holds. */
  baked?: { points: Float64Array; triangles: Int32Array; pairs: Int32Array };
  /** Of each `forBody` since. */
  radii: readonly number[];
}

/** Finds the place at the end of a link. */
function locatorOf(shape: FloorShape, surface: Surface, { places }: Samples, radius: number): (end: Vector) => number {
  const { originX, originZ, spacing } = shape.layout;
  const cells = new Cells(originX, originZ, spacing);
  for (const [place, { x, z }] of places.entries()) cells.add(cells.column(x), cells.row(z), place);
  const shut = shape.doors.settings.filter(({ open }) => !open).map(({ from, to }) => new Threshold(from, to));
  const farthest = radius > 0 ? 2 * radius + spacing + SNAP : 32 * spacing;
  return (end) => {
    const footing = surface.snap(end, SNAP);
    for (let within = spacing / 2; footing && within < 2 * farthest; within *= 2) {
      const [nearest] = cells
        .around(footing.x, footing.z, Math.min(within, farthest))
        .filter((place) => surface.connects(footing, places[place]))
        .filter((place) => !shut.some((door) => door.isCrossed(footing, places[place])))
        .sort((a, b) => distance(footing, places[a]) - distance(footing, places[b]));
      if (nearest !== undefined) return nearest;
    }
    return -1;
  };
}

export function firstLatticeOf(shape: FloorShape, source: Triangles, radius: number, pedigree: Pedigree): Network {
  const { positions, indices: vertices } = source;
  const corners = new Float64Array(3 * vertices.length).map(
    (_, i) => positions[3 * vertices[Math.floor(i / 3)] + (i % 3)],
  );
  const surface = new Surface({ ...shape.layout, corners, vertices });
  const { baked, radii } = pedigree;
  const whole: Samples = baked
    ? {
        places: Array.from(baked.triangles, (triangle, place) => ({ ...pointAt(baked.points, place), triangle })),
        pairs: baked.pairs,
      }
    : sample(surface, shape.layout.margin > 0);
  const samples = radii.reduce((wider, own) => narrow(surface, wider, own), whole);
  const placeOf = locatorOf(shape, surface, samples, radius);
  const links = shape.links.flatMap(({ oneWay, ...ends }) => {
    const there = { from: placeOf(ends.from), to: placeOf(ends.to), metres: 0, gate: 0, flags: 0 };
    if (there.from < 0 || there.to < 0) return [];
    return oneWay ? [there] : [there, { ...there, from: there.to, to: there.from }];
  });
  const points = Float64Array.from(samples.places.flatMap(({ x, y, z }) => [x, y, z]));
  return new Network(points, shape.doors, samples.pairs, links);
}
