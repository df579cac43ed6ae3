import { expect, test } from 'vitest';
import { grow } from '../../../src/genetics/index.js';
import { expectFault, positions } from './expectations.js';

test('each letter is a step on the grid', () => {
  const points = positions('/*9*/RFULBD').map(({ x, y, z }) => [x, y, z].map(Math.round).join(''));
  expect(points).toEqual(['000', '100', '110', '111', '011', '001']);
});

test('parts are nudged off the grid', () => {
  expect(positions('/*9*/U')).toEqual([
    { x: -0.0035, y: 0.0005, z: -0.0025 },
    { x: -0.0025, y: 0.0035, z: 1.0045 },
  ]);
});

test('coming back closes a loop, and retracing adds nothing', () => {
  const { parts, joints } = grow('/*9*/RFLBFBR');
  expect(parts).toHaveLength(4);
  expect(joints.map(({ from, to }) => `${from}${to}`)).toEqual(['01', '12', '23', '30']);
});

test.each([
  ['/*9*/UU▶X', '"X" is not an f9 step'],
  ['/*9*/UU▶\n', 'line break'],
])('%j is refused', expectFault);
