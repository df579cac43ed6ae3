import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut, neighbourOf } from '../../../../app/workshop/brain/layout.js';
import { grow } from '../../../../src/genetics/grow.js';

const brains = fc.integer({ min: 1, max: 160 }).chain((count) =>
  fc.array(
    fc.record({
      class: fc.constantFrom('N', 'Sin', '|', '@', 'Fuzzy'),
      params: fc.constant({}),
      inputs: fc.array(fc.record({ from: fc.nat(count - 1), weight: fc.constant(1) }), { maxLength: 3 }),
    }),
    { minLength: count, maxLength: count },
  ),
);
const rooms = fc.record({ width: fc.integer({ min: 200, max: 1600 }), height: fc.integer({ min: 60, max: 700 }) });

test('every neuron is large enough to press, inside the picture and clear of the others', () => {
  fc.assert(
    fc.property(brains, rooms, (neurons, room) => {
      const { points, radius, width, height } = layOut(neurons, room);
      expect(width).toBe(room.width);
      expect(radius).toBeGreaterThanOrEqual(12);
      const isPlaced = (_, at) => {
        const { x, y } = points[at];
        const isClear = points.slice(0, at).every((other) => Math.hypot(other.x - x, other.y - y) > 2 * radius);
        return isClear && x >= radius && x <= width - radius && y >= radius && y <= height - radius;
      };
      expect(neurons.every(isPlaced)).toBe(true);
    }),
  );
});

test('the right arrow key visits every neuron once', () => {
  fc.assert(
    fc.property(brains, rooms, (neurons, room) => {
      const layout = layOut(neurons, room);
      const visited = [];
      for (let at = layout.lines[0][0]; at !== undefined; at = neighbourOf(layout, at, 'ArrowRight')) visited.push(at);
      expect(visited.toSorted((a, b) => a - b)).toEqual([...neurons.keys()]);
    }),
    { numRuns: 20 },
  );
});

test('signals run down, and a neuron stands over the muscle that it drives', () => {
  const { neurons } = grow('X[Sin][N,-1:1][N,-2:1]X[|,-1:1]X[|,-3:1]');
  const layout = layOut(neurons, { width: 600, height: 240 });
  expect(layout.lines).toEqual([[0], [2, 1], [3, 4]]);
  expect(neighbourOf(layout, 1, 'ArrowDown')).toBe(4);
  expect(neighbourOf(layout, 0, 'ArrowUp')).toBeUndefined();
});
