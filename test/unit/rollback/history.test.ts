import { captureWorld, restoreWorld, saveWorld, World } from '@packhunt/core';
import { afterEach, expect, it, vi } from 'vitest';
import { dice } from '../world/random-scene.js';
import { at } from '../world/stage.js';

afterEach(() => vi.unstubAllGlobals());

it.each([
  [1, WeakRef],
  [2, undefined],
])('restores scenery to any of hundreds of frames, in any order, with seed %i and WeakRef as %o', (seed, weakRef) => {
  vi.stubGlobal('WeakRef', weakRef);
  const { pick, number } = dice(seed);
  const world = new World();
  const { obstacles, lights, things } = world;
  const place = () => at(number(0, 9), 1, number(0, 9));
  const row = () => pick([0, 60]);
  const maps = () => [...obstacles].filter(({ shape }) => shape === 'tiles');
  const withOne = (items, work) => () => [...items()].length > 0 && work(pick([...items()]));
  const lines = [0, 60].map((z) => [at(-1, 1, z + 0.5), at(9, 1, z + 0.5)]);
  const look = () => JSON.stringify([saveWorld(world), lines.map((line) => world.raycast(...line)?.distance)]);
  const frames = [];
  const capture = () => frames.push({ frame: captureWorld(world), looked: look() });
  const changes = [
    capture,
    capture,
    () => obstacles.addSphere({ center: place(), radius: 1 }),
    () => maps().length < 2 && obstacles.addTiles({ columns: 70, rows: 61, isSolid: () => false }),
    withOne(maps, (map) => map.setSolid(pick([0, 3]), row(), pick([true, false]))),
    withOne(maps, (map) => map.update({ isSolid: (column) => column === 5 })),
    withOne(
      () => obstacles,
      (obstacle) => obstacle.update({ passesSound: number(0, 1) }),
    ),
    withOne(
      () => obstacles,
      (obstacle) => obstacles.remove(obstacle),
    ),
    () => lights.add({ position: place(), range: 3 }),
    withOne(
      () => lights,
      (lamp) => lights.remove(lamp),
    ),
    () => things.add({ position: place(), state: 0 }),
    withOne(
      () => things,
      (thing) => thing.update({ state: number(0, 1) }),
    ),
    withOne(
      () => things,
      (thing) => things.remove(thing),
    ),
  ];
  capture();
  for (let turn = 1; turn <= 1200; turn++) {
    pick(changes)();
    if (turn % 15 > 0) continue;
    const { frame, looked } = pick(frames);
    restoreWorld(world, frame);
    expect(look()).toBe(looked);
  }
});
