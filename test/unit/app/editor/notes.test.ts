import { expect, test } from 'vitest';
import { examine } from '../../../../app/editor/examine.js';
import { inScreenWords } from '../../../../app/editor/notes/screen-words.js';
import { slipsIn } from '../../../../app/editor/notes/slips.js';
import { BLANK } from '../../../../app/editor/starters.js';
import { BUILT_IN_LEVELS } from '../../../../src/framsbots/levels/built-in.js';
import { readMap } from '../../../../src/framsbots/terrain/map.js';

// Cells of 10 m. At the far side stand a wall, at x = -20, and a platform with a ramp, at x = 20.
const HUNT = { ...BLANK, mode: 'hunt', size: 70, terrain: 'blocks', map: 'm 5 5 855-6 55555 55555 55555 55555' };
const withRoutes = (...routes) => ({ ...HUNT, hunt: { routes } });
const LOG = { name: 'raise "size"', genotype: 'XX' };

test.each([
  [withRoutes([[20, 0]], [[-20, 0]], [[20, 1]]), /^Enemy 3, stop 1: .* from where Enemy 1 starts$/],
  [withRoutes([[60, 0]]), /^Enemy 1, stop 1: it is outside the world/],
  [{ enemies: 400 }, /^Enemies: 400 do not fit .*; raise Size or lower Enemies$/],
  [{ playerCreature: LOG }, /^Creatures, Player: "raise "size"" is untrained; .* press Train$/],
  [{ enemyCreature: ['Strider', LOG] }, /^Creatures, Enemy 2: .* press Train$/],
])('a fault is told in the words of the screen: %#', (fields, words) => {
  expect(inScreenWords(examine({ ...BLANK, ...fields }).fault)).toMatch(words);
});

test('a stop on a wall gets a warning, and one up a ramp does not', () => {
  const start = [0, 20];
  expect(slipsIn(withRoutes([start, [20, -20], [35, 35]]))).toEqual([]);
  expect(slipsIn(withRoutes([start, [-20, -20]]))).toEqual([expect.stringMatching(/^Enemy 1, stop 2 is on a wall/)]);
});

test('a lamp on a wall gets a warning', () => {
  const lamps = [20, -20].map((x) => [x, -20]);
  expect(slipsIn({ ...HUNT, hunt: { night: { lamps } } })).toEqual([expect.stringMatching(/^Lamp 2 is on a wall/)]);
});

test.each([
  ['walled in', 'm 5 5 55555 58885 58585 58885 55555', true],
  ['on a pillar', 'm 5 5 55555 55555 55855 55555 55555', true],
  ['in a pit', 'm 5 5 55555 55555 55255 55555 55555', true],
  ['on a platform with a ramp', 'm 5 5 55555 55555 5-655 55555 55555', false],
])('a player who is %s', (_, map, isWarnedOf) => {
  expect(slipsIn({ ...HUNT, mode: 'classic', map })).toEqual(isWarnedOf ? [expect.stringMatching(/^The player/)] : []);
});

test('a route or a kind that no enemy is left for gets a warning', () => {
  expect(slipsIn({ ...withRoutes([[20, 0]], [[-20, 0]]), enemies: 1, enemyCreature: ['Strider', 'Dragger'] })).toEqual([
    'The route of Enemy 2 is not used. Raise Enemies to 2.',
    'The creature of Enemy 2 is not used. Raise Enemies to 2.',
  ]);
});

test('the built-in levels get no warning', () => {
  expect(BUILT_IN_LEVELS.flatMap(slipsIn)).toEqual([]);
});

test('a row of the map that is short or long is named', () => {
  expect(() => readMap('m 3 3\n555\n55\n555')).toThrow('row 2 has 2 cells, not 3');
  expect(() => readMap('M 2 2\n0 0\n0 0 0')).toThrow('row 2 has 3 cells, not 2');
});
