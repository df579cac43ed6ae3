import { distance, type Vector } from '../../math/vector.js';
import type { FloorGraph, Spot } from '../../navigation/floor/graph.js';
import { pointAt } from '../../navigation/floor/plane.js';

/** Metres to the side within which a point off the floor, such as a stone in a pond, still has a spot. */
const FAR_SNAP = 8;
const MOST_REGIONS = 1500;

export const spotNear = (graph: FloorGraph, point: Vector): Spot | undefined =>
  graph.locate(point) ?? graph.locate(point, FAR_SNAP);

/** The point of the floor nearest to `point` that can be walked to from `place`. */
export function nearestInReach(graph: FloorGraph, place: number, point: Vector): Vector {
  const { regions } = graph;
  const { flood, regionOf, network } = regions;
  const spot = spotNear(graph, point);
  const exact = spot && { x: spot.footing.x, y: spot.footing.y, z: spot.footing.z };
  if (exact && regions.areJoined(place, spot.place)) return exact;
  flood.start([regionOf[place]]).spread(Infinity, MOST_REGIONS);
  if (exact && flood.has(regionOf[spot.place])) return exact;
  const nearestOf = (items: Iterable<number>, points: Float64Array): number =>
    Array.from(items).reduce((best, item) =>
      distance(pointAt(points, item), point) < distance(pointAt(points, best), point) ? item : best,
    );
  return graph.pointOf(
    nearestOf(regions.places[nearestOf(flood.order.subarray(0, flood.size), network.points)], graph.points),
  );
}
