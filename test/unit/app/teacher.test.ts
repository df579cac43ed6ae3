import { beforeEach, expect, test } from 'vitest';
import { MARKS } from '../../../app/teach/marks.js';
import { lessons, Teacher } from '../../../app/teach/teacher.js';

const HERE = { x: 0, y: 0, z: 0 };
const CALM = { eye: HERE, conduct: 'patrol', awareness: 0, heedless: false };

const momentWith = (watchers, hunt = {}) => ({
  cast: [{ position: HERE, state: 'alive' }],
  apples: [],
  hunt: { watchers, signals: [], footstepRange: 0, ...hunt },
});

function cardsAfter(teacher, moment, tick, isInView = true): string[] {
  teacher.update(moment, tick, () => isInView);
  return teacher.cards.get().map(({ id }) => id);
}

beforeEach(() => void lessons.set({ explained: [] }));

test('a mark is explained when it first comes into view, and again only if that was cut short', () => {
  const moment = momentWith([CALM]);
  expect(cardsAfter(new Teacher(2), moment, 0, false)).toEqual([]);
  expect(cardsAfter(new Teacher(2), moment, 0)).toEqual(['cone']);
  const teacher = new Teacher(2);
  expect([0, 699, 700, 701].map((tick) => cardsAfter(teacher, moment, tick))).toEqual([['cone'], ['cone'], [], []]);
  expect(cardsAfter(new Teacher(2), moment, 0)).toEqual([]);
});

test('marks that appear together take turns, the spiked dial first, even when they are gone by then', () => {
  const teacher = new Teacher(2);
  const alarm = momentWith([{ ...CALM, conduct: 'track', heedless: true, belief: HERE }], {
    signals: [{ position: HERE }],
  });
  expect(cardsAfter(teacher, momentWith([], { footstepRange: 6 }), 0)).toEqual(['footsteps']);
  expect(cardsAfter(teacher, alarm, 100)).toEqual(['spiked-dial', 'red-cone']);
  expect(cardsAfter(teacher, momentWith([]), 800)).toEqual(['last-seen', 'signal']);
  expect(cardsAfter(teacher, momentWith([]), 1500)).toEqual(['footsteps']);
});

test('a pack has no ghost to explain while one of it sees the player', () => {
  const ghostsWith = (conduct) => {
    const pack = ['track', conduct].map((each) => ({ ...CALM, conduct: each, belief: HERE, plan: { path: [] } }));
    return MARKS.find(({ id }) => id === 'last-seen').placesIn(momentWith(pack));
  };
  expect([ghostsWith('track'), ghostsWith('chase')]).toEqual([[HERE], []]);
});

test('every mark has an id of its own, and can appear', () => {
  const watchers = ['suspicious', 'track'].map((conduct) => ({ ...CALM, conduct, heedless: true, belief: HERE }));
  watchers.push({ ...CALM, conduct: 'search', plan: { cutsOff: true, path: [HERE] } });
  const busy = momentWith(watchers, {
    signals: [{ position: HERE }],
    footstepRange: 6,
    pack: { chances: [{ position: HERE, chance: 1 }] },
    night: { lamps: [true, false].map((isLit) => ({ position: HERE, isLit })) },
  });
  busy.cast.push({ position: HERE, state: 'frozen' }, { position: HERE, state: 'alive', tiring: true });
  busy.apples.push({ position: HERE });
  expect(MARKS.filter((mark) => mark.placesIn(busy).length === 0 || mark.placesIn(momentWith([])).length > 0)).toEqual(
    [],
  );
  expect(new Set(MARKS.map(({ id }) => id)).size).toBe(MARKS.length);
});
