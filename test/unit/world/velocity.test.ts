import { describe, expect, it } from 'vitest';
import { at, ORIGIN, stage } from './stage.js';

const RUNNING = at(3, 0, 0);
const flat = ({ x, y, z }) => [x, y, z];

describe.each([
  ['place', (_, agent, position) => agent.place(position, undefined, RUNNING)],
  ['teleport', (_, agent, position) => agent.teleport(position, undefined, RUNNING)],
  ['placeMany', (world, { id }, position) => world.placeMany([id], flat(position), undefined, flat(RUNNING))],
])('a velocity given to %s', (_, place) => {
  it('is remembered in every step, though it comes at 20 Hz and the world steps at 60', () => {
    const { world, guard, thief } = stage();
    for (let frame = 0; frame < 12; frame++) {
      if (frame % 3 === 0) place(world, thief, at(frame / 20, 0, 5));
      world.step(1 / 60);
      expect([thief.velocity, guard.recall(thief).velocity]).toEqual([RUNNING, RUNNING]);
    }
  });

  it('gives way to the measured one when the agent is next placed without', () => {
    const { world, thief } = stage();
    place(world, thief, at(4, 0, 5));
    world.step(0.5);
    thief.place(at(4, 0, 6));
    world.step(0.5);
    expect(thief.velocity).toEqual(at(0, 0, 2));
    world.step(0.5);
    expect(thief.velocity).toEqual(ORIGIN);
  });
});

it.each(['place', 'teleport'])('%s takes a velocity of null as none', (method) => {
  const { world, thief } = stage();
  thief[method](at(4, 0, 5), undefined, null);
  world.step(0.5);
  thief.place(at(4, 0, 6), undefined, null);
  world.step(0.5);
  expect(thief.velocity).toEqual(at(0, 0, 2));
});
