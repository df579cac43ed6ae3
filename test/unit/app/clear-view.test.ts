import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxAround, ClearView } from '../../../app/game/scene/clear-view.js';

/** At 900 by 600: the name, the tallies, the buttons, the throw button and the hint. */
const HUD = [
  { left: 14, top: 12, right: 200, bottom: 60 },
  { left: 300, top: 12, right: 600, bottom: 52 },
  { left: 800, top: 12, right: 886, bottom: 52 },
  { left: 710, top: 410, right: 886, bottom: 464 },
  { left: 130, top: 478, right: 770, bottom: 578 },
];
const view = new ClearView(900, 600, HUD);

test('what lies under the HUD is not shown', () => {
  expect(view.shows({ x: 450, y: 30 })).toBe(false);
  expect(view.shows({ x: 250, y: 30 })).toBe(true);
  expect(view.shows({ x: 901, y: 300 })).toBe(false);
});

test('whatever is not shown gets an arrow that is shown whole, on the way to it', () => {
  const anywhere = fc.record({ x: fc.integer({ min: -300, max: 1200 }), y: fc.integer({ min: -200, max: 800 }) });
  const isPointedAt = (point) => {
    const { x, y, angle } = view.arrowTo(point);
    for (const dx of [-13, 13]) for (const dy of [-13, 13]) expect(view.shows({ x: x + dx, y: y + dy })).toBe(true);
    expect(Math.cos(Math.atan2(point.y - y, point.x - x) - angle)).toBeCloseTo(1);
  };
  fc.assert(
    fc.property(
      anywhere.filter((point) => !view.shows(point)),
      isPointedAt,
    ),
    { numRuns: 1000 },
  );
});

test('the player is let off the middle only as far as the HUD', () => {
  const view = new ClearView(800, 400, [{ left: 300, top: 0, right: 500, bottom: 60 }]);
  expect(view.roomFor({ x: 0, y: -200 }, 40)).toBeCloseTo(0.5);
  expect([view.roomFor({ x: 0, y: 200 }, 40), view.roomFor({ x: 0, y: 0 }, 40)]).toEqual([1, 1]);
  expect(view.roomFor({ x: 0, y: -200 }, 300)).toBeLessThan(0.01);
});

test('a caption moves clear of dials and of the HUD, and stays in the picture', () => {
  const view = new ClearView(800, 400, [{ left: 0, top: 0, right: 200, bottom: 60 }]);
  const captionAt = (x, y) => boxAround({ x, y }, 30, 9);
  expect(view.shiftToFree(captionAt(400, 200), [])).toBe(0);
  expect(view.shiftToFree(captionAt(400, 200), [boxAround({ x: 410, y: 208 }, 11)])).toBe(-12);
  expect(view.shiftToFree(captionAt(100, 20), [])).toBe(54);
});
