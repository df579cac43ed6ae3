import { expect, test } from 'vitest';
import { examine } from '../../../../app/editor/examine.js';
import { lampFields, withLampStroke } from '../../../../app/editor/lamps.js';
import { layoutOf } from '../../../../app/editor/plan/layout.js';
import { blankRelief } from '../../../../app/editor/relief.js';
import { sizeFields } from '../../../../app/editor/routes.js';
import { BLANK } from '../../../../app/editor/starters.js';

// Cells of 10 m, with the middle one at [2, 2].
const LEVEL = { ...BLANK, mode: 'hunt', size: 70, enemies: 1 };
const LAMP = [21, -18];

const stroke = (...path) =>
  withLampStroke(
    [LAMP],
    path.map(([column, row]) => ({ column, row })),
    layoutOf(LEVEL, blankRelief(5)),
  );

test('a lamp is set, moved and removed', () => {
  expect(stroke([0, 2])).toEqual([LAMP, [-20, 0]]);
  expect(stroke([4, 0], [4, 1])).toEqual([[20, -10]]);
  expect(stroke([4, 0])).toEqual([]);
});

test('a lamp makes it night, and keeps its place as the world shrinks', () => {
  const level = { ...LEVEL, ...lampFields(LEVEL, [LAMP]) };
  expect(examine({ ...level, ...sizeFields(level, 35) }).level.hunt.night.lamps).toEqual([[10.5, -9]]);
});
