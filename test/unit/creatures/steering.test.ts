import { describe, expect, it } from 'vitest';
import { Steering } from '../../../src/creatures/steering.js';

/** Walks along +x at 1 m/s for `ticks`, ending at the origin. With y up, its left is -z. */
function walked(goal, { ticks = 101, distanceWeight = 0, smoothing = 0 } = {}) {
  const steering = new Steering({ distanceWeight, smoothing });
  for (let tick = 1; tick <= ticks; tick++) steering.update({ x: (tick - ticks) / 100, z: 0 }, goal);
  return steering;
}

describe('steering', () => {
  it.each([
    [{ x: 10, z: 0 }, 0],
    [{ x: 0, z: -10 }, Math.SQRT1_2],
    [{ x: 0, z: 10 }, -Math.SQRT1_2],
    [{ x: -10, z: 0 }, 1],
  ])('bends by the sine of half the angle to %o', (goal, bend) => {
    expect(walked(goal).bend).toBeCloseTo(bend, 6);
  });

  it('does not bend until the trail is a second long', () => {
    expect(walked({ x: 0, z: -10 }, { ticks: 100 }).bend).toBe(0);
  });

  it('bends less toward a far goal', () => {
    expect(walked({ x: 0, z: -50 }, { distanceWeight: 0.02 }).bend).toBeCloseTo(Math.SQRT1_2 / 2, 6);
  });

  it('smooths at each of the two brain steps of a tick', () => {
    expect(walked({ x: -10, z: 0 }, { smoothing: 9 }).bend).toBeCloseTo(1 - 0.9 * 0.9, 6);
  });

  it('does not bend while standing still, or on the goal', () => {
    const steering = new Steering({ distanceWeight: 0, smoothing: 0 });
    for (let tick = 0; tick < 200; tick++) steering.update({ x: 1, z: 1 }, { x: 5, z: 9 });
    expect(steering.bend).toBe(0);
    expect(walked({ x: 0, z: 0 }).bend).toBe(0);
  });

  it('takes its trail across a teleport', () => {
    const steering = walked({ x: 10, z: 0 });
    steering.carry(-60, 7);
    steering.update({ x: -59.99, z: 7 }, { x: 0, z: 7 });
    expect(steering.walk).toEqual({ x: expect.closeTo(1, 6), z: expect.closeTo(0, 6) });
    expect(steering.bend).toBeCloseTo(0, 6);
  });
});
