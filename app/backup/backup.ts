import * as z from 'zod';
import { InputError, parseJson, quote } from '../../src/input/internal.js';
import { arenaRecord } from '../arena/best-score.js';
import { dailyRecord } from '../daily/daily-record.js';
import { levelDrafts } from '../editor/drafts.js';
import { unfinishedRuns } from '../endless/unfinished-runs.js';
import { keptCreatures } from '../store/kept-creatures.js';
import { progress } from '../store/progress.js';
import { settings } from '../store/settings.js';
import type { Store } from '../store/store.js';
import { lessons } from '../teach/teacher.js';
import { shelf } from '../workshop/shelf.js';
import { storedDraft } from '../workshop/stored-draft.js';

const VERSION = 1;

/** Every store that the app has. */
export const STORES: readonly Store<unknown>[] = [
  keptCreatures,
  shelf,
  storedDraft,
  levelDrafts,
  progress,
  dailyRecord,
  unfinishedRuns,
  arenaRecord,
  lessons,
  settings,
];

const BACKUP = z.object({ version: z.number(), stores: z.record(z.string(), z.unknown()) });

/** The text of a file with all that the app keeps, also what the browser had no room for. */
export const writeBackup = (): string =>
  `${JSON.stringify({ version: VERSION, stores: Object.fromEntries(STORES.map((store) => [store.format.name, store.stored])) })}\n`;

/**
 * Adds what a file holds to what is here. Returns whether the browser kept it all. Throws an `InputError`, and changes
 * nothing, if any of it cannot be read.
 */
export function restoreBackup(text: string): boolean {
  const backup = BACKUP.safeParse(parseJson(text)).data;
  if (!backup) throw new InputError('it is not a file that "Save everything" made');
  if (backup.version > VERSION) throw new InputError(`it has version ${backup.version}, and is of a later release`);
  const parts = Object.entries(backup.stores).map(([name, stored]) => {
    const store = STORES.find(({ format }) => format.name === name);
    const found = store?.read(stored);
    if (!store || !found) throw new InputError(`its part ${quote(name)} is damaged, or of a later release`);
    return { store, theirs: found.data };
  });
  for (const { store, theirs } of parts) store.update((ours) => store.format.merge(ours, theirs));
  return parts.every(({ store }) => store.isSaved);
}
