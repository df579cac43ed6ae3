import { expect, test } from 'vitest';
import { examine } from '../../../../app/workshop/examine.js';
import { STARTERS } from '../../../../app/workshop/starters.js';

const draft = (genotype, bend) => ({ name: '', genotype, bend, distanceWeight: 0, smoothing: 0 });

test('a fault gives its place', () => {
  expect(examine(draft('X\n(X,?X)')).fault).toEqual({ message: 'Line 2, column 4: "?" is not an f1 gene', offset: 5 });
});

test('a body that grows but cannot be built is a fault with no place', () => {
  expect(examine(draft('X[|]'.repeat(500))).fault).toEqual({ message: expect.stringContaining('chain') });
});

test('a bend counts only while it points at a bend muscle', () => {
  const bends = ['XX[|]', 'XX[N][|]', 'XX'].map((genotype) => examine(draft(genotype, 0)).species.creature.bend);
  expect(bends).toEqual([0, undefined, undefined]);
});

test.each(STARTERS)('the starter $creature.name builds', ({ creature }) => {
  expect(examine(creature).species.model.joints.length).toBeGreaterThan(3);
});
