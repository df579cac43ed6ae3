import { add, distance, Random, scale, subtract } from '@packhunt/core/math';
import { findCover, findFlankingPath, routeSound } from '@packhunt/core/tactics';
import { above, pointOf } from './level.js';

const outOf = (results) => `${results.filter(Boolean).length} of ${results.length}`;
const legsOf = (points) => points.slice(1).map((point, i) => [points[i], point]);
const HEARING_RANGE = 20;

/** Pairs of places, at most `metres` apart in a straight line, that `accepts` takes. */
export function pairsOf({ places }, count, metres, accepts = () => true) {
  const random = new Random(count);
  const pairs = [];
  for (let tries = 0; pairs.length < count && tries < 2000 * count; tries++) {
    const [a, b] = [0, 1].map(() => places[random.index(places.length)]);
    if (distance(a, b) <= metres && accepts(a, b)) pairs.push([a, b]);
  }
  return pairs;
}

function hearing(level) {
  const { floor, isClear } = level;
  const world = level.newWorld();
  routeSound(world, floor);
  const listener = world.add({
    team: 'guards',
    position: level.places[0],
    hearing: { range: HEARING_RANGE, fadeTime: 0 },
  });
  const isWalledOff = (a, b) => !isClear(above(a), above(b));
  const listen = ([ear, source]) => {
    listener.teleport(above(ear));
    world.sound({ position: above(source) });
    world.step(1);
    return listener.noise?.time === world.time && { ear: above(ear), ...listener.noise };
  };
  const near = pairsOf(
    level,
    300,
    HEARING_RANGE,
    (a, b) => isWalledOff(a, b) && floor.distance(a, b) <= 0.9 * HEARING_RANGE,
  ).map(listen);
  return {
    'walled-off listeners who hear, within 0.9 of the reach': outOf(near),
    'of those, with a clear line to `from`': outOf(
      near.filter(Boolean).map(({ ear, from }) => level.isClear(ear, from)),
    ),
  };
}

function hiding(level) {
  const { floor, isClear } = level;
  const world = level.newWorld();
  const standoffs = pairsOf(level, 100, 15, (a, b) => distance(a, b) > 4 && isClear(above(a), above(b, 1.6)));
  const covers = standoffs.flatMap(([position, threat]) => {
    const eye = above(threat, 1.6);
    const cover = findCover(world, floor, { position, threats: [eye] });
    return cover ? { eye, from: cover.position, position } : [];
  });
  const flanks = covers.flatMap(({ eye, from }, i) => {
    const to = level.places.find(
      (place, k) => k > 50 * i && Math.abs(distance(place, from) - 10) < 3 && !isClear(eye, above(place)),
    );
    const path = to && findFlankingPath(world, floor, { from, to, threats: [eye] });
    if (!path) return [];
    const metresSeen = (points) =>
      legsOf(points).reduce((sum, [a, b]) => {
        const steps = Math.ceil(distance(a, b) / 0.1);
        const seen = Array.from({ length: steps }, (_, k) => add(a, scale(subtract(b, a), (k + 0.5) / steps))).filter(
          (point) => isClear(eye, above(point)),
        );
        return sum + (seen.length * distance(a, b)) / steps;
      }, 0);
    return { claimed: path.exposedMetres, seen: metresSeen(path.points), direct: metresSeen(floor.path(from, to)) };
  });
  const total = (key) => flanks.reduce((sum, flank) => sum + flank[key], 0).toFixed(0);
  return {
    'cover that is hidden and in reach': outOf(
      covers.map(({ eye, from, position }) => !isClear(eye, above(from)) && floor.distance(position, from) <= 15),
    ),
    'flanking paths called unseen that are': outOf(
      flanks.filter(({ claimed }) => claimed === 0).map(({ seen }) => seen === 0),
    ),
    'metres in sight: flanking, as it reports, shortest': `${total('seen')}, ${total('claimed')}, ${total('direct')}`,
  };
}

export function accuracyOf(level, routes) {
  const { floor, isClear } = level;
  const ends = routes.map(({ points }) => [pointOf(points[0]), pointOf(points.at(-1))]);
  return {
    'distances at most a tenth over the route': outOf(
      ends.map(([a, b], i) => floor.distance(a, b) <= 1.1 * routes[i].metres),
    ),
    'paths that cross no wall': outOf(
      ends.map(([a, b]) => legsOf(floor.path(a, b)).every(([p, q]) => isClear(above(p), above(q)))),
    ),
    ...hearing(level),
    ...hiding(level),
  };
}
