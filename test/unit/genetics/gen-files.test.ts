import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { grow, readGen, writeGen } from '../../../src/genetics/index.js';
import { LIMITS } from '../../../src/genetics/limits.js';
import { InputError } from '../../../src/input/input-error.js';
import { damaged, validGenotype } from './arbitraries.js';

const entriesOf = (text) => readGen(text).entries;

describe('reading', () => {
  const CLEAN = '# two:\norg:\nname:Żuk 虫\ngenotype:XX\n\norg:\ngenotype:~\n//0\n\n# note\np:~\n';

  test('entries have a name, a genotype and a line', () => {
    expect(readGen(CLEAN)).toEqual({
      entries: [
        { name: 'Żuk 虫', genotype: 'XX', line: 2 },
        { name: '', genotype: '//0\n\n# note\np:', line: 6 },
      ],
      warnings: [],
    });
  });

  test.each([
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR alone', CLEAN.replaceAll('\n', '\r')],
    ['mixed line ends', CLEAN.replace('XX\n', 'XX\r\n').replace('p:~', 'p:\r~')],
    ['no last line end', CLEAN.trimEnd()],
    ['capitals and indents', CLEAN.replaceAll('org:', ' Org: ').replace('name:', '\tName:')],
    ['no blank line between entries', CLEAN.replace('XX\n\n', 'XX\n#\n')],
    ['text after the tildes', CLEAN.replaceAll('~', '~ ignored')],
  ])('%s changes nothing', (_, text) => {
    expect(readGen(text)).toEqual(readGen(CLEAN));
  });

  test('a byte-order mark does not hide the first entry', () => {
    expect(entriesOf('\ufefforg:\ngenotype:X')).toHaveLength(1);
  });

  test('values are not trimmed, the last one wins, and only \\~ is an escape', () => {
    const [entry] = entriesOf('org:\nname:old\nname: a:\\~\\n \n#name:no\nstray\ngenotype:~\nX(X)\\~\n~');
    expect(entry).toMatchObject({ name: ' a:~\\n ', genotype: 'X(X)~\n' });
  });

  test('other objects are skipped, with their multi-line values', () => {
    const text = 'stray\nstats:\ngenotype:X\nnote:~\n\norg:\ngenotype:XX\n~\n\norg:\ngenotype:XXX';
    expect(entriesOf(text)).toEqual([{ name: '', genotype: 'XXX', line: 10 }]);
  });

  test('#include is reported', () => {
    expect(readGen('org:\ngenotype:X\n\n#include "more.gen"')).toMatchObject({
      entries: [{ genotype: 'X' }],
      warnings: [expect.stringContaining('line 4: #include "more.gen" is not followed')],
    });
  });

  test('an entry without a genotype is a fault of its own', () => {
    expect(entriesOf('org:\nname:a\n\norg:\ngenotype:X')).toEqual([
      { name: 'a', line: 1, error: 'line 1: this org has no genotype field' },
      { name: '', line: 4, genotype: 'X' },
    ]);
  });

  test.each(['genotype:XX', 'genotype:~\nXX~'])('an unclosed value does not swallow a later %j', (later) => {
    expect(entriesOf(`org:\nname:a\ngenotype:~\nX\n\norg:\nname:b\n${later}`)).toEqual([
      { name: 'a', line: 1, error: 'line 3: the value of "genotype" has no closing ~' },
      { name: 'b', line: 6, genotype: 'XX' },
    ]);
  });

  test('an unclosed value in another kind of object is a warning', () => {
    expect(readGen('stats:\nnote:~\n\norg:\ngenotype:X')).toMatchObject({
      entries: [{ genotype: 'X' }],
      warnings: ['line 2: the value of "note" has no closing ~'],
    });
  });

  test('a file past the limit is refused', () => {
    expect(() => readGen(' '.repeat(LIMITS.fileCharacters + 1))).toThrow(InputError);
    expect(entriesOf('org:\n'.repeat(LIMITS.fileEntries))).toHaveLength(LIMITS.fileEntries);
    expect(() => readGen('org:\n'.repeat(LIMITS.fileEntries + 1))).toThrow('at most 20000 entries');
  });

  test('damage to a file spares the entry after it', () => {
    fc.assert(
      fc.property(damaged(fc.constant(CLEAN)), (text) => {
        const entries = entriesOf(`${text}\n\norg:\nname:last\ngenotype:~\nX~`);
        expect(entries.at(-1)).toMatchObject({ name: 'last', genotype: 'X' });
        for (const { genotype, error } of entries) expect(genotype === undefined).toBe(error !== undefined);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('writing', () => {
  test('gives plain Framsticks text', () => {
    const entries = [
      { name: 'One', genotype: 'XX' },
      { name: '~Two', genotype: '//0\r\np:' },
    ];
    expect(writeGen(entries)).toBe('org:\nname:One\ngenotype:XX\n\norg:\nname:\\~Two\ngenotype:~\n//0\np:~\n');
  });

  test('reads back to the same names and models, whatever they hold', () => {
    const name = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...'~\\\r\n #:"a', 'org:', '\n\norg:\ngenotype:X') }),
    );
    fc.assert(
      fc.property(fc.array(fc.record({ name, genotype: validGenotype }), { maxLength: 3 }), (entries) => {
        const grown = (list) => list.map((entry) => [entry.name, grow(entry.genotype)]);
        expect(grown(entriesOf(writeGen(entries)))).toEqual(grown(entries));
      }),
      { numRuns: 400 },
    );
  });
});
