import { describe, expect, it } from 'vitest';
import { at, BEHIND, stage } from '../world/stage.js';

/** A guard who has seen the thief at time 0, with blind allies at the given xs. */
function alarm(xs, communicator = {}, allyOptions = {}, seed = 1) {
  const scene = stage({ communicator }, {}, { seed });
  const allies = xs.map((x) => scene.world.add({ team: 'guards', position: at(x, 0, 0), ...allyOptions }));
  scene.world.step(0);
  const sent = () => scene.log.of('signalSent').map(({ time }) => Math.round(time * 10) / 10);
  return { ...scene, allies, sent };
}

describe('a communicator', () => {
  it('signals one new ally in range every 2 s, three in all, until restarted', () => {
    const { guard, allies, sent, run } = alarm([1, 2, 3, 4, 5, 15.1]);
    run(9);
    expect(sent()).toEqual([0, 2, 4]);
    expect(allies.filter((ally) => ally.target)).toHaveLength(3);
    guard.restartAlarm();
    run(0.5);
    expect(sent()).toEqual([0, 2, 4, 9.1]);
    expect(allies[5].known).toEqual([]);
  });

  it('restarts on going from no target to one', () => {
    const { thief, sent, run } = alarm([1, 2], { maxSignals: 1 });
    thief.place(BEHIND);
    run(12);
    thief.place(at(0, 0, 5));
    run(5);
    expect(sent()).toEqual([0, 12.1]);
  });

  it('picks at random, by the seed', () => {
    const pick = (seed) => alarm([1, 2, 3], {}, {}, seed).world.signals[0].to.id;
    const picks = Array.from({ length: 30 }, (_, seed) => pick(seed));
    expect(new Set(picks)).toEqual(new Set([3, 4, 5]));
    expect(picks.map((_, seed) => pick(seed))).toEqual(picks);
  });

  it('passes over allies that have the target, and other teams', () => {
    const { world, sent, run } = alarm([1], {}, { sight: {} });
    world.add({ team: 'traders', position: at(0, 0, -1) });
    run(5);
    expect(sent()).toEqual([]);
  });

  it('tells an ally again only once its list has cleared', () => {
    const { sent, run } = alarm([1], {}, { memory: { span: 1 } });
    run(45);
    expect(sent()).toEqual([0, 10, 20]);
  });

  it.each([{ maxSignals: 0 }, { maxHops: 0 }, { enabled: false }])('is silent with %j', (settings) => {
    const { sent, run } = alarm([1], settings);
    run(5);
    expect(sent()).toEqual([]);
  });

  it('cannot keep an alarm alive', () => {
    const endless = { maxSignals: Infinity, maxHops: Infinity, toldSpan: 1 };
    const { thief, log, sent, run } = alarm([5], endless, { communicator: endless });
    thief.place(BEHIND);
    run(40);
    expect(log.of('forgotten').map(({ time }) => time)).toEqual([expect.closeTo(10), expect.closeTo(10)]);
    expect(sent()).toEqual([0]);
  });

  it.each([1, 2, 5])('reaches only %i hops down a line', (maxHops) => {
    const communicator = { range: 10, maxHops };
    const xs = Array.from({ length: 19 }, (_, i) => 8 * (i + 1));
    const { world, thief, run } = alarm(xs, communicator, { communicator });
    run(9);
    const hops = world.agents.flatMap((agent) => agent.recall(thief)?.hops ?? []);
    expect(hops).toEqual(Array.from({ length: maxHops + 1 }, (_, i) => i));
  });
});

describe('a signal', () => {
  it('carries the dated sighting, not the live target', () => {
    const { world, guard, thief, allies, run } = alarm([10]);
    thief.place(at(9, 0, 5));
    run(0.1);
    expect(world.signals).toMatchObject([{ from: guard, to: allies[0], target: thief, position: at(2, 0, 0) }]);
    run(1);
    expect(allies[0].recall(thief)).toMatchObject({ position: at(0, 0, 5), time: 0, source: 'signal', hops: 1 });
    expect([allies[0].target, allies[0].sees(thief)]).toEqual([thief, false]);
  });

  it.each([
    [10, 0.2],
    [60, 7 / 60],
    [1, 1],
  ])('arrives once at %i Hz, and cannot overshoot', (rate, time) => {
    const { log, run } = alarm([4.5], { signalSpeed: 30 });
    run(1, rate);
    expect(log.of('signalReceived')).toMatchObject([{ time: expect.closeTo(time, 6), accepted: true }]);
  });

  it('homes on a receiver that moves, and gives up after 5 s', () => {
    const { world, allies, log, run } = alarm([10], { signalSpeed: 1 });
    allies[0].place(at(0, 10, 0));
    run(4.9);
    expect(world.signals[0].position).toEqual(at(0, expect.closeTo(4.9), 0));
    run(0.1);
    expect([world.signals, log.of('signalReceived')]).toEqual([[], []]);
  });

  it('does not turn an ally from a foe that it sees', () => {
    const { world, thief, allies, run } = alarm([10], {}, { sight: { range: 3 } });
    const other = world.add({ team: 'thieves', position: at(10, 0, 2) });
    run(1);
    expect([allies[0].target, allies[0].recall(thief).source]).toEqual([other, 'signal']);
  });

  it('turns an ally for good from a foe that it only remembers', () => {
    const { world, thief, allies, run } = alarm([10]);
    run(0.3);
    world.hit({ victim: allies[0], attacker: world.add({ team: 'thieves', position: BEHIND }) });
    run(3);
    expect(allies[0].target).toBe(thief);
  });

  it("is ignored when older than the receiver's own news, or than its span", () => {
    const newer = alarm([10]);
    newer.run(0.1);
    newer.allies[0].remember(newer.thief, { position: at(7, 7, 7) });
    newer.run(1);
    expect(newer.allies[0].recall(newer.thief).position).toEqual(at(7, 7, 7));
    const stale = alarm([10], {}, { memory: { span: 0.2 } });
    stale.run(1);
    expect(stale.log.of('signalReceived')).toMatchObject([{ accepted: false }]);
    expect(stale.log.of('targetChanged')).toHaveLength(1);
  });

  it('ends with its receiver, and outlives its sender', () => {
    const { world, guard, thief, allies, run } = alarm([10, -10], { interval: 0 });
    run(0.1);
    world.remove(allies[0]);
    world.remove(guard);
    expect(world.signals).toMatchObject([{ from: undefined, to: allies[1] }]);
    run(1);
    expect(allies[1].target).toBe(thief);
  });

  it('ends with its target, which every hunter drops once', () => {
    const { world, thief, allies, log, run } = alarm([14]);
    world.add({ team: 'guards', position: at(-2, 0, 0), sight: {}, communicator: {} });
    run(0.1);
    log.length = 0;
    world.remove(thief);
    run(12);
    expect(log.map(({ name, agent }) => `${name} ${agent.id}`)).toEqual([
      ...['lost 1', 'forgotten 1', 'lost 4', 'forgotten 4'],
      ...['targetChanged 1', 'targetChanged 4'],
    ]);
    expect(allies[0].known).toEqual([]);
  });
});
