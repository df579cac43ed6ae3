// Checks far more floors, paths and walks than the tests have time for: on random rooms, tiles and clutter, the museum
// and any levels, from navmeshes and from obstacles.
// npm run sweep:paths -- [paths for each kind of floor] [.json files of { mesh, navmesh, routes }]
import { readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { World } from '@packhunt/core';
import { distance, Random } from '@packhunt/core/math';
import { Crowd, Floor } from '@packhunt/core/tactics';
import { generateSoloNavMesh } from 'navcat/blocks';
import { buildLevel } from '../app/your-level/import/build-level.js';
import { DEFAULT_SETTINGS } from '../app/your-level/import/protocol.js';
import { NAVCAT } from '../bench/tactics/cost.js';
import { above, openLevel, pointOf } from '../bench/tactics/level.js';
import { at, crossesWall, legsOf, scatteredWalls, tilesOf } from '../test/unit/tactics/levels.js';
import { arrives, randomRooms } from '../test/unit/tactics/rooms.js';
import { changeAnything, clutter, faultAt, hairlinesOf, meetsAnything } from '../test/unit/tactics/scenery.js';

const [count = '10000', ...files] = process.argv.slice(2);
const STRIDES = [0.01, 0.05, 0.2, 0.5, 1];
/** One path in so many is also walked. */
const WALK_EVERY = 200;
const SPEED = 3;
/** Metres: the radius of a walker on a floor that was made for none. */
const POINT = 0.05;
const PATHS_A_FLOOR = 100;
const random = new Random(1);
const oneOf = (items) => items[random.index(items.length)];
const totals = {};

const totalOf = (kind) => (totals[kind] ??= { paths: 0, walks: 0 });

/** With an update for each stride. */
function arrivesInCrowd(floor, path, stride, radius) {
  const world = new World();
  const crowd = new Crowd(world, floor);
  const agent = world.add({ team: 'walkers', position: path[0] });
  crowd.add(agent, { radius, speed: SPEED });
  crowd.goTo(agent, path.at(-1));
  const metres = legsOf(path).reduce((sum, [a, b]) => sum + distance(a, b), 0);
  for (let left = (2 * metres + 15) / stride; left > 0 && crowd.statusOf(agent) !== 'arrived'; left--)
    crowd.update(stride / SPEED);
  return crowd.statusOf(agent) === 'arrived' && distance(agent.position, path.at(-1)) < 0.5;
}

function fail(kind, fault, facts) {
  const total = totalOf(kind);
  total[fault] = (total[fault] ?? 0) + 1;
  if (total[fault] <= 3) console.error(kind, fault, JSON.stringify(facts));
  process.exitCode = 1;
}

/** `isJoined` is left out where nothing independent knows it. */
function check(kind, floor, { from, to, isJoined, isCrossing, seed, radius }) {
  const total = totalOf(kind);
  const path = floor.path(from, to);
  if (isJoined !== undefined && isJoined !== !!path)
    fail(kind, path ? 'wrongly joined' : 'wrongly parted', { seed, from, to });
  if (!path) return;
  if (isCrossing(path)) fail(kind, 'crossing', { seed, from, to });
  if (total.paths++ % WALK_EVERY) return;
  const stride = STRIDES[total.walks++ % STRIDES.length];
  if (!arrives(floor, from, to, stride)) fail(kind, 'stalled', { seed, from, to, stride });
  if (!arrivesInCrowd(floor, path, stride, radius)) fail(kind, 'stalled in a crowd', { seed, from, to, stride });
}

/** Each floor is also tried for a body, on a fifth as many paths. */
function sweep(kind, floorsOf) {
  for (let seed = 1; (totals[kind]?.paths ?? 0) < Number(count); seed++) {
    const { floor, tripOf, isCrossing, isTooNear = isCrossing, kept = 0 } = floorsOf(seed);
    for (let i = 0; i < PATHS_A_FLOOR; i++)
      check(kind, floor, { ...tripOf(), isCrossing, seed, radius: kept || POINT });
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
          radius,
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

function checkPlaces(kind, world, places, seed) {
  for (const place of places) {
    const fault = faultAt(world, place);
    if (fault) fail(kind, fault, { seed, place });
  }
}

/** Between any two places, or as near to the second as one can get. */
function tripsOn(floor) {
  const places = floor.places();
  const near = ({ x, y, z }) => floor.nearest(at(x + random.next() - 0.5, z + random.next() - 0.5, y)) ?? { x, y, z };
  return () => {
    const from = near(oneOf(places));
    return { from, to: floor.nearestReachable(from, near(oneOf(places))), isJoined: true };
  };
}

sweep('clutter from obstacles', (seed) => {
  const kind = 'clutter from obstacles';
  const scene = clutter(seed);
  const { world } = scene;
  const floor = Floor.fromObstacles(world);
  for (const hairline of hairlinesOf(floor)) fail(kind, 'hairline', { seed, hairline });
  checkPlaces(kind, world, floor.places(), seed);
  for (let change = 0; change < 6; change++) {
    changeAnything(scene);
    floor.nearest(at(0, 0));
  }
  if (!isDeepStrictEqual(floor.places(), Floor.fromObstacles(world).places()))
    fail(kind, 'unlike a fresh one', { seed });
  for (const door of floor.doors) door.open = true;
  return { floor, kept: 0.3, tripOf: tripsOn(floor), isCrossing: (path) => meetsAnything(world, path) };
});

function sweepLevel(name, { routes = [], ...level }) {
  const { floor, isClear, newWorld } = openLevel(level);
  const isCrossing = (path) => legsOf(path).some(([a, b]) => !isClear(above(a, 1.3), above(b, 1.3)));
  const onNavmesh = { floor, tripOf: tripsOn(floor), isCrossing };
  sweep(name, () => onNavmesh);

  const kind = `${name} from obstacles`;
  const world = newWorld();
  const own = Floor.fromObstacles(world);
  checkPlaces(kind, world, own.places());
  const onObstacles = { floor: own, kept: 0.3, tripOf: tripsOn(own), isCrossing };
  sweep(kind, () => onObstacles);
  const asNavmesh = Floor.fromObstacles(world, { radius: 0.5, height: 2, stepHeight: 0.9 });
  for (const { points } of routes)
    if (!asNavmesh.path(pointOf(points[0]), pointOf(points.at(-1)))) fail(kind, 'route not joined', { points });
}

/** navcat's, as a fan over each polygon. */
function navmeshOf(mesh) {
  const [{ polys, vertices }] = Object.values(generateSoloNavMesh(mesh, NAVCAT).navMesh.tiles);
  const indices = polys.flatMap(({ vertices: ring }) =>
    ring.slice(2).flatMap((corner, i) => [ring[0], ring[i + 1], corner]),
  );
  return { positions: vertices, indices };
}

const { positions, indices } = (await buildLevel({ settings: DEFAULT_SETTINGS }, () => {})).scenery;
sweepLevel('museum', { mesh: { positions, indices }, navmesh: navmeshOf({ positions, indices }) });
for (const file of files) sweepLevel(parse(file).name, JSON.parse(readFileSync(file, 'utf8')));
console.table(totals);
