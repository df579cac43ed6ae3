import { debugShapes, saveWorld, World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import * as flat from 'packhunt/2d';
import { describe, expect, it } from 'vitest';
import { at, BEHIND, ORIGIN, stage, wallAt } from './stage.js';

const shapesOf = (world, role, options = {}) => debugShapes(world, options).filter((shape) => shape.role === role);
const pointsOf = (world, role) => shapesOf(world, role).flatMap(({ points }) => points ?? []);
const centersOf = (world, role, options = {}) => shapesOf(world, role, options).flatMap(({ center }) => center ?? []);
const farthest = (points) => Math.max(...points.map(({ x, y, z }) => Math.hypot(x, y, z)));
const alone = (options = {}) => stage(options, { position: BEHIND });

it('describes what it senses as shapes', () => {
  const { world, guard, run } = stage({ hearing: {}, proximity: {}, communicator: {} });
  const hidden = world.add({ team: 'thieves', position: at(0, 0, 20) });
  world.add({ team: 'guards', position: at(14, 0, 0) });
  world.obstacles.addBox(wallAt(9));
  guard.remember(hidden);
  run(0.1);
  expect(new Set(debugShapes(world).map(({ role }) => role)).size).toBe(10);
  expect(centersOf(world, 'ray-hit').map(({ z }) => z)).toEqual([5, 8.5]);
  expect(shapesOf(world, 'view', { agents: [guard], cones: false })).toEqual([]);
});

describe('the cone', () => {
  it('reaches its range and its opening in the open', () => {
    const points = pointsOf(alone().world, 'view').filter(({ z }) => z !== 0);
    for (const point of points) expect(farthest([point])).toBeCloseTo(30);
    expect(Math.min(...points.map(({ z }) => z / 30))).toBeCloseTo(Math.cos((55 * Math.PI) / 180));
  });

  it.each([1, 2, 3, 4, 5, 6])('never passes a wall, at any pitch and in any zone, seed %i', (seed) => {
    const random = new Random(seed);
    const anywhere = () => at(random.between(-9, 9), random.between(-2, 2), random.between(-9, 9));
    const zone = () => ({ range: 12, fov: random.between(30, 360), verticalFov: seed % 2 ? 50 : null });
    const world = new World();
    for (let i = 0; i < 20; i++) world.obstacles.addBox({ center: anywhere(), size: at(1.5, 3, 0.2), yaw: 40 * i });
    world.add({ team: 'guards', position: ORIGIN, forward: anywhere(), sight: { ...zone(), zones: [zone()] } });
    const points = [...pointsOf(world, 'view'), ...pointsOf(world, 'zone')];
    // A point on the edge of a shadow grazes a corner, so it is enough that a point beside it is clear.
    const isClear = ({ x, y, z }) =>
      [-1e-6, 1e-6].some(
        (turn) => !world.raycast(ORIGIN, at(0.999 * (x + turn * z), 0.999 * y, 0.999 * (z - turn * x))),
      );
    expect(points.filter((point) => !isClear(point))).toEqual([]);
    expect(points.filter((point) => farthest([point]) < 11).length).toBeGreaterThan(20);
  });

  it('has the corners of a post that is thinner than its segments, and passes glass', () => {
    const { world } = alone();
    world.obstacles.addBox({ center: at(0.6, 0, 10), size: at(0.1, 4, 0.1) });
    world.obstacles.addBox(wallAt(5, { passes: 1 }));
    expect(pointsOf(world, 'view')).toContainEqual(at(expect.closeTo(0.65), 0, expect.closeTo(9.95)));
  });

  it('has a line for each zone, and for what is left of them all in the dark', () => {
    const { world, thief } = alone({ sight: { range: 10, zones: [{ range: 42, fov: 20 }] } });
    expect([farthest(pointsOf(world, 'view')), farthest(pointsOf(world, 'zone'))].map(Math.round)).toEqual([10, 42]);
    thief.place(at(0, 0, 40));
    expect(centersOf(world, 'ray-hit')).toEqual([thief.position]);
    expect(shapesOf(world, 'dim-view')).toEqual([]);
    world.lights.ambient = 0.5;
    expect(farthest(pointsOf(world, 'dim-view'))).toBeCloseTo(22);
  });
});

it('draws lamps and beams as far as their light gets, and the light on each agent', () => {
  const { world, guard, thief } = stage();
  world.lights.ambient = 0;
  world.obstacles.addBox({ center: at(0, 0, -4), size: at(99, 99, 2) });
  const lamp = world.lights.add({ position: ORIGIN, range: 10 });
  expect(farthest(pointsOf(world, 'lamp'))).toBeCloseTo(10);
  expect(Math.min(...pointsOf(world, 'lamp').map(({ z }) => z))).toBeCloseTo(-3);
  const gauges = shapesOf(world, 'light').filter(({ radius }) => radius);
  expect(gauges.map(({ agent, radius }) => [agent, radius])).toEqual([
    [guard, 0.25],
    [thief, 0.125],
  ]);
  lamp.update({ direction: at(0, -1, 0), angle: 60 });
  const rim = pointsOf(world, 'lamp').filter((point) => farthest([point]) > 9.99);
  expect(Math.max(...rim.map(({ y }) => y))).toBeCloseTo(-10 * Math.cos(Math.PI / 6));
  lamp.update({ enabled: false, position: at(0, 0, 4) });
  expect([shapesOf(world, 'lamp'), shapesOf(world, 'unlit-lamp')]).toMatchObject([[], [{ agent: thief }]]);
  expect(shapesOf(world, 'unlit-lamp', { lights: false })).toEqual([]);
});

it('draws a meter that only hearing feeds, the noise, and then the suspicion', () => {
  const { world, thief, run } = stage({ sight: null, hearing: { range: 10, noticeVolume: 2 } });
  const step = () => {
    world.sound({ position: thief.position, maker: thief });
    run(0.1);
  };
  step();
  expect(shapesOf(world, 'meter')[1]).toMatchObject({ radius: expect.closeTo(0.45 / 4) });
  expect([centersOf(world, 'noise'), centersOf(world, 'suspicion')]).toEqual([[thief.position], []]);
  step();
  expect(centersOf(world, 'suspicion')).toEqual([thief.position]);
});

it('draws the last glimpse of someone who is hidden but not yet lost', () => {
  const { world, seesAt } = stage({ sight: { loseTime: 1 } });
  expect([seesAt(), centersOf(world, 'memory')]).toEqual([true, []]);
  expect([seesAt(at(0, 0, -5)), centersOf(world, 'memory')]).toEqual([true, [at(0, 0, 5)]]);
});

it('draws a thing, the ray that misses it, its discovery and the news of it, and changes nothing', () => {
  const { world, guard, run } = alone({ communicator: {} });
  world.add({ team: 'guards', position: at(0, 0, -10) });
  const wall = world.obstacles.addBox(wallAt(5));
  const door = world.things.add({ position: at(0, 0, 10), state: 'shut' });
  expect([centersOf(world, 'thing'), centersOf(world, 'ray-hit')]).toEqual([[door.position], []]);
  door.state = 'open';
  expect(centersOf(world, 'unnoticed-thing')).toEqual([door.position]);
  expect(pointsOf(world, 'blocked-ray')).toEqual([ORIGIN, at(0, 0, 4.5)]);
  world.obstacles.remove(wall);
  run(0.2);
  const before = saveWorld(world);
  expect(shapesOf(world, 'discovery')).toMatchObject([{ agent: guard, points: [ORIGIN, door.position] }]);
  expect([centersOf(world, 'thing'), centersOf(world, 'signal')]).toEqual([[door.position], [at(0, 0, -2)]]);
  expect(shapesOf(world, 'thing', { things: false })).toEqual([]);
  expect(saveWorld(world)).toEqual(before);
});

it('draws each zone and each beam of a flat world as one fan', () => {
  const world = new flat.World2D();
  world.add({ team: 'guards', position: { x: 0, y: 0 }, sight: { zones: [{ range: 5 }] } });
  world.lights.add({ position: { x: 3, y: 3 }, range: 4, direction: { x: 1, y: 0 } });
  const lines = flat.debugShapes(world).filter(({ kind }) => kind === 'line');
  expect(lines.map(({ role }) => role)).toEqual(['view', 'zone', 'lamp']);
});
