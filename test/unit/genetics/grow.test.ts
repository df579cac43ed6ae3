import { cross } from '@packhunt/core/math';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GenotypeError, grow } from '../../../src/genetics/index.js';
import { LIMITS } from '../../../src/genetics/limits.js';
import { summarize } from '../../../src/genetics/summarize.js';
import { InputError } from '../../../src/input/input-error.js';
import { damaged, validGenotype } from './arbitraries.js';
import { expectFault, faultOf, near } from './expectations.js';

describe('faults', () => {
  test.each([
    ['▶', 'empty'],
    ['/*9*/▶', 'empty'],
    ['//0▶', 'empty'],
    ['/*▶4*/<X>X>', 'the f4 format is not supported'],
    ['//▶H\nj:', 'the fH format is not supported'],
    ['▶/*10*/X', 'one letter or digit'],
    ['▶ /*9*/UU', 'before the format prefix'],
  ])('%j is refused', expectFault);

  test('an error gives the line and column, and marks the character', () => {
    const fault = faultOf('//1\r\nXX\r\n(X,?X)');
    expect(fault).toBeInstanceOf(InputError);
    expect(fault).toMatchObject({ offset: 12, line: 3, column: 4 });
    expect(fault.message).toBe('"?" is not an f1 gene (line 3, column 4: (X,▶?X))');
  });

  test('a message is short and spells out what a terminal would obey or hide', () => {
    expect(faultOf('X\u001b[2J').message).toBe('"\\u{1b}" is not an f1 gene (line 1, column 2: X▶\\u{1b}[2J)');
    expect(faultOf('X\u00a0X').reason).toContain('\\u{a0}');
    expect(faultOf(`//0\np:${'z'.repeat(5000)}`).message.length).toBeLessThan(200);
  });
});

describe('limits', () => {
  /** Parts in one spot, joined pair by pair. */
  const mesh = (joints) => {
    const pairs = Array.from({ length: 80 }, (_, a) => Array.from({ length: a }, (_, b) => `j:${b},${a}\n`)).flat();
    return `//0\n${'p:\n'.repeat(78)}${pairs.slice(0, joints).join('')}`;
  };

  test.each([
    ['characters', (n) => 'X'.padEnd(n, 'R')],
    ['nesting', (n) => `${'('.repeat(n)}X`],
    ['parts', (n) => 'X'.repeat(n - 1)],
    ['parts', (n) => `/*9*/${'U'.repeat(n - 1)}`],
    ['parts', (n) => `//0\np:\n${Array.from({ length: n - 1 }, (_, i) => `p:\nj:0,${i + 1}\n`).join('')}`],
    ['joints', mesh],
    ['neurons', (n) => `X${'[]'.repeat(n)}`],
    ['neurons', (n) => `X[${'G:1,'.repeat(n - 1)}]`],
    ['neurons', (n) => `//0\n${'n:\n'.repeat(n)}`],
    ['inputs', (n) => `X[${'0:1,'.repeat(n)}]`],
    ['inputs', (n) => `//0\nn:\n${'c:0,0\n'.repeat(n)}`],
  ])('%s: the limit grows, and one more is refused (%#)', (kind, make) => {
    expect(() => grow(make(LIMITS[kind]))).not.toThrow();
    expect(faultOf(make(LIMITS[kind] + 1)).reason).toContain(`at most ${LIMITS[kind]}`);
  });

  test('50,000 nested brackets are refused where the limit is passed', () => {
    expect(faultOf(`X${'('.repeat(50_000)}`).offset).toBe(LIMITS.nesting + 1);
    expect(faultOf(`X${'['.repeat(50_000)}`).offset).toBe(1);
  });
});

describe('any text', () => {
  const isSound = ({ parts, joints, neurons }) =>
    !JSON.stringify({ parts, neurons }).includes(':null') &&
    joints.every(({ from, to }) => from !== to && from in parts && to in parts) &&
    neurons.every(
      ({ part, joint, inputs }) =>
        (part === undefined || part in parts) &&
        (joint === undefined || joint in joints) &&
        inputs.every(({ from }) => from in neurons),
    );

  test('gives a sound model or a GenotypeError', () => {
    const outcomes = { grown: 0, refused: 0 };
    fc.assert(
      fc.property(fc.oneof(damaged(validGenotype), fc.string({ unit: 'binary' })), (text) => {
        try {
          const model = grow(text);
          outcomes.grown++;
          return isSound(model);
        } catch (error) {
          if (!(error instanceof GenotypeError)) throw error;
          outcomes.refused++;
          return error.offset >= 0 && error.offset <= text.length && !/\p{C}/u.test(error.message);
        }
      }),
      { numRuns: 4000 },
    );
    expect(Math.min(outcomes.grown, outcomes.refused)).toBeGreaterThan(500);
  });

  test('that is valid gives right-handed axes', () => {
    fc.assert(
      fc.property(validGenotype, (text) => {
        for (const { orientation: axes } of grow(text).parts) {
          expect(cross(axes.x, axes.y)).toEqual(near(axes.z.x, axes.z.y, axes.z.z));
        }
      }),
    );
  });
});

test('a summary lists changed parameters, and all of a muscle', () => {
  expect(summarize(grow('FX[@*:2,fo:0.5]'))).toStrictEqual({
    parts: [
      [0, 0, 0],
      [1, 0, 0],
    ],
    joints: [[0, 1]],
    neurons: [
      { class: 'N', inputs: [[2, 2]], part: 1, params: { fo: 0.5 } },
      { class: '@', inputs: [[0, 1]], joint: 0, params: { p: 0.25 } },
      { class: '*', inputs: [], params: {} },
    ],
    friction: [1.12, 1.12],
  });
});
