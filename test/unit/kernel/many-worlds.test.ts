import { World } from '@packhunt/core';
import { expect, it } from 'vitest';
import { dice } from '../world/random-scene.js';
import { at, ORIGIN, pane, stage, wallAt } from '../world/stage.js';
import { kernelWorld } from './engines.js';

it('keeps worlds apart that grow by turns in one memory', () => {
  const roll = dice(7);
  const rooms = Array.from({ length: 12 }, (_, i) => ({ world: kernelWorld(), ambient: i / 12, pairs: [] }));
  for (const { world, ambient } of rooms) world.lights.ambient = ambient;
  for (let turn = 0; turn < 600; turn++) {
    const { world, pairs } = roll.pick(rooms);
    const x = 50 * pairs.length;
    const isWalled = roll.chance(0.5);
    if (isWalled) world.obstacles.addMesh({ ...pane(0.5), position: at(x, 0, 0) });
    const guard = world.add({ team: 'guards', position: at(x, 0, 0), sight: {} });
    pairs.push({ guard, thief: world.add({ team: 'thieves', position: at(x, 0, 1) }), isWalled });
    world.step(0.1);
    expect(pairs.filter(({ guard, thief, isWalled }) => guard.sees(thief) === isWalled)).toEqual([]);
  }
  for (const { world, ambient } of rooms) expect([world.lights.ambient, world.kernel]).toEqual([ambient, 'wasm']);
});

it('lets a ray test make and use other worlds in the middle of a step', () => {
  const raycast = ({ from, to }) => {
    const other = new World();
    other.lights.ambient = 0;
    for (let i = 0; i < 100; i++) other.obstacles.addBox(wallAt(10 + i));
    other.step(0.1);
    const hit = other.raycast(from, to);
    return hit && { distance: hit.distance };
  };
  const { seesAt } = stage({}, {}, { raycast });
  expect([5, 15, 8].map((z) => seesAt(at(0, 0, z)))).toEqual([true, false, true]);
});

it('carries a world that outgrows sharing into a memory of its own, and on', () => {
  const { world, seesAt } = stage();
  world.obstacles.addBox(wallAt(10));
  for (const columns of [1500, 2500, 2600]) {
    world.obstacles.addTiles({ columns, rows: 2000, position: at(0, 5, 0), isSolid: () => false });
    expect([seesAt(at(0, 0, 5)), seesAt(at(0, 0, 15)), world.kernel]).toEqual([true, false, 'wasm']);
  }
  expect(world.raycast(ORIGIN, at(0, 0, 20)).distance).toBe(9.5);
});
