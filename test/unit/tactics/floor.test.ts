import { distance, Random } from '@packhunt/core/math';
import { Floor } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import {
  above,
  at,
  CLOSET_DOOR,
  crossesWall,
  HOUSE,
  legsOf,
  meshOf,
  STOREYS,
  scatteredWalls,
  tilesOf,
} from './levels.js';

/** Steps of eight ways that cut no corner, relaxed until nothing changes. */
function plainDistances(rows, start) {
  const isOpen = (x, z) => rows[z]?.[x] === '.';
  const metres = new Map([[`${start}`, 0]]);
  for (const queue = [start]; queue.length > 0; ) {
    const [x, z] = queue.shift();
    for (const [dx, dz] of [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dz) => [dx, dz]))) {
      if (!isOpen(x + dx, z + dz) || !isOpen(x + dx, z) || !isOpen(x, z + dz)) continue;
      const total = metres.get(`${[x, z]}`) + Math.hypot(dx, dz);
      if (total >= (metres.get(`${[x + dx, z + dz]}`) ?? Infinity)) continue;
      metres.set(`${[x + dx, z + dz]}`, total);
      queue.push([x + dx, z + dz]);
    }
  }
  return metres;
}

describe('a floor of tiles', () => {
  it.each([1, 2, 3])('is never longer than a plain search, and crosses no wall, with seed %i', (seed) => {
    const rows = scatteredWalls(seed, 16, 0.3);
    const floor = Floor.fromTiles(tilesOf(rows));
    const places = floor.places();
    expect(places.length).toBe(rows.join('').replaceAll('#', '').length);
    const from = places[new Random(seed).index(places.length)];
    const plain = plainDistances(rows, [from.x - 0.5, from.z - 0.5]);
    for (const to of places) {
      const expected = plain.get(`${[to.x - 0.5, to.z - 0.5]}`) ?? Infinity;
      const metres = floor.distance(from, to);
      expect(metres === Infinity).toBe(expected === Infinity);
      expect(metres).toBeLessThanOrEqual(expected + 1e-9);
      expect(legsOf(floor.path(from, to) ?? []).some(([a, b]) => crossesWall(rows, a, b, 0.1))).toBe(false);
    }
  });

  it('goes straight in the open, from the floor under each point', () => {
    const floor = Floor.fromTiles({ columns: 9, rows: 9, tileSize: 2, isSolid: () => false });
    expect(floor.path(at(0.1, 1, 1.8), at(17, 12.3))).toEqual([at(0.1, 1), at(17, 12.3)]);
    expect(floor.distance(at(3, 3), at(3, 3))).toBe(0);
  });

  it('has no way to a point far off it', () => {
    const floor = Floor.fromTiles(tilesOf(HOUSE));
    for (const far of [at(99, 2), at(2, 2, 9), at(2, 2, -9), at(-1e9, 1e9)]) {
      expect([floor.distance(at(2, 2), far), floor.path(far, at(2, 2)), floor.nearest(far)]).toEqual([
        Infinity,
        undefined,
        undefined,
      ]);
    }
    expect(floor.nearest(at(-3, 2), 5).x).toBeCloseTo(1, 2);
  });

  it('avoids what costs more, and never enters what is forbidden', () => {
    const floor = Floor.fromTiles(tilesOf(HOUSE));
    const [from, to] = [at(2, 3), at(18, 3)];
    const isMud = ({ x, z }) => x > 8 && x < 12 && z < 4;
    expect(floor.distance(from, to, { cost: (point) => (isMud(point) ? 1.5 : 1) })).toBeLessThan(17);
    expect(floor.path(from, to, { cost: (point) => (isMud(point) ? 9 : 1) }).some(({ z }) => z > 7)).toBe(true);
    expect(floor.path(from, to, { cost: ({ x }) => (x > 8 && x < 12 ? Infinity : 1) })).toBeUndefined();
    expect(() => floor.path(from, to, { cost: () => Number.NaN })).toThrow('cost() must be a number, 1 or more');
  });

  it('lets a cost ask the floor something', () => {
    const floor = Floor.fromTiles(tilesOf(HOUSE));
    const cost = (point) => 1 + 0 * floor.distance(point, at(2, 2));
    expect(floor.path(at(2, 2), at(2, 8), { cost })).toEqual(floor.path(at(2, 2), at(2, 8)));
  });
});

describe('a floor from a mesh', () => {
  it('keeps storeys apart, joins them at T-junctions, and follows the ramp', () => {
    const floor = Floor.fromMesh(STOREYS);
    expect(floor.nearest(at(5, 5, 1.8)).y).toBe(0);
    expect(floor.nearest(at(5, 5, 5)).y).toBe(4);
    const path = floor.path(at(10, 4, 1), at(10, 4, 5));
    expect(floor.distance(at(10, 4, 1), at(10, 4, 5))).toBeGreaterThan(35);
    expect(floor.distance(at(10, 4, 1), at(10, 4, 5))).toBeLessThan(39);
    for (const [a, b] of legsOf(path)) {
      const middle = at((a.x + b.x) / 2, (a.z + b.z) / 2, (a.y + b.y) / 2);
      expect(distance(floor.nearest(middle), middle)).toBeLessThan(0.2);
    }
  });

  it.each([0, 0.3, 0.9, 2.2])(
    'finds a passage narrower than its spacing, and no leak beside it, turned by %f',
    (angle) => {
      const turn = ({ x, z }) =>
        at(x * Math.cos(angle) - z * Math.sin(angle), x * Math.sin(angle) + z * Math.cos(angle));
      const rooms = [
        [0, 0, 4, 4],
        [8, 0, 12, 4],
        [0, 4.05, 12, 6],
      ];
      const { positions, indices } = meshOf([...rooms, [4, 1.01, 8, 1.06]]);
      for (let i = 0; i < positions.length; i += 3)
        positions.splice(i, 3, ...Object.values(turn(at(positions[i], positions[i + 2]))));
      const floor = Floor.fromMesh({ positions, indices });
      expect(floor.distance(turn(at(1, 1)), turn(at(11, 1)))).toBeLessThan(10.5);
      expect(floor.distance(turn(at(1, 3.9)), turn(at(1, 4.2)))).toBe(Infinity);
    },
  );

  it('climbs a step, but not a ledge', () => {
    const across = (height) =>
      Floor.fromMesh(
        meshOf([
          [0, 0, 3, 3],
          [3, 0, 6, 3, height],
        ]),
      ).distance(at(1, 1), at(5, 1, height));
    expect(across(0.3)).toBeLessThan(4.3);
    expect(across(1)).toBe(Infinity);
  });

  it('takes ladders, at their price, and drops one way', () => {
    const ladder = { from: at(10, 1), to: at(10, 2, 4) };
    const [low, high] = [at(10, 4), at(10, 4, 4)];
    expect(Floor.fromMesh({ ...STOREYS, links: [ladder] }).distance(high, low)).toBeLessThan(10);
    expect(Floor.fromMesh({ ...STOREYS, links: [{ ...ladder, metres: 20 }] }).distance(low, high)).toBeCloseTo(
      25,
      -0.5,
    );
    const oneWay = Floor.fromMesh({ ...STOREYS, links: [{ ...ladder, oneWay: true }] });
    expect([oneWay.distance(low, high) < 10, oneWay.distance(high, low) > 35]).toEqual([true, true]);
  });

  it.each([
    [{ positions: [], indices: [] }, 'indices has no triangle to walk on'],
    [{ positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] }, 'positions has no triangle to walk on'],
    [{ positions: [0, 0], indices: [] }, 'positions.length must be a multiple of 3'],
    [{ ...STOREYS, indices: [0, 1, 99] }, 'indices[2] must be a whole number below 20'],
    [{ ...STOREYS, positions: STOREYS.positions.with(4, Number.NaN) }, 'positions[4] must be a number'],
    [meshOf([[0, 0, 5000, 5000]]), 'over 4200000 places'],
    [
      meshOf([
        [0, 0, 1, 1],
        [1e6, 0, 1e6 + 1, 1],
      ]),
      'over 32000 places across',
    ],
    [{ ...STOREYS, links: [{ from: at(1, 1), to: at(90, 1) }] }, 'links[0].to is not on the floor'],
    [{ ...STOREYS, doors: [{ from: at(90, 1), to: at(90, 2) }] }, 'doors[0] does not stand across the floor'],
  ])('refuses bad input %#', (options, message) => {
    expect(() => Floor.fromMesh(options)).toThrow(message);
  });
});

describe('a floor from heights', () => {
  const ground = { min: { x: -10, z: -10 }, max: { x: 10, z: 10 } };

  it('goes over a gentle hill, and round a steep one or a hole', () => {
    const hill = (height) => (x, z) => height * Math.max(0, 1 - Math.hypot(x, z) / 4);
    const highest = (heightAt) =>
      Math.max(
        ...Floor.fromHeights({ ...ground, heightAt })
          .path(at(-8, 0.5), at(8, 0.5))
          .map(({ y }) => y),
      );
    expect(highest(hill(1))).toBeGreaterThan(0.7);
    expect(highest(hill(12))).toBeLessThan(0.7);
    const holed = Floor.fromHeights({ ...ground, heightAt: (x, z) => (Math.hypot(x, z) < 4 ? undefined : 0) });
    expect(holed.distance(at(-8, 0), at(8, 0))).toBeGreaterThan(18);
  });

  it('names a height that is no number', () => {
    expect(() => Floor.fromHeights({ ...ground, heightAt: () => Number.NaN })).toThrow(
      'heightAt(-10, -10) must be a number',
    );
  });
});

describe('doors and bodies', () => {
  const [hall, closet] = [at(17, 2), at(22, 2)];

  it('shuts a door, for wide bodies too, unless anybody can open it', () => {
    const floor = Floor.fromTiles({ ...tilesOf(HOUSE), doors: [CLOSET_DOOR] });
    const wide = floor.forBody(0.4);
    const open = floor.distance(hall, closet);
    floor.doors[0].open = false;
    expect([floor.distance(hall, closet), wide.distance(hall, closet)]).toEqual([Infinity, Infinity]);
    expect(floor.distance(at(19.4, 3.5), at(19.6, 3.5))).toBe(Infinity);
    floor.doors[0].open = true;
    expect(floor.distance(hall, closet)).toBe(open);
    const swing = Floor.fromTiles({
      ...tilesOf(HOUSE),
      doors: [{ ...CLOSET_DOOR, open: false, blocksWalking: false }],
    });
    expect(swing.distance(hall, closet)).toBe(open);
  });

  it('takes no short cut through a shut door, and minds none on another storey', () => {
    const floor = Floor.fromMesh({ ...STOREYS, doors: [{ from: at(10, 0), to: at(10, 6), open: false }] });
    expect(floor.distance(at(8, 1), at(12, 1))).toBeGreaterThan(10);
    expect(floor.distance(at(8, 1, 4), at(12, 1, 4))).toBe(4);
  });

  it('fits a body through what is wide enough, and keeps it off the walls', () => {
    const floor = Floor.fromTiles(tilesOf(HOUSE));
    const wide = floor.forBody(0.9);
    expect(wide.distance(hall, closet)).toBe(Infinity);
    const path = wide.path(at(5, 2.5), at(5, 8.5));
    expect(path.some(({ x }) => x < 3)).toBe(true);
    expect(legsOf(path).some(([a, b]) => crossesWall(HOUSE, a, b, 0.55))).toBe(false);
    expect(floor.forBody(1.2).distance(at(5, 2.5), at(5, 8.5))).toBe(Infinity);
    expect(() => floor.forBody(9)).toThrow('fits nowhere');
  });
});

describe('a baked floor', () => {
  const floor = Floor.fromMesh({
    ...STOREYS,
    links: [{ from: at(3, 1), to: at(3, 2, 4), metres: 9 }],
    doors: [{ from: at(10, 0), to: at(10, 6), open: false }],
  });
  const baked = floor.forBody(0.3).bake();

  it('gives the same paths, from bytes at any offset', () => {
    const loaded = Floor.load(Uint8Array.of(0, ...baked).subarray(1));
    expect(loaded.path(at(12, 1), above(at(18, 3), 4))).toEqual(
      floor.forBody(0.3).path(at(12, 1), above(at(18, 3), 4)),
    );
    expect(Buffer.from(loaded.bake()).equals(baked)).toBe(true);
  });

  it('is refused when damaged, cut short or too new', () => {
    expect(() => Floor.load(baked.with(600, baked[600] ^ 1))).toThrow('damaged');
    for (const length of [4, 8, 20, 601]) expect(() => Floor.load(baked.slice(0, length))).toThrow('cut short');
    expect(() => Floor.load(baked.with(4, 3))).toThrow('a later one needs a later packhunt');
    expect(() => Floor.load(new Uint8Array(0))).toThrow('is not a baked floor');
  });
});

it('moves a floor of tiles to its position, as it does their obstacle', () => {
  const position = { x: -10.25, y: 4, z: 7 };
  const floor = Floor.fromTiles({ columns: 2, rows: 1, isSolid: () => false, position });
  expect(floor.places().sort((a, b) => a.x - b.x)).toEqual([
    { x: -9.75, y: 4, z: 7.5 },
    { x: -8.75, y: 4, z: 7.5 },
  ]);
});

it('gives the same path with no cost, when it may go straight at once, as with an even cost', () => {
  const random = new Random(1);
  const house = Floor.fromTiles({ ...tilesOf(HOUSE), doors: [{ ...CLOSET_DOOR, open: false }] });
  for (const floor of [house, house.forBody(0.45), Floor.fromTiles(tilesOf(scatteredWalls(4, 8, 0.1)))]) {
    const places = floor.places();
    for (let pair = 0; pair < 40; pair++) {
      const [from, to] = [0, 1].map(() => places[random.index(places.length)]);
      expect(floor.path(from, to)).toEqual(floor.path(from, to, { cost: () => 1 }));
    }
  }
});

describe('moveToward', () => {
  const stridesOf = (floor, from, to) => {
    const points = [from];
    while (distance(points.at(-1), to) > 1e-9 && points.length < 200)
      points.push(floor.moveToward(points.at(-1), to, 0.5));
    return legsOf(points).map(([a, b]) => distance(a, b));
  };

  it('walks round to another storey, in no more strides than the distance takes', () => {
    const floor = Floor.fromMesh(STOREYS);
    const [low, high] = [at(10, 4), at(10, 4, 4)];
    const strides = stridesOf(floor, low, high);
    expect(Math.max(...strides)).toBeLessThan(0.55);
    expect(strides.length).toBeLessThanOrEqual(Math.ceil(floor.distance(low, high) / 0.5));
  });

  it('never turns back along a step that it has begun', () => {
    // The row of places at z = 2.25 grazes the corner at (2.5, 2.25).
    const positions = [0, 0, 0, 2.5, 0, 0, 2.5, 0, 2.25, 0, 0, 2.25, 3, 0, 2.75, 6, 0, 0];
    const floor = Floor.fromMesh({ positions, indices: [0, 1, 2, 0, 2, 3, 1, 5, 2, 4, 2, 5] });
    for (const x of [2.55, 2.6, 2.7]) expect(floor.distance(at(x, 2.25), at(0.25, 2.25))).toBeLessThan(x - 0.24);
  });

  it('crosses a link in one stride', () => {
    const floor = Floor.fromMesh({ ...STOREYS, links: [{ from: at(10, 1), to: at(10, 2, 4) }] });
    const strides = stridesOf(floor, at(10, 4), at(10, 4, 4));
    expect([strides.length < 16, strides.filter((metres) => metres > 0.51).length]).toEqual([true, 1]);
  });

  it('stays where it is with no way or no metres', () => {
    const floor = Floor.fromTiles(tilesOf(['..#.']));
    expect(floor.moveToward(at(0.5, 0.5, 1), at(3.5, 0.5), 9)).toEqual(at(0.5, 0.5, 1));
    expect(floor.moveToward(at(0.5, 0.5), at(1.5, 0.5), 0)).toEqual(at(0.5, 0.5));
    expect(() => floor.moveToward(at(0.5, 0.5), at(1.5, 0.5), -1)).toThrow('metres');
  });
});
