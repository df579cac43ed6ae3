import { beforeEach, expect, test } from 'vitest';
import { dialOf, Signs } from '../../../app/game/hunt/signs.js';
import { Labels } from '../../../app/game/scene/labels.js';
import { drawMarks, MARKS } from '../../../app/teach/marks.js';
import { lessons, Teacher } from '../../../app/teach/teacher.js';

const HERE = { x: 0, y: 0, z: 0 };
const CALM = { actor: 0, eye: HERE, look: { x: 1, z: 0 }, conduct: 'patrol', awareness: 0, heedless: false };

const momentWith = (watchers, hunt = {}) => ({
  cast: [{ position: HERE, state: 'alive' }],
  apples: [],
  heightAt: () => 0,
  hunt: { watchers, signals: [], noises: [], footstepRange: 0, ...hunt },
});

/** Every mark shows in it. */
function busyMoment() {
  const watchers = ['suspicious', 'track', 'search'].map((conduct) => ({ ...CALM, conduct, belief: HERE }));
  watchers.push(
    CALM,
    ...[true, false].map((cutsOff) => ({
      ...CALM,
      conduct: 'search',
      heedless: true,
      plan: { cutsOff, path: [HERE] },
    })),
  );
  const busy = momentWith(watchers, {
    signals: [{ position: HERE, to: 0 }],
    noises: [{}],
    footstepRange: 6,
    pack: { chances: [{ position: HERE, chance: 1 }] },
    night: { seenWithin: 3, lamps: [true, false].map((isLit) => ({ position: HERE, isLit })) },
  });
  busy.cast.push({ position: HERE, state: 'frozen' }, { position: HERE, state: 'alive', tiring: true });
  return { ...busy, apples: [{ position: HERE }], goal: HERE, aim: {} };
}

function cardsAt(teacher, tick, inView, room = 2): string[] {
  teacher.update(tick, room, ({ id }) => inView.includes(id));
  return teacher.cards.get().map(({ id }) => id);
}

beforeEach(() => void lessons.set({ explained: [] }));

test('a mark is explained when it first comes into view, and again only if that was cut short', () => {
  expect(cardsAt(new Teacher(), 0, [])).toEqual([]);
  expect(cardsAt(new Teacher(), 0, ['cone'])).toEqual(['cone']);
  const teacher = new Teacher();
  expect([0, 699, 700, 701].map((tick) => cardsAt(teacher, tick, ['cone']))).toEqual([['cone'], ['cone'], [], []]);
  expect(cardsAt(new Teacher(), 0, ['cone'])).toEqual([]);
});

test('the most urgent marks get the cards, and none gets one after it has gone', () => {
  const teacher = new Teacher();
  expect(cardsAt(teacher, 0, ['footsteps'])).toEqual(['footsteps']);
  expect(cardsAt(teacher, 100, ['footsteps', 'signal', 'red-cone', 'spiked-dial'])).toEqual([
    'spiked-dial',
    'red-cone',
  ]);
  expect(cardsAt(teacher, 200, ['red-cone'])).toEqual(['red-cone']);
  expect(cardsAt(teacher, 300, [])).toEqual([]);
});

test('a card gives way to the player, rests so as not to flicker, and then has the rest of its time', () => {
  const teacher = new Teacher();
  const steps = [
    [0, 1],
    [400, 0],
    [500, 1],
    [550, 1],
    [849, 1],
    [850, 1],
  ];
  expect(steps.map(([tick, room]) => cardsAt(teacher, tick, ['cone'], room).length)).toEqual([1, 0, 0, 1, 1, 0]);
});

test('a pack has no ghost to explain while one of it sees the player', () => {
  const ghostsWith = (conduct) => {
    const pack = ['track', conduct].map((each) => ({ ...CALM, conduct: each, belief: HERE, plan: { path: [] } }));
    return MARKS.find(({ id }) => id === 'last-seen').placesIn(momentWith(pack));
  };
  expect([ghostsWith('track'), ghostsWith('chase')]).toEqual([[HERE], []]);
});

test('every mark has an id of its own, and a card points at it only where it shows', () => {
  const withCards = MARKS.filter(({ placesIn }) => placesIn);
  expect(withCards.filter((mark) => mark.placesIn(busyMoment()).length === 0)).toEqual([]);
  expect(withCards.flatMap((mark) => mark.placesIn(momentWith([])))).toEqual([]);
  expect(new Set(MARKS.map(({ id }) => id)).size).toBe(MARKS.length);
});

test('all that the pens can draw is drawn by a mark, and so is in the legend', () => {
  const calls = new Map();
  const pen = new Proxy({}, { get: (_, name) => (first) => calls.set(name, [...(calls.get(name) ?? []), first]) });
  const moment = busyMoment();
  drawMarks({ signs: pen, labels: pen }, moment);
  const methods = [Signs, Labels].flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype));
  const wordsAndHelpers = ['constructor', 'say', 'drawCaptions', 'drawYou', 'ring', 'dashes', 'barOf', 'drawArrow'];
  expect(methods.filter((name) => !calls.has(name) && !wordsAndHelpers.includes(name))).toEqual([]);
  expect(calls.get('dial').map(dialOf).sort()).toEqual(moment.hunt.watchers.map(dialOf).sort());
});
