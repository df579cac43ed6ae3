import { expect, test } from 'vitest';
import { FIELD } from '../../../app/game/frame.js';
import { lastToFall } from '../../../app/game/scene/finale.js';
import { Score } from '../../../app/game/score.js';
import { Timeline } from '../../../app/game/timeline.js';
import { FrameJudge } from '../../../app/stage/quality.js';

const RECORD = FIELD.pose + 3;

function frame(tick, actors, events = []) {
  const records = new Float32Array(actors.length * RECORD);
  actors.forEach(({ x = 0, energy = 1, state = 0 }, actor) => {
    for (const [field, value] of [
      [FIELD.x, x],
      [FIELD.pose, x],
      [FIELD.energy, energy],
      [FIELD.state, state],
    ]) {
      records[actor * RECORD + field] = value;
    }
  });
  return { tick, actors: records, events };
}

function timelineOf(first, ...rest) {
  const figures = Array(first.actors.length / RECORD).fill({ restPose: new Float32Array(3) });
  const timeline = new Timeline({ level: { size: 60 }, figures }, first);
  for (const each of rest) timeline.add(each);
  return timeline;
}

test('poses are blended between frames, but neither states nor teleports are', () => {
  const timeline = timelineOf(frame(0, [{ x: 0 }, { x: 29 }]), frame(4, [{ x: 2, state: 1 }, { x: -30 }]));
  timeline.advance(1);
  expect(timeline.actors[FIELD.pose]).toBe(0.5);
  expect(timeline.actors[FIELD.state]).toBe(0);
  expect(timeline.actors[RECORD + FIELD.pose]).toBe(29);
});

test('events come out once, when the clock reaches them, and the clock waits for the worker', () => {
  const timeline = timelineOf(frame(0, [{}]), frame(2, [{}], ['a']), frame(4, [{}], ['b']));
  expect([1.5, 1, 50, 1].map((ticks) => timeline.advance(ticks))).toEqual([[], ['a'], ['b'], []]);
  expect(timeline.clock).toBe(4);
});

test('slow motion begins only when every living enemy is about to fall', () => {
  const foresee = (before, after) => lastToFall(timelineOf(frame(0, [{}, ...before]), frame(10, [{}, ...after])));
  const dead = { state: 1, energy: 0 };
  expect(foresee([dead, { energy: 0.2 }], [dead, { energy: 0.13 }])).toBe(2);
  expect(foresee([dead, { energy: 0.9 }], [dead, { energy: 0.83 }])).toBeUndefined();
  expect(foresee([{ energy: 0.1 }, { energy: 0.2 }], [{ energy: 0.1 }, { energy: 0.13 }])).toBeUndefined();
});

test('deaths in a chain are worth more, up to five times, and a quick win earns a bonus', () => {
  const score = new Score();
  const deaths = [0, 10, 160, 170, 180, 190, 400].map((tick) => score.add({ type: 'death', actor: 1, tick }));
  expect(deaths).toEqual([100, 200, 300, 400, 500, 500, 100]);
  expect(score.add({ type: 'death', actor: 0, tick: 400 })).toBe(0);
  expect([2000, 20_000].map((tick) => score.add({ type: 'won', tick }))).toEqual([1000, 0]);
  expect(score.total).toBe(3100);
});

test('detail is given up for steadily slow frames, and not for a hitch or a battery saver', () => {
  const struggles = (frames: number[]) => {
    const judge = new FrameJudge();
    return frames.some((seconds) => judge.isStruggling(seconds));
  };
  expect(struggles(Array(40).fill(1 / 15))).toBe(true);
  expect(struggles([3, ...Array(200).fill(1 / 60)])).toBe(false);
  expect(struggles(Array(200).fill(1 / 30))).toBe(false);
});
