import { add, distance, scale, type Vector } from '@packhunt/core/math';
import { Triangle, Vector3 } from 'three';
import { type Furnishing, postOn } from '../level.js';
import type { IslandMesh } from './islands.js';

const SAMPLES = 3000;
/** Multiples of these two spread evenly over a square. */
const STRIDES = [0.7548776662, 0.569840291];
const SQUARE_METRES_A_LAMP = 110;
const MOST_LAMPS = 48;
const GEMS = 3;
const GUARDS = 6;
const STOPS_A_ROUND = 3;
/** Rounds keep this far from the start where there is room, m. */
const BREATHING_SPACE = 14;

const best = <T>(items: T[], score: (item: T) => number): T =>
  items.map((item) => ({ item, score: score(item) })).reduce((a, b) => (b.score > a.score ? b : a)).item;

const nearest = (points: Vector[], to: Vector): Vector => best(points, (point) => -distance(point, to));

/** So many of the points, each as far as can be from `first` and from those before it. */
function scatter(points: Vector[], first: Vector, count: number): Vector[] {
  const gaps = points.map((point) => ({ point, gap: distance(point, first) }));
  return Array.from({ length: count }, () => {
    const { point } = best(gaps, ({ gap }) => gap);
    for (const other of gaps) other.gap = Math.min(other.gap, distance(other.point, point));
    return point;
  });
}

/** Like `scatter`, with each point then drawn out of its corner to the middle of the ground that is nearest to it. */
function spread(places: Vector[], count: number): Vector[] {
  let centres = scatter(places, places[0], count);
  for (let pass = 0; pass < 3; pass++) {
    const shares = new Map<Vector, Vector[]>(centres.map((centre) => [centre, []]));
    for (const place of places) shares.get(nearest(centres, place))?.push(place);
    centres = [...shares.values()].map((share) => nearest(share, scale(share.reduce(add), 1 / share.length)));
  }
  return centres;
}

/** Points that lie evenly over an island. */
function sample({ triangles, area }: IslandMesh): Vector[] {
  const points: Vector[] = [];
  const triangle = new Triangle();
  for (let i = 0, covered = 0; i < triangles.length; i += 9) {
    const [a, b, c] = [triangle.a, triangle.b, triangle.c].map((corner, k) => corner.fromArray(triangles, i + 3 * k));
    covered += triangle.getArea();
    while (points.length + 0.5 < (SAMPLES * covered) / area) {
      const [out, across] = STRIDES.map((stride) => (0.5 + stride * points.length) % 1);
      points.push({ ...new Vector3().lerpVectors(b, c, across).lerp(a, 1 - Math.sqrt(out)) });
    }
  }
  return points;
}

/** Makes a game of an island. It keeps what is `given`, and makes up whatever there is none of. */
export function furnish(island: IslandMesh, given: Partial<Furnishing> = {}): Furnishing {
  const { area } = island;
  const places = sample(island);
  const lamps = given.lamps?.length
    ? given.lamps
    : spread(places, Math.min(MOST_LAMPS, Math.ceil(area / SQUARE_METRES_A_LAMP)));
  const stops = spread(places, GUARDS * STOPS_A_ROUND);
  const ownGuards = given.guards ?? [];
  const dangers = [...lamps, ...ownGuards.map(({ position }) => position)];
  // Of the level's far ends, the safest.
  const start = given.start ?? best(scatter(places, places[0], 4), (end) => distance(end, nearest(dangers, end)));
  const farthest = distance(start, scatter(stops, start, 1)[0]);
  const guarded = stops.filter((stop) => distance(stop, start) >= Math.min(BREATHING_SPACE, farthest / 2));
  const spareGuards = scatter(guarded, start, Math.max(0, GUARDS - ownGuards.length)).map((post) =>
    postOn(guarded.toSorted((a, b) => distance(a, post) - distance(b, post)).slice(0, STOPS_A_ROUND)),
  );
  const nearStops = places.filter((place) => distance(place, nearest(stops, place)) < 2);
  const offLamps = nearStops.filter((place) => distance(place, nearest(lamps, place)) > 1);
  const gems = given.gems?.length ? given.gems : scatter(offLamps.length > 0 ? offLamps : nearStops, start, GEMS);
  return { start, gems, lamps, doors: [], guards: [...ownGuards, ...spareGuards] };
}
