import { describe, expect, it } from 'vitest';
import {
  flag,
  listOf,
  optional,
  or,
  record,
  reference,
  text,
  vector,
} from '../../../packages/core/src/fields/checks.js';
import { derived, unsaved } from '../../../packages/core/src/fields/field.js';
import { LazyColumns } from '../../../packages/core/src/fields/lazy-columns.js';
import { mapOf } from '../../../packages/core/src/fields/saving.js';
import { Store } from '../../../packages/core/src/fields/store.js';
import { Tape } from '../../../packages/core/src/fields/tape.js';
import { metres, metresOrInfinity, time } from '../../../packages/core/src/fields/units.js';

const DOG = reference('dog');
const point = (x) => ({ x, y: 0, z: 0 });

function kennel() {
  const store = new Store();
  const own = store.declare({
    name: or(text, 'Infinity'),
    range: or(metresOrInfinity, 3),
    walks: or(listOf(record({ dog: DOG, friend: optional(DOG), at: vector })), []),
    fed: or(mapOf('dog', DOG, { time }), new Map()),
    count: unsaved(or(metres, 0)),
    cache: derived(or(metres, 0)),
  });
  const table = store.table(() => 2);
  const columns = table.declare({
    since: optional(time),
    home: optional(vector),
    isOut: or(flag, true),
    toys: or(listOf(text), []),
  });
  for (const row of [0, 1]) table.open(row);
  return { store, own, table, columns };
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe('declared fields', () => {
  it('roll back at every depth, any number of times, except those that are derived', () => {
    const { store, own, table, columns } = kennel();
    own.walks.push({ dog: { id: 1 }, at: point(1) });
    const before = throughJson([store.save(), table.cells.save(1)]);
    const tape = new Tape();
    store.capture(tape);
    for (let i = 0; i < 2; i++) {
      own.walks[0].at.x = 9;
      own.fed.set({ id: 1 }, { time: 4 });
      Object.assign(own, { range: 7, count: 7, cache: 7 });
      columns.since.values[1] = 5;
      columns.isOut.values[1] = 0;
      columns.toys.values[1].push('ball');
      tape.rewind();
      store.restore(tape);
      expect([store.save(), table.cells.save(1)]).toEqual(before);
      expect([own.count, own.cache]).toEqual([0, 7]);
    }
  });

  it('survive JSON, less whatever needs something that was removed', () => {
    const [rex, gone] = [{ id: 1 }, { id: 2, removed: true }];
    const from = kennel();
    from.own.range = Infinity;
    from.own.walks.push({ dog: rex, friend: gone, at: point(1) }, { dog: gone, at: point(2) });
    from.own.fed.set(gone, { time: 1 }).set(rex, { time: 2 });
    from.columns.home.values.set([4, 5, 6], 3);
    const to = kennel();
    to.store.load(throughJson(from.store.save()), 'saved', { dog: () => rex });
    to.table.cells.load(0, throughJson(from.table.cells.save(1)), 'saved', {});
    expect(to.own).toEqual({
      name: 'Infinity',
      range: Infinity,
      walks: [{ dog: rex, at: point(1) }],
      fed: new Map([[rex, { time: 2 }]]),
      count: 0,
      cache: 0,
    });
    expect(to.table.cells.save(0)).toEqual({ home: { x: 4, y: 5, z: 6 }, isOut: true, toys: [] });
  });

  it.each([
    [{ range: -1 }, 'saved.range must be'],
    [{ walks: [{ dog: 9, at: point(0) }] }, 'saved.walks[0].dog must be the id of a saved dog, not 9'],
    [{ walks: [{ at: point(0) }] }, 'saved.walks[0].dog must be the id of a saved dog'],
    [{ count: 1 }, 'saved.count is not known'],
  ])('refuse %j by name', (saved, message) => {
    expect(() => kennel().store.load(saved, 'saved', { dog: () => undefined })).toThrow(message);
  });

  it('cannot be saved twice under one name', () => {
    expect(() => kennel().store.declare({ range: or(metres, 1) })).toThrow('range is declared twice');
  });
});

describe('lazy columns', () => {
  const FIELDS = { since: optional(time), barks: or(metres, 2), toys: or(listOf(text), []) };
  const BLANK = { barks: 2, toys: [] };

  function pack() {
    const store = new Store();
    const table = store.table(() => 3);
    const lazy = new LazyColumns(table, FIELDS);
    for (const row of [0, 1, 2]) table.open(row);
    const capture = () => {
      const tape = new Tape();
      store.capture(tape);
      return () => {
        tape.rewind();
        store.restore(tape);
      };
    };
    return { table, lazy, capture, saved: () => [0, 1, 2].map((row) => table.cells.save(row)) };
  }

  it('stay unused while only defaults are saved and loaded', () => {
    const { table, lazy, saved } = pack();
    table.cells.load(2, BLANK, '', {});
    expect(saved()).toEqual([BLANK, BLANK, BLANK]);
    expect(lazy.ifUsed).toBeUndefined();
    table.cells.load(1, { toys: ['ball'] }, '', {});
    expect(saved()).toEqual([BLANK, { barks: 2, toys: ['ball'] }, BLANK]);
    table.open(1);
    expect(saved()).toEqual([BLANK, BLANK, BLANK]);
  });

  it('roll back to before their first use, and forward again', () => {
    const { lazy, capture, saved } = pack();
    const goBack = capture();
    lazy.use().since.values[0] = 5;
    lazy.use().toys.values[2].push('bone');
    const goForward = capture();
    goBack();
    expect(saved()).toEqual([BLANK, BLANK, BLANK]);
    lazy.use().barks.values[1] = 7;
    expect(saved()).toEqual([BLANK, { barks: 7, toys: [] }, BLANK]);
    goBack();
    goForward();
    expect(saved()).toEqual([{ ...BLANK, since: 5 }, BLANK, { barks: 2, toys: ['bone'] }]);
  });
});
