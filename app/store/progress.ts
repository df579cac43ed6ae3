import * as z from 'zod';
import { joinRecords } from './merge.js';
import { Store } from './store.js';

const record = z.looseObject({ seconds: z.number().optional(), score: z.number().optional() });

const schema = z.looseObject({
  /** By id, each built-in level that was won. It has figures once it was won with its own creatures. */
  levels: z.record(z.string(), record).default({}),
  /** By course: the best total score, and the most levels won, on one store of lives. */
  runs: z.record(z.string(), z.looseObject({ score: z.number(), levels: z.number() })).default({}),
});

export type Progress = z.infer<typeof schema>;

const bestOf = (better: typeof Math.max, a?: number, b?: number): number | undefined =>
  a === undefined || b === undefined ? (a ?? b) : better(a, b);

export const progress = new Store<Progress>({
  name: 'progress',
  version: 1,
  empty: schema.parse({}),
  read: (data) => schema.parse(data),
  merge: (ours, theirs) => ({
    ...ours,
    levels: joinRecords(ours.levels, theirs.levels, (a, b) => ({
      seconds: bestOf(Math.min, a.seconds, b.seconds),
      score: bestOf(Math.max, a.score, b.score),
    })),
    runs: joinRecords(ours.runs, theirs.runs, (a, b) => ({
      score: Math.max(a.score, b.score),
      levels: Math.max(a.levels, b.levels),
    })),
  }),
});

export interface Feat {
  seconds: number;
  score: number;
}

/** Returns which of the figures beat an earlier best. */
export function noteWin(id: string, feat?: Feat): Record<keyof Feat, boolean> {
  const beaten = { seconds: false, score: false };
  progress.update((all) => {
    const best = { ...all.levels[id] };
    if (feat) {
      beaten.seconds = feat.seconds < (best.seconds ?? 0);
      beaten.score = feat.score > (best.score ?? Number.POSITIVE_INFINITY);
      best.seconds = Math.min(feat.seconds, best.seconds ?? feat.seconds);
      best.score = Math.max(feat.score, best.score ?? 0);
    }
    return { ...all, levels: { ...all.levels, [id]: best } };
  });
  return beaten;
}

export function noteRun(course: string, score: number, levels: number): void {
  progress.update((all) => {
    const best = all.runs[course] ?? { score, levels };
    const bettered = { ...best, score: Math.max(score, best.score), levels: Math.max(levels, best.levels) };
    return { ...all, runs: { ...all.runs, [course]: bettered } };
  });
}
