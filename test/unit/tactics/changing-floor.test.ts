import { World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { GroupSearch } from '@packhunt/core/tactics';
import { expect, it } from 'vitest';
import { checkDoor, Doors } from '../../../packages/core/src/navigation/floor/doors.js';
import { Floor, spaceOf } from '../../../packages/core/src/navigation/floor/floor.js';
import { findRoute, routeOf } from '../../../packages/core/src/navigation/floor/route.js';
import { PathSearch } from '../../../packages/core/src/navigation/floor/search.js';
import { FloorShape } from '../../../packages/core/src/navigation/floor/shape.js';
import { addGuard, at } from './levels.js';

const DOORS = [
  { from: at(5, 0), to: at(6, 9), open: false },
  { from: at(3, 8), to: at(12, 8) },
];
const LINKS = [{ from: at(0.5, 0.5), to: at(11.5, 11.5), oneWay: true }];
const rectangle = (x0, z0, x1, z1) => ({ corners: [x0, 0, z0, x1, 0, z0, x1, 0, z1, x0, 0, z1] });

/** A square of 4 m, in a grid of three by three, round a crate that lies anywhere in it. */
function chunkOf(key, random) {
  const [x, z] = [4 * (key % 3), 4 * Math.floor(key / 3)];
  const [left, near] = [x + 1 + random.next(), z + 1 + random.next()];
  const [right, far] = [left + 0.2 + 1.7 * random.next(), near + 0.2 + 1.7 * random.next()];
  return [
    rectangle(x, z, left, z + 4),
    rectangle(right, z, x + 4, z + 4),
    rectangle(left, z, right, near),
    rectangle(left, far, right, z + 4),
  ];
}

function floorOf(chunks) {
  const doors = new Doors(DOORS.map((door) => checkDoor(door, '')));
  const shape = new FloorShape({ originX: 0, originZ: 0, spacing: 0.5, stepHeight: 0.5, margin: 0 }, doors, LINKS);
  shape.replace(chunks);
  return { shape, floor: new Floor({ shape, radius: 0 }) };
}

const randomChunks = (random) => new Map(Array.from({ length: 9 }, (_, key) => [key, chunkOf(key, random)]));
const pointOf = (random) => at(12 * random.next(), 12 * random.next());

it('answers after any changes as a floor that was built so', () => {
  const random = new Random(1);
  const chunks = randomChunks(random);
  const { shape, floor } = floorOf(chunks);
  const wide = floor.forBody(0.3);
  for (let change = 0; change < 16; change++) {
    const key = random.index(9);
    chunks.set(key, change % 5 === 4 ? [] : chunkOf(key, random));
    shape.replace([[key, chunks.get(key)]]);
    if (change % 2 === 0) continue;
    const fresh = floorOf(chunks).floor;
    const trips = Array.from({ length: 12 }, () => [pointOf(random), pointOf(random)]);
    const lengthsOn = (each) => trips.map(([from, to]) => each.distance(from, to));
    expect([floor, wide].map(lengthsOn)).toEqual([fresh, fresh.forBody(0.3)].map(lengthsOn));
  }
});

it('gives everybody the shortest way from one search that starts at their goal', () => {
  const random = new Random(2);
  const space = spaceOf(floorOf(randomChunks(random)).floor.forBody(0.2));
  const tolls = space.doors.tolls(false);
  const goal = space.locate(at(11, 11));
  const search = new PathSearch(space).start(goal, tolls, { isReversed: true });
  for (let walker = 0; walker < 60; walker++) {
    const from = space.locate(pointOf(random));
    const [shared, own] = [routeOf(search, search.reach(from), from), findRoute(space, from, goal, tolls)];
    expect([shared.metres, shared.crossings]).toEqual([expect.closeTo(own.metres, 6), own.crossings]);
  }
});

it('lets a search go on over the new places', () => {
  const { shape, floor } = floorOf(randomChunks(new Random(3)));
  const world = new World();
  const guard = addGuard(world, 1, 11, { sight: { range: 2 } });
  const search = new GroupSearch(world, floor, { searchers: [guard], clue: { position: at(8.5, 4.5) } });
  search.update(2);
  const isGone = ({ position: { x, z } }) => x > 8.001 && z < 3.999;
  expect(search.chances().some(isGone)).toBe(true);
  shape.replace([[2, []]]);
  expect(search.chances().some(isGone)).toBe(false);
  search.update(0.5);
  expect(floor.path(guard.position, search.orderFor(guard).goal)).toBeDefined();
});

it('picks the same of two equal ways, however far the search has gone for others', () => {
  const floor = Floor.fromTiles({ columns: 13, rows: 13, isSolid: (column, row) => column % 3 === 1 && row % 3 === 1 });
  const space = spaceOf(floor);
  const [source, ...ears] = floor.places().map((place) => space.locate(place));
  const started = () => new PathSearch(space).start(source, space.doors.tolls(true));
  const shared = started();
  for (const ear of ears.reverse()) {
    const own = started();
    expect(routeOf(shared, shared.reach(ear), ear)).toEqual(routeOf(own, own.reach(ear), ear));
  }
});
