import { Random } from '@packhunt/core/math';
import { viewPolygon, World } from 'packhunt';
import { describe, expect, it } from 'vitest';
import { at } from '../world/stage.js';
import { distanceToEdge, isInside } from './outlines.js';

const rounded = (points) => points.map(({ x, z }) => [Math.round(x * 1e6) / 1e6 + 0, Math.round(z * 1e6) / 1e6 + 0]);

/** Compares the outline with `canSee` at random points, and returns how many of them are seen. */
function compare(world, guard, random, { edge = 0.002, spread = 16, count = 250 } = {}) {
  const outline = viewPolygon(world, guard);
  const { eye } = guard;
  const wrong = [];
  let seen = 0;
  for (let i = 0; i < count; i++) {
    const reach = i % 2 ? spread : spread / 4;
    const point = at(eye.x + random.between(-reach, reach), eye.y, eye.z + random.between(-reach, reach));
    seen += +guard.canSee(point);
    if (guard.canSee(point) !== isInside(outline, point) && distanceToEdge(outline, point) > edge) wrong.push(point);
  }
  expect(wrong).toEqual([]);
  return seen;
}

function randomSight(random) {
  const zone = () => ({
    range: random.between(3, 15),
    fov: random.next() < 0.2 ? 360 : random.between(20, 340),
    verticalFov: random.next() < 0.3 ? random.between(20, 170) : null,
  });
  return { ...zone(), zones: random.next() < 0.5 ? [zone(), zone()] : [] };
}

const anywhere = (random, reach = 10) =>
  at(random.between(-reach, reach), random.between(0, 2), random.between(-reach, reach));
const anyHeading = (random) => at(random.between(-1, 1), random.between(-0.3, 0.3), random.between(-1, 1));
const anyTurn = (random) => ({ ...anyHeading(random), w: random.between(-1, 1) });
const anySize = (random) => at(random.between(0.2, 3), random.between(0.2, 3), random.between(0.2, 3));

const SHAPES = {
  boxes: ({ obstacles }, random, material) =>
    obstacles.addBox({ center: anywhere(random), size: anySize(random), rotation: anyTurn(random), ...material }),
  spheres: ({ obstacles }, random, material) =>
    obstacles.addSphere({ center: anywhere(random), radius: random.between(0.2, 1.5), ...material }),
  capsules({ obstacles }, random, material) {
    const start = anywhere(random);
    const end = at(start.x + random.between(-3, 3), random.next() < 0.3 ? start.y : 2 - start.y, start.z + 1);
    obstacles.addCapsule({ start, end, radius: random.between(0.2, 1), ...material });
  },
  meshes({ obstacles }, random, material) {
    const round = random.next() < 0.5 ? Math.fround : Number;
    const positions = Array.from({ length: 9 * 10 }, () => round(random.between(-0.8, 0.8)));
    const placement = { position: anywhere(random), rotation: anyTurn(random), scale: anySize(random) };
    obstacles.addMesh({ positions, ...placement, ...material });
  },
  bodies: (world, random) =>
    world.add({ team: 'crowd', position: anywhere(random), body: { radius: 0.4, height: 1.8 } }),
};

describe('viewPolygon agrees with canSee', () => {
  it.each(Object.keys(SHAPES))('among %s, with any zones and pitch', (shape) => {
    let seen = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const random = new Random(seed);
      const world = new World();
      for (let i = 0; i < 25; i++) SHAPES[shape](world, random, {});
      const pose = { position: anywhere(random, 5), forward: anyHeading(random) };
      const guard = world.add({ team: 'guards', ...pose, sight: randomSight(random), body: { radius: 0.3 } });
      // A curve that is a millimetre out throws a shadow that is more so.
      seen += compare(world, guard, random, { edge: shape === 'boxes' || shape === 'meshes' ? 0.002 : 0.02 });
    }
    expect(seen).toBeGreaterThan(500);
  });

  it('among tiles, from anywhere: on their lines and corners, inside them, and level with their tops', () => {
    let seen = 0;
    for (let seed = 1; seed <= 60; seed++) {
      const random = new Random(seed);
      const world = new World();
      const position = seed % 3 ? at(0, 0, 0) : at(5000, 0, -7000);
      world.obstacles.addTiles({ columns: 37, rows: 41, position, isSolid: () => random.next() < 0.2 });
      const place = () => (seed % 2 ? random.between(10, 30) : Math.round(random.between(20, 60)) / 2);
      const eye = at(position.x + place(), seed % 5 ? 1 : 3, position.z + place());
      const forward = seed % 4 ? anyHeading(random) : at(1, 0, 0);
      const guard = world.add({ team: 'guards', position: eye, forward, sight: randomSight(random) });
      seen += compare(world, guard, random, { edge: 0.001 });
    }
    expect(seen).toBeGreaterThan(1000);
  });

  it('through smoke and tinted glass, which hide only together', () => {
    let seen = 0;
    for (let seed = 1; seed <= 12; seed++) {
      const random = new Random(seed);
      const world = new World();
      for (let i = 0; i < 8; i++) {
        SHAPES.boxes(world, random, { passes: i % 4 ? 0.25 : 0 });
        SHAPES.spheres(world, random, { passes: 0.1, depth: 1 });
        SHAPES.meshes(world, random, { passes: 0.3, countWalls: [null, true, false][i % 3] });
      }
      const guard = world.add({ team: 'guards', position: anywhere(random, 5), sight: { range: 14, fov: 300 } });
      seen += compare(world, guard, random, { edge: 0.02 });
    }
    expect(seen).toBeGreaterThan(500);
  });

  it('with a ray test of your own', () => {
    const random = new Random(1);
    const physics = new World();
    for (let i = 0; i < 25; i++) SHAPES.boxes(physics, random, {});
    const world = new World({ raycast: ({ from, to }) => physics.raycast(from, to) });
    const guard = world.add({ team: 'guards', position: at(0, 1, 0), sight: { range: 14, fov: 360 } });
    expect(compare(world, guard, random, { edge: 0.01, count: 1000 })).toBeGreaterThan(200);
  });

  it('in dim light, and on layers that the eye ignores', () => {
    const random = new Random(1);
    const world = new World();
    world.lights.ambient = 0.5;
    for (let i = 0; i < 30; i++) SHAPES.boxes(world, random, { layers: 1 + (i % 2) });
    const guard = world.add({ team: 'guards', position: at(0, 1, 0), sight: { range: 14, fov: 360, layers: 1 } });
    expect(compare(world, guard, random, { count: 1000 })).toBeGreaterThan(200);
  });
});

describe('viewPolygon', () => {
  const ROOM = ['#######', '#.....#', '#.....#', '#..#..#', '#.....#', '#######'];
  function room(sight) {
    const world = new World();
    world.obstacles.addTiles({ columns: 7, rows: 6, isSolid: (column, row) => ROOM[row][column] === '#' });
    return { world, guard: world.add({ team: 'guards', position: at(3.5, 1, 2), sight }) };
  }

  it("has the walls' corners, the ends of their shadows, and no other point", () => {
    const { world, guard } = room({ fov: 360 });
    // biome-ignore format: a row of points
    expect(rounded(viewPolygon(world, guard))).toEqual([[1, 1], [1, 5], [2, 5], [3, 3], [4, 3], [5, 5], [6, 5], [6, 1]]);
  });

  it('starts at the eye unless it sees all round, and lies at the height of the eye', () => {
    const { world, guard } = room({ fov: 180, eye: at(0, 0.5, 0) });
    const outline = viewPolygon(world, guard);
    expect(rounded(outline.slice(0, 2))).toEqual([
      [3.5, 2],
      [1, 2],
    ]);
    expect(outline.every(({ y }) => y === 1.5)).toBe(true);
  });

  it("lies across the agent's own up", () => {
    const { world, guard } = room({ fov: 360, range: 4 });
    guard.configure({ up: at(1, 0, 0) });
    const outline = viewPolygon(world, guard);
    expect(outline.every(({ x }) => x === 3.5)).toBe(true);
    expect(rounded(outline.map(({ y, z }) => at(y, 0, z)))).toEqual(
      expect.arrayContaining([
        [3, 3],
        [0, 3],
        [3, 1],
      ]),
    );
  });

  it('is empty for the blind, the removed, and one who looks over the plane', () => {
    const { world, guard } = room({ fov: 60 });
    guard.place(guard.position, at(0, 1, 1));
    expect(viewPolygon(world, guard)).toEqual([]);
    expect(viewPolygon(world, world.add({ team: 'thieves', position: at(2, 1, 2) }))).toEqual([]);
    world.remove(guard);
    expect(viewPolygon(world, guard)).toEqual([]);
  });

  it('takes the light, a limit to the range and a tolerance', () => {
    const world = new World();
    const guard = world.add({ team: 'guards', position: at(0, 0, 0), sight: { range: 10 } });
    const reach = (options?) => Math.max(...viewPolygon(world, guard, options).map(({ x, z }) => Math.hypot(x, z)));
    world.lights.ambient = 0;
    expect([reach(), reach({ light: 1 }), reach({ light: 1, range: 4 })]).toEqual(
      [2, 10, 4].map((n) => expect.closeTo(n)),
    );
    guard.configure({ sight: { range: Infinity } });
    expect(reach({ light: 1 })).toBeCloseTo(1000);
    expect(viewPolygon(world, guard, { tolerance: 0.1 }).length).toBeLessThan(viewPolygon(world, guard).length / 2);
    expect(() => viewPolygon(world, guard, { light: 2 })).toThrow('light must be a number from 0 to 1');
    expect(() => viewPolygon(new World(), guard)).toThrow('agent is an agent of another world');
  });
});
