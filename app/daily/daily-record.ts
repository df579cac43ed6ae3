import * as z from 'zod';
import { joinRecords } from '../store/merge.js';
import { Store } from '../store/store.js';
import { formatScore, formatTime } from '../ui/format.js';
import { addDays } from './dates.js';

const day = z.looseObject({
  /** Games that were set off on, whether or not they were played to their end. */
  tries: z.number(),
  /** The win with the highest score, and which try it was, from 1. */
  best: z.looseObject({ seconds: z.number(), score: z.number(), try: z.number() }).optional(),
});
const schema = z.looseObject({ days: z.record(z.string(), day).default({}) });

export type Days = z.infer<typeof schema>['days'];

type Win = Days[string]['best'];

const betterOf = (a: Win, b: Win): Win => ((b?.score ?? -1) > (a?.score ?? -1) ? b : a);

/** By date, the games of each daily level that were begun on that date. */
export const dailyRecord = new Store({
  name: 'daily',
  version: 1,
  empty: schema.parse({}),
  read: (data) => schema.parse(data),
  merge: (ours, theirs) => ({
    ...ours,
    days: joinRecords(ours.days, theirs.days, (a, b) => ({
      tries: Math.max(a.tries, b.tries),
      best: betterOf(a.best, b.best),
    })),
  }),
});

function changeDay(date: string, change: (day: Days[string]) => Partial<Days[string]>): void {
  dailyRecord.update((record) => {
    const before = record.days[date] ?? { tries: 0 };
    return { ...record, days: { ...record.days, [date]: { ...before, ...change(before) } } };
  });
}

/** Returns which try it is, from 1. */
export function noteTry(date: string): number {
  changeDay(date, ({ tries }) => ({ tries: tries + 1 }));
  return dailyRecord.get().days[date].tries;
}

export function noteDailyWin(date: string, win: Win): void {
  changeDay(date, ({ best }) => ({ best: betterOf(best, win) }));
}

/** Days won in a row, up to a date. That date does not break the streak while it is still to be won. */
export function streakOn(date: string, days: Days): number {
  const last = days[date]?.best ? date : addDays(date, -1);
  let streak = 0;
  while (days[addDays(last, -streak)]?.best) streak++;
  return streak;
}

/** How a date has gone, or `undefined` if it was not played. */
export function describeDay(date: string, days: Days): string | undefined {
  if (!days[date]) return undefined;
  const { tries, best } = days[date];
  if (!best) return `No win in ${tries} ${tries === 1 ? 'try' : 'tries'}`;
  const streak = `${streakOn(date, days)}-day streak`;
  return `Won in ${formatTime(best.seconds, 1)} on try ${best.try} · ${formatScore(best.score)} points · ${streak}`;
}
