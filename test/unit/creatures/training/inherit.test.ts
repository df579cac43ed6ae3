import { describe, expect, it } from 'vitest';
import { BUILT_IN_CREATURES, runTrainingJob, train } from '../../../../src/creatures/index.js';
import { speciesOf } from '../../../../src/creatures/species.js';
import { anatomyOf, creatureWith } from '../../../../src/creatures/training/gait.js';
import { inheritGait } from '../../../../src/creatures/training/inherit.js';
import { matchJoints } from '../../../../src/creatures/training/match-joints.js';
import { isPlayable } from '../../../../src/creatures/trial.js';
import { grow } from '../../../../src/genetics/grow.js';
import { withBrain } from '../../../../src/genetics/with-brain.js';
import { creatureOf, engine } from '../creatures.js';

const [strider] = BUILT_IN_CREATURES;
const anatomyFor = (genotype, keepMuscles = false) => anatomyOf(speciesOf(creatureOf(genotype)), keepMuscles);

describe('sticks are matched across an edit', () => {
  it.each([
    ['a longer trunk', 'LLLXLLX(XX,XX)', [0, 1, 2, 3, 4, 5]],
    ['a stick before the first', 'XXX(XX,XX)', [undefined, 0, 1, 2, 3, 4, 5]],
    ['a limb between two others', 'XX(XX,X,XX)', [0, 1, 2, 3, undefined, 4, 5]],
    ['a limb removed', 'XX(,XX)', [0, 1, 4, 5]],
  ])('%s', (_, edited, expected) => {
    const after = grow(edited);
    const pairs = matchJoints(grow('XX(XX,XX)'), after, 1);
    expect(after.joints.map((_, joint) => pairs.get(joint))).toEqual(expected);
  });
});

describe('a trained gait', () => {
  it('is read back from its brain', () => {
    const anatomy = anatomyFor('XXX(XX,XX)');
    const strokes = anatomy.sites.map((_, site) => ({ rest: site / 8, sine: -0.25, cosine: 0.5, follow: 0.125 }));
    const trained = creatureWith(anatomy, { tempo: 1.7, reach: 1.4, power: 0.6, bend: 2, strokes });
    expect(creatureWith(anatomy, inheritGait(speciesOf(trained), anatomy).start).genotype).toBe(trained.genotype);
  });

  it('keeps its symmetry', () => {
    expect(inheritGait(speciesOf(strider), anatomyFor(strider.genotype)).style).toBe('alternate');
  });

  it('is not handed to a very different body, nor taken from a brain of other making', () => {
    expect(inheritGait(speciesOf(strider), anatomyFor('XXXXXXXX'))).toBeUndefined();
    const typed = creatureOf('XX[Sin]X[|,-1:0.3]X[|]', { bend: 2 });
    expect(inheritGait(speciesOf(typed), anatomyFor('XXXX'))).toBeUndefined();
  });

  it('gets a body with a longer nose to pass with no search for a gait', async () => {
    const edited = creatureOf(`llX${withBrain(strider.genotype, [])}`);
    const stages = new Set();
    const { after } = await train(edited, {
      startFrom: strider,
      runJob: (job) => runTrainingJob(engine, job),
      onProgress: ({ stage }) => stages.add(stage),
    });
    expect([isPlayable(after), stages.has('gait')]).toEqual([true, false]);
  });

  it('is blamed by name if it cannot be built', async () => {
    await expect(train(strider, { runJob: () => 0, startFrom: creatureOf('X?') })).rejects.toThrow(/^startFrom: /);
  });
});
