import { describe, expect, it } from 'vitest';
import { BUILT_IN_CREATURES } from '../../../src/creatures/built-in.js';
import { readCreatures } from '../../../src/creatures/creature-list.js';
import { exportWarnings } from '../../../src/genetics/compatibility.js';
import { grow, readGen, writeGen } from '../../../src/genetics/index.js';

const genOf = (...genotypes) => writeGen(genotypes.map((genotype, index) => ({ name: `c${index}`, genotype })));
const warningsOf = (...genotypes) => readCreatures(genOf(...genotypes)).warnings;

describe('a shape that newer Framsticks may grow otherwise', () => {
  it.each([...'LlCcQq'])('is told of, with the way round: %s', (letter) => {
    expect(warningsOf(`X${letter}XX`)).toEqual([expect.stringMatching(/"c0".*convert it to f0/)]);
  });

  it('is told of once for a whole file', () => {
    expect(warningsOf('LX', 'X', 'cXX', 'qX', 'lX', 'LX?')).toEqual([
      expect.stringContaining('"c0", "c2", "c3" and 1 more'),
    ]);
  });

  it.each(['RFMX(X,X)', 'X[LMu][Delay]', 'X(X)L', '/*9*/LL', '//0\np:\n# LCQ'])(
    'is not suspected in %j',
    (genotype) => {
      expect(warningsOf(genotype)).toEqual([]);
    },
  );

  it("is not suspected in Packhunt's own files", () => {
    expect(readCreatures(writeGen(BUILT_IN_CREATURES)).warnings).toEqual([]);
    expect(readCreatures('{ "version": 1, "name": "a", "genotype": "LX" }').warnings).toEqual([]);
  });
});

it.each([
  ['X[T,ry:-2.175]', '"ry" of "T"'],
  ['X[T,ry:1,rz:2]X[T,ry:3]', '"ry" of "T", "rz" of "T"'],
  ['X[Sin,!:1]', '"!" of "Sin"'],
  ['X[Sin,f0:fast]', '"f0" of "Sin"'],
  ['X[N,+1:2]', '"+1" of "N"'],
  ['//0\np:\nn:p=0,d="T:r=1,ry=2"', '"ry" of "T"'],
  ['//0\np:\nn:p=0,d="T:1,2"', '"2" of "T"'],
  ['//0\np:mass=3', '"mass" of "p:"'],
  ['//0\np:\np:1\nj:0,1,stif=0.5,rotstif=1', '"stif" of "j:"'],
])('names the ignored parameters of %j', (genotype, names) => {
  expect(warningsOf(genotype).map((warning) => warning.split(' ignored: ')[1])).toEqual([names]);
});

it.each([
  ['X(X,X)X(X,X)', ['"X(X,X)"']],
  ['X(X(X)[Sin],X),X', ['"[Sin]", ",X"']],
  ['X(X,X))', []],
])('names the sticks and neurons that f1 skips in %j', (genotype, texts) => {
  expect(warningsOf(genotype).map((warning) => /skips (.*);/.exec(warning)[1])).toEqual(texts);
});

it.each(['/*4*/<X>N', '//F\nabc', '/*S*/C'])('refuses %j with the way round', (genotype) => {
  expect(() => grow(genotype)).toThrow(/not supported.*convert it to f0/);
});

it.each(['//0 \np:', '//0\t \r\np:'])('allows blanks after the prefix of %j, and does not export them', (genotype) => {
  expect(grow(genotype)).toEqual(grow('//0\np:'));
  expect(readGen(genOf(genotype)).entries[0].genotype).toBe('//0\np:');
});

describe('an export', () => {
  it.each([
    ['X[0:0],', 'text that is skipped, ","'],
    ['X(X(X)X,X)', 'text that is skipped, "X"'],
    ['X(X,X)X(X,X)', 'text that is skipped, "X(X,X)"'],
    ['X[1:0]', 'an input from no neuron'],
    ['X[]', 'an empty neuron'],
    ['Xr', 'a modifier with no stick after it'],
    ['X(XF,X)', 'a modifier with no stick after it'],
    ['X[|][|G:1]', 'two "|" muscles on stick 0'],
    ['//0\np:\np:1\nj:0,1\nn:j=0,d=@\nn:j=0,d=@', 'two "@" muscles'],
    ['LX', 'another shape'],
  ])('of %j warns', (genotype, words) => {
    expect(exportWarnings([{ name: 'a', genotype }])).toEqual([expect.stringContaining(words)]);
  });

  it('finds nothing to reject in sound genotypes', () => {
    const sound = [...BUILT_IN_CREATURES, { name: 'a', genotype: 'XRR(X[|1:1][@-1:1],) \n' }];
    expect(exportWarnings(sound).filter((warning) => warning.includes('reject'))).toEqual([]);
  });

  it('keeps the steering settings, even among notes added later', () => {
    const creature = { name: 'a', genotype: 'X[N]X[|]', bend: 1, distanceWeight: 1e-7, smoothing: 9 };
    const text = writeGen([creature]);
    const annotated = text.replace(/info:(.*)/, 'info:~\nMy own, bend=5\n$1\nmore~');
    for (const each of [text, annotated]) expect(readCreatures(each).entries[0].creature).toEqual(creature);
  });

  it.each([{ bend: 0 }, { bend: 0.5 }, { smoothing: -1 }])('comes back without steering that is wrong: %j', (wrong) => {
    const { entries, warnings } = readCreatures(writeGen([{ name: 'a', genotype: 'X[N]X[|]', ...wrong }]));
    expect(entries[0].creature).toEqual({ name: 'a', genotype: 'X[N]X[|]', distanceWeight: 0.02, smoothing: 0 });
    expect(warnings).toEqual([expect.stringContaining(`left out: ${Object.keys(wrong)[0]}`)]);
  });
});
