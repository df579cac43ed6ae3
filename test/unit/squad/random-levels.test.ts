import { Random } from '@packhunt/core/math';
import { expect, it } from 'vitest';
import { randomLevel, soak } from './soak.js';
import { AWAY, run } from './stage.js';

it('leaves no guard stuck or dithering', () => {
  const { stuck, busiest, states } = soak(1, 60);
  expect([stuck, busiest.length <= 10, states.has('search')]).toEqual([[], true, true]);
});

it.each([
  [1, 0],
  [2, 0],
  [3, 0],
  [1, 15],
  [2, 15],
])('gives the same orders wherever unsensed foes really are: seed %d, weapons of %d m', (seed, range) => {
  const ordersWith = (placeFor) => {
    const scene = randomLevel(seed);
    const { world, squad, crowd, thieves, ground, pick } = scene;
    const guards = squad.members;
    for (const thief of thieves) squad.report({ position: pick(ground) }, { foe: thief, range: 12 });
    if (range) {
      for (const guard of guards) squad.add(guard, { weapon: { range } });
      const inView = ground.map((place) => ({ ...place, y: 1 })).filter((point) => guards[0].canSee(point));
      thieves[0].teleport(inView.at(-1));
      run(scene, 1.5);
    }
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
  expect(still.map(({ state }) => state)).toContain(range ? 'fire' : 'search');
  const sneaking = (hidden) => {
    const places = hidden();
    return places[random.index(places.length)];
  };
  expect(ordersWith(sneaking)).toEqual(still);
});
