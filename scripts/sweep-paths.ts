// Checks far more paths and walks than the tests have time for, on random rooms and tiles, the museum and any levels.
// npm run sweep:paths -- [paths for each kind of floor] [.json files of { mesh, navmesh }]
import { readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { Random } from '@packhunt/core/math';
import { Floor } from '@packhunt/core/tactics';
import { buildLevel } from '../app/your-level/import/build-level.js';
import { DEFAULT_SETTINGS } from '../app/your-level/import/protocol.js';
import { above, openLevel } from '../bench/tactics/level.js';
import { at, crossesWall, legsOf, scatteredWalls, tilesOf } from '../test/unit/tactics/levels.js';
import { arrives, randomRooms } from '../test/unit/tactics/rooms.js';

const [count = '20000', ...files] = process.argv.slice(2);
const STRIDES = [0.01, 0.05, 0.2, 0.5, 1];
/** One path in so many is also walked. */
const WALK_EVERY = 200;
const PATHS_A_FLOOR = 100;
const random = new Random(1);
const oneOf = (items) => items[random.index(items.length)];
const totals = {};

function fail(kind, fault, facts) {
  if (totals[kind][fault]++ < 3) console.error(kind, fault, JSON.stringify(facts));
  process.exitCode = 1;
}

/** `isJoined` is left out where nothing independent knows it. */
function check(kind, floor, { from, to, isJoined, isCrossing, seed }) {
  totals[kind] ??= { paths: 0, 'wrongly joined': 0, 'wrongly parted': 0, crossing: 0, walks: 0, stalled: 0 };
  const total = totals[kind];
  const path = floor.path(from, to);
  if (isJoined !== undefined && isJoined !== !!path)
    fail(kind, path ? 'wrongly joined' : 'wrongly parted', { seed, from, to });
  if (!path) return;
  if (isCrossing(path)) fail(kind, 'crossing', { seed, from, to });
  if (total.paths++ % WALK_EVERY) return;
  const stride = STRIDES[total.walks++ % STRIDES.length];
  if (!arrives(floor, from, to, stride)) fail(kind, 'stalled', { seed, from, to, stride });
}

/** Each floor is also tried for a body, on a fifth as many paths. */
function sweep(kind, floorsOf) {
  for (let seed = 1; (totals[kind]?.paths ?? 0) < Number(count); seed++) {
    const { floor, tripOf, isCrossing, isTooNear = isCrossing, kept = 0 } = floorsOf(seed);
    for (let i = 0; i < PATHS_A_FLOOR; i++) check(kind, floor, { ...tripOf(), isCrossing, seed });
    const radius = kept + 0.1 * (1 + (seed % 4));
    const wide = floor.forBody(radius);
    for (let i = 0; i < PATHS_A_FLOOR / 5; i++) {
      const { from, to } = tripOf();
      const [start, end] = [wide.nearest(from), wide.nearest(to)];
      const nearest = start && end && wide.nearestReachable(start, end);
      // The labels of what can be reached and the search must agree.
      if (nearest)
        check(`${kind}, for a body`, wide, {
          from: start,
          to: nearest,
          isJoined: true,
          isCrossing: (path) => isTooNear(path, radius),
          seed,
        });
    }
  }
}

sweep('rooms', (seed) => {
  const { mesh, rooms, groups, pointIn, crossesWall, clearanceOf } = randomRooms(seed);
  return {
    floor: Floor.fromMesh(mesh),
    tripOf() {
      const [one, other] = [random.index(rooms.length), random.index(rooms.length)];
      return { from: pointIn(rooms[one]), to: pointIn(rooms[other]), isJoined: groups[one] === groups[other] };
    },
    isCrossing: crossesWall,
    isTooNear: (path, radius) => crossesWall(path) || clearanceOf(path) < 0.998 * radius,
  };
});

sweep('tiles', (seed) => {
  const rows = scatteredWalls(seed, 12, 0.25);
  const floor = Floor.fromTiles(tilesOf(rows));
  const places = floor.places();
  const near = ({ x, z }) => at(x + 0.998 * (random.next() - 0.5), z + 0.998 * (random.next() - 0.5));
  return {
    floor,
    tripOf: () => ({ from: near(oneOf(places)), to: near(oneOf(places)) }),
    isCrossing: (path) => legsOf(path).some(([a, b]) => crossesWall(rows, a, b, -1e-6)),
  };
});

/** `kept` is the radius that the floor already keeps. */
function sweepFloor(name, floor, isClear, kept = 0) {
  const places = floor.places();
  const near = ({ x, y, z }) => floor.nearest(at(x + random.next() - 0.5, z + random.next() - 0.5, y)) ?? { x, y, z };
  sweep(name, () => ({
    floor,
    kept,
    tripOf: () => ({ from: near(oneOf(places)), to: near(oneOf(places)) }),
    isCrossing: (path) => legsOf(path).some(([a, b]) => !isClear(above(a, 1.3), above(b, 1.3))),
  }));
}

function sweepLevel(name, level) {
  const { floor, isClear, newWorld } = openLevel(level);
  sweepFloor(name, floor, isClear);
  sweepFloor(`${name} from obstacles`, Floor.fromObstacles(newWorld()), isClear, 0.3);
}

const { scenery, navmesh } = await buildLevel({ settings: DEFAULT_SETTINGS }, () => {});
sweepLevel('museum', {
  mesh: { positions: scenery.positions, indices: scenery.indices },
  navmesh: { positions: navmesh },
});
for (const file of files) sweepLevel(parse(file).name, JSON.parse(readFileSync(file, 'utf8')));
console.table(totals);
