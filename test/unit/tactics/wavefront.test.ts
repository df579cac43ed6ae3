import { Random } from '@packhunt/core/math';
import { Floor } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { spaceOf } from '../../../packages/core/src/navigation/floor/floor.js';
import { routeOf } from '../../../packages/core/src/navigation/floor/route.js';
import { PathSearch } from '../../../packages/core/src/navigation/floor/search.js';
import { Destination, Wavefront } from '../../../packages/core/src/navigation/floor/wavefront.js';
import { at, CLOSET_DOOR, HOUSE, STOREYS, scatteredWalls, tilesOf } from './levels.js';
import { randomRooms } from './rooms.js';
import { changeAnything, clutter } from './scenery.js';

const SHUT = [CLOSET_DOOR, { from: at(1, 5), to: at(3, 5), muffling: 3 }].map((door) => ({ ...door, open: false }));
const LINKS = [
  { from: at(5, 2), to: at(5, 8), oneWay: true },
  { from: at(22, 1.5), to: at(22, 8), metres: 9 },
];

const FLOORS = {
  tiles: (seed) => Floor.fromTiles(tilesOf(scatteredWalls(seed, 14))),
  'tiles, for a body': (seed) => Floor.fromTiles(tilesOf(scatteredWalls(seed, 9))).forBody(0.3),
  'shut doors and links': () => Floor.fromTiles({ ...tilesOf(HOUSE), doors: SHUT, links: LINKS }),
  storeys: () => Floor.fromMesh(STOREYS),
  rooms: (seed) => Floor.fromMesh(randomRooms(seed).mesh),
  clutter: (seed) => Floor.fromObstacles(clutter(seed, 6).world),
};

/** Half of them are right on places, between which many ways are equally long. */
function footingsOn(floor, random, count) {
  const places = floor.places();
  return Array.from({ length: count }, (_, i) => {
    const { x, y, z } = places[random.index(places.length)];
    const off = () => (i % 2) * random.between(-0.4, 0.4);
    return spaceOf(floor).locate({ x: x + off(), y, z: z + off() });
  });
}

const withoutPolygons = (route) => route && { ...route, points: route.points.map(({ x, y, z }) => [x, y, z]) };

function flatMetresOf({ points, crossings }, doors) {
  let metres = crossings.reduce((sum, { door }) => sum + (door === undefined ? 0 : doors.muffling(door)), 0);
  for (let i = 1; i < points.length; i++) {
    const link = crossings.find((crossing) => crossing.at === i - 1 && crossing.metres);
    metres += link?.metres ?? Math.hypot(points[i].x - points[i - 1].x, points[i].z - points[i - 1].z);
  }
  return metres;
}

describe('ways from one point to many', () => {
  it.each(Object.keys(FLOORS))('are as short as a plain search finds, whatever was asked before: %s', (kind) => {
    let found = 0;
    for (let seed = 1; seed <= Number(process.env.SEEDS ?? 1); seed++) {
      const random = new Random(seed);
      const floor = FLOORS[kind](seed);
      const space = spaceOf(floor);
      const tolls = space.doors.tolls(true);
      const used = new Wavefront(space);
      const ears = footingsOn(floor, random, 8).map((ear) => ({ ear, destination: new Destination() }));
      for (const source of footingsOn(floor, random, 6)) {
        for (const { ear, destination } of ears) {
          const limit = [7.3, 19.1, 45.7, Infinity][random.index(4)];
          const route = used.route(source, ear, tolls, limit, destination);
          expect(route).toEqual(new Wavefront(space).route(source, ear, tolls, limit));
          const search = new PathSearch(space).start(source, tolls);
          const node = search.reach(ear, limit);
          expect(!!route).toBe(node >= 0);
          if (!route) continue;
          found++;
          expect(flatMetresOf(route, space.doors)).toBeCloseTo(search.metres, 1.5);
          if (space.mesh.seam < 1e-3) expect(flatMetresOf(route, space.doors)).toBeCloseTo(search.metres, 4);
          expect([route.points[0].x, route.points.at(-1).x]).toEqual([source.x, ear.x].map((x) => expect.closeTo(x)));
          expect(route.metres).toBeCloseTo(routeOf(search, node, ear).metres, 0);
        }
      }
    }
    expect(found).toBeGreaterThan(10);
  });

  it('are the same on a floor that has changed as on a new one', () => {
    const scene = clutter(3, 6);
    const floor = Floor.fromObstacles(scene.world);
    const used = new Wavefront(spaceOf(floor));
    for (let change = 0; change < 4; change++) {
      changeAnything(scene);
      const fresh = Floor.fromObstacles(scene.world);
      const [old, anew] = [floor, fresh].map((each, i) => {
        const space = spaceOf(each);
        const wavefront = i === 0 ? used : new Wavefront(space);
        const [source, ...ears] = footingsOn(each, new Random(change), 20);
        return ears.map((ear) => withoutPolygons(wavefront.route(source, ear, space.doors.tolls(true), 30)));
      });
      expect(old.filter(Boolean).length).toBeGreaterThan(0);
      expect(old).toEqual(anew);
    }
  });
});
