import { beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { Store } from '../../../app/store/store.js';

let disk: Map<string, string>;
let isFull: boolean;

const open = (version = 1) =>
  new Store({ name: 'list', version, empty: [] as number[], read: (data) => z.array(z.number()).parse(data) });

beforeEach(() => {
  disk = new Map();
  isFull = false;
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => disk.get(key) ?? null,
    setItem(key: string, text: string) {
      if (isFull) throw new Error('full');
      disk.set(key, text);
    },
  });
});

test('data is kept with its version, and read by later versions', () => {
  expect(open().set([1])).toBe(true);
  expect(disk.get('packhunt.list')).toBe('{"version":1,"data":[1]}');
  expect(open(2).get()).toEqual([1]);
});

test.each(['{"version":1,"data":[1', '{"version":2,"data":[1]}', '{"version":1,"data":["one"]}', 'null', ''])(
  'what cannot be read is left as it is: %s',
  (text) => {
    disk.set('packhunt.list', text);
    const store = open();
    expect(store.get()).toEqual([]);
    store.set([7]);
    expect(disk.get('packhunt.list')).toBe(text);
    expect(open().get()).toEqual([7]);
  },
);

test('changes made while the store is full last, and are kept once there is room', () => {
  const store = open();
  store.set([1]);
  isFull = true;
  expect(store.update((list) => [...list, 2])).toBe(false);
  expect(open().get()).toEqual([1]);
  isFull = false;
  store.update((list) => [...list, 3]);
  expect(open().get()).toEqual([1, 2, 3]);
});

test('two tabs do not undo each other’s changes', () => {
  const [a, b] = [open(), open()];
  a.update((list) => [...list, 1]);
  b.update((list) => [...list, 2]);
  expect(open().get()).toEqual([1, 2]);
});

test('what the first release stored still opens', async () => {
  const progress = {
    levels: { 'open-field': { seconds: 21.5, score: 1485 } },
    runs: { classic: { score: 1485, levels: 1 } },
  };
  const creatures = [{ name: 'Stick', genotype: 'XX[|]', bend: 0, distanceWeight: 0.02, smoothing: 0 }];
  const settings = { muted: true, graphics: 'low' };
  for (const [name, data] of Object.entries({ progress, creatures, settings })) {
    disk.set(`packhunt.${name}`, JSON.stringify({ version: 1, data }));
  }
  expect((await import('../../../app/store/progress.js')).progress.get()).toEqual(progress);
  expect((await import('../../../app/store/kept-creatures.js')).keptCreatures.get()).toEqual(creatures);
  expect((await import('../../../app/store/settings.js')).settings.get()).toEqual(settings);
});
