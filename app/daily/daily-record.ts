import * as z from 'zod';
import type { Feat } from '../store/progress.js';
import { Store } from '../store/store.js';
import { formatScore, formatTime } from '../ui/format.js';
import { addDays } from './dates.js';

const day = z.looseObject({
  /** Games that were played to their end. */
  tries: z.number(),
  /** The win with the highest score, and which try it was, from 1. */
  best: z.looseObject({ seconds: z.number(), score: z.number(), try: z.number() }).optional(),
});
const schema = z.looseObject({ days: z.record(z.string(), day).default({}) });

export type Days = z.infer<typeof schema>['days'];

/** By date, the games of each daily level that were begun on that date. */
export const dailyRecord = new Store({
  name: 'daily',
  version: 1,
  empty: schema.parse({}),
  read: (data) => schema.parse(data),
});

export function noteTry(date: string, win: Feat | undefined): void {
  dailyRecord.update((record) => {
    const before = record.days[date];
    const tries = (before?.tries ?? 0) + 1;
    const best = win && win.score > (before?.best?.score ?? -1) ? { ...win, try: tries } : before?.best;
    return { ...record, days: { ...record.days, [date]: { ...before, tries, best } } };
  });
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
  if (!best) return `Caught ${tries === 1 ? 'once' : `${tries} times`}`;
  const streak = `${streakOn(date, days)}-day streak`;
  return `Won in ${formatTime(best.seconds, 1)} on try ${best.try} · ${formatScore(best.score)} points · ${streak}`;
}
