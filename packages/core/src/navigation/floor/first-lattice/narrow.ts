import { closestOnSegment, flatDistance, mix } from '../plane.js';
import type { Samples } from './sample.js';
import type { Footing, Surface } from './surface.js';

/** The share of its radius that a body keeps clear between places. A straight step round a corner cuts in a little. */
const SQUEEZE = 0.9;
const PUSHES = 4;

/** Moves a place off the walls until the body fits, so that a passage is found wherever the lattice falls in it. */
function pushClear(surface: Surface, place: Footing, radius: number): Footing | undefined {
  let footing = place;
  for (let push = 0; push < PUSHES; push++) {
    const wall = surface.nearestWall(footing, footing, radius * 0.999);
    if (!wall) return footing;
    if (wall.gap === 0) return undefined;
    const { x, z } = mix(closestOnSegment(wall.a, wall.b, footing), footing, radius / wall.gap);
    const triangle = surface.walk(footing, x, z);
    if (triangle < 0) return undefined;
    footing = surface.footing(triangle, x, z);
    if (flatDistance(footing, place) > surface.data.spacing) return undefined;
  }
  return undefined;
}

/** The places and links that a round body can use. */
export function narrow(surface: Surface, { places, pairs }: Samples, radius: number): Samples {
  const kept: Footing[] = [];
  const isInTheOpen: boolean[] = [];
  const renumbered = places.map((place) => {
    const isOpen = !surface.nearestWall(place, place, radius + surface.data.spacing);
    const footing = isOpen ? place : pushClear(surface, place, radius);
    if (!footing) return -1;
    isInTheOpen.push(isOpen);
    return kept.push(footing) - 1;
  });
  const keptPairs = [];
  for (let i = 0; i < pairs.length; i += 2) {
    const [one, other] = [renumbered[pairs[i]], renumbered[pairs[i + 1]]];
    if (one < 0 || other < 0) continue;
    const fits =
      (isInTheOpen[one] && isInTheOpen[other]) ||
      (surface.connects(kept[one], kept[other]) && !surface.nearestWall(kept[one], kept[other], radius * SQUEEZE));
    if (fits) keptPairs.push(one, other);
  }
  return { places: kept, pairs: Int32Array.from(keptPairs) };
}
