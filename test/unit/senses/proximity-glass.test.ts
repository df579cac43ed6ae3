import { World } from '@packhunt/core';
import { expect, it } from 'vitest';

const at = (z) => ({ x: 0, y: 1, z });

function feels(world, proximity = {}) {
  const guard = world.add({ team: 'guards', position: at(0), proximity });
  const thief = world.add({ team: 'thieves', position: at(1.8), body: { radius: 0.3 } });
  world.step(0.1);
  return guard.nearby.includes(thief);
}

it.each([
  ['clear glass', 0.05, { passes: 1 }, false],
  ['tinted glass', 0.05, { passes: 0.5 }, false],
  ['a block of glass', 0.8, { passes: 1 }, false],
  ['a shut glass door', 0.05, { passes: 1, door: 'shut' }, false],
  ['an open glass door', 0.05, { passes: 1, door: 'open' }, true],
  ['smoke', 0.8, { passes: 0.5 }, true],
  ['mist with a depth', 0.05, { passes: 0.5, depth: 2 }, true],
])('proximity and %s', (_, thickness, material, isFelt) => {
  const walled = () => {
    const world = new World();
    world.obstacles.addBox({ center: at(0.8), size: { x: 4, y: 4, z: thickness }, ...material });
    return world;
  };
  expect([{}, { layers: 1 }, { layers: 0 }].map((each) => feels(walled(), each))).toEqual([isFelt, isFelt, true]);
});

it('tells glass from smoke in the answers of a ray test', () => {
  const raycastOf =
    (passes) =>
    ({ from, to }) =>
      from.z < 0.8 && to.z > 0.8 ? { distance: 0.8 - from.z, passes } : undefined;
  expect([1, 0.5].map((passes) => feels(new World({ raycast: raycastOf(passes) })))).toEqual([false, true]);
});
