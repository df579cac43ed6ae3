import { expect, it } from 'vitest';
import { ROCK_SIZE, ROCKS, WOLVES } from '../../../examples/bitecs/field.js';
import { createSimulation } from '../../../examples/bitecs/simulation.js';

it("the bitecs example's sightings fit its entities: foes, in range, with no rock between", () => {
  const simulation = createSimulation();
  for (let i = 0; i < 60; i++) simulation.step(0.05);
  const { x, z, sightings, catches } = simulation.picture();
  expect(sightings.length / 2).toBeGreaterThan(100);
  expect(catches).toBeGreaterThan(20);
  const isInRock = (x, z) => ROCKS.some((rock) => Math.max(Math.abs(x - rock.x), Math.abs(z - rock.z)) < ROCK_SIZE / 2);
  for (let i = 0; i < sightings.length; i += 2) {
    const [viewer, subject] = sightings.subarray(i);
    const [dx, dz] = [x[subject] - x[viewer], z[subject] - z[viewer]];
    expect(viewer < WOLVES).toBe(subject >= WOLVES);
    expect(Math.hypot(dx, dz)).toBeLessThanOrEqual(viewer < WOLVES ? 8 : 4);
    expect([0.2, 0.4, 0.6, 0.8].some((t) => isInRock(x[viewer] + t * dx, z[viewer] + t * dz))).toBe(false);
  }
});
