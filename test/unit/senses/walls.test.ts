import { World } from '@packhunt/core';
import { World2D } from '@packhunt/core/2d';
import { describe, expect, it } from 'vitest';
import { CUBE } from '../kernel/scene.js';
import { dice } from '../world/random-scene.js';
import { at, listen, ORIGIN, pane, stage } from '../world/stage.js';

/** The nine numbers of each triangle of a block. */
function block(low, size) {
  const corner = (index) => low.map((n, axis) => n + size[axis] * CUBE.positions[3 * index + axis]);
  return Array.from({ length: 12 }, (_, i) => CUBE.indices.slice(3 * i, 3 * i + 3).flatMap(corner));
}

/** The share of a sound's reach that is left from the origin to a point. */
function soundLeft(addObstacles, position = at(0, 0, 10)) {
  const { world, guard } = stage({ hearing: { range: 1000 } });
  addObstacles(world.obstacles);
  world.sound({ position });
  world.step(0.1);
  return Math.hypot(position.x, position.y, position.z) / (1 - guard.noise.volume) / 1000;
}

describe('a mesh', () => {
  const wall = (z) => block([-1, -1, z], [2, 2, 1]);
  const sheet = (z, order = [0, 1, 2, 0, 2, 3]) => order.flatMap((i) => pane(z).positions.slice(3 * i, 3 * i + 3));
  const twoSided = (z) => [sheet(z), sheet(z, [2, 1, 0, 3, 2, 0])];

  const backward = (z) => sheet(z, [2, 1, 0, 3, 2, 0]);
  const flipped = (triangle) => [6, 3, 0].flatMap((at) => triangle.slice(at, at + 3));
  const withoutFloor = (triangles) => triangles.filter((triangle) => triangle.some((y, i) => i % 3 === 1 && y > -1));
  const thick = (z) => block([-1, -1, z], [2, 2, 2]);
  const hollow = (z) => withoutFloor(thick(z)).map(flipped);

  const LEVELS = [
    ['three solid walls', [2, 4, 6].map(wall), 3],
    ['thick walls', [1, 4, 7].map(thick), 3],
    ['thick walls with no floor', [1, 4, 7].map(thick).map(withoutFloor), 3],
    ['walls that are inside out', [1, 4].map((z) => thick(z).map(flipped)), 2],
    ['walls wound any way', [1, 4].map((z) => thick(z).map((face, i) => (i < 2 ? flipped(face) : face))), 2],
    ['a wall of two blocks, and another', [2, 3, 6].map(wall), 2],
    ['two blocks that overlap', [thick(2), thick(3)], 2],
    ['three sheets', [2, 4, 6].map((z) => sheet(z)), 3],
    ['sheets that face either way', [sheet(2), backward(4), sheet(6), backward(8)], 4],
    ['a sheet, a solid and a sheet with two sides', [sheet(2), wall(4), twoSided(7)], 3],
    ['the two sides of a thin wall', [backward(2), sheet(2.2)], 1],
    ['the sheets of a room that is drawn from within', [hollow(3)], 2],
  ];

  it.each(LEVELS)('counts the walls among %s, as one mesh or several, along any axis', (_, pieces, walls) => {
    const scaled = { scale: at(-1, 1, 1) };
    const turnedUp = (positions) => positions.map((_, i) => positions[i - (i % 3) + ((i + 1) % 3)]);
    for (const meshes of [[pieces.flat(2)], pieces.map((piece) => piece.flat())]) {
      const add = (change) => (set) => meshes.map((positions) => set.addMesh({ positions, ...change?.(positions) }));
      const upward = add((positions) => ({ positions: turnedUp(positions) }));
      const shares = [soundLeft(add()), soundLeft(add(() => scaled)), soundLeft(upward, at(0, 10, 0))];
      expect(shares).toEqual(Array(3).fill(expect.closeTo(0.5 ** walls, 6)));
    }
  });

  it.each([
    ['three solid walls', [2, 4, 6].map(wall), 3],
    ['a wall of two blocks, and another', [2, 3, 6].map(wall), 2],
    ['three sheets', [2, 4, 6].map((z) => sheet(z)), 3],
    ['two sheets with a face on each side', [2, 4].map(twoSided), 2],
  ])('can be told to pair all the faces of %s, or to count them once', (_, triangles, walls) => {
    const positions = triangles.flat(2);
    expect(soundLeft((set) => set.addMesh({ positions, countWalls: false }))).toBeCloseTo(0.5, 6);
    for (const scale of [at(1, 1, 1), at(-1, 1, 1)]) {
      expect(soundLeft((set) => set.addMesh({ positions, scale, countWalls: true }))).toBeCloseTo(0.5 ** walls, 6);
    }
  });

  it.each([
    ['x', { x: 0, y: -Math.SQRT1_2, z: 0, w: Math.SQRT1_2 }, ([x, y, z]) => [z, y, -x]],
    ['y', { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 }, ([x, y, z]) => [x, z, -y]],
  ])(
    'pairs the faces of a wall whose far side is a mesh that the ray crosses along its own %s',
    (_, rotation, turn) => {
      const positions = [0, 3, 6, 9, 12, 15].flatMap((i) => turn(sheet(5).slice(i, i + 3)));
      const left = (near) =>
        soundLeft((set) => {
          set.addMesh({ positions: near, countWalls: true });
          set.addMesh({ positions, rotation, countWalls: true });
        });
      expect(left(backward(2))).toBeCloseTo(0.5, 6);
      expect(left(sheet(2))).toBeCloseTo(0.25, 6);
    },
  );

  it('in 2D counts each polygon once, whichever way round it is given and though they overlap', () => {
    const world = new World2D();
    const square = (x) => [0, 1, 3, 2].map((i) => ({ x: x + 2 * (i & 1), y: (i & 2) - 1 }));
    for (const points of [square(1), square(2).reverse()]) world.obstacles.addPolygon({ points });
    world.obstacles.addPolyline({ points: square(6) });
    const guard = world.add({ team: 'guards', position: { x: 0, y: 0 }, hearing: { range: 1000 } });
    world.sound({ position: { x: 10, y: 0 } });
    world.step(0.1);
    expect(10 / (1 - guard.noise.volume) / 1000).toBeCloseTo(0.5 ** 3, 6);
  });

  it('muffles as the same walls do as boxes, or as tiles', () => {
    const tiles = { columns: 2, rows: 9, isSolid: (_, row) => [2, 3, 6].includes(row), position: at(-1, -1, 0) };
    expect(soundLeft((set) => set.addTiles(tiles))).toBeCloseTo(0.25, 6);
    const addBoxes = (set) => [2.5, 6.5].map((z) => set.addBox({ center: at(0, 0, z), size: at(2, 2, 1) }));
    expect(soundLeft(addBoxes)).toBeCloseTo(0.25, 6);
  });
});

describe.each([1, 2, 3])('a level, with seed %i,', (seed) => {
  const roll = dice(seed);
  const whole = (low, high) => Math.floor(roll.number(low, high));
  // Whole and half metres put many rays on edges and seams. Blocks touch and overlap.
  const blocks = Array.from({ length: 30 }, () =>
    block([whole(0, 20), 0, whole(0, 20)], [whole(1, 4), whole(1, 4), whole(1, 4)]),
  );
  const places = Array.from({ length: 30 }, () => at(whole(0, 40) / 2, whole(1, 5) / 2, whole(0, 40) / 2));
  const heaps = Array.from({ length: 7 }, () => []);
  for (const triangle of blocks.flat()) roll.pick(heaps).push(triangle);

  function play(meshes, material) {
    const world = new World();
    const log = listen(world);
    for (const triangles of meshes) world.obstacles.addMesh({ positions: triangles.flat(), ...material });
    places.forEach((position, i) => {
      const maker = world.add({ team: `${i}`, position, sight: { fov: 360 }, hearing: { range: 60 } });
      world.sound({ position, maker });
    });
    world.step(0.1);
    return {
      sightings: log.of('spotted').map(({ agent, target }) => [agent.id, target.id, agent.explain(target).exposure]),
      sounds: log.of('heard').map(({ agent, maker, volume }) => [agent.id, maker.id, volume]),
    };
  }

  it.each([0, 0.6])('that passes %d of sight looks and sounds the same however it is split into meshes', (passes) => {
    const material = { passes, countWalls: true };
    const merged = play([blocks.flat()], material);
    expect(merged.sightings.length).toBeGreaterThan(100);
    expect(merged.sounds).not.toEqual(play([blocks.flat()], { passes, countWalls: false }).sounds);
    for (const meshes of [blocks, heaps, blocks.flat().map((triangle) => [triangle])]) {
      expect(play(meshes, material)).toEqual(merged);
    }
    if (passes === 0) expect(play(heaps, {}).sightings).toEqual(merged.sightings);
  });
});

describe('smoke with a depth', () => {
  const smoke = { passes: 0.5, passesSound: 0.25, depth: 2 };
  const SHAPES = {
    box: (set) => set.addBox({ center: at(0, 0, 6), size: at(4, 4, 4), ...smoke }),
    sphere: (set) => set.addSphere({ center: at(0, 0, 6), radius: 2, ...smoke }),
    capsule: (set) => set.addCapsule({ start: at(0, 0, 5), end: at(0, 0, 7), radius: 1, ...smoke }),
  };

  it.each(Object.keys(SHAPES))('dims by the depth crossed, as a %s', (shape) => {
    const { world, guard, thief } = stage();
    SHAPES[shape](world.obstacles);
    const exposure = ([from, to]) => {
      guard.place(at(0, 0, from));
      thief.place(at(0, 0, to));
      return guard.explain(thief).exposure;
    };
    const lines = [
      [0, 3],
      [0, 6],
      [0, 10],
      [5, 7],
    ];
    expect(lines.map(exposure)).toEqual([1, 0.5, 0.25, 0.5].map((share) => expect.closeTo(share, 9)));
    expect(soundLeft(SHAPES[shape])).toBeCloseTo(1 / 16, 6);
  });
});

describe('the corners of boxes', () => {
  it.each([
    ['that meet', [at(1, 1, 0), at(0, 1, 1)], at(-2, 1, -2), at(1, 1, 1)],
    ['that stand alone', [at(1, 1, 0)], at(0, 1, 0), at(3, 1, 3)],
  ])('%s let no sight by, either way', (_, centers, a, b) => {
    const sight = { fov: 360 };
    const { world, guard, thief, run } = stage({ position: a, sight }, { position: b, sight });
    for (const center of centers) world.obstacles.addBox({ center, size: at(1, 2, 1) });
    run(0.1);
    expect([guard.sees(thief), thief.sees(guard)]).toEqual([false, false]);
  });
});

describe("the allowance at a ray's ends", () => {
  const single = Math.fround;

  it.each([
    [1, 0],
    [1, 300],
    [1e-4, 0],
    [1e4, 0],
  ])('covers floor points that a 32-bit engine found, at scale %d and %d m off', (scale, offset) => {
    const roll = dice(5);
    const height = (x, z) => 0.3 * scale + 0.21 * (x - offset) - 0.13 * (z - offset);
    const corner = (x, z) => [x, z].map((n) => offset + 50 * scale * n);
    const corners = [corner(-1, -1), corner(1, -1), corner(0, 2)];
    const { world, guard, thief, seesAt } = stage({
      sight: { range: 50 * scale, fov: 360 },
      hearing: { range: 100 * scale },
    });
    world.obstacles.addMesh({ positions: Float32Array.from(corners.flatMap(([x, z]) => [x, height(x, z), z])) });
    let buried = 0;
    for (let i = 0; i < 100; i++) {
      const [x, z] = [0, 1].map(() => offset + scale * roll.number(-15, 15));
      // The engine casts down from above, and rounds every number on the way.
      const top = single(height(x, z) + 10 * scale);
      const { distance } = world.raycast(at(x, top, z), at(x, top - 20 * scale, z));
      const feet = at(single(x), single(top - single(distance)), single(z));
      const aside = roll.pick([0, 0, 3]) * scale;
      const eye = at(x + aside, height(x + aside, z) + 1.7 * scale, z);
      if (world.raycast(eye, feet)) buried++;
      guard.place(eye);
      world.sound({ position: feet });
      expect([seesAt(feet), guard.canSee(feet), world.hasLineOfSight(feet, eye)]).toEqual([true, true, true]);
      expect(guard.noise.volume).toBeCloseTo(1 - guard.explain(thief).distance / (100 * scale), 9);
    }
    expect(buried).toBeGreaterThan(20);
  });

  const PLACINGS = [
    [1, 0],
    [1e-5, 0],
    [1e6, 0],
    [1e-3, 1e4],
    [1, 1e6],
    [1, 1e9 - 100],
  ];

  it.each(PLACINGS)(
    'does not reach a sheet 1 mm from either end of 10 m, at scale %d and %d m off',
    (scale, offset) => {
      const place = (z) => at(offset, offset, offset + scale * z);
      for (const z of [0.001, 9.999]) {
        const { world, seesAt } = stage({ position: place(0), sight: { range: 11 * scale } });
        expect(seesAt(place(10))).toBe(true);
        world.obstacles.addMesh({ ...pane(0), position: place(z), scale: at(scale, scale, scale) });
        expect([seesAt(), world.hasLineOfSight(place(0), place(10))]).toEqual([false, false]);
      }
    },
  );

  it.each(PLACINGS)("does not reach 2 cm for one's own ray test, at scale %d and %d m off", (scale, offset) => {
    const isClear = (z) => {
      const world = new World({ raycast: () => ({ distance: scale * z }) });
      return world.hasLineOfSight(at(offset, 0, 0), at(offset, 0, 10 * scale));
    };
    expect([9.98, 9.99995].map(isClear)).toEqual([false, true]);
  });

  it('is not given to a bullet', () => {
    const { world } = stage();
    world.obstacles.addMesh(pane(10 - 1e-6));
    expect([world.hasLineOfSight(ORIGIN, at(0, 0, 10)), !world.raycast(ORIGIN, at(0, 0, 10))]).toEqual([true, false]);
  });
});
