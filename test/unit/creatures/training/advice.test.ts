import { describe, expect, it } from 'vitest';
import { speciesOf } from '../../../../src/creatures/species.js';
import { adviceFor } from '../../../../src/creatures/training/advice.js';
import { anatomyOf } from '../../../../src/creatures/training/gait.js';
import { Session } from '../../../../src/creatures/training/session.js';
import { creatureOf } from '../creatures.js';

describe('advice', () => {
  const TAIL = 'X'.repeat(8);
  it.each([
    ['X', {}, {}, 'no stick that can bend'],
    ['XXXX', { keepMuscles: true }, {}, 'no bend muscle'],
    ['XX', {}, {}, 'too few joints'],
    ['fffffffffXfffXfffXfffX', {}, {}, 'make its feet grip'],
    ['XXXX', { effort: 0.001 }, {}, 'train it for longer'],
    [TAIL, {}, { flung: true }, 'keep to the ground. It throws itself'],
    [TAIL, {}, { speed: 0 }, 'learn to walk. It has no limbs'],
    [`${TAIL}(X,LXX)`, {}, { speed: 1 }, 'steer well enough to play. It is lopsided'],
    [`${TAIL}(X,X)`, {}, { speed: 1 }, 'firmer stance'],
    ['/*9*/RFLBUUURRRFFF', {}, {}, 'loops'],
  ])('fits the body and how it failed: %s %j %j', (genotype, options, result, expected) => {
    const anatomy = anatomyOf(speciesOf(creatureOf(genotype)), options.keepMuscles);
    const session = new Session({ ...options, runJob() {} });
    expect(adviceFor(anatomy, { speed: 0, flung: false, ...result }, session)).toContain(expected);
  });
});
