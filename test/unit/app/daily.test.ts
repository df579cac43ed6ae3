import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dailyRecord, describeDay, streakOn } from '../../../app/daily/daily-record.js';
import { DailyRun } from '../../../app/daily/daily-run.js';
import { today } from '../../../app/daily/dates.js';

beforeEach(() => {
  vi.useFakeTimers();
  dailyRecord.set({ days: {} });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function play(date: string, status: string, score = 0, now = `${date}T12:00`): void {
  vi.setSystemTime(new Date(now));
  const run = new DailyRun(date);
  run.attempt();
  run.finish({ status, tick: 4230, score });
}

test('the date is that of the user’s own time zone', () => {
  vi.setSystemTime(new Date('2027-03-01T02:00Z'));
  vi.stubEnv('TZ', 'America/Los_Angeles');
  expect(today()).toBe('2027-02-28');
  vi.stubEnv('TZ', 'Asia/Tokyo');
  expect(today()).toBe('2027-03-01');
});

test('a streak runs across months, lasts through the next day, and ends at a day without a win', () => {
  for (const date of ['2028-02-26', '2028-02-28', '2028-02-29', '2028-03-01']) play(date, 'won');
  play('2028-02-27', 'lost');
  play('2028-02-27', 'won', 900, '2028-03-01T12:00');
  const streaks = ['2028-03-01', '2028-03-02', '2028-03-03'].map((date) => streakOn(date, dailyRecord.get().days));
  expect(streaks).toEqual([3, 3, 0]);
});

test('the line of result gives the best win, and the try that made it', () => {
  const line = () => describeDay('2027-01-05', dailyRecord.get().days);
  expect(line()).toBeUndefined();
  play('2027-01-05', 'lost', 2000);
  expect(line()).toBe('No win in 1 try');
  for (const score of [900, 1180, 1000]) play('2027-01-05', 'won', score);
  expect(line()).toBe('Won in 0:42.3 on try 3 · 1,180 points · 1-day streak');
});

test('a try counts once it has begun, however it ends', () => {
  vi.setSystemTime(new Date('2027-01-05T12:00'));
  const run = new DailyRun('2027-01-05');
  run.attempt();
  for (let game = 0; game < 3; game++) {
    run.attempt();
    run.setOff();
  }
  run.finish({ status: 'won', tick: 4230, score: 900 });
  expect(dailyRecord.get().days['2027-01-05']).toMatchObject({ tries: 3, best: { try: 3 } });
});

test('a date that is still to come is refused', () => {
  expect(() => play('2027-01-06', 'won', 0, '2027-01-05T23:59')).toThrow('opens on that day');
});
