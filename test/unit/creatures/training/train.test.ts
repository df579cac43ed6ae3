import { describe, expect, it } from 'vitest';
import { BUILT_IN_CREATURES, runTrainingJob, train, trial } from '../../../../src/creatures/index.js';
import { findTwins } from '../../../../src/creatures/training/mirror.js';
import { findSites, MOST_MUSCLES } from '../../../../src/creatures/training/sites.js';
import { isPlayable } from '../../../../src/creatures/trial.js';
import { grow } from '../../../../src/genetics/grow.js';
import { creatureOf, engine, LOOP, SOLIDS } from '../creatures.js';

const runJob = (job) => runTrainingJob(engine, job);
const bodyOf = (genotype) => {
  const { parts, joints } = grow(genotype);
  return { positions: parts.map((part) => part.position), joints };
};

/** Marks a creature by its text, so that a whole search takes no simulation. */
function markByText({ kind, creature: { genotype } }) {
  const score = [...genotype].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 1009, 0) / 1009;
  if (kind === 'trial') return { speed: genotype.length, flung: false };
  return kind === 'course' ? score : { score, turnRate: score };
}

const hurried = (run = markByText) => ({ effort: 0.001, runJob: run });

describe('training', () => {
  it('teaches a bare body to walk and steer, and reports what the trial measures', async () => {
    const bare = creatureOf('lX(RRlX(X,),lXlX(RRlX(X,),,rrlX(,X)),rrlX(,X))');
    const { creature, before, after } = await train(bare, { runJob, effort: 0.03, seed: 3 });
    expect(before.speed).toBeLessThan(0.01);
    expect(isPlayable(after)).toBe(true);
    expect(after).toEqual(trial(engine, creature, { seed: 3 }));
  });

  it.each(['XX[|G:1](X,CXX[T])', '/*9*/RRFU', LOOP, SOLIDS])('leaves the body as it is: %j', async (genotype) => {
    const { creature } = await train(creatureOf(genotype), hurried());
    expect(creature.genotype).toContain('Sin');
    expect(grow(creature.genotype).neurons[creature.bend].class).toBe('|');
    expect(runJob({ kind: 'straight', creature, seed: 1, pace: 2 }).score).not.toBeNaN();
    expect(bodyOf(creature.genotype)).toEqual(bodyOf(genotype));
  });

  it('gives one result for a seed, in whatever order the jobs finish', async () => {
    let waiting = [];
    const lastFirst = (job) =>
      new Promise((resolve) => {
        waiting.unshift(() => resolve(markByText(job)));
        setImmediate(() => {
          for (const finish of waiting) finish();
          waiting = [];
        });
      });
    const body = creatureOf('XX(X,X)');
    const { creature } = await train(body, hurried());
    expect((await train(body, hurried(lastFirst))).creature).toEqual(creature);
    expect((await train(body, { ...hurried(), seed: 2 })).creature).not.toEqual(creature);
  });

  it('stops when told, and keeps a brain that does better than the new one', async () => {
    const stop = new AbortController();
    const stages = [];
    const onProgress = ({ stage }) => {
      stages.push(stage);
      stop.abort();
    };
    const [strider] = BUILT_IN_CREATURES;
    const { creature } = await train(strider, {
      runJob,
      onProgress,
      effort: 1,
      signal: stop.signal,
      keepMuscles: true,
    });
    expect(stages).toEqual(['gait', 'trial']);
    expect(creature.genotype).toBe(strider.genotype);
  });

  it('returns a body with nothing to bend as it is, with its figures', async () => {
    const { creature, after } = await train(creatureOf('X'), { runJob });
    expect(creature.genotype).toBe('X');
    expect(isPlayable(after)).toBe(false);
  });

  it('refuses an effort that is no number', async () => {
    await expect(train(creatureOf('XX'), { runJob, effort: Number.NaN })).rejects.toThrow(/effort: it must be from/);
  });
});

describe('muscle sites', () => {
  const sitesOf = (genotype, keep = false) => findSites(grow(genotype), keep).map((site) => site.class + site.joint);

  it('are wherever a muscle would move a part', () => {
    expect(sitesOf('XXX')).toEqual(['|1', '@1', '|2']);
  });

  it('can be just those of the genotype', () => {
    expect(sitesOf('XX[@]X[|]X', true)).toEqual(['@1', '|2']);
  });

  it('are limited in number', () => {
    expect(sitesOf('X'.repeat(300))).toHaveLength(MOST_MUSCLES);
  });

  it('pair up on a symmetric body only', () => {
    const twinsOf = (genotype) => findTwins(grow(genotype), findSites(grow(genotype), false));
    expect(twinsOf('X(X,X,X)')).toEqual([2, 1, 0].map((site) => ({ site, sign: -1 })));
    expect(twinsOf('X(X,X,LX)')).toBeUndefined();
  });
});
