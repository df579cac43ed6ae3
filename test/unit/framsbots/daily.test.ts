import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { dailyGame } from '../../../src/framsbots/daily.js';

/** The fields that levels had when dailies began. A later one must default to how levels played without it. */
const FIELDS = [
  ...['seed', 'level', 'name', 'mode', 'size', 'edge', 'terrain', 'map', 'enemies', 'dead', 'enemyCreature'],
  ...['playerCreature', 'hunt', 'sightRange', 'fov', 'noticeTime', 'hearingRange', 'searchTime', 'alarmRange'],
  ...['alarmSignals', 'alarmHops', 'alarmInterval', 'signalSpeed', 'throwRange', 'throwCooldown', 'noiseRange'],
  ...['patrolRange', 'patrolPause', 'routes'],
];
const PACK_FIELDS = ['pack', 'cutOffShare', 'thoroughness', 'night', 'ambient', 'darkRange', 'lampRange', 'lamps'];

const datesFrom = (year: number, length: number): string[] =>
  Array.from({ length }, (_, day) => new Date(Date.UTC(year, 0, 1 + day)).toISOString().slice(0, 10));

const digestOf = (year: number, fields: string[]): string =>
  createHash('sha256')
    .update(JSON.stringify(datesFrom(year, 365).map(dailyGame), fields))
    .digest('hex')
    .slice(0, 16);

// Never record these again: a change here gives players on two releases different levels for one date.
test('the level and seed of a date are fixed for good', () => {
  expect(dailyGame('2026-12-26')).toMatchObject({ seed: 1_020_261_226, level: { name: 'Lantern stones', enemies: 7 } });
  // This one was taken from the release e86a7b5.
  expect(digestOf(2026, FIELDS)).toBe('45cc32933ef239b0');
  expect(digestOf(2027, [...FIELDS, ...PACK_FIELDS])).toBe('f1ae3133b579ff91');
});

test('from 2027 on, a week’s hunts have a pack: by day, at night and in a maze', () => {
  const [day, night, maze] = ['05', '07', '09'].map((date) => dailyGame(`2027-01-${date}`).level);
  for (const { hunt } of [day, night, maze]) expect(hunt?.pack).toBeDefined();
  expect([day, night, maze].map(({ hunt }) => !!hunt?.night)).toEqual([false, true, false]);
  expect(maze.map).toMatch(/^m \d+ \d+\n7+\n/);
});

test('a week has classic levels and hunts, and its days differ from the next week’s', () => {
  const levels = datesFrom(2027, 14).map((date) => dailyGame(date).level);
  expect(levels.slice(0, 7).filter(({ mode }) => mode === 'hunt')).toHaveLength(3);
  expect(new Set(levels.map((level) => JSON.stringify(level))).size).toBe(14);
});

test.each(['', 'today', '2027-02-30', '2027-1-5', '2027-01', '2027-01-05T10:00'])('"%s" is refused', (date) =>
  expect(() => dailyGame(date)).toThrow('is not a date'),
);
