// A step reuses what rays found in the step before. `explain` reuses nothing, so the two must always agree.

import { World } from '@packhunt/core';
import { expect, it } from 'vitest';
import { addObstacle, dice } from './random-scene.js';
import { at, stage, wallAt } from './stage.js';

function drift(seed, isPlain) {
  const roll = dice(seed);
  const world = new World();
  const agents = Array.from({ length: 22 }, () => {
    const options = roll.agent(isPlain || roll.chance(0.3));
    if (options.body?.radius && seed % 2) options.body = { points: [at(0, -1, 0), at(0, 0.5, 0), at(0.5, 1, 0)] };
    const sight = { ...options.sight, range: 40, loseRange: null, fov: 300 };
    return Object.assign(world.add({ ...options, sight }), { data: roll.vector(-0.08) });
  });
  const things = Array.from({ length: 36 }, () => addObstacle(world.obstacles, roll.obstacle()));
  const surprises = [
    () => world.obstacles.remove(roll.pick(things)),
    () => addObstacle(world.obstacles, roll.obstacle()),
    () => roll.pick(agents).teleport(roll.place()),
    () => roll.pick(agents).configure({ sight: { layers: roll.pick([1, 2]) } }),
    () => roll.pick(agents).forget(roll.pick(agents)),
    () => roll.pick([...world.obstacles]).update({ passes: roll.pick([0, 0.5, 1]) }),
    () => roll.pick([...world.obstacles]).update({ owner: roll.pick(agents) }),
  ];
  return { roll, world, agents, surprises: isPlain ? surprises.slice(0, 4 + (seed % 3)) : surprises };
}

it.each([1, 2, 3, 4, 5, 6])('agrees with fresh rays as agents drift in straight lines, with seed %i', (seed) => {
  const { roll, world, agents, surprises } = drift(seed, seed <= 3);
  let changes = 0;
  world.on('lost', () => changes++);
  for (let step = 0; step < 120; step++) {
    for (const agent of agents) {
      const { x, y, z } = agent.position;
      agent.place(at(x + agent.data.x, y + agent.data.y, z + agent.data.z), roll.near(agent.forward, 0.05));
    }
    if (roll.chance(0.12)) roll.pick(surprises)();
    world.step(step % 9 > 6 ? 0 : 1 / 60);
    for (const viewer of agents) {
      for (const target of agents) {
        if (viewer.sees(target) !== viewer.explain(target).seen) expect.fail(`${viewer.id}, ${target.id} at ${step}`);
      }
    }
  }
  expect(changes).toBeGreaterThan(100);
});

it('notices at once when a long-standing answer changes', () => {
  const { world, guard, thief, run, seesAt } = stage();
  run(1);
  const wall = world.obstacles.addBox(wallAt(2));
  expect(seesAt()).toBe(false);
  run(1);
  const shield = world.obstacles.addBox(wallAt(0.7, { owner: thief }));
  expect(seesAt()).toBe(true);
  world.obstacles.remove(shield);
  run(1);
  world.obstacles.remove(wall);
  expect(seesAt()).toBe(true);
  run(1);
  guard.forget(thief);
  expect(seesAt()).toBe(true);
});

it('counts a move in a step of no time toward the next velocity, and sees it undone', () => {
  const { world, guard, thief, run, seesAt } = stage();
  world.obstacles.addBox(wallAt(2));
  const stepOut = () => {
    thief.place(at(7, 0, 5));
    for (let i = 0; i < 3; i++) world.step(0);
    expect(guard.sees(thief)).toBe(true);
  };
  run(1);
  stepOut();
  expect(seesAt(at(0, 0, 5))).toBe(false);
  stepOut();
  world.step(0.5);
  expect(thief.velocity).toEqual(at(14, 0, 0));
});

it('sees someone who joins it inside a thick wall, step by step', () => {
  const { world, seesAt } = stage();
  world.obstacles.addBox({ center: at(0, 0, 0), size: at(19, 19, 19), yaw: 1 });
  for (let z = 12; z > 8; z -= 0.03) expect(seesAt(at(0.1, 0.2, z))).toBe(z < 9.5);
});

it('recovers from a step that the ray test broke off', () => {
  let calls = 0;
  const raycast = () => (++calls === 4 ? expect.fail('broken') : undefined);
  const { world, guard, thief, run } = stage({}, { sight: { fov: 360 } }, { raycast });
  run(0.1);
  expect(() => run(0.1)).toThrow('broken');
  guard.place(at(0, 0, 99));
  run(0.1);
  expect([guard.visible, thief.visible, world.time]).toEqual([[], [], expect.closeTo(0.3)]);
});
