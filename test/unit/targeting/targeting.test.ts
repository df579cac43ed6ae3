import { describe, expect, it } from 'vitest';
import { at, BEHIND, ORIGIN, stage } from '../world/stage.js';

describe('memory', () => {
  it.each([10, 30, 60, 144])('runs out one span after the last sighting at %i Hz, and starts again', (rate) => {
    const { guard, thief, log, run } = stage({ memory: { span: 5 } });
    run(1, rate);
    thief.place(BEHIND);
    run(9, rate);
    expect(log.of('forgotten').map(({ time }) => time)).toEqual([expect.closeTo(6, 6)]);
    expect([guard.target, guard.recall(thief), guard.known]).toEqual([undefined, undefined, []]);
    thief.place(at(0, 0, 5));
    run(1, rate);
    expect(log.of('spotted')).toHaveLength(2);
  });

  it('holds the last seen place and velocity, never the true ones', () => {
    const { guard, thief, seesAt } = stage();
    seesAt(at(-0.5, 0, 5));
    seesAt(at(0, 0, 5));
    seesAt(at(9, 0, 5));
    expect(guard.recall(thief)).toEqual({
      position: at(0, 0, 5),
      velocity: at(5, 0, 0),
      time: 0.2,
      source: 'sight',
      hops: 0,
    });
  });

  it('does not take a teleport for speed', () => {
    const { guard, thief, run } = stage();
    thief.teleport(at(0, 0, 20));
    run(0.1);
    expect(guard.recall(thief).velocity).toEqual(ORIGIN);
  });

  it('follows a change of span, and keeps the seen whatever the span', () => {
    const { guard, thief, run } = stage({ memory: { span: 0 } });
    run(1);
    guard.configure({ memory: { span: Infinity } });
    thief.place(BEHIND);
    run(50);
    expect(guard.target).toBe(thief);
    guard.configure({ memory: { span: 5 } });
    run(0.1);
    expect(guard.target).toBeUndefined();
  });

  it('can be given and cleared by hand', () => {
    const { guard, thief, log } = stage();
    guard.remember(thief, { position: at(1, 2, 3), source: 'footprint' });
    expect(guard.recall(guard.target)).toMatchObject({ position: at(1, 2, 3), source: 'footprint' });
    guard.forget(thief);
    expect(guard.recall(guard.target)).toBeUndefined();
    expect(log.map(({ name }) => name)).toEqual(['targetChanged', 'forgotten', 'targetChanged']);
  });
});

describe('the target', () => {
  const twoFoes = (options) => {
    const scene = stage(options, { position: at(0, 0, 10) });
    return { ...scene, rival: scene.world.add({ team: 'thieves', position: at(0, 0, 10.1) }) };
  };

  it('does not dither', () => {
    const { guard, thief, rival, log, run } = twoFoes();
    for (let i = 0; i < 20; i++) {
      thief.place(at(0, 0, i % 2 ? 10.1 : 10));
      rival.place(at(0, 0, i % 2 ? 10 : 10.1));
      run(0.1);
    }
    expect(log.of('targetChanged')).toHaveLength(1);
    rival.place(at(0, 0, 5));
    run(1);
    expect(log.of('targetChanged').slice(1)).toMatchObject([{ target: rival, previous: thief }]);
    expect(guard.target).toBe(rival);
  });

  it.each([2, 3, 5])('stays put long enough to be faced, while %i unseen towers hit in turn', (count) => {
    const { world, guard, log, run } = stage({ sight: null });
    const towers = Array.from({ length: count }, (_, i) => world.add({ team: 'towers', position: at(9 * i, 0, -20) }));
    for (let shot = 0; shot < 30; shot++) {
      world.hit({ victim: guard, attacker: towers[shot % count] });
      run(1 / 3, 30);
    }
    expect(log.of('targetChanged')).toHaveLength(2);
    for (let shot = 0; shot < 9; shot++) {
      world.hit({ victim: guard, attacker: towers[0] });
      run(1 / 3, 30);
    }
    expect(guard.target).toBe(towers[0]);
  });

  it('is someone seen before someone remembered, and then the freshest news', () => {
    const { world, guard, thief, rival, run } = twoFoes();
    run(0.1);
    thief.place(BEHIND);
    run(0.8);
    expect(guard.target).toBe(rival);
    rival.place(BEHIND);
    run(1);
    world.hit({ victim: guard, attacker: thief });
    expect(guard.target).toBe(thief);
  });

  it('is dropped at once by everyone when it is removed', () => {
    const { world, guard, thief, run } = stage();
    const second = world.add({ team: 'guards', position: ORIGIN, sight: {} });
    run(0.1);
    world.remove(thief);
    expect([guard.target, second.target]).toEqual([undefined, undefined]);
  });

  it('follows a score of your own, which can rule foes out', () => {
    const { guard, rival, run } = twoFoes({ targeting: { margin: 0, score: ({ distance }) => distance } });
    run(0.1);
    expect(guard.target).toBe(rival);
    guard.configure({ targeting: { score: () => -Infinity } });
    run(0.1);
    expect(guard.target).toBeUndefined();
  });

  it('can be set, as a fresh memory that holds until it is forgotten or handed back', () => {
    const { guard, thief, rival, run } = twoFoes();
    rival.place(BEHIND);
    run(1);
    guard.target = rival;
    expect(guard.recall(rival)).toMatchObject({ position: BEHIND, source: 'order', time: expect.closeTo(1) });
    run(9.9);
    expect(guard.target).toBe(rival);
    run(0.1);
    expect(guard.target).toBe(thief);
    guard.target = rival;
    guard.target = undefined;
    expect(guard.target).toBe(thief);
  });
});

describe('teams', () => {
  it('govern every sense, one way or both', () => {
    const senses = { sight: { fov: 360 }, proximity: { range: 9 }, hearing: {} };
    const { world, guard, thief, log, run } = stage(senses, senses);
    world.teams.set('guards', 'thieves', 'neutral', { mutual: false });
    for (const maker of [guard, thief]) world.sound({ position: ORIGIN, maker });
    run(0.1);
    expect(log.map(({ agent, name }) => agent === thief && name)).toEqual([
      'spotted',
      'targetChanged',
      'heard',
      'entered',
    ]);
    expect(world.teams.get('thieves', 'guards')).toBe('foe');
  });

  it('let a sensor ask for allies, who never become the target', () => {
    const { guard, thief, run } = stage({ sight: { detects: ['friend', 'foe'] } }, { team: 'guards' });
    run(0.1);
    expect([guard.visible, guard.target]).toEqual([[thief], undefined]);
  });

  it.each(['truce', 'defection'])('drop a remembered target after a %s', (how) => {
    const { world, guard, thief, run } = stage();
    run(0.1);
    thief.place(BEHIND);
    run(1);
    if (how === 'truce') world.teams.set('thieves', 'guards', 'friend');
    else thief.configure({ team: 'guards' });
    run(0.1);
    expect(guard.target).toBeUndefined();
  });

  it('allow a free-for-all', () => {
    const { world, seesAt } = stage({}, { team: 'guards' });
    expect(seesAt()).toBe(false);
    world.teams.set('guards', 'guards', 'foe');
    expect(seesAt()).toBe(true);
    expect(world.get(1).visible).toHaveLength(1);
  });
});
