import { describe, expect, it } from 'vitest';
import { at, BEHIND, ORIGIN, stage, wallAt } from '../world/stage.js';

/** A guard with a thief behind its back, and an ally to alert. `hear` plays a sound of the thief's at a volume. */
function listening(hearing, more = {}) {
  const scene = stage({ hearing: { range: 20, ...hearing }, communicator: {}, ...more }, { position: BEHIND });
  const { world, thief } = scene;
  const ally = world.add({ team: 'guards', position: at(3, 0, 0) });
  const make = (volume, sound) => world.sound({ position: at(0, 0, 20 * (volume - 1)), maker: thief, ...sound });
  const hear = (volume, sound, seconds = 0.1) => {
    make(volume, sound);
    world.step(seconds);
  };
  return { ...scene, ally, make, hear };
}

describe('with a noticeVolume', () => {
  it('the faintest step gives a noise, but no memory, target or alert', () => {
    const { guard, thief, ally, log, run, hear } = listening({ noticeVolume: 0.5 });
    hear(0.005);
    run(1);
    expect(guard.noise.volume).toBeCloseTo(0.005);
    expect([guard.recall(thief), guard.target, ally.target]).toEqual([undefined, undefined, undefined]);
    expect(log.map(({ name }) => name)).toEqual(['heard']);
  });

  it('a faint sound makes a guard wonder, and then calm down', () => {
    const { guard, thief, log, run, hear } = listening({ noticeVolume: 0.5 });
    hear(0.25);
    expect(guard.suspicion).toEqual({ target: thief, awareness: 0.5, position: at(0, 0, -15) });
    run(2.1);
    expect(log.map(({ name }) => name).sort()).toEqual(['calmed', 'heard', 'suspicious']);
  });

  it.each([[[0.5]], [[0.2, 0.2, 0.2]]])('sounds of volume %j give a target and an alert', (volumes) => {
    const { guard, thief, ally, run, hear } = listening({ noticeVolume: 0.5 });
    for (const volume of volumes) {
      expect(guard.target).toBeUndefined();
      hear(volume);
    }
    run(0.5);
    expect([guard.recall(thief).source, guard.target, ally.target]).toEqual(['sound', thief, thief]);
  });

  it.each([{}, { sight: null }, { sight: { interval: 0.3 } }])(
    'sounds far apart in time never add up, with %j',
    (more) => {
      const { guard, run, hear } = listening({ noticeVolume: 0.5 }, more);
      for (let i = 0; i < 5; i++) {
        hear(0.3);
        run(3);
      }
      expect([guard.target, guard.suspicion]).toEqual([undefined, undefined]);
    },
  );

  it('what was heard is spotted sooner', () => {
    const { thief, log, run, hear } = listening({ noticeVolume: 0.5 }, { sight: { noticeTime: 2 } });
    hear(0.375);
    thief.place(at(0, 0, 5));
    run(2);
    expect(log.of('spotted')[0].time).toBeCloseTo(0.6);
  });
});

describe('a noise', () => {
  it('of higher rank holds for holdTime, and among equally loud ones the later wins', () => {
    const { guard, log, run, hear } = listening({ holdTime: 1 });
    const tagAfter = (tag, rank) => {
      hear(0.5, { tag, rank });
      return guard.noise.tag;
    };
    expect([tagAfter('shot', 2), tagAfter('step'), tagAfter('second shot', 2)]).toEqual([
      'shot',
      'shot',
      'second shot',
    ]);
    expect(log.of('heard')).toHaveLength(3);
    run(0.8);
    expect([tagAfter('step'), tagAfter('step')]).toEqual(['second shot', 'step']);
  });

  it.each([1, -1])('goes by rank and then by volume within one step, in order %i', (order) => {
    const { guard, make, run } = listening();
    const sounds = [
      [0.9, { tag: 'step' }],
      [0.2, { tag: 'near shot', rank: 1 }],
      [0.1, { tag: 'far shot', rank: 1 }],
    ];
    for (const sound of order > 0 ? sounds : sounds.reverse()) make(...sound);
    run(0.1);
    expect(guard.noise.tag).toBe('near shot');
  });

  it('gives way to any later one with a fadeTime of 0, even after a step of no time', () => {
    const { guard, hear } = listening({ fadeTime: 0 });
    hear(0.9, { tag: 'older' });
    hear(0.1, { tag: 'newer' }, 0);
    expect(guard.noise.tag).toBe('newer');
  });

  it.each([0.9, 0.1])('of volume %d is placed within its share of the distance, on its storey', (volume) => {
    const { guard, thief, hear } = listening({ blur: 0.25, noticeVolume: 0 });
    const away = 20 * (1 - volume);
    const errors = Array.from({ length: 100 }, () => {
      hear(volume);
      const { position } = guard.noise;
      expect([position.y, guard.recall(thief).position]).toEqual([0, position]);
      return Math.hypot(position.x, position.z + away) / away;
    });
    expect(Math.max(...errors)).toBeLessThanOrEqual(0.25);
    expect(errors.filter((error) => error > 0.125).length).toBeGreaterThan(60);
  });
});

describe("a sensor of one's own", () => {
  const smelling = (detect, interval = 0) =>
    stage({ sight: null, sensors: [{ source: 'smell', range: 9, interval, detect }] });

  it.each([
    [10, 0],
    [60, 0],
    [60, 0.5],
  ])('fills the meter by its strength, at %i Hz with an interval of %d', (rate, interval) => {
    const { guard, thief, run } = smelling(() => ({ strength: 0.5, position: at(1, 0, 1) }), interval);
    run(1.5, rate);
    expect([guard.suspicion.position, guard.target]).toEqual([at(1, 0, 1), undefined]);
    run(0.6, rate);
    expect(guard.recall(thief)).toMatchObject({ source: 'smell', position: at(1, 0, 1) });
  });

  it('that throws costs nobody a memory in the next step', () => {
    let calls = 0;
    const { world, guard, thief } = smelling(() => {
      if (++calls === 2) throw new Error('no nose');
      return true;
    });
    const other = world.add({ team: 'thieves', position: at(0, 0, 6) });
    expect(() => world.step(1)).toThrow('no nose');
    world.step(1);
    expect([guard.recall(thief).time, guard.recall(other).time]).toEqual([2, 2]);
  });
});

describe("a suspicion's position", () => {
  it('is where the thief last showed, until a sound gives a newer one', () => {
    const { world, guard, thief, log, seesAt } = stage({
      sight: { noticeTime: 1, suspiciousAt: 0.05 },
      hearing: { noticeVolume: 1 },
    });
    seesAt(at(0, 0, 5));
    expect(log.of('suspicious')[0].position).toEqual(at(0, 0, 5));
    seesAt(at(0, 0, 6));
    thief.place(at(0, 0, 7));
    expect(guard.suspicion.position).toEqual(at(0, 0, 6));
    seesAt(BEHIND);
    expect(guard.suspicion.position).toEqual(at(0, 0, 6));
    world.sound({ position: at(9, 0, 9), maker: thief, loudness: 0.8 });
    seesAt(at(0, 0, 8));
    expect(guard.suspicion.position).toEqual(at(9, 0, 9));
    seesAt(BEHIND);
    expect(guard.suspicion.position).toEqual(at(9, 0, 9));
  });

  it('is that of the last look, even if that was the first at an interval', () => {
    const { guard, thief, run, seesAt } = stage({ sight: { noticeTime: 0.1 } });
    run(1);
    guard.configure({ sight: { interval: 0.2 } });
    seesAt(at(0, 0, 6));
    thief.place(BEHIND);
    run(0.2);
    expect(guard.suspicion.position).toEqual(at(0, 0, 6));
  });
});

it('names a thief as its suspicion before an ally whose meter is fuller', () => {
  const sight = { detects: ['friend', 'foe'], noticeTime: 2 };
  const { world, guard, thief, run } = stage({ sight }, { position: at(3, 0, 16) });
  const ally = world.add({ team: 'guards', position: at(0, 0, 3) });
  run(1);
  expect(guard.awareness(ally)).toBeGreaterThan(guard.awareness(thief));
  expect(guard.suspicion.target).toBe(thief);
});

it('explains what would come of a sound, and blames only what muffles it', () => {
  const { world, guard, thief } = stage({ hearing: { range: 20, noticeVolume: 0.6 } });
  const explainAt = (z) => {
    thief.place(at(0, 0, z));
    const { reason, text } = guard.explain(thief).hearing;
    return `${reason}. ${text}`;
  };
  world.obstacles.addBox(wallAt(2, { passesSound: 1, data: 'the curtain' }));
  world.obstacles.addBox(wallAt(6, { data: 'the wall' }));
  expect([5, 8, 12, 20.01].map(explainAt)).toEqual([
    'heard. Heard at 75%.',
    'faint. Faint: heard at 20% through the wall, which fills 33% of the meter.',
    'muffled. Muffled: 12 m away, and through the wall it carries 10 m.',
    'out-of-range. Too far to hear: 20.01 m away, and hearing ends at 20 m.',
  ]);
  expect(guard.explain(world.add({ team: 'guards', position: ORIGIN })).hearing.reason).toBe('ignored');
});
