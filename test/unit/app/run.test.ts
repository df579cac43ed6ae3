import { beforeEach, expect, test } from 'vitest';
import { noteEndlessRun, unfinishedRuns } from '../../../app/endless/unfinished-runs.js';
import { CampaignRun } from '../../../app/play/campaign-run.js';
import { builtInCourse, endlessCourse, levelsOf, nextLevel } from '../../../app/play/course.js';
import { progress } from '../../../app/store/progress.js';

const LEVELS = levelsOf('classic');
const [FIRST, SECOND] = LEVELS;

function play(run: CampaignRun, status: string, { seconds = 30, score = 500 } = {}) {
  const { lives } = run.attempt().source.game;
  return run.finish({ status, lives: status === 'won' ? lives : lives - 1, tick: 100 * seconds, score });
}

beforeEach(() => void progress.set({ levels: {}, runs: {} }));

test('the best time and the best score are kept apart', () => {
  const win = (feat) => play(new CampaignRun(builtInCourse(FIRST), {}, 1), 'won', feat).beaten;
  expect(win({ seconds: 30, score: 500 })).toEqual({ seconds: false, score: false });
  expect(win({ seconds: 20, score: 400 })).toEqual({ seconds: true, score: false });
  expect(progress.get().levels[FIRST.id]).toEqual({ seconds: 20, score: 500 });
  expect(nextLevel()).toBe(SECOND);
});

test('a win with other creatures counts as won, and sets no record', () => {
  play(new CampaignRun(builtInCourse(FIRST), { enemy: 'random' }, 1), 'won');
  expect(progress.get()).toEqual({ levels: { [FIRST.id]: {} }, runs: {} });
});

test('a lost life loses its points, and a new game begins at the level that ended the last', () => {
  const run = new CampaignRun(builtInCourse(FIRST), {}, 1);
  const outcomes = ['won', 'lost', 'lost', 'lost'].map((status) => play(run, status));
  expect(outcomes.map(({ kind, total }) => `${kind} ${total}`)).toEqual([
    'won 500',
    'lost 500',
    'lost 500',
    'over 1000',
  ]);
  expect(progress.get().runs.classic).toEqual({ score: 1000, levels: 1 });
  expect(run.attempt()).toMatchObject({ level: { name: SECOND.name }, scoreBefore: 0, source: { game: { lives: 3 } } });
});

test('winning the last level completes the game, which then begins again at the first', () => {
  const run = new CampaignRun(builtInCourse(LEVELS.at(-1)), {}, 1);
  expect(play(run, 'won').kind).toBe('completed');
  expect(run.attempt().level.name).toBe(FIRST.name);
});

test('an endless run goes on, and begins again just as it did', () => {
  const run = new CampaignRun(endlessCourse(' Otter'), {}, 7);
  const first = run.attempt().source;
  for (let level = 0; level < 20; level++) expect(play(run, 'won').kind).toBe('won');
  for (let life = 0; life < 3; life++) play(run, 'lost');
  expect(progress.get().runs.endless.levels).toBe(20);
  expect(run.attempt().source).toEqual(first);
  expect(endlessCourse('otter').levelAt(0)).toEqual(first.game.level);
});

test.each([
  ['classic', () => builtInCourse(FIRST)],
  ['endless', () => endlessCourse('otter')],
])('a saved %s run goes on as if it had never stopped', (_, courseOf) => {
  const run = new CampaignRun(courseOf(), { enemy: 'random' }, 7);
  for (const status of ['won', 'lost', 'won', 'lost', 'lost', 'won']) {
    play(run, status);
    const resumed = new CampaignRun(courseOf(), {}, 99);
    resumed.resume(structuredClone(run.saved));
    expect(resumed.attempt()).toEqual(run.attempt());
    expect(resumed.saved).toEqual(run.saved);
  }
});

test('what was saved of another course, or by a later release, is not taken up', () => {
  const run = new CampaignRun(builtInCourse(FIRST), {}, 1);
  const fresh = run.saved;
  const others = [{ course: 'hunt' }, { index: 999 }, { version: 2 }, { lives: -1 }];
  for (const saved of [null, ...others.map((change) => ({ ...fresh, total: 5, ...change }))]) run.resume(saved);
  expect(run.saved).toEqual(fresh);
});

test('the aim is told until a level is won, except where the built-in hints tell it', () => {
  const run = new CampaignRun(endlessCourse('otter'), {}, 7);
  expect(run.attempt().needsAim).toBe(true);
  play(run, 'won');
  expect([run, new CampaignRun(builtInCourse(FIRST), {}, 1)].map((each) => each.attempt().needsAim)).toEqual([
    false,
    false,
  ]);
});

test('an endless run is kept from its first win until it is over, beside any other of its seed', () => {
  const [old, fresh] = [1, 2].map(() => new CampaignRun(endlessCourse('otter'), {}, 7));
  const keptAfter = (id, run, ...statuses) => {
    for (const status of statuses) play(run, status);
    noteEndlessRun({ id, seed: 'otter', edition: 1, run: run.saved });
    return unfinishedRuns.get().map(({ id, run }) => `${id} ${run.index}`);
  };
  expect(keptAfter('old', old, 'won', 'won')).toEqual(['old 2']);
  expect(keptAfter('fresh', fresh)).toEqual(['old 2']);
  expect(keptAfter('fresh', fresh, 'won')).toEqual(['fresh 1', 'old 2']);
  expect(keptAfter('fresh', fresh, 'lost', 'lost', 'lost')).toEqual(['old 2']);
});
