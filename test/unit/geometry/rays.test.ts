import { World } from '@packhunt/core';
import { describe, expect, it } from 'vitest';
import { triangulate } from '../../../bench/senses/city.js';
import { crossing } from '../world/brute-force.js';
import { addObstacle, dice } from '../world/random-scene.js';
import { at, ORIGIN, pane, stage, wallAt } from '../world/stage.js';

const SOLIDS = {
  box: (obstacles, more) => obstacles.addBox({ center: ORIGIN, size: at(2, 2, 2), ...more }),
  sphere: (obstacles, more) => obstacles.addSphere({ center: ORIGIN, radius: 1, ...more }),
  capsule: (obstacles, more) => obstacles.addCapsule({ start: at(0, -2, 0), end: at(0, 2, 0), radius: 1, ...more }),
};

describe.each(Object.keys(SOLIDS))('a %s', (shape) => {
  it('blocks an eye inside it from a target outside, and the reverse', () => {
    const { world, seesAt } = stage();
    SOLIDS[shape](world.obstacles);
    expect(seesAt(at(0, 0, 5))).toBe(false);
    expect(world.raycast(ORIGIN, at(0, 0, 5)).distance).toBeCloseTo(1);
    expect(world.raycast(at(0, 0, 5), ORIGIN).distance).toBeCloseTo(4);
  });

  it('lets two inside it see each other, dimly if it is smoke', () => {
    const { world, guard, thief, seesAt } = stage();
    const solid = SOLIDS[shape](world.obstacles);
    expect(seesAt(at(0, 0, 0.5))).toBe(true);
    solid.update({ passes: 0.5 });
    expect(guard.explain(thief).exposure).toBe(0.5);
  });

  it('dims a ray once, though the ray crosses it twice', () => {
    const { world, guard, thief } = stage({ position: at(0, 0, -5) });
    SOLIDS[shape](world.obstacles, { passes: 0.5 });
    expect(guard.explain(thief).exposure).toBe(0.5);
  });

  it('does not hide a target at the very eye', () => {
    const { world, guard, thief, seesAt } = stage({ sight: { fov: 10, verticalFov: shape === 'box' ? 10 : null } });
    SOLIDS[shape](world.obstacles);
    world.obstacles.addMesh(pane(0));
    expect(seesAt(ORIGIN)).toBe(true);
    expect(guard.explain(thief)).toMatchObject({ distance: 0, angle: 0, exposure: 1 });
    expect(guard.recall(thief).position).toEqual(ORIGIN);
  });
});

it('meets a capsule along its axis at the cap', () => {
  const world = new World();
  SOLIDS.capsule(world.obstacles);
  expect(world.raycast(at(0, 10, 0), at(0, -10, 0)).distance).toBeCloseTo(7);
});

describe('seams', () => {
  it('let no ray through an edge', () => {
    const world = new World();
    world.obstacles.addMesh(pane(0));
    expect(world.raycast(at(0, 0, 10), at(6.75, 6.75, -10))).toBeDefined();
    const roll = dice(1);
    for (let i = 0; i < 20_000; i++) {
      const along = roll.number(-4.9, 4.9);
      const { x, y, z } = roll.vector(-10);
      if (!world.raycast(at(along + x, along + y, z), at(along - x, along - y, -z)))
        expect.fail(`ray ${i} got through`);
    }
  });

  it('let no ray out of a closed, turned mesh through a corner or an edge', () => {
    const roll = dice(2);
    for (let i = 0; i < 200; i++) {
      const world = new World();
      const center = roll.place();
      const mesh = triangulate([{ center, size: roll.vector(1, 5), yaw: roll.number(0, 3) }]);
      world.obstacles.addMesh(mesh);
      mesh.indices.forEach((corner, j) => {
        const next = mesh.indices[j % 3 === 2 ? j - 2 : j + 1];
        for (const share of [0, roll.number(0, 1)]) {
          const on = (axis) =>
            (1 - share) * mesh.positions[3 * corner + axis] + share * mesh.positions[3 * next + axis];
          const beyond = at(2 * on(0) - center.x, 2 * on(1) - center.y, 2 * on(2) - center.z);
          if (!world.raycast(center, beyond)) expect.fail(`box ${i} leaks`);
        }
      });
    }
  });

  it('are not counted twice, by sight or by sound', () => {
    const { world, guard, thief, log } = stage({ hearing: { range: 20 } });
    world.obstacles.addMesh({ ...pane(2), passes: 0.5, passesSound: 0.5 });
    expect(guard.explain(thief).exposure).toBe(0.5);
    world.sound({ position: at(0, 0, 5) });
    world.step(0.1);
    expect(log.of('heard')[0].volume).toBe(1 - 5 / 10);
  });
});

describe('a ray along an axis', () => {
  const turns = [(x, y, z) => at(x, y, z), (x, y, z) => at(z, x, y), (x, y, z) => at(y, -z, x)];
  it.each([
    [0, 1, 4],
    [-1, 0, 4],
    [0.01, 1, undefined],
  ])('past a box from %d to %d ends at %s', (low, high, distance) => {
    for (const turn of turns) {
      for (const form of ['box', 'mesh']) {
        const { world, seesAt } = stage({ forward: turn(0, 0, 1) });
        const { x, y, z } = turn(high - low, 2, 1);
        const box = { center: turn((low + high) / 2, 0, 4.5), size: at(x, Math.abs(y), z), yaw: 0 };
        if (form === 'box') world.obstacles.addBox(box);
        else world.obstacles.addMesh(triangulate([box]));
        expect(world.raycast(ORIGIN, turn(0, 0, 10))?.distance).toBe(distance);
        expect(seesAt(turn(0, 0, 10))).toBe(!distance);
      }
    }
  });
});

it('is blocked both ways by one triangle', () => {
  const { world, guard, thief } = stage({}, { forward: at(0, 0, -1), sight: {} });
  world.obstacles.addMesh({ positions: [-1, -1, 2, 1, -1, 2, 0, 1, 2] });
  world.step(0.1);
  expect([guard.sees(thief), thief.sees(guard)]).toEqual([false, false]);
});

it('sees someone who stands exactly on the ground', () => {
  const { world, seesAt } = stage({ position: at(0, 1.7, 0) });
  world.obstacles.addBox({ center: at(0, -0.5, 0), size: at(99, 1, 99) });
  world.obstacles.addMesh({ positions: [-99, 0, -99, 99, 0, -99, 0, 0, 99] });
  for (let z = 2; z < 20; z += 0.37) expect(seesAt(at(z / 7, 0, z))).toBe(true);
});

it('lets nothing slip between rays laid end to end', () => {
  for (const add of [(set) => set.addMesh(pane(10)), (set) => set.addBox(wallAt(10.5))]) {
    const world = new World();
    add(world.obstacles);
    for (const z of [10, 10 - 1e-10, 10 + 1e-10, 10 - 1e-8]) {
      const hit = world.raycast(at(0, 0, z - 1), at(0, 0, z)) ?? world.raycast(at(0, 0, z), at(0, 0, z + 1));
      expect(hit.point.z).toBeCloseTo(10, 6);
    }
  }
});

it('multiplies materials', () => {
  const { world, guard, thief } = stage();
  for (const [z, passes] of [
    [1, 1],
    [2.5, 0.5],
    [4, 0.5],
  ])
    world.obstacles.addBox(wallAt(z, { passes }));
  expect(guard.explain(thief)).toMatchObject({ exposure: 0.25, seen: true, blocker: { distance: 2 } });
  expect(world.raycast(ORIGIN, at(0, 0, 5))).toBeUndefined();
  expect(world.raycast(ORIGIN, at(0, 0, 5), { includeTransparent: true }).distance).toBe(0.5);
});

it('feels a moved door before any step', () => {
  const { world, guard, thief } = stage();
  const door = world.obstacles.addBox({ ...wallAt(2), center: at(9, 0, 2), data: 'door' });
  world.step(0.1);
  door.update({ center: at(0, 0, 2) });
  expect(guard.explain(thief)).toMatchObject({ reason: 'blocked', blocker: { obstacle: door, data: 'door' } });
  expect(world.raycast(ORIGIN, thief.position).point.z).toBeCloseTo(1.5);
});

it('turns boxes by yaw from +z toward +x', () => {
  const world = new World();
  const plank = world.obstacles.addBox({ center: ORIGIN, size: at(0.2, 1, 10), yaw: 45 });
  expect(world.raycast(at(3, 5, 3), at(3, -5, 3))).toBeDefined();
  expect(world.raycast(at(-3, 5, 3), at(-3, -5, 3))).toBeUndefined();
  plank.update({ rotation: { x: 0, y: 0, z: 0, w: 1 } });
  expect(world.raycast(at(0, 5, 4), at(0, -5, 4))).toBeDefined();
});

it.each([1, 2, 3, 4])('finds the nearest of many obstacles that come, move and go, with seed %i', (seed) => {
  const roll = dice(seed, 80);
  const world = new World();
  let things = [];
  let hits = 0;
  for (let round = 0; round < 400; round++) {
    // Grows, empties and grows again.
    const isShrinking = round > 150 && round < 300;
    if (!isShrinking) {
      const thing = roll.obstacle();
      things.push({ ...thing, handle: addObstacle(world.obstacles, thing) });
    }
    if (things.length > 0 && (isShrinking || roll.chance(0.1))) world.obstacles.remove(roll.pick(things).handle);
    things = things.filter(({ handle }) => !handle.removed);
    for (const thing of things.filter(() => roll.chance(0.02))) {
      const changes = roll.placement(thing.shape, roll.place());
      thing.handle.update(changes);
      Object.assign(thing, changes);
    }
    const [from, to] = [roll.place(), roll.place()];
    const [first] = things
      .map((thing) => ({ handle: thing.handle, share: crossing(thing, from, to) }))
      .filter(({ share }) => share >= 0)
      .sort((a, b) => a.share - b.share);
    const hit = world.raycast(from, to, { includeTransparent: true });
    expect(hit?.obstacle).toBe(first?.handle);
    if (!hit) continue;
    expect(hit.point.x).toBeCloseTo(from.x + (to.x - from.x) * first.share, 6);
    hits++;
  }
  expect(hits).toBeGreaterThan(30);
});

it('stays exact when obstacles come one by one in a row, or all at one spot', () => {
  for (const spacing of [1, 0]) {
    const world = new World();
    for (let i = 0; i < 1500; i++) {
      const ball = world.obstacles.addSphere({ center: at(i * spacing, 0, 0), radius: 0.4 });
      const hit = world.raycast(at(i * spacing, 5, 0), at(i * spacing, -5, 0));
      expect(hit.obstacle.id).toBe(spacing ? ball.id : 1);
    }
  }
});

it('takes an empty mesh and triangles with no area', () => {
  const { world, seesAt } = stage();
  world.obstacles.addMesh({ positions: [] });
  world.obstacles.addMesh({ positions: [0, 0, 2, 0, 0, 2, 0, 0, 2, -1, 0, 3, 0, 0, 3, 1, 0, 3] });
  expect(seesAt()).toBe(true);
});
