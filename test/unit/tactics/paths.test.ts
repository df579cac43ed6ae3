import { distance, Random } from '@packhunt/core/math';
import { Floor } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { at, CLOSET_DOOR, crossesWall, HOUSE, legsOf, meshOf, STOREYS, scatteredWalls, tilesOf } from './levels.js';
import { arrives, randomRooms } from './rooms.js';

const near = ({ x, y, z }) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3), z: expect.closeTo(z, 3) });

describe('in random rooms', () => {
  it('joins those that share an edge, and no others', () => {
    const wrong = [];
    for (let seed = 1; seed <= 30; seed++) {
      const { mesh, rooms, groups, pointIn, crossesWall } = randomRooms(seed, 4);
      const floor = Floor.fromMesh(mesh);
      for (const i of rooms.keys()) {
        for (let j = i + 1; j < Math.min(rooms.length, i + 5); j++) {
          const path = floor.path(pointIn(rooms[i]), pointIn(rooms[j]));
          if (!!path !== (groups[i] === groups[j]) || (path && crossesWall(path))) wrong.push([seed, i, j]);
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  it.each([1, 2, 3, 4, 5, 6])('finds the shortest path, and keeps a body off the walls, with seed %i', (seed) => {
    const { mesh, rooms, groups, pointIn, shortest, clearanceOf } = randomRooms(seed, 4);
    const floor = Floor.fromMesh(mesh);
    const wide = floor.forBody(0.3);
    const joined = rooms.filter((_, i) => groups[i] === groups[rooms.length >> 1]);
    for (const [i, room] of joined.slice(0, 3).entries()) {
      const [from, to] = [pointIn(room), pointIn(joined.at(-1 - i))];
      expect(floor.distance(from, to)).toBeCloseTo(shortest(from, to), 4);
      const goal = wide.nearestReachable(from, to);
      expect(clearanceOf(wide.path(from, goal))).toBeGreaterThan(0.299);
      expect([arrives(floor, from, to, 0.3), arrives(wide, from, goal, 0.3)]).toEqual([true, true]);
    }
  });
});

describe('a path', () => {
  it('does not join an edge to the endless line of another', () => {
    const positions = [0, 0, 4, 0, 4, 4, 0, 4, 4.6, 1, 8, 0.9, 8, 3, 4.6, 3].flatMap((v, i) => (i % 2 ? [0, v] : v));
    const floor = Floor.fromMesh({ positions, indices: [0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7] });
    expect(floor.path(at(1, 2), at(7, 2))).toBeUndefined();
  });

  it.each([
    [116, at(20.88, 1.95), at(12.56, -5.96)],
    [150, at(15.67, 13.2), at(18.93, 14.41)],
  ])('does not join a short edge to a long one that it only touches, in the rooms of seed %i', (seed, from, to) => {
    const { mesh, crossesWall } = randomRooms(seed);
    expect(crossesWall(Floor.fromMesh(mesh).path(from, to) ?? [])).toBe(false);
  });

  it('is walked to its end over costly ground', () => {
    const floor = Floor.fromTiles(tilesOf(['...', '...', '...', '...', '...']));
    const cost = ({ x, z }) => (Math.hypot(x - 0.5, z - 0.5) < 3 ? 5 : 1);
    let here = at(2.5, 4.5);
    for (let stride = 0; stride < 80; stride++) here = floor.moveToward(here, at(1.5, 0.5), 0.1, { cost });
    expect(here).toEqual(at(1.5, 0.5));
  });

  it('goes round a forbidden strip that lies between two rows of places', () => {
    const floor = Floor.fromTiles({ columns: 9, rows: 9, isSolid: () => false });
    const stripTo = (end) => ({ cost: ({ x, z }) => (Math.abs(x - 5) < 0.2 && z < end ? Infinity : 1) });
    expect(floor.path(at(1, 1), at(8, 1), stripTo(7)).some(({ z }) => z >= 7)).toBe(true);
    expect(floor.path(at(1, 1), at(8, 1), stripTo(99))).toBeUndefined();
  });

  it('crosses seams of up to a centimetre', () => {
    const floor = Floor.fromMesh(
      meshOf([
        [0, 0, 4, 4],
        [4.008, 0, 8, 2],
        [3.995, 2.004, 8, 4],
        [6, 4, 8, 9],
      ]),
    );
    for (const body of [floor, floor.forBody(0.4)]) {
      expect(body.distance(at(1, 2), at(7, 2))).toBeCloseTo(6, 2);
      expect(arrives(body, at(1, 1), at(7, 8), 0.05)).toBe(true);
    }
  });

  it('is as short as the gap between two points on an edge', () => {
    const floor = Floor.fromMesh(
      meshOf([
        [0, 0, 6, 2],
        [4.5, 2, 6, 6],
      ]),
    );
    expect(floor.distance(at(4.5, 2.2), at(4.5, 2.246))).toBeCloseTo(0.046, 6);
    expect(arrives(floor, at(5.7, 5.5), at(3.3, 0.8), 0.05)).toBe(true);
  });

  it.each([0.01, 1])('is walked up and down a step, at %f m a stride', (stride) => {
    const floor = Floor.fromMesh({
      ...meshOf([
        [0, 0, 1, 1],
        [1, 0, 2, 1, 0.9],
      ]),
      stepHeight: 0.9,
    });
    const [low, high] = [at(0.5, 0.5), at(1.5, 0.4, 0.9)];
    expect([arrives(floor, low, high, stride), arrives(floor, high, low, stride)]).toEqual([true, true]);
  });

  it('lets a body through a gap of its own width, and no narrower', () => {
    const floor = Floor.fromMesh(
      meshOf([
        [0, 0, 4, 4],
        [4, 1.13, 5, 1.93],
        [5, 0, 9, 4],
      ]),
    );
    const through = (radius) => floor.forBody(radius).distance(at(2, 3), at(7, 3)) < Infinity;
    expect([through(0.4), through(0.402)]).toEqual([true, false]);
  });

  it('keeps a body on its own side of a thin wall', () => {
    const floor = Floor.fromMesh(
      meshOf([
        [0, 0, 4, 4],
        [4, 0, 5, 0.5],
        [5.05, 0, 9, 4],
      ]),
    ).forBody(0.4);
    expect(floor.nearest(at(4.95, 0.4)).x).toBeLessThan(4);
  });

  it('starts on a map of 1,024 by 1,024 tiles', () => {
    const floor = Floor.fromTiles({ columns: 1024, rows: 1024, isSolid: (x, z) => x === 500 && z > 0 });
    expect(floor.distance(at(0.5, 0.5), at(1023.5, 0.5))).toBe(1023);
  });
});

describe('doors and links on the way', () => {
  const [hall, closet] = [at(17, 2), at(22, 2)];
  const drop = { from: at(10, 2, 4), to: at(10, 1), oneWay: true };
  const storeys = meshOf([
    [0, 0, 20, 8],
    [0, 0, 20, 8, 4],
  ]);

  it('are named by the legs that cross them', () => {
    const floor = Floor.fromMesh({ ...storeys, links: [drop], doors: [{ from: at(14, 0), to: at(14, 8) }] });
    expect(floor.legs(at(2, 2, 4), at(18, 1))).toEqual([
      { from: at(2, 2, 4), to: drop.from },
      { from: drop.from, to: drop.to, link: 0 },
      { from: drop.to, to: at(14, 1) },
      { from: at(14, 1), to: at(18, 1), door: 0 },
    ]);
    expect(floor.legs(at(18, 1), at(2, 2, 4))).toBeUndefined();
    const house = Floor.fromTiles({ ...tilesOf(HOUSE), doors: [CLOSET_DOOR] });
    for (const body of [house, house.forBody(0.3)]) {
      const doorways = body.legs(at(18.9, 1.1), closet).filter(({ door }) => door === 0);
      expect(doorways.map(({ from }) => from.x)).toEqual([expect.closeTo(19.5)]);
    }
  });

  it('leave a nearest point that can be reached', () => {
    const house = Floor.fromTiles({ ...tilesOf(HOUSE), doors: [CLOSET_DOOR] });
    expect(house.nearestReachable(hall, closet)).toEqual(closet);
    house.doors[0].open = false;
    const stop = house.nearestReachable(hall, at(20.2, 3.5));
    expect([stop, house.distance(hall, stop) < 4]).toEqual([near(at(19.5, 3.5)), true]);
    expect(house.nearestReachable(hall, at(-500, 2))).toEqual(near(at(1, 2)));
    expect(Floor.fromMesh({ ...storeys, links: [drop] }).nearestReachable(at(1, 1), at(5, 5, 4))).toEqual(at(5, 5));
  });

  it('shut the whole doorway, even if they are a little short of it', () => {
    const door = { from: at(19.5, 3.1), to: at(19.5, 3.9), open: false };
    expect(Floor.fromTiles({ ...tilesOf(HOUSE), doors: [door] }).path(hall, closet)).toBeUndefined();
  });
});

describe('a slide', () => {
  it('goes along a wall, up a ramp, and never through a shut door', () => {
    const floor = Floor.fromMesh({ ...STOREYS, doors: [{ from: at(10, 0), to: at(10, 8), open: false }] });
    expect(floor.slide(at(3, 1, 1), at(5, -1))).toEqual(near(at(5, 0)));
    expect(floor.slide(at(1, 10), at(10, 10))).toEqual(near(at(10, 10, 2)));
    for (const push of [1, -1]) {
      let here = at(10 - push, 4);
      for (let i = 0; i < 9; i++) here = floor.slide(here, at(here.x + push, here.z + 0.1));
      expect(here).toEqual(near(at(10, 4.9)));
    }
  });

  it('stays out of the walls, and moves no farther than it is asked to', () => {
    const random = new Random(1);
    const rows = scatteredWalls(2, 10, 0.25);
    const floor = Floor.fromTiles(tilesOf(rows)).forBody(0.3);
    const trail = [floor.nearest(at(5, 5))];
    for (let i = 0; i < 300; i++) {
      const { x, z } = trail[i];
      trail.push(floor.slide(trail[i], at(x + 0.2 * (random.index(3) - 1), z + 0.2 * (random.index(3) - 1))));
    }
    const strides = legsOf(trail).map(([a, b]) => distance(a, b));
    expect(trail.filter((point) => crossesWall(rows, point, point, 0.21))).toEqual([]);
    expect(Math.max(...strides)).toBeLessThan(0.283);
    expect(strides.filter((metres) => metres > 0.1).length).toBeGreaterThan(180);
  });
});
