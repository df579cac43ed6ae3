import { distance } from '@packhunt/core/math';
import { describe, expect, it } from 'vitest';
import { melee, nearestOf, play } from './melee.js';
import { AWAY, at, block, run, stage } from './stage.js';

const countOf = (items, test) => items.filter(test).length;

describe('a horde', () => {
  it('is called in, rings a foe and comes to rest, searches in parties once that is gone, and gives up together', () => {
    const scene = melee({ count: 200, width: 50, from: [16, 15], spread: 10, foeAt: [28, 15], giveUpAfter: 5 });
    const { biters, crowd, squad, foe, stateOf } = scene;
    // All but one are told by the others.
    for (const biter of biters.slice(1)) biter.configure({ sight: { range: 6 } });
    play(scene, 10);
    expect(squad.hunts[0].size).toBe(200);
    expect(countOf(biters, (each) => stateOf(each) !== 'chase')).toBeGreaterThan(35);
    expect(countOf(biters, (each) => crowd.explain(each).cause === 'giving-way')).toBeLessThan(50);
    expect(nearestOf(scene)).toBeGreaterThan(0.6);
    expect(scene.bites.size).toBeGreaterThan(10);

    foe.teleport(AWAY);
    play(scene, 3);
    const orders = biters.map((each) => squad.orderFor(each));
    expect(countOf(orders, ({ state }) => state === 'search')).toBe(200);
    expect(countOf(orders, ({ goal }) => distance(goal, at(28, 15)) < 2)).toBeLessThan(50);
    play(scene, 3);
    expect(countOf(biters, (each) => scene.storyOf(each).some((line) => line.startsWith('give-up')))).toBe(200);
  });
});

describe('an intent that lasts', () => {
  const counting = (intent) => ({
    name: 'counting',
    decide(me) {
      me.announce('asked', me.gaveUp);
      return { lasts: 0.5, ...intent };
    },
  });

  it.each([
    [{}, 4],
    [{ claim: 'it' }, 20],
    [{ attack: at(1, 1) }, 20],
  ])('spares its member from being asked, unless it must go on asking: %o', (intent, times) => {
    const scene = stage({ behaviours: [counting(intent)] });
    scene.guard(2, 2);
    run(scene, 2);
    expect(scene.announced.length).toBe(times);
  });

  it('is cut short by a danger', () => {
    const scene = stage({ behaviours: ['scatter', counting()] });
    const guard = scene.guard(2, 2);
    run(scene, 0.1);
    scene.squad.markDanger({ position: at(3, 2) });
    run(scene, 0.1);
    expect(scene.stateOf(guard)).toBe('scatter');
  });

  it('does not keep it from hearing that its hunt is over', () => {
    const scene = stage({ behaviours: [counting()] });
    scene.guard(2, 2);
    scene.squad.report({ position: at(9, 2) });
    run(scene, 0.2);
    scene.squad.callOff();
    run(scene, 0.1);
    expect(scene.announced.map(({ detail }) => detail)).toEqual([undefined, 'was called off']);
  });
});

it('a member who stops short of a goal behind a wall stands, as its order says', () => {
  const scene = stage({ blocks: [block(10, 0, 10.2, 9)] });
  const guard = scene.guard(9, 2);
  scene.squad.assign(guard, { goal: at(11, 2), within: 3, wait: 9 });
  run(scene, 3);
  expect(distance(guard.position, at(9, 2, 1))).toBeLessThan(0.01);
});
