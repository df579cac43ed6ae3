import { bodyPoints } from '@packhunt/core';
import { describe, expect, it } from 'vitest';
import { at, BEHIND, ORIGIN, stage } from '../world/stage.js';

const LONG_AND_WIDE = { range: 40, fov: 30, zones: [{ range: 6, fov: 200 }] };

describe('view zones', () => {
  it.each([
    [at(0, 0, 39), 'seen', [0]],
    [at(5, 0, 0), 'seen', [1]],
    [at(0, 0, 5), 'seen', [0, 1]],
    [at(7, 0, 0), 'out-of-view', []],
    [at(0, 0, -3), 'out-of-view', []],
    [at(0, 0, 41), 'out-of-range', []],
  ])('find %j %s', (place, reason, zones) => {
    const { guard, thief, seesAt } = stage({ sight: LONG_AND_WIDE });
    expect([seesAt(place), guard.canSee(place)]).toEqual([reason === 'seen', reason === 'seen']);
    expect(guard.explain(thief)).toMatchObject({ reason, zones });
  });

  it('may reach farther than the main cone', () => {
    const { seesAt } = stage({ sight: { range: 5, zones: [{ range: 90, fov: 10 }] } });
    expect([at(0, 0, 89), at(20, 0, 60)].map((place) => seesAt(place))).toEqual([true, false]);
  });

  it('each notice at their own speed, and the quickest counts', () => {
    const zones = [{ range: 10, fov: 200, noticeTime: 0.5 }, { range: 2, noticeTime: 0 }, { range: 100 }];
    const spottedAt = (z) => {
      const { log, run } = stage({ sight: { range: 40, noticeTime: 2, zones } }, { position: at(0, 0, z) });
      run(3);
      return log.of('spotted')[0].time;
    };
    expect([1, 5, 15, 50].map(spottedAt)).toEqual([0.1, 0.5, 2, 2].map((time) => expect.closeTo(time)));
  });

  it('hand a target from one to the next with no event', () => {
    const { log, seesAt } = stage({ sight: LONG_AND_WIDE });
    for (const place of [at(0, 0, 20), at(5, 0, 0), at(0, 0, 20)]) seesAt(place);
    expect(log.map(({ name }) => name)).toEqual(['spotted', 'targetChanged']);
  });
});

it('notices a moving target sooner, by motionGain', () => {
  const meter = (motionGain, speed) => {
    const { guard, thief, run } = stage({ sight: { noticeTime: 4, motionGain } });
    thief.place(thief.position, undefined, at(speed, 0, 0));
    run(1);
    return guard.awareness(thief);
  };
  expect([meter(0, 4), meter(0.5, 0), meter(0.5, 4)]).toEqual([0.25, 0.25, 0.75].map((level) => expect.closeTo(level)));
});

it('names motion when it quickens the meter', () => {
  const { guard, thief } = stage({ sight: { noticeTime: 4, motionGain: 0.5 } });
  expect(guard.explain(thief).text).not.toContain('motion');
  thief.place(thief.position, undefined, at(4, 0, 0));
  expect(guard.explain(thief).text).toContain('Its motion quickens that by 200%.');
});

describe('body points', () => {
  it('are made from a size, within its outline', () => {
    const heights = (size) => bodyPoints(size).map(({ y }) => Math.round(100 * y));
    expect(heights({ height: 2 })).toEqual([-70, 20, 90]);
    expect(heights({ height: 2, origin: 'feet' })).toEqual([30, 120, 190]);
    expect(bodyPoints({ height: 2, width: 1 }).map(({ x }) => x)).toEqual([0, 0, 0, -0.4, 0.4]);
  });

  const body = { points: [0.2, 0.9, 1.7].map((y) => at(0, y, 0)) };
  const eye = at(0, 1.7, 0);

  it.each([{ fov: 120, verticalFov: 60 }, { fov: 40 }, { fov: 1, range: 0.1, zones: [{ range: 9, fov: 30 }] }])(
    'keep someone in view right up to the eye, with %j',
    (sight) => {
      const { seesAt } = stage({ sight: { eye, ...sight } }, { body });
      for (const z of [8, 2.5, 1, 0.2]) expect(seesAt(at(0, 0, z)), `at ${z}`).toBe(true);
      expect(seesAt(at(0, 0, -1))).toBe(false);
    },
  );

  it('keep someone in range whose centre is not, and a centre does the same for its points', () => {
    const ahead = stage({ sight: { range: 10 } }, { body: { points: [at(0, 0, -3)] } });
    expect([12.9, 13.1].map((z) => ahead.seesAt(at(0, 0, z)))).toEqual([true, false]);
    const beyond = stage({ sight: { range: 10 } }, { body: { points: [at(0, 0, 3)] } });
    expect([9.9, 10.1].map((z) => beyond.seesAt(at(0, 0, z)))).toEqual([true, false]);
  });

  it.each([1, 3, 5, 7, 64])('that number %i are exposed enough at exactly minExposure', (count) => {
    const points = Array.from({ length: count }, (_, i) => at(0, i / 64, 0));
    for (const passes of [0.1, 0.3, 0.35, 0.7, 0.9]) {
      const { world, guard, thief, seesAt } = stage({ sight: { minExposure: passes } }, { body: { points } });
      const glass = world.obstacles.addBox({ center: at(0, 0, 2), size: at(9, 9, 0.1), passes });
      expect(seesAt()).toBe(true);
      glass.update({ passes: passes - 1e-4 });
      expect(seesAt()).toBe(false);
      expect(guard.explain(thief).text).not.toMatch(/ (\S+) exposed, and it takes \1\./);
    }
  });
});

describe('loseTime', () => {
  function walkPastFence(loseTime, rate) {
    const { world, thief, log } = stage({ sight: { loseTime } }, { position: at(-6, 0, 10) });
    for (let x = -4; x < 4; x += 0.2) world.obstacles.addBox({ center: at(x, 0, 5), size: at(0.1, 2, 0.02) });
    for (let i = 0; i < 8 * rate; i++) {
      thief.place(at(-6 + (1.5 * i) / rate, 0, 10));
      world.step(1 / rate);
    }
    return log.of('spotted').length;
  }

  it.each([30, 144])('makes one sighting of a walk behind a picket fence, at %i Hz', (rate) => {
    expect(walkPastFence(0, rate)).toBeGreaterThan(25);
    expect(walkPastFence(0.4, rate)).toBe(1);
  });

  it.each([0, 0.2])('keeps the last true glimpse, and ends on time, with an interval of %d', (interval) => {
    const { guard, thief, log, run } = stage({ sight: { loseTime: 0.6, interval } });
    run(0.1);
    thief.place(BEHIND);
    run(0.5);
    expect(guard.visible).toEqual([thief]);
    expect(guard.recall(thief)).toMatchObject({ position: at(0, 0, 5), velocity: ORIGIN, time: 0.1 });
    expect(guard.explain(thief)).toMatchObject({ seen: true, reason: 'losing' });
    run(0.5);
    expect(log.of('lost').map(({ time }) => time)).toEqual([expect.closeTo(0.7)]);
  });

  it('does not hold on to someone removed, or for one who is blinded', () => {
    const ends = [
      ({ world, thief }) => world.remove(thief),
      ({ guard }) => guard.configure({ sight: { enabled: false } }),
    ];
    for (const end of ends) {
      const scene = stage({ sight: { loseTime: 9 } });
      scene.run(0.1);
      end(scene);
      scene.run(0.1);
      expect(scene.log.of('lost')).toHaveLength(1);
    }
  });
});
