import { expect, test } from 'vitest';
import { SHELF_LIMITS, withShelved } from '../../../../app/workshop/shelf.js';

const entry = (name, genotype = 'X') => ({ creature: { name, genotype, distanceWeight: 0, smoothing: 0 }, reason: '' });
const namesAfter = (entries) => entries.reduce(withShelved, []).map(({ creature }) => creature.name);

test('the newest comes first, and takes the place of its twin only', () => {
  expect(namesAfter([entry('a'), entry('b'), entry('a')])).toEqual(['a', 'b']);
  expect(namesAfter([entry('a'), entry('a', 'XX')])).toEqual(['a', 'a']);
});

test('the oldest go when there are too many', () => {
  const names = namesAfter(Array.from({ length: SHELF_LIMITS.entries + 2 }, (_, index) => entry(String(index))));
  expect(names).toHaveLength(SHELF_LIMITS.entries);
  expect(names.at(-1)).toBe('2');
});

test('a trained creature outlasts any number of bare bodies', () => {
  const trained = { creature: { ...entry('trained').creature, bend: 0 }, reason: '' };
  const bodies = Array.from({ length: 2 * SHELF_LIMITS.entries }, (_, index) => entry(String(index)));
  expect(namesAfter([trained, ...bodies]).at(-1)).toBe('trained');
});

test('a huge draft pushes out another huge one, and not the small ones behind it', () => {
  const huge = 'X'.repeat(0.6 * SHELF_LIMITS.characters);
  expect(namesAfter([entry('small'), entry('a', huge), entry('b', huge)])).toEqual(['b', 'small']);
});
