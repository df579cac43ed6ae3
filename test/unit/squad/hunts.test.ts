import { distance } from '@packhunt/core/math';
import { describe, expect, it } from 'vitest';
import { AWAY, at, block, glimpse, run, stage } from './stage.js';

const sizesOf = ({ squad }) => squad.hunts.map(({ foe, size }) => [foe, size]);

describe("a squad's hunts", () => {
  it('are one for each foe, and nobody drops its own for another', () => {
    const scene = stage({ width: 100, callRange: Infinity });
    const [west, east] = [scene.guard(3, 6), scene.guard(90, 6)];
    const thieves = [scene.thief(at(9, 6, 1)), scene.thief(at(97, 6, 1))];
    run(scene, 0.2);
    thieves[0].teleport(AWAY);
    run(scene, 4);
    expect([scene.stateOf(west), scene.stateOf(east), west.position.x < 25]).toEqual(['search', 'chase', true]);
    scene.squad.callOff(thieves[0]);
    run(scene, 0.1);
    expect(sizesOf(scene).map(([foe]) => foe)).toEqual([thieves[1].id]);
  });

  it('split when a second foe turns up', () => {
    const scene = stage();
    const guards = [3, 5, 7, 9].map((z, i) => scene.guard(3, z, i ? { sight: { range: 1 } } : {}));
    const [first, second] = [scene.thief(), scene.thief()];
    glimpse(scene, first, at(11, 3, 1));
    run(scene, 1.5);
    expect(sizesOf(scene)).toEqual([[first.id, 4]]);
    const { position, forward } = guards[0];
    second.teleport(at(position.x + 3 * forward.x, position.z + 3 * forward.z, 1));
    run(scene, 0.3);
    expect(sizesOf(scene)).toEqual([
      [first.id, 2],
      [second.id, 2],
    ]);
  });

  it('start from a report, and merge when the foe turns out to be one', () => {
    const scene = stage({ width: 60, callRange: 0 });
    const [near, far] = [scene.guard(20, 6), scene.guard(50, 6)];
    const thief = scene.thief();
    glimpse(scene, thief, at(55, 6, 1));
    scene.squad.report({ position: at(28, 6) }, { range: 10 });
    run(scene, 0.5);
    expect([sizesOf(scene), scene.storyOf(near)]).toEqual([
      [
        [thief.id, 1],
        [undefined, 1],
      ],
      ['search: was told of the target'],
    ]);
    thief.teleport(at(28, 6, 1));
    run(scene, 1);
    expect(scene.squad.hunts).toMatchObject([{ foe: thief.id, hunters: [near, far] }]);
  });

  it('call along the floor, from one guard to the next', () => {
    const scene = stage({ width: 70, depth: 30, blocks: [block(0, 5, 60, 6)] });
    const guards = [scene.guard(3, 3), scene.guard(25, 3), scene.guard(47, 3), scene.guard(3, 8)];
    const joinedAt = guards.map(() => undefined);
    scene.thief(at(8, 3, 1));
    run(scene, 2, (step) => {
      for (const [i, guard] of guards.entries()) if (scene.stateOf(guard) !== 'patrol') joinedAt[i] ??= step;
    });
    expect(joinedAt).toEqual([1, 1, expect.toSatisfy((step) => step >= 6), undefined]);
  });

  it('pass a call down a long line, however many hunt already', () => {
    const scene = stage({ width: 70, depth: 2, crowd: undefined, callRange: 3.5, behaviours: ['patrol'] });
    for (let x = 1; x < 70; x++) scene.guard(x, 1, { sight: null });
    scene.squad.report({ position: at(1, 1) }, { range: 50 });
    run(scene, 20);
    expect(scene.squad.hunts[0].size).toBe(69);
  });

  it('start when a witness comes with news that is older than a guard remembers', () => {
    const scene = stage();
    const guard = scene.guard(28, 6);
    const witness = scene.person(2, 6, { memory: { span: 30 }, communicator: { range: 4, interval: 0.5 } });
    glimpse(scene, scene.thief(), at(7, 6, 1));
    run(scene, 11);
    witness.teleport(at(26, 8, 1));
    run(scene, 1.5);
    expect(scene.storyOf(guard)).toEqual(['search: was told of the target']);
    expect(witness.explain(guard).alert.reason).toBe('too-old');
  });

  it.each([
    [true, (gap) => gap < 6],
    [false, (gap) => gap > 20],
  ])('are kept up to date by a camera that is not of the squad, with sendsUpdates %s', (sendsUpdates, isRight) => {
    const scene = stage();
    scene.guard(2, 2, { sight: null }, { isFixed: true });
    scene.person(2, 6, { sight: { range: 40 }, communicator: { sendsUpdates } });
    const thief = scene.thief();
    run(scene, 9, (step) => thief.place(at(5 + 0.25 * step, 6, 1)));
    expect(distance(scene.squad.hunts[0].position, thief.position)).toSatisfy(isRight);
  });

  it('leave guards quicker to go and look, for a while', () => {
    const stareAfter = (seconds) => {
      const scene = stage({ calmTime: 10 });
      scene.guard(3, 3);
      scene.squad.raiseAlarm();
      run(scene, seconds);
      scene.world.sound({ position: at(9, 3, 1) });
      return run(scene, 2).filter(({ state }) => state === 'wonder').length;
    };
    expect([stareAfter(0) <= 6, stareAfter(11) >= 15]).toEqual([true, true]);
  });

  it.each([1, 0])('end with chasers short of a still thief, spread round it and seeing it, in light of %d', (light) => {
    const scene = stage();
    scene.world.lights.ambient = light;
    const sight = { range: 10, darkRange: 3, fov: 100, eye: { x: 0, y: 0.7, z: 0 } };
    const guards = [5, 6, 7].map((z) => scene.guard(3, z, { sight }));
    const thief = scene.thief(at(14, 6, 1));
    scene.squad.report({ position: thief.position }, { foe: thief });
    run(scene, 12);
    for (const guard of guards) {
      expect([scene.stateOf(guard), guard.sees(thief)]).toEqual(['chase', true]);
      expect(distance(guard.position, thief.position)).toBeCloseTo(0.9, 0.5);
      for (const other of guards)
        if (other !== guard) expect(distance(guard.position, other.position)).toBeGreaterThan(0.8);
    }
  });

  it('catch up with a thief who walks away', () => {
    const scene = stage({ width: 60 });
    const [guard, thief] = [scene.guard(3, 6), scene.thief(at(7, 6, 1))];
    run(scene, 12, (step) => thief.place(at(7 + 0.2 * step, 6, 1)));
    expect(distance(guard.position, thief.position)).toBeLessThan(1);
  });

  it('keep watch on a foe on a ledge', () => {
    const scene = stage({ blocks: [block(12, 3, 18, 9)] });
    const guard = scene.guard(4, 6, { sight: { range: 15 } });
    const thief = scene.thief(at(13, 6, 4));
    run(scene, 60);
    expect([scene.storyOf(guard), guard.sees(thief)]).toEqual([['watch: cannot get to the target'], true]);
  });

  it.each([
    [['guards'], 'chase'],
    [[], 'search'],
  ])('go to a door that the thief shuts, which %j may open', (openedBy, state) => {
    const door = block(15, 5, 15.2, 7, 3, { door: 'open', openedBy });
    const scene = stage({ width: 22, blocks: [door, block(15, 0, 15.2, 5), block(15, 7, 15.2, 12)] });
    const guards = [5, 6, 7].map((z) => scene.guard(3, z, { sight: { range: 15 } }));
    const thief = scene.thief(at(13, 6, 1));
    run(scene, 1, (step) => thief.place(at(13 + 0.35 * step, 6, 1)));
    scene.obstacles[0].update({ door: 'shut' });
    thief.teleport(at(20, 2, 1));
    run(scene, 14);
    expect(guards.map(scene.stateOf)).toEqual([state, state, state]);
    expect(Math.max(...guards.map(({ position }) => position.x))).toBeGreaterThan(13);
  });
});

describe('a guard', () => {
  it.each(['fixed', 'stuck'])('goes to a noise in place of a nearer one who is %s', (kind) => {
    const scene = stage();
    const nearest = scene.guard(8, 3, {}, { isFixed: kind === 'fixed' });
    if (kind === 'stuck') scene.crowd.pause(nearest);
    const walker = scene.guard(28, 3, { hearing: { range: 2 } });
    scene.world.sound({ position: at(11, 3, 1) });
    const goals = run(scene, 16).map(({ goal }) => goal);
    expect(scene.storyOf(walker)[0]).toBe('investigate: was asked to look');
    expect(goals.filter((_, i) => i % 2 === 1)).toContainEqual(at(11, 3));
    expect(scene.stateOf(nearest)).toBe('patrol');
  });

  it.each([0.6, 3])('looks into a noise on a counter %d m deep from its own side of a thin wall', (deep) => {
    const scene = stage({ blocks: [block(10, 0, 10.1, 10), block(10 - deep, 1, 10, 6, 0.9)] });
    const guard = scene.guard(3, 3);
    scene.world.sound({ position: at(9.75, 3, 1) });
    const goals = run(scene, 4).map(({ goal }) => goal.x);
    expect([scene.stateOf(guard), Math.max(...goals)]).toEqual([
      'investigate',
      expect.toSatisfy((x) => x > 6 && x < 10),
    ]);
  });

  it('drops where it cannot come back from only in a chase, and then says so', () => {
    const links = [{ from: at(7.5, 6, 2), to: at(9, 6), oneWay: true }];
    const scene = stage({ blocks: [block(0, 0, 8, 12, 2)], links, giveUpAfter: 1 });
    const guard = scene.guard(3, 6, { position: at(3, 6, 3), sight: { range: 20 } });
    scene.world.sound({ position: at(12, 6, 2.5) });
    run(scene, 14);
    expect([guard.position.y, scene.storyOf(guard)[1]]).toEqual([3, 'investigate: heard a noise']);
    const thief = scene.thief(at(18, 6, 1));
    run(scene, 5);
    thief.teleport(AWAY);
    run(scene, 15);
    expect([guard.position.y, scene.squad.orderFor(guard)]).toMatchObject([
      1,
      { state: 'return', reason: 'cannot get back' },
    ]);
  });

  it('waits at a stop, and faces its way', () => {
    const scene = stage();
    const guard = scene.guard(2, 2, {}, { patrol: [at(2, 2), { position: at(8, 2), wait: 4, facing: at(0, 1) }] });
    run(scene, 6.5);
    expect([guard.position.x, guard.forward.z, scene.squad.orderFor(guard).pace]).toEqual([
      expect.closeTo(8),
      expect.closeTo(1),
      0,
    ]);
    run(scene, 3);
    expect(guard.position.x).toBeLessThan(7);
  });

  it('lets a foe go at the edge of its territory', () => {
    const scene = stage({ width: 40 });
    const guard = scene.guard(4, 6, {}, { territory: { center: at(4, 6), radius: 10 } });
    const thief = scene.thief(at(9, 6, 1));
    let farthest = 0;
    run(scene, 20, (step) => {
      thief.place(at(Math.min(39, 9 + 0.25 * step), 6, 1));
      farthest = Math.max(farthest, guard.position.x);
    });
    expect(scene.storyOf(guard)).toEqual([
      'chase: sees the target',
      ...['watch', 'give-up', 'return'].map((state) => `${state}: lets the target go`),
      'patrol: keeps its post',
    ]);
    expect(farthest).toBeLessThan(14);
  });

  it('does a task, after a noise that comes first, and takes up its duty again', () => {
    const scene = stage({ blocks: [block(20, 0, 21, 12)] });
    const guard = scene.guard(2, 2);
    scene.squad.assign(guard, { goal: at(12, 2), within: 2, wait: 1, reason: 'lights a lamp' });
    run(scene, 25, (step) => step === 5 && scene.world.sound({ position: at(4, 4, 1) }));
    expect(scene.storyOf(guard).slice(2)).toEqual([
      'investigate: heard a noise',
      'task: lights a lamp',
      'return: has done its task',
      'patrol: keeps its post',
    ]);
    scene.squad.assign(guard, { goal: at(28, 2) });
    run(scene, 12);
    expect(scene.announced.map(({ what }) => what)).toEqual(['task-done', 'task-failed']);
  });
});
