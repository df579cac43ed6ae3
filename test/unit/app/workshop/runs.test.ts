import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runsOf } from '../../../../app/workshop/editor/runs.js';
import { examine } from '../../../../app/workshop/examine.js';

const textOf = (runs) => runs.map(({ text }) => text).join('');

test('the runs spell the genotype, and the fault starts at its offset', () => {
  const characters = fc.array(fc.constantFrom(...'X[](),/l\n🐛'), { maxLength: 30 });
  fc.assert(
    fc.property(characters, characters, (before, after) => {
      const genotype = [...before, ...after].join('');
      const runs = runsOf(genotype, before.join('').length);
      const fault = runs.findIndex(({ kind }) => kind === 'fault');
      expect(textOf(runs)).toBe(genotype);
      expect(textOf(runs.slice(0, fault))).toBe(before.join(''));
      expect(runs[fault].text).toBe(after[0] === '\n' ? '' : (after[0] ?? ''));
    }),
  );
});

test.each([
  ['X(X,X)X(X,X)', ['X(X,X)']],
  ['X(X(X,X)lX,X(X)X) ', ['lX', 'X']],
  ['//1\nXX,X', [',X']],
  ['X(X,X)\n', []],
])('text that is never read is marked: %j', (genotype, marked) => {
  const runs = runsOf(genotype, undefined, examine({ name: '', genotype }).unused.skipped);
  expect(textOf(runs)).toBe(genotype);
  expect(runs.filter(({ kind }) => kind === 'skipped').map(({ text }) => text)).toEqual(marked);
});

test('sticks and brackets are told apart in f1 alone', () => {
  expect(runsOf('lX[X]').map(({ kind }) => kind)).toEqual(['plain', 'stick', 'brain']);
  expect(runsOf('//0\n# X[').map(({ kind }) => kind)).toEqual(['plain']);
});
