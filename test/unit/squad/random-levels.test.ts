import { Random } from '@packhunt/core/math';
import { expect, it } from 'vitest';
import { randomLevel, soak } from './soak.js';
import { AWAY, run } from './stage.js';

it('leaves no guard stuck or dithering', () => {
  const { stuck, busiest, states } = soak(1, 60);
  expect([stuck, busiest.length <= 10, states.has('search')]).toEqual([[], true, true]);
});

it.each([1, 2, 3])('gives the same orders wherever unsensed foes really are: seed %d', (seed) => {
  const ordersWith = (placeFor) => {
    const scene = randomLevel(seed);
    const { world, squad, crowd, thieves, ground, pick } = scene;
    const guards = squad.members;
    for (const thief of thieves) squad.report({ position: pick(ground) }, { foe: thief, range: 12 });
    // A walker goes round whoever it is about to bump into, which is a matter for the crowd.
    const isUnsensed = (point) =>
      guards.every(
        (guard) => Math.hypot(guard.position.x - point.x, guard.position.z - point.z) > 4 && !guard.canSee(point),
      );
    const hidden = () => ground.map((place) => ({ ...place, y: 1 })).filter(isUnsensed);
    const orders = run({ world, squad, crowd }, 4, () => {
      for (const thief of thieves) thief.teleport(placeFor(hidden));
    });
    return orders;
  };
  const random = new Random(seed);
  const still = ordersWith(() => AWAY);
  expect(still.map(({ state }) => state)).toContain('search');
  const sneaking = (hidden) => {
    const places = hidden();
    return places[random.index(places.length)];
  };
  expect(ordersWith(sneaking)).toEqual(still);
});
