import { Random } from '@packhunt/core/math';
import { describe, expect, it } from 'vitest';
import { Brain, silentClasses } from '../../../src/creatures/brain.js';
import { grow } from '../../../src/genetics/grow.js';

function outputsOver(steps, genotype, options) {
  const brain = new Brain(grow(genotype).neurons, options);
  return Array.from({ length: steps }, () => {
    brain.step();
    return [...brain.outputs];
  });
}

const column = (rows, neuron) => rows.map((row) => row[neuron]);
const closeTo = (values) => values.map((value) => expect.closeTo(value, 9));

describe('a brain', () => {
  it('gives N inertia and a sigmoid', () => {
    expect(column(outputsOver(2, 'X[*][N,-1:1]'), 1)).toEqual(closeTo([Math.tanh(0.04), Math.tanh(0.1104)]));
  });

  it('keeps Nu between 0 and 1', () => {
    expect(column(outputsOver(1, 'X[*][Nu,-1:-1,in:0,fo:1]'), 1)).toEqual(closeTo([(1 + Math.tanh(-1)) / 2]));
  });

  it('adds the input of Sin to its frequency', () => {
    expect(column(outputsOver(2, 'X[*][Sin,f0:0.1,t:1,-1:0.2]'), 1)).toEqual(closeTo([Math.sin(1.3), Math.sin(1.6)]));
  });

  it('passes a signal through one neuron a step', () => {
    expect(outputsOver(3, 'X[*][D,-1:2][Thr,-1:1,t:1,lo:-5,hi:5][Delay,-3:3,t:2]')).toEqual([
      [1, 2, -5, 0],
      [1, 0, 5, 0],
      [1, 0, -5, 3],
    ]);
  });

  it('moves a muscle toward its input at a speed set by its power, and no further than 1', () => {
    const states = column(outputsOver(4, 'X[*]X[|,-1:9,p:0.5]', { muscleSpeed: 0.8 }), 1);
    expect(states).toEqual(closeTo([0.4, 0.8, 1, 1]));
  });

  it('starts a self-exciting neuron only with noise, the same for a seed', () => {
    const last = (options) => outputsOver(200, 'X[N,0:5]', options).at(-1)[0];
    expect(last()).toBe(0);
    expect(Math.abs(last({ random: new Random(3) }))).toBeGreaterThan(0.9);
    expect(last({ random: new Random(3) })).toBe(last({ random: new Random(3) }));
  });

  it('keeps the number of a neuron with no behaviour, which outputs 0 and is named', () => {
    const genotype = 'X[Water][*][constructor][G][Water]';
    expect(outputsOver(1, genotype)).toEqual([[0, 1, 0, 0, 0]]);
    expect(silentClasses(grow(genotype).neurons)).toEqual(['Water', 'constructor']);
  });
});
