// A step passes over whoever has nothing to do. That must never show, so each short cut is set against the long way.
import { captureWorld, restoreWorld } from '@packhunt/core';
import { describe, expect, it } from 'vitest';
import { dice } from '../world/random-scene.js';
import { ENGINES } from './engines.js';
import { knowledgeOf } from './transcript.js';

const SECONDS = 0.125;
const RANGE = 14;
const AXES = ['x', 'y', 'z'];

/** Guards and a few foes on an open plain, in each of some worlds. `stir` moves a random share of them. */
function plain(worlds, seed, settings) {
  const roll = dice(seed);
  const near = ({ x, z }, by) => ({ x: x + roll.number(-by, by), y: 0, z: z + roll.number(-by, by) });
  const people = Array.from({ length: 200 }, (_, i) => {
    const [team, position] = [i < 8 ? 'foes' : 'guards', near({ x: 0, z: 0 }, i < 8 ? 15 : 70)];
    return { team, position, agents: worlds.map((world) => world.add({ team, position, ...settings })) };
  });
  function stir() {
    const [share, stride] = roll.pick([
      [0.1, 0.5],
      [0.1, 0.5],
      [0.05, 30],
      [1, 0.5],
    ]);
    for (const person of people.filter(({ team }) => roll.chance(team === 'foes' ? 0.7 : share))) {
      person.position = near(person.position, person.team === 'foes' ? 2 : stride);
      const forward = near({ x: 0, z: 0 }, 1);
      for (const agent of person.agents) agent.place(person.position, forward);
    }
  }
  return { people, stir };
}

describe.each(ENGINES)('in %s', (_, makeWorld) => {
  it('many guards of whom few move see, measure and remember what a plain loop does', () => {
    const world = makeWorld();
    const { people, stir } = plain([world], 1, { sight: { range: RANGE, fov: 360 } });
    let sightings = 0;
    for (let step = 0; step < 30; step++) {
      const before = people.map(({ position }) => position);
      stir();
      if (step % 7 === 3) {
        const frame = captureWorld(world);
        for (let i = 0; i < 2; i++) world.step(SECONDS);
        restoreWorld(world, frame);
      }
      world.step(SECONDS);
      const truths = people.map(({ position }, i) => ({
        position,
        velocity: Object.fromEntries(AXES.map((axis) => [axis, (position[axis] - before[i][axis]) / SECONDS])),
      }));
      const expected = people.map(({ team, position }, i) => {
        const isSeen = (other) =>
          other.team !== team && Math.hypot(other.position.x - position.x, other.position.z - position.z) <= RANGE;
        return [truths[i].velocity, truths.filter((_, j) => isSeen(people[j]))];
      });
      const found = people.map(({ agents: [agent] }) => [
        agent.velocity,
        agent.visible.map((other) => agent.recall(other)).map(({ position, velocity }) => ({ position, velocity })),
      ]);
      expect(JSON.stringify(found), `step ${step}`).toBe(JSON.stringify(expected));
      sightings += found.flatMap(([, seen]) => seen).length;
    }
    expect(sightings).toBeGreaterThan(700);
  });

  it('meters and targets are the same when every meter is drained, and every target chosen, one by one', () => {
    const worlds = [makeWorld(), makeWorld()];
    const sight = { range: 2 * RANGE, fov: 200, noticeTime: 0.15, calmTime: 1 };
    const { people, stir } = plain(worlds, 2, { sight, memory: { span: 1 } });
    // One who looks at an interval takes all draining from the kernel, and a change of attitude has everyone choose.
    worlds[1].add({ team: 'guards', position: { x: 1e4, y: 0, z: 0 }, sight: { interval: 1 } });
    let switches = 0;
    worlds[0].on('targetChanged', ({ target, previous }) => (switches += +!!(target && previous)));
    for (let step = 0; step < 30; step++) {
      stir();
      worlds[1].teams.set('cats', 'dogs', step % 2 ? 'friend' : 'foe');
      for (const world of worlds) world.step(SECONDS);
      const [quick, slow] = worlds.map((_, i) => people.map(({ agents }) => knowledgeOf(agents[i])).join('\n'));
      expect(quick, `step ${step}`).toBe(slow);
    }
    expect(switches).toBeGreaterThan(30);
  });
});

it('takes and refuses the same poses with no velocity as with one, which has every field checked', () => {
  const world = ENGINES[0][1]();
  const agents = [0, 1].map(() => world.add({ team: 'guards', position: { x: 1, y: 2, z: 3 } }));
  const numbers = [0, 0, 1, -2.5, 1e-170, 1e9, -1e9, 1.1e9, Number.NaN, Infinity, '1', null, undefined];
  const { pick, chance } = dice(3);
  const number = () => pick(chance(0.7) ? numbers.slice(0, 4) : numbers);
  const value = () => (chance(0.9) ? { x: number(), y: number(), z: number() } : pick([null, undefined, 1, [1, 2, 3]]));
  let refused = 0;
  for (let i = 0; i < 500; i++) {
    const [position, forward] = [value(), value()];
    const [quick, checked] = [undefined, { x: 0, y: 0, z: 0 }].map((velocity, which) => {
      let message: string | undefined;
      try {
        agents[which].place(position, forward, velocity);
      } catch (error) {
        ({ message } = error);
      }
      return { message, position: agents[which].position, forward: agents[which].forward };
    });
    expect(quick).toEqual(checked);
    refused += +!!quick.message;
  }
  expect(refused).toBeGreaterThan(100);
  expect(refused).toBeLessThan(400);
});
