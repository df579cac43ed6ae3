import { describe, expect, it } from 'vitest';
import { at, BEHIND, ORIGIN, stage, wallAt } from '../world/stage.js';

describe('proximity', () => {
  it('notices a foe close behind, and tells who entered and left', () => {
    const { guard, thief, log, run } = stage({ proximity: { range: 2 } }, { position: at(0, 0, -1.5) });
    run(1);
    expect([guard.sees(thief), guard.nearby, guard.target]).toEqual([false, [thief], thief]);
    expect(guard.recall(thief)).toMatchObject({ source: 'proximity', time: expect.closeTo(1) });
    thief.place(at(0, 0, -3));
    run(1);
    expect(log.map(({ name }) => name)).toEqual(['entered', 'targetChanged', 'left']);
    expect(guard.recall(thief).position).toEqual(at(0, 0, -1.5));
  });

  it('feels through walls with layers of 0, and lets go when switched off', () => {
    const { world, guard, thief, log, run } = stage({ proximity: { range: 9, layers: 0 } });
    world.obstacles.addBox(wallAt(2));
    run(0.1);
    expect(guard.nearby).toEqual([thief]);
    guard.configure({ proximity: { layers: 1 } });
    run(0.1);
    expect(guard.nearby).toEqual([]);
    guard.configure({ proximity: { layers: 0 } });
    run(0.1);
    guard.configure({ proximity: { enabled: false } });
    expect([guard.nearby, log.of('left').length]).toEqual([[], 2]);
  });
});

describe('hits', () => {
  it('from afar give a memory of the spot, no sighting and no tracking', () => {
    const { world, guard, thief, log, run } = stage({ sight: { range: 10 } }, { position: at(0, 0, -30) });
    world.hit({ victim: guard, attacker: thief });
    expect(log[0]).toMatchObject({ name: 'hit', attacker: thief, direction: at(0, 0, -1), distance: 30 });
    expect(guard.target).toBe(thief);
    thief.place(at(9, 0, -30));
    run(1);
    expect(guard.recall(thief)).toEqual({ position: at(0, 0, -30), velocity: ORIGIN, time: 0, source: 'hit', hops: 0 });
    expect([guard.sees(thief), log.of('spotted')]).toEqual([false, []]);
  });

  it('give no target when they come from an ally, nobody or the dead, and nothing when switched off', () => {
    const { world, guard, thief, log } = stage();
    world.hit({ victim: guard, attacker: world.add({ team: 'guards', position: BEHIND }) });
    world.hit({ victim: guard, position: at(1, 0, 0) });
    world.remove(thief);
    world.hit({ victim: guard, attacker: thief });
    guard.configure({ hits: { enabled: false } });
    world.hit({ victim: guard, position: at(1, 0, 0) });
    expect(log.map(({ name }) => name)).toEqual(['hit', 'hit', 'hit']);
  });
});

describe('hearing', () => {
  const hears = ({ world, log }, sound) => {
    log.length = 0;
    world.sound(sound);
    world.step(0.1);
    return log.of('heard').length === 1;
  };

  it('reaches by range times loudness, less through walls', () => {
    const scene = stage({ hearing: { range: 10 } });
    expect(hears(scene, { position: at(0, 0, 10) })).toBe(true);
    expect(hears(scene, { position: at(0, 0, 11) })).toBe(false);
    expect(hears(scene, { position: at(0, 0, 11), loudness: 1.2 })).toBe(true);
    const wall = scene.world.obstacles.addBox(wallAt(2));
    expect(hears(scene, { position: at(0, 0, 6) })).toBe(false);
    expect(hears(scene, { position: at(0, 0, 4) })).toBe(true);
    wall.update({ passesSound: 0 });
    expect(hears(scene, { position: at(0, 0, 4), loudness: 99 })).toBe(false);
  });

  it("gives the sound's place, never its maker's", () => {
    const scene = stage({ hearing: {} }, { position: BEHIND });
    hears(scene, { position: at(5, 0, 0), maker: scene.thief, tag: 'stone' });
    expect(scene.guard.recall(scene.thief)).toMatchObject({ position: at(5, 0, 0), velocity: ORIGIN, source: 'sound' });
  });

  it('gives a noise but no target for a sound with no maker, keeping the loudest, for the memory span', () => {
    const { world, guard, run } = stage({ hearing: {}, memory: { span: 2 } }, { position: BEHIND });
    for (const x of [10, 5, 15]) world.sound({ position: at(x, 0, 0), tag: `at ${x}` });
    run(1);
    expect(guard.noise).toEqual({ position: at(5, 0, 0), volume: 0.75, tag: 'at 5', time: 0.1 });
    expect(guard.target).toBeUndefined();
    run(1.1);
    expect(guard.noise).toBeUndefined();
  });

  it('ignores its own sounds, and by default those of allies', () => {
    const scene = stage({ hearing: {} });
    const ally = scene.world.add({ team: 'guards', position: at(1, 0, 0) });
    expect(hears(scene, { position: ORIGIN, maker: ally })).toBe(false);
    scene.guard.configure({ hearing: { detects: ['friend'] } });
    expect(hears(scene, { position: ORIGIN, maker: ally })).toBe(true);
    expect(hears(scene, { position: ORIGIN, maker: scene.guard })).toBe(false);
  });
});

describe("the user's own sensors", () => {
  it('run cheapest first, at their own rate, sparing the costly for those already found', () => {
    const calls = [];
    const sensor = (source, cost, answer, interval = 0) => ({
      ...{ source, cost, interval, range: 9 },
      detect: () => calls.push(source) && answer,
    });
    const sensors = [sensor('radar', 9, true), sensor('smell', 2, at(1, 1, 1), 0.2), sensor('magic', 1, false)];
    const { guard, thief, run } = stage({ sight: null, sensors });
    run(0.1);
    expect(guard.recall(thief)).toMatchObject({ source: 'smell', position: at(1, 1, 1) });
    run(0.1);
    expect(guard.recall(thief)).toMatchObject({ source: 'radar', position: at(0, 0, 5) });
    expect(calls).toEqual(['magic', 'smell', 'magic', 'radar']);
  });

  it('cannot change the world from inside a step', () => {
    const { world, guard, thief } = stage({ sight: null });
    guard.configure({ sensors: [{ source: 'smell', range: 9, detect: () => world.remove(thief) }] });
    expect(() => world.step(0.1)).toThrow('cannot change');
    guard.configure({ sensors: [] });
    world.step(0.1);
    expect(thief.removed).toBe(false);
  });
});

describe('explain', () => {
  const reasonsOf = (guard, other) => guard.explain(other).sensors.map(({ source, reason }) => `${source} ${reason}`);

  it('says what each sensor makes of someone, without asking it', () => {
    let [asked, answer] = [0, false];
    const smell = { source: 'smell', range: 12, detect: () => ++asked && answer };
    const radar = { source: 'radar', range: 20, cost: 2, detect: () => false };
    const { world, guard, thief, run } = stage({ sensors: [radar, smell] }, { position: at(0, 0, -15) });
    expect(guard.explain(thief).sensors.map(({ text }) => text)).toEqual([
      'By smell: 15 m away, and it ends at 12 m.',
      'By radar: not asked yet.',
    ]);
    thief.place(at(0, 0, -5));
    answer = { strength: 1 };
    run(0.5);
    expect(guard.explain(thief).sensors[0].text).toBe(
      'By smell: not detected at its last check, and the meter is at 50%.',
    );
    run(0.6);
    expect(reasonsOf(guard, thief)).toEqual(['smell detected', 'radar skipped']);
    expect(asked).toBe(11);
    expect(reasonsOf(guard, world.add({ team: 'guards', position: ORIGIN }))).toEqual([
      'smell ignored',
      'radar ignored',
    ]);
    expect(thief.explain(guard).sensors).toBeUndefined();
  });

  it('tries the proximity sensor from where they stand now', () => {
    const { world, guard, thief } = stage({ proximity: { range: 6, layers: 1 } });
    expect(reasonsOf(guard, thief)).toEqual(['proximity detected']);
    world.obstacles.addBox(wallAt(2));
    expect(reasonsOf(guard, thief)).toEqual(['proximity blocked']);
    guard.configure({ proximity: { enabled: false } });
    expect(reasonsOf(guard, thief)).toEqual(['proximity switched-off']);
  });
});
