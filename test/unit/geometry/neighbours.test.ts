import { World } from '@packhunt/core';
import { expect, it } from 'vitest';
import { dice } from '../world/random-scene.js';
import { at } from '../world/stage.js';

const LAYOUTS = {
  'a cloud': (roll) => roll.vector(-100),
  'a plain': (roll) => ({ ...roll.vector(-150), y: 0 }),
  'a tower': (roll) => ({ ...roll.vector(-2), y: roll.number(0, 3000) }),
  'a slope': (roll) => ((p) => ({ ...p, y: p.x + p.z }))(roll.vector(-120)),
  'far clusters': (roll) => roll.near(roll.pick([at(-9e8, 0, 0), at(9e8, 9e8, 9e8), at(0, 0, 0)]), 40),
  'one spot': () => at(1, 2, 3),
  'a lattice': (roll) => at(...[0, 1, 2].map(() => 10 * Math.round(roll.number(-4, 4)))),
};

it.each(Object.keys(LAYOUTS))('finds and sees every neighbour in %s', (layout) => {
  const roll = dice(5);
  const world = new World();
  const agents = Array.from({ length: 250 }, (_, i) => {
    const sight = { range: roll.pick([0, 10, 20, 20, 20, 50, i % 5 ? 20 : Infinity]), fov: 360 };
    return world.add({ team: `team ${i}`, position: LAYOUTS[layout](roll), sight });
  });
  for (let step = 0; step < 2; step++) {
    for (const agent of agents) agent.place(LAYOUTS[layout](roll));
    world.step(1);
    const places = agents.map(({ position }) => position);
    agents.forEach((agent, i) => {
      const { range } = agent.settings.sight;
      const { x, y, z } = places[i];
      const ids = places.flatMap((p, j) =>
        (p.x - x) ** 2 + (p.y - y) ** 2 + (p.z - z) ** 2 <= range ** 2 ? [j + 1] : [],
      );
      expect(
        world
          .within(places[i], range)
          .map(({ id }) => id)
          .join(),
      ).toBe(ids.join());
      expect(agent.visible.map(({ id }) => id).join()).toBe(ids.filter((id) => id !== agent.id).join());
    });
  }
});

it('finds nobody in an empty world', () => {
  const world = new World();
  world.step(1);
  expect(world.within(at(0, 0, 0), Infinity)).toEqual([]);
});
