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

const datesFrom = (year: number, length: number): string[] =>
  Array.from({ length }, (_, day) => new Date(Date.UTC(year, 0, 1 + day)).toISOString().slice(0, 10));

// Never record these again: a change here gives players on two releases different levels for one date.
test('the level and seed of a date are fixed for good', () => {
  expect(dailyGame('2026-12-26')).toMatchObject({ seed: 1_020_261_226, level: { name: 'Lantern stones', enemies: 7 } });
  const tenYears = JSON.stringify(datesFrom(2026, 3652).map(dailyGame), FIELDS);
  expect(createHash('sha256').update(tenYears).digest('hex')).toBe(
    'b9072969fb6f2078dfcc4377927832ebfbd9e5c3b10b90f6af9188e2e4c76e81',
  );
});

test('a week has classic levels and hunts, and its days differ from the next week’s', () => {
  const levels = datesFrom(2027, 14).map((date) => dailyGame(date).level);
  expect(levels.slice(0, 7).filter(({ mode }) => mode === 'hunt')).toHaveLength(3);
  expect(new Set(levels.map((level) => JSON.stringify(level))).size).toBe(14);
});

test.each(['', 'today', '2027-02-30', '2027-1-5', '2027-01', '2027-01-05T10:00'])('"%s" is refused', (date) =>
  expect(() => dailyGame(date)).toThrow('is not a date'),
);
