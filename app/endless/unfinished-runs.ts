import * as z from 'zod';
import { ENDLESS_EDITIONS } from '../../src/framsbots/internal.js';
import { SAVED_RUN } from '../play/campaign-run.js';
import { unionOf } from '../store/merge.js';
import { Store } from '../store/store.js';

const MOST_RUNS = 10;

const schema = z.array(
  z.object({ id: z.string(), seed: z.string(), edition: z.literal(ENDLESS_EDITIONS), run: SAVED_RUN }),
);

export type UnfinishedRun = z.infer<typeof schema>[number];

/** The endless runs that have won a level and have a life left, latest first. */
export const unfinishedRuns = new Store<UnfinishedRun[]>({
  name: 'endless-runs',
  version: 1,
  empty: [],
  read: (data) => schema.parse(data),
  merge: (ours, theirs) => unionOf(ours, theirs, ({ id }) => id),
});

/** Keeps a run as it now stands, or lets it go once it is over. With too many, the one that has won least goes. */
export function noteEndlessRun(noted: UnfinishedRun): void {
  const isWorthKeeping = noted.run.status === 'playing' && noted.run.levelsWon > 0;
  if (!isWorthKeeping && !unfinishedRuns.get().some(({ id }) => id === noted.id)) return;
  unfinishedRuns.update((runs) => {
    const others = runs.filter(({ id }) => id !== noted.id);
    if (!isWorthKeeping) return others;
    const least = others.toSorted((a, b) => b.run.levelsWon - a.run.levelsWon).slice(MOST_RUNS - 1);
    return [noted, ...others.filter((other) => !least.includes(other))];
  });
}
