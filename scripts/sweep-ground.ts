// Checks floors from obstacles on more random scenes than the tests have time for, and on any levels.
// npm run sweep:ground -- [scenes] [.json files of { mesh, routes }]
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { Floor } from '@packhunt/core/tactics';
import { pointOf } from '../bench/tactics/level.js';
import { arrives } from '../test/unit/tactics/rooms.js';
import { changeAnything, clutter, faultAt, hairlinesOf, meetsAnything } from '../test/unit/tactics/scenery.js';

const [count = '200', ...files] = process.argv.slice(2);
const TRIPS = 100;
const STRIDES = [0.01, 0.05, 0.2, 0.5, 1];
const totals = { places: 0, paths: 0, walks: 0 };

function fail(fault, facts) {
  totals[fault] = (totals[fault] ?? 0) + 1;
  if (totals[fault] <= 5) console.error(fault, JSON.stringify(facts));
  process.exitCode = 1;
}

function check(scene, world, floor, random, trips) {
  const places = floor.places();
  for (const place of places) {
    const fault = faultAt(world, place);
    if (fault) fail(fault, { scene, place });
  }
  totals.places += places.length;
  for (let trip = 0; trip < trips; trip++) {
    const from = places[random.index(places.length)];
    const to = floor.nearestReachable(from, places[random.index(places.length)]);
    const path = to && floor.path(from, to);
    if (!path) fail('no path', { scene, from, to });
    else if (meetsAnything(world, path)) fail('crossing', { scene, from, to });
    if (!path || totals.paths++ % TRIPS) continue;
    const stride = STRIDES[totals.walks++ % STRIDES.length];
    if (!arrives(floor, from, to, stride)) fail('stalled', { scene, from, to, stride });
  }
}

for (let seed = 1; seed <= Number(count); seed++) {
  const scene = clutter(seed);
  const { world, random } = scene;
  const floor = Floor.fromObstacles(world);
  for (const hairline of hairlinesOf(floor)) fail('hairline', { seed, hairline });
  check(seed, world, floor, random, TRIPS);
  for (let change = 0; change < 6; change++) {
    changeAnything(scene);
    floor.nearest({ x: 0, y: 0, z: 0 });
  }
  if (!isDeepStrictEqual(floor.places(), Floor.fromObstacles(world).places())) fail('unlike a fresh one', { seed });
}

for (const file of files) {
  const { mesh, routes } = JSON.parse(readFileSync(file, 'utf8'));
  const world = new World();
  world.obstacles.addMesh(mesh);
  check(file, world, Floor.fromObstacles(world), new Random(1), (TRIPS * Number(count)) / 4);
  const floor = Floor.fromObstacles(world, { radius: 0.5, height: 2, stepHeight: 0.9 });
  for (const { points } of routes) {
    if (!floor.path(pointOf(points[0]), pointOf(points.at(-1)))) fail('route not joined', { file, points });
  }
}
console.table(totals);
