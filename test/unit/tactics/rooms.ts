// Random rooms, and plain answers about them that use nothing of the library's floors.
import { distance, Random } from '@packhunt/core/math';
import { at, legsOf } from './levels.js';

const side = (a, b, p) => ((b.x - a.x) * (p.z - a.z) - (b.z - a.z) * (p.x - a.x)) / Math.hypot(b.x - a.x, b.z - a.z);

/** Whether two segments cross, by more than `slack` metres. */
const cross = (a, b, c, d, slack) =>
  [
    [side(a, b, c), side(a, b, d)],
    [side(c, d, a), side(c, d, b)],
  ].every(([one, other]) => Math.min(one, other) < -slack && Math.max(one, other) > slack);

function gapTo(a, b, p) {
  const [dx, dz] = [b.x - a.x, b.z - a.z];
  const t = Math.max(0, Math.min(1, ((p.x - a.x) * dx + (p.z - a.z) * dz) / (dx * dx + dz * dz) || 0));
  return Math.hypot(a.x + dx * t - p.x, a.z + dz * t - p.z);
}

/** Splits a rectangle again and again. Some parts are dropped, and some sides are drawn back, straight or askew. */
function split(random, [x0, z0, x1, z1], depth) {
  if (depth === 0 || Math.max(x1 - x0, z1 - z0) < 3) {
    const back = () => (random.next() < 0.15 ? 0.03 + 0.3 * random.next() : 0);
    const [left, near, right, far] = [x0 + back(), z0 + back(), x1 - back(), z1 - back()];
    const skew = left > x0 ? 0.2 * random.next() : 0;
    return random.next() < 0.2 ? [] : [[at(left + skew, near), at(right, near), at(right, far), at(left, far)]];
  }
  const share = 0.3 + 0.4 * random.next();
  const [x, z] = [x0 + (x1 - x0) * share, z0 + (z1 - z0) * share];
  const isWide = x1 - x0 > z1 - z0;
  return [
    ...split(random, isWide ? [x0, z0, x, z1] : [x0, z0, x1, z], depth - 1),
    ...split(random, isWide ? [x, z0, x1, z1] : [x0, z, x1, z1], depth - 1),
  ];
}

/** The stretch of `ab`, in metres from `a`, along which `cd` lies. */
function sharedStretch([a, b], [c, d]) {
  if (Math.abs(side(a, b, c)) > 1e-9 || Math.abs(side(a, b, d)) > 1e-9) return [];
  const along = (p) => ((p.x - a.x) * (b.x - a.x) + (p.z - a.z) * (b.z - a.z)) / distance(a, b);
  const [from, to] = [Math.max(0, along(d)), Math.min(distance(a, b), along(c))];
  return to > from ? [[from, to]] : [];
}

/** A third of them are turned, and a third are also rounded to 32 bits, as an exporter does. */
export function randomRooms(seed, depth = 5) {
  const random = new Random(seed);
  const angle = seed % 3 ? 6 * random.next() : 0;
  const turn = ({ x, z }) => at(x * Math.cos(angle) - z * Math.sin(angle), x * Math.sin(angle) + z * Math.cos(angle));
  const rooms = split(random, [0, 0, 20, 16], depth).map((corners) => corners.map(turn));
  const edgesOf = (room) => legsOf([...room, room[0]]);
  const groups = rooms.map((_, i) => i);
  const walls = rooms.flatMap((room, i) =>
    edgesOf(room).flatMap(([a, b]) => {
      const open = rooms.flatMap((other, j) => {
        const stretches = edgesOf(other).flatMap((edge) => sharedStretch([a, b], edge));
        const [own, theirs] = [groups[i], groups[j]];
        if (stretches.length > 0) for (const k of groups.keys()) if (groups[k] === theirs) groups[k] = own;
        return stretches;
      });
      const ends = [0, ...open.sort(([one], [other]) => one - other).flat(), distance(a, b)];
      const point = (metres) =>
        at(a.x + ((b.x - a.x) * metres) / distance(a, b), a.z + ((b.z - a.z) * metres) / distance(a, b));
      return ends.flatMap((from, k) =>
        k % 2 === 0 && ends[k + 1] - from > 1e-9 ? [[point(from), point(ends[k + 1])]] : [],
      );
    }),
  );
  const positions = rooms.flat().flatMap(({ x, y, z }) => [x, y, z]);
  const isInside = (point, slack) => rooms.some((room) => edgesOf(room).every(([a, b]) => side(a, b, point) >= -slack));
  const isClear = (a, b, slack) =>
    distance(a, b) === 0 ||
    (isInside(at((a.x + b.x) / 2, (a.z + b.z) / 2), slack) && !walls.some(([c, d]) => cross(a, b, c, d, slack)));

  return {
    mesh: {
      positions: seed % 3 === 2 ? Float32Array.from(positions) : positions,
      indices: rooms.flatMap((_, i) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * i + corner)),
    },
    rooms,
    /** By room: the same number for those that shared edges join. */
    groups,
    pointIn([a, b, c, d]) {
      const [s, t] = [random.next(), random.next()];
      const blend = (axis) => (1 - t) * (a[axis] + (b[axis] - a[axis]) * s) + t * (d[axis] + (c[axis] - d[axis]) * s);
      return at(blend('x'), blend('z'));
    },
    crossesWall: (points) => legsOf(points).some(([a, b]) => !isClear(a, b, 1e-4)),
    clearanceOf: (points) =>
      Math.min(
        ...legsOf([points[0], ...points]).flatMap(([a, b]) =>
          walls.map(([c, d]) => Math.min(gapTo(a, b, c), gapTo(a, b, d), gapTo(c, d, a), gapTo(c, d, b))),
        ),
      ),
    /** By Dijkstra's search over the ends of walls that see each other. */
    shortest(from, to) {
      const open = new Map([from, to, ...walls.map(([a]) => a)].map((point) => [point, point === from ? 0 : Infinity]));
      const isInView = (a, b) =>
        isClear(a, b, 1e-9) &&
        !walls.some(([c]) => gapTo(a, b, c) < 1e-9 && distance(a, c) > 1e-8 && distance(b, c) > 1e-8);
      for (;;) {
        const [point, metres] = [...open].reduce((best, entry) => (entry[1] < best[1] ? entry : best));
        if (point === to || metres === Infinity) return metres;
        open.delete(point);
        for (const [other, known] of open) {
          const total = metres + distance(point, other);
          if (total < known && isInView(point, other)) open.set(other, total);
        }
      }
    },
  };
}

/** Whether `moveToward` gets there, in little more than the strides that the path takes. */
export function arrives(floor, from, to, stride) {
  const path = floor.path(from, to);
  let here = path[0];
  for (let left = (1.1 * floor.distance(from, to)) / stride + 10; left > 0; left--) {
    here = floor.moveToward(here, to, stride);
    if (distance(here, path.at(-1)) < 1e-4) return true;
  }
  return false;
}
