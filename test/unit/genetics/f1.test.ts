import { describe, expect, test } from 'vitest';
import { grow } from '../../../src/genetics/index.js';
import { expectFault, near, positions } from './expectations.js';

const neurons = (genotype) => grow(genotype).neurons;
const classes = (genotype) => neurons(genotype).map((neuron) => neuron.class);

describe('the body', () => {
  test('a stick is a metre long and grey', () => {
    const { parts, joints } = grow('X');
    expect(joints).toEqual([{ from: 0, to: 1 }]);
    expect(parts[1]).toMatchObject({ position: { x: 1, y: 0, z: 0 }, shape: 'ball', friction: 0.4, density: 1 });
    expect(parts[1]).toMatchObject({ color: [0.5, 0.5, 0.5], thickness: 0.2 });
  });

  test('arms share the turn with their stem, and empty arms count', () => {
    expect(positions('X(X,X,X)').slice(2)).toEqual([near(1, -1, 0), near(2, 0, 0), near(1, 1, 0)]);
    expect(positions('X(,,X)')[2]).toEqual(near(1, 1, 0));
  });

  test('arms before the first stick all grow from part 0', () => {
    expect(grow('(X,X(X))').joints.map((joint) => joint.from)).toEqual([0, 0, 2]);
  });

  test('roll turns the plane of later sticks, not its own stick', () => {
    expect(positions('RRX(,,X)').slice(1)).toEqual([near(1, 0, 0), near(1, 0, 1)]);
  });

  test('curve bends the stick after next', () => {
    expect(positions('CXX').slice(1)).toEqual([near(1, 0, 0), near(1 + Math.cos(0.33), Math.sin(0.33), 0)]);
  });

  test('length, friction and thickness fade along the body; colour stays', () => {
    const [, first, second] = grow('LFHDbXX').parts;
    expect([first.position.x, second.position.x]).toEqual([1.3, 2.45]);
    expect([first.friction, second.friction]).toEqual([expect.closeTo(1.12, 9), expect.closeTo(0.976, 9)]);
    expect([first.thickness, second.thickness]).toEqual([expect.closeTo(0.325, 9), expect.closeTo(0.2625, 9)]);
    expect(second.color).toEqual([0.625, 0.5, 0.375]);
  });

  test('a modifier in one arm does not reach the next', () => {
    expect(grow('X(FX,X)').parts[3].friction).toBe(0.4);
  });

  test('density is the mean of 1/weight over the sticks of a part', () => {
    const expected = [1, (1 + 1 / 1.3) / 2, 1 / 1.3];
    expect(grow('XWX').parts.map((part) => part.density)).toEqual(expected.map((d) => expect.closeTo(d, 9)));
  });

  test.each([
    ['X(X)X?[', 'X(X)'],
    ['X(X(X)?(X,X)[G,0:1],X)', 'X(X(X),X)'],
    ['XX,X?', 'XX'],
    ['XX)X', 'XX'],
    ['X(X,X(X', 'X(X,X(X))'],
    ['X(X[G),X)', 'X(X[G],X)'],
    [' X\t(X,\r\nX)\n', 'X(X,X)'],
    ['/*1*/XX', 'XX'],
    ['//1\r\nXX', 'XX'],
  ])('%j reads as %j', (odd, clean) => {
    expect(grow(odd)).toEqual(grow(clean));
  });

  test.each([
    ['X▶xX', 'capital X'],
    ['/*1*/X(X,▶?X)', '"?" is not an f1 gene'],
    ['X▶]', 'no "[" is open'],
    ['X▶😀', '"😀"'],
    ['(▶[G],X)', 'needs a stick'],
    ['X▶[G,0:1', 'never closed'],
    ['LLR▶', 'at least one stick'],
    ['▶,X', 'at least one stick'],
  ])('%j is refused', expectFault);
});

describe('the brain', () => {
  test('an old-style bracket is an N, its muscle, then its private neurons', () => {
    expect(neurons('X[|G:2][@-1:3]')).toMatchObject([
      { class: 'N', part: 1, inputs: [{ from: 2, weight: 2 }] },
      { class: '|', joint: 0, inputs: [{ from: 0, weight: 1 }] },
      { class: 'G', joint: 0, inputs: [] },
      { class: 'N', part: 1, inputs: [{ from: 0, weight: 3 }] },
      { class: '@', joint: 0, inputs: [{ from: 3, weight: 1 }] },
    ]);
  });

  test.each([
    ['X[|]', ['|']],
    ['X[ | , 0:1]', ['|']],
    ['X[|:2]', ['N', '|']],
    ['X[]', ['N']],
    ['X[0:1, D]', ['D']],
    ['X[T :1]', ['N', 'T']],
    ['X[toString]', ['toString']],
  ])('%j has the classes %j', (genotype, expected) => {
    expect(classes(genotype)).toEqual(expected);
  });

  test('private inputs come first, and inputs from beyond the ends are dropped', () => {
    expect(neurons('X[1:5,-1:6,*:7,2:8,+1:9][Sin]')[0].inputs).toEqual([
      { from: 1, weight: 7 },
      { from: 2, weight: 5 },
    ]);
  });

  test('a private neuron is attached only if its class needs a place', () => {
    expect(neurons('XX[*:1,T:1,G:1]').map(({ part, joint }) => [part, joint])).toEqual([
      [2, undefined],
      [undefined, undefined],
      [2, undefined],
      [undefined, 1],
    ]);
  });

  test('a muscle takes its power from its stick and its range from its group', () => {
    expect(neurons('MXmm[|]')[0].params).toEqual({ p: 0.53125, r: 1 });
    expect(neurons('X(X[|]X[|],,,)').map((neuron) => neuron.params.r)).toEqual([0.25, 1]);
    expect(neurons('X(X[|0:1],,)')[1].params.r).toBe(0.333333);
  });

  test('parameters are filled in, clamped, and forgiving', () => {
    expect(neurons('X[N,!:0.5,=:7,si:9,si:oops,zz:1]')[0].params).toEqual({ in: 1, fo: 0.5, si: 2, s: 0 });
    expect(neurons('X[/:oops]')[0].params.si).toBe(0);
    expect(neurons('X[Delay,t:2.7]')[0].params).toEqual({ t: 2 });
    expect(neurons('X[Foo,t:1]')[0].params).toEqual({});
  });

  test('weights are C-style decimals', () => {
    const { inputs } = neurons('X[0:.5,0: 1e2 ,0:+3,0:-9e9,0:0x10,0:]')[0];
    expect(inputs.map((input) => input.weight)).toEqual([0.5, 100, 3, -999999, 0, 0]);
  });
});
