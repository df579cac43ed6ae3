import { expect, test } from 'vitest';
import { examine } from '../../../../app/editor/examine.js';
import { layoutOf } from '../../../../app/editor/plan/layout.js';
import { blankRelief } from '../../../../app/editor/relief.js';
import { routed, routeFields, sizeFields } from '../../../../app/editor/routes.js';
import { BLANK } from '../../../../app/editor/starters.js';
import { LEVEL_LIMITS } from '../../../../src/framsbots/level.js';

// Cells of 10 m, with the middle one at [2, 2].
const LEVEL = { ...BLANK, mode: 'hunt', size: 70, enemies: 1 };
const LAYOUT = layoutOf(LEVEL, blankRelief(5));
const ROUND = [
  [-20, -20],
  [21, -18],
];
const SENTRY = [[0, 20]];

const stroke = (chosen, ...path) =>
  routed(
    { routes: [ROUND, SENTRY], chosen },
    path.map(([column, row]) => ({ column, row })),
    LAYOUT,
  );

test('an empty cell becomes a stop of the chosen route, or starts a new one', () => {
  expect(stroke(1, [0, 2])).toEqual({ routes: [ROUND, [...SENTRY, [-20, 0]]], chosen: 1 });
  expect(stroke(2, [0, 2])).toEqual({ routes: [ROUND, SENTRY, [[-20, 0]]], chosen: 2 });
});

test('a stop can be dragged from anywhere in its cell', () => {
  expect(stroke(1, [4, 0], [4, 1])).toEqual({ routes: [[ROUND[0], [20, -10]], SENTRY], chosen: 0 });
});

test('two routes can share a cell', () => {
  expect(stroke(1, [0, 0])).toEqual({ routes: [ROUND, [...SENTRY, ROUND[0]]], chosen: 1 });
});

test('a click on a stop of the chosen route removes it', () => {
  expect(stroke(0, [0, 0])).toEqual({ routes: [[ROUND[1]], SENTRY], chosen: 0 });
  expect(stroke(1, [2, 4])).toEqual({ routes: [ROUND], chosen: 1 });
});

test('a full route takes no more stops', () => {
  const routes = [Array(LEVEL_LIMITS.routeStops).fill([20, 20])];
  expect(routed({ routes, chosen: 0 }, [{ column: 0, row: 0 }], LAYOUT).routes).toEqual(routes);
});

test('each new route gets an enemy, and routes shrink with the world', () => {
  const level = { ...LEVEL, ...routeFields(LEVEL, [ROUND, SENTRY]) };
  expect(examine({ ...level, ...sizeFields(level, 35) }).level).toMatchObject({
    enemies: 2,
    hunt: {
      routes: [
        [
          [-10, -10],
          [10.5, -9],
        ],
        [[0, 10]],
      ],
    },
  });
});
