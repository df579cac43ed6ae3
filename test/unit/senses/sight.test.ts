import { describe, expect, it } from 'vitest';
import { at, BEHIND, ORIGIN, stage, wallAt } from '../world/stage.js';

describe('bodies', () => {
  const gun = { center: at(0, 0, 0.8), size: at(0.2, 0.2, 0.4) };

  it("ignores the viewer's own body and gun, but not another's", () => {
    const { world, guard, seesAt } = stage({ body: { radius: 0.5 } });
    const box = world.obstacles.addBox({ ...gun, owner: guard });
    expect(seesAt()).toBe(true);
    box.update({ owner: world.add({ team: 'guards', position: BEHIND }) });
    expect(seesAt()).toBe(false);
    box.update({ owner: guard });
    expect(seesAt()).toBe(true);
  });

  it('sees a target at its body or shield, whichever comes first, whatever lies behind that', () => {
    const { world, guard, thief, seesAt } = stage({}, { body: { radius: 0.4, points: [at(0, 0, 0)] } });
    expect(guard.explain(thief).rays[0].hit).toMatchObject({ owner: thief, distance: expect.closeTo(4.6) });
    const shield = world.obstacles.addBox(wallAt(3, { owner: thief }));
    world.obstacles.addSphere({ center: at(0, 0, 4), radius: 0.2 });
    expect(seesAt()).toBe(true);
    expect(guard.explain(thief).rays[0].hit).toMatchObject({ obstacle: shield, distance: 2.5 });
    world.obstacles.remove(shield);
    expect(seesAt()).toBe(false);
  });

  it('is blocked by a bystander only while that has a body in the way', () => {
    const { world, guard, thief, seesAt } = stage();
    const bystander = world.add({ team: 'guards', position: at(0, -0.8, 2) });
    expect(seesAt()).toBe(true);
    bystander.configure({ body: { radius: 0.3, height: 2 } });
    expect(seesAt()).toBe(false);
    expect(guard.explain(thief).text).toBe('Blocked by agent 3, 1.7 m from the eye.');
    bystander.place(at(1, 0, 2));
    expect(seesAt()).toBe(true);
    bystander.place(at(0, 0, 2));
    expect(seesAt()).toBe(false);
    world.remove(bystander);
    expect(seesAt()).toBe(true);
  });

  it('measures the share of points that show over cover', () => {
    const points = [0.2, 0.9, 1.7].map((y) => at(0, y, 0));
    const { world, guard, thief, seesAt } = stage({ sight: { eye: at(0, 1.7, 0) } }, { body: { points } });
    world.obstacles.addBox({ center: at(0, 0.6, 9), size: at(9, 1.2, 0.1) });
    expect(seesAt(at(0, 0, 10))).toBe(true);
    expect(guard.explain(thief).exposure).toBeCloseTo(1 / 3);
    guard.configure({ sight: { minExposure: 0.5 } });
    expect(seesAt()).toBe(false);
  });

  it('hides someone in shadow', () => {
    const { guard, thief, seesAt } = stage({}, { visibility: 0.05 });
    expect(seesAt()).toBe(false);
    expect(guard.explain(thief).reason).toBe('too-faint');
    thief.configure({ visibility: 0.5 });
    expect(seesAt()).toBe(true);
  });
});

describe('the view', () => {
  it('has a vertical limit', () => {
    const { seesAt } = stage({ sight: { fov: 120, verticalFov: 60 } });
    expect([at(4, 0, 4), at(0, 4, 4), at(0, -4, 4), at(4, 3, 4)].map(seesAt)).toEqual([true, false, false, true]);
  });

  it.each([1, 45, 90, 180, 270, 359])('of %d° reaches its edge and no farther', (fov) => {
    const { seesAt } = stage({ sight: { fov }, forward: at(0, 0, 1e-200) });
    const toward = (degrees) => at(5 * Math.sin((degrees * Math.PI) / 180), 0, 5 * Math.cos((degrees * Math.PI) / 180));
    expect([fov / 2, -fov / 2, fov / 2 + 0.01].map(toward).map(seesAt)).toEqual([true, true, false]);
  });

  it('of 360° sees straight behind', () => {
    expect(stage({ sight: { fov: 360 }, forward: at(1, 2, 3) }).seesAt(at(-3, -6, -9))).toBe(true);
  });

  it('turns the eye with the body', () => {
    const { guard } = stage({ sight: { eye: at(0, 1, 2) }, forward: at(3, -1, 0) });
    expect(guard.eye).toEqual({ x: 2, y: 1, z: 0 });
  });

  it('heeds only the layers in its mask', () => {
    const { world, guard, seesAt } = stage({ sight: { layers: 0b01 } });
    world.obstacles.addBox(wallAt(2, { layers: 2 ** 31 }));
    expect(seesAt()).toBe(true);
    guard.configure({ sight: { layers: 1 << 31 } });
    expect(seesAt()).toBe(false);
  });
});

describe('range', () => {
  it('does not flicker inside the lose range', () => {
    const { log, seesAt } = stage({ sight: { range: 10, loseRange: 12 } });
    for (let i = 0; i < 20; i++) seesAt(at(0, 0, i % 2 ? 10.1 : 9.9));
    expect([log.of('spotted').length, log.of('lost').length]).toEqual([1, 0]);
    seesAt(at(0, 0, 12.1));
    seesAt(at(0, 0, 11));
    expect([log.of('spotted').length, log.of('lost').length]).toEqual([1, 1]);
  });

  it('takes the lose range along when it alone is changed', () => {
    const { guard } = stage({ sight: { range: 20, loseRange: 25 } });
    const after = (sight) => {
      guard.configure({ sight });
      return guard.settings.sight.loseRange;
    };
    const changes = [
      { range: 30 },
      { range: 3 },
      { fov: 9 },
      { range: 4, loseRange: 6 },
      { range: Infinity },
      { range: 7 },
    ];
    expect(changes.map(after)).toEqual([35, 8, 8, 6, Infinity, 7]);
    expect(after({ range: 2, loseRange: null })).toBeUndefined();
  });

  it('can be retuned in play with no false events', () => {
    const { guard, log, run } = stage({ sight: { range: 10, fov: 50 } });
    run(1);
    log.length = 0;
    guard.configure({ sight: { range: 8 } });
    run(1);
    expect([...log]).toEqual([]);
    guard.configure({ sight: { range: 4 } });
    run(1);
    expect(log.map(({ name }) => name)).toEqual(['lost']);
    expect(guard.settings.sight.fov).toBe(50);
  });
});

describe('switches and rates', () => {
  it.each([{ enabled: false }, null])('loses sight when sight becomes %j', (sight) => {
    const { guard, log, seesAt } = stage();
    seesAt();
    guard.configure({ sight });
    expect(seesAt()).toBe(false);
    guard.configure({ sight: { enabled: true } });
    expect(seesAt()).toBe(true);
    expect(log.of('lost')).toHaveLength(1);
  });

  it('looks only at its interval, and learns nothing between looks', () => {
    const { world, guard, thief, log, run } = stage({ sight: { interval: 0.5 } });
    world.step(0);
    thief.place(BEHIND);
    run(0.4);
    expect(guard.sees(thief)).toBe(true);
    expect(guard.recall(thief)).toMatchObject({ position: at(0, 0, 5), time: 0 });
    run(0.1);
    expect(log.of('lost')).toHaveLength(1);
  });
});

describe('awareness', () => {
  const timeToSpot = (position, thiefOptions = {}, rate = 100) => {
    const { log, run } = stage({ sight: { range: 20, noticeTime: 2 } }, { position, ...thiefOptions });
    run(15, rate);
    expect(log.map(({ name }) => name)).toEqual(['suspicious', 'spotted', 'targetChanged']);
    return log.of('spotted')[0].time;
  };

  it.each([10, 30, 60, 144])('spots after the notice time at %i Hz', (rate) => {
    expect(timeToSpot(at(0, 0, 5), {}, rate)).toBeCloseTo(2, 6);
  });

  it('is slower for the far, the aside and the dim', () => {
    expect(timeToSpot(at(0, 0, 20))).toBeCloseTo(2 / 0.35, 1);
    expect(timeToSpot(at(4, 0, 4))).toBeCloseTo(2 / (1 - (0.5 * 45) / 55), 1);
    expect(timeToSpot(at(0, 0, 5), { visibility: 0.5 })).toBeCloseTo(4, 1);
    expect(timeToSpot(ORIGIN)).toBeCloseTo(2, 1);
  });

  it('gives a suspicion of the last glimpse, but no memory or target, and then calms', () => {
    const { guard, thief, log, run } = stage({ sight: { noticeTime: 2, calmTime: 4 } });
    run(1);
    expect(guard.explain(thief)).toMatchObject({ reason: 'noticing', awareness: expect.closeTo(0.5) });
    thief.place(BEHIND);
    run(1);
    expect(guard.suspicion).toEqual({ target: thief, awareness: expect.closeTo(0.25), position: at(0, 0, 5) });
    expect([guard.target, guard.recall(thief)]).toEqual([undefined, undefined]);
    run(2);
    expect(log.map(({ name, time }) => `${name} ${time.toFixed(1)}`)).toEqual(['suspicious 0.6', 'calmed 3.0']);
    expect([guard.suspicion, guard.awareness(thief)]).toEqual([undefined, 0]);
  });

  it('spots again quickly after a short loss', () => {
    const { guard, thief, run } = stage({ sight: { noticeTime: 2 } });
    run(3);
    thief.place(BEHIND);
    run(0.4);
    thief.place(at(0, 0, 5));
    run(0.2);
    expect(guard.sees(thief)).toBe(true);
  });

  it('fills at the same speed when sight runs at its own rate', () => {
    const { world, log, run } = stage({ sight: { noticeTime: 2, interval: 0.25 } });
    world.step(0);
    run(3, 60);
    expect(log.of('spotted')[0].time).toBeCloseTo(2);
  });
});

it('explains each reason in a sentence', () => {
  const { world, guard, thief } = stage({ sight: { range: 10 } });
  const why = (position) => {
    thief.place(position);
    return guard.explain(thief).text;
  };
  world.obstacles.addBox(wallAt(7));
  expect(why(at(0, 0, 5))).toBe('Seen: 5 m away, 100% exposed.');
  expect(why(at(0, 0, 9))).toBe('Blocked by box 1, 6.5 m from the eye.');
  world.obstacles.get(1).update({ data: { name: 'the shed' } });
  expect(why(at(0, 0, 9))).toBe('Blocked by the shed, 6.5 m from the eye.');
  expect(why(at(0, 0, 12))).toBe('Out of range: 12 m away, and sight ends at 10 m.');
  expect(why(at(5, 0, 0))).toBe('Out of view: 90° off centre, and the view is 110° wide.');
  expect(thief.explain(guard).reason).toBe('blind');
  world.teams.set('guards', 'thieves', 'neutral');
  expect(why(at(0, 0, 5))).toBe('The target is a neutral, which is not in sight.detects.');
  world.remove(thief);
  expect(guard.explain(thief).reason).toBe('removed');
});
