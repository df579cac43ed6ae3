import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { train } from '../../../../src/creatures/index.js';
import { creatureOf } from '../creatures.js';

const BODY = creatureOf('XX(X,X)');

const markOf = ({ seed, creature }) =>
  [...(creature.genotype + seed)].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 1009, 0) / 1009;

/** Trains with no simulation. `timeToGoal` is given the number of rounds so far, and `null` is a miss. */
async function pretend(body, { timeToGoal = () => null, trialOf = () => ({}), ...options }) {
  const reports = [];
  const jobs = [];
  const runJob = (job) => {
    jobs.push(job);
    const score = markOf(job);
    const seconds = timeToGoal(reports.length, job);
    if (job.kind === 'goal') return { seconds: seconds <= job.errand.seconds ? seconds : null, flung: false };
    if (job.kind !== 'trial') return job.kind === 'course' ? score : { score, turnRate: score };
    const goalSeconds = job.creature.bend === undefined ? undefined : new Array(16).fill(seconds);
    return { speed: score, flung: false, goalSeconds, ...trialOf(reports.length) };
  };
  const result = await train(body, { runJob, onProgress: (report) => reports.push(report), ...options });
  return { ...result, reports, jobs };
}

const lastRoundOf = ({ reports }) => reports.at(-2);

describe('training with no effort given', () => {
  it('stops at the first check that a creature passes, and returns that creature', async () => {
    const run = await pretend(BODY, { timeToGoal: () => 10 });
    expect(lastRoundOf(run).done).toBeLessThan(0.6);
    expect(run.creature).toEqual(run.jobs.findLast(({ kind }) => kind === 'goal').creature);
    expect(run.advice).toBeUndefined();
  });

  it('takes a slow creature only once the first search is spent', async () => {
    expect(lastRoundOf(await pretend(BODY, { timeToGoal: () => 30 })).done).toBeCloseTo(0.6);
  });

  it('goes on if the reported trial fails, whatever the check said', async () => {
    const run = await pretend(BODY, { timeToGoal: () => 10, trialOf: (rounds) => ({ flung: rounds < 40 }) });
    expect([run.reports.length >= 40, run.after.flung]).toEqual([true, false]);
  });

  it('spends every search on a body that never passes, with progress that only rises', async () => {
    const run = await pretend(BODY, {});
    const done = run.reports.map((report) => report.done);
    expect(lastRoundOf(run).done).toBeCloseTo(1);
    expect(done.slice(0, -1)).toEqual(done.slice(0, -1).toSorted((a, b) => a - b));
    expect(run.advice).toMatch(/^This body did not learn/);
  });

  it('returns a creature that already passes as it is', async () => {
    const able = creatureOf('XX[|]', { bend: 0 });
    const { creature, reports } = await pretend(able, { timeToGoal: () => 10 });
    expect([creature, reports.length]).toEqual([able, 1]);
  });
});

describe('training with an effort', () => {
  it('asks for the very jobs that release 0.1.0 asked for', async () => {
    const { jobs } = await pretend(BODY, { effort: 0.001, timeToGoal: () => 10 });
    const asked = JSON.stringify(jobs.map(({ kind, creature, seed, pace }) => [kind, creature, seed, pace]));
    expect(createHash('sha256').update(asked).digest('hex').slice(0, 16)).toBe('88193a0886021c9f');
  });

  it('shows six different members of each round, the best first', async () => {
    const { reports, jobs } = await pretend(BODY, { effort: 0.001 });
    const { generation, score } = reports[0];
    const marks = generation.map((member) => markOf(jobs.find((job) => job.creature === member)));
    expect(new Set(marks).size).toBe(6);
    expect(marks).toEqual(marks.toSorted((a, b) => b - a));
    expect(marks[0]).toBe(score);
  });
});
