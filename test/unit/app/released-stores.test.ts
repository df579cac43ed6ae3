import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';

const stored = JSON.parse(
  readFileSync(new URL('../../fixtures/releases/e86a7b5/browser.json', import.meta.url), 'utf8'),
);
// The stores read as their modules load.
vi.stubGlobal('localStorage', { getItem: (key) => stored.localStorage[key] ?? null });

const READERS = {
  settings: async () => (await import('../../../app/store/settings.js')).settings.get(),
  progress: async () => (await import('../../../app/store/progress.js')).progress.get(),
  creatures: async () => (await import('../../../app/store/kept-creatures.js')).keptCreatures.get(),
  daily: async () => (await import('../../../app/daily/daily-record.js')).dailyRecord.get(),
  arena: async () => (await import('../../../app/arena/best-score.js')).arenaRecord.get(),
  lessons: async () => (await import('../../../app/teach/teacher.js')).lessons.get(),
  'level-drafts': async () => (await import('../../../app/editor/drafts.js')).draftStore().get(),
  'workshop-shelf': async () => (await import('../../../app/workshop/shelf.js')).shelf.get(),
  'workshop-draft': async () => new (await import('../../../app/workshop/draft.js')).Draft().history.get().present,
};

test.each(Object.keys(stored.localStorage))('%s of e86a7b5 opens whole', async (key) => {
  expect(await READERS[key.replace('packhunt.', '')]()).toMatchObject(JSON.parse(stored.localStorage[key]).data);
});

test('a run that e86a7b5 kept in the history goes on', async () => {
  const { CampaignRun } = await import('../../../app/play/campaign-run.js');
  const { builtInCourse, levelsOf } = await import('../../../app/play/course.js');
  const run = new CampaignRun(builtInCourse(levelsOf('pack')[0]), {}, 1);
  run.resume(stored.historyState.run);
  const { level, source, scoreBefore } = run.attempt();
  const { seed, lives } = source.game;
  expect({ level: level.name, seed, lives, scoreBefore }).toEqual(stored.nextAttempt);
});
