import { expect, onTestFinished, test } from 'vitest';
import { Pen } from '../../../../app/workshop/pen/pen.js';
import { BUILT_IN_CREATURES } from '../../../../src/creatures/built-in.js';
import { loadEngine } from '../../../../src/creatures/engine.js';
import { speciesOf } from '../../../../src/creatures/species.js';

const engine = await loadEngine();
const [walker] = BUILT_IN_CREATURES;

function penOf(creature, forerunner) {
  const pen = new Pen(engine, speciesOf(creature), forerunner);
  onTestFinished(() => pen.dispose());
  return pen;
}

function runUntil(pen, order, isDone) {
  for (;;) {
    const frame = pen.advance({ seconds: 0.1, ...order });
    if (isDone(frame)) return frame;
    expect(frame.tick).toBeLessThan(9000);
  }
}

const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

test('it walks to an ordered goal, rests there, and sets off for the next', () => {
  const pen = penOf(walker);
  const goal = { x: -8, z: 12 };
  expect(apart(runUntil(pen, { goal }, ({ resting }) => resting).position, goal)).toBeLessThan(1.3);
  expect(pen.advance({ seconds: 0.25, goal }).resting).toBe(true);
  expect(pen.advance({ seconds: 0.02, goal: { x: 9, z: 9 } }).resting).toBe(false);
});

test('without an order it tours, unless it cannot be steered', () => {
  const pen = penOf(walker);
  const first = pen.advance({ seconds: 0.01 }).goal;
  expect(apart(runUntil(pen, {}, ({ goal }) => apart(goal, first) > 0).position, first)).toBeLessThan(2.5);
  expect(penOf({ ...walker, bend: undefined }).advance({ seconds: 0.01, goal: first }).goal).toBeUndefined();
});

test('a successor takes over where its forerunner stands', () => {
  const pen = penOf(walker);
  const { position } = runUntil(pen, {}, (frame) => apart(frame.position, { x: 0, z: 0 }) > 4);
  expect(apart(penOf(walker, pen).advance({ seconds: 0 }).position, position)).toBeLessThan(0.2);
});

test('the watched neuron is traced at every tick', () => {
  const pen = penOf({ ...walker, genotype: 'X[Sin,f0:0.1]', bend: undefined });
  const trace = [];
  const { tick } = runUntil(pen, { watched: 0 }, (frame) => trace.push(...frame.trace) >= 20);
  expect(trace).toHaveLength(tick);
  for (const [at, output] of trace.entries()) expect(output).toBeCloseTo(Math.sin(0.2 * (at + 1)));
});
