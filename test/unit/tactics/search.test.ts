import { turnToward, World } from '@packhunt/core';
import { distance } from '@packhunt/core/math';
import { Floor, GroupSearch } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { above, addGuard, at, CLOSET_DOOR, HOUSE, levelOf, obey, STOREYS } from './levels.js';

function stage({ level = levelOf(HOUSE), clue = { position: at(10, 2) }, count = 2, ...tuning } = {}) {
  const { world, floor } = level;
  const guards = Array.from({ length: count }, (_, i) => addGuard(world, 1.5, 8.5 - i));
  const search = new GroupSearch(world, floor, { searchers: guards, clue, ...tuning });
  /** Returns the seconds that it ran for. */
  const run = (seconds, { isDone = () => search.status !== 'searching', speed = 3 } = {}) => {
    const start = world.time;
    while (world.time - start < seconds && !isDone()) {
      world.step(0.1);
      search.update(0.1);
      for (const guard of search.searchers) {
        const order = search.orderFor(guard);
        if (order && speed > 0) obey(floor, guard, order, speed * 0.1);
      }
    }
    return world.time - start;
  };
  const chanceWhere = (test) =>
    search.chances().reduce((sum, { position, chance }) => sum + (test(position) ? chance : 0), 0);
  return { world, floor, guards, search, run, chanceWhere };
}

describe('a group search', () => {
  it.each([at(20.5, 1.5), at(22.5, 9.5), at(10.5, 9.5), at(1.5, 1.5)])('finds someone who hides at %o', (hideout) => {
    const { world, guards, run } = stage();
    const thief = world.add({ team: 'thieves', position: above(hideout) });
    expect(run(40, { isDone: () => guards.some((guard) => guard.sees(thief)) })).toBeLessThan(30);
  });

  it.each([0, 1])('goes to look at the clue itself in open country, with a noticeTime of %d', (noticeTime) => {
    const level = { world: new World(), floor: Floor.fromTiles({ columns: 50, rows: 50, isSolid: () => false }) };
    const { world, guards, run } = stage({ level, count: 1, clue: { position: at(20, 20) } });
    guards[0].configure({ sight: { noticeTime } });
    const thief = world.add({ team: 'thieves', position: at(20, 20, 1) });
    expect(run(10, { isDone: () => guards[0].sees(thief) })).toBeLessThan(6.5);
  });

  it.each([
    [0, 1, 1],
    [0, 1, 3],
    [0.2, 1, 1],
    [0.1, 2, 2],
    [1, 3, 1],
  ])('stares at the clue until the meter can fill, in light %d, with a noticeTime of %d, %d strong', (...given) => {
    const [ambient, noticeTime, count] = given;
    const { world, floor, guards, search } = stage({ count, clue: { position: at(7.5, 8.5) } });
    world.lights.ambient = ambient;
    for (const guard of guards) guard.configure({ sight: { noticeTime } });
    const thief = world.add({ team: 'thieves', position: at(7.7, 8.4, 1) });
    while (world.time < 10 && !guards.some((guard) => guard.sees(thief))) {
      world.step(0.1);
      search.update(0.1);
      for (const guard of guards) {
        const { forward } = guard;
        obey(floor, guard, search.orderFor(guard), 0.3);
        guard.place(guard.position, turnToward(forward, guard.forward, 36));
      }
    }
    expect(world.time).toBeLessThan(9);
  });

  it('moves on from a dark clue where nobody is', () => {
    const { world, guards, run } = stage({ count: 1, clue: { position: at(7.5, 8.5) } });
    world.lights.ambient = 0;
    guards[0].configure({ sight: { noticeTime: 1 } });
    run(4);
    const isAway = () => distance(guards[0].position, at(7.5, 8.5, 1)) > 3;
    expect(run(10, { isDone: isAway })).toBeLessThan(6);
  });

  it('rules out by degrees what a searcher is slow to notice', () => {
    const ruledOutWith = (noticeTime) => {
      const { guards, search, run } = stage({ count: 1, clue: { position: at(6, 8.5) }, targetSpeed: 0 });
      guards[0].teleport(guards[0].position, at(1, 0));
      guards[0].configure({ sight: { noticeTime } });
      run(0.05, { speed: 0 });
      return search.ruledOut;
    };
    expect(ruledOutWith(0)).toBe(1);
    expect(ruledOutWith(0.9)).toBeCloseTo(0.1, 1);
  });

  it('splits up round a loop', () => {
    const { guards, run } = stage({ clue: { position: at(20, 6) } });
    let widest = 0;
    for (let second = 0; second < 8; second++) {
      run(1);
      widest = Math.max(widest, Math.abs(guards[0].position.z - guards[1].position.z));
    }
    expect(widest).toBeGreaterThan(4);
  });

  it('climbs to another storey', () => {
    const world = new World();
    world.obstacles.addMesh(STOREYS);
    const { guards, run } = stage({ level: { world, floor: Floor.fromMesh(STOREYS) }, clue: { position: at(10, 4) } });
    const thief = world.add({ team: 'thieves', position: at(1, 1, 5) });
    expect(run(60, { isDone: () => guards.some((guard) => guard.sees(thief)) })).toBeLessThan(50);
  });

  it('spreads no faster than the target runs, and mostly the way that it went', () => {
    const { floor, run, chanceWhere } = stage({ count: 0, clue: { position: at(10, 2), velocity: at(-4, 0) } });
    run(1);
    expect(chanceWhere(() => true)).toBeCloseTo(1);
    expect(chanceWhere((position) => floor.distance(at(10, 2), position) > 7)).toBe(0);
    expect(chanceWhere(({ x }) => x < 10)).toBeGreaterThan(0.7);
  });

  it('has already spread from an old clue', () => {
    const { chanceWhere } = stage({ clue: { position: at(10, 2), time: -3 } });
    expect(chanceWhere((position) => distance(position, at(10, 2)) > 5)).toBeGreaterThan(0.5);
  });

  it('rules out what is really seen, and so nothing in the dark', () => {
    const ruledOut = (ambient) => {
      const { world, guards, search, run } = stage({ clue: { position: at(8, 8) }, targetSpeed: 0 });
      world.lights.ambient = ambient;
      guards[0].place(guards[0].position, at(1, 0));
      run(0.1, { speed: 0 });
      return search.ruledOut;
    };
    expect([ruledOut(1), ruledOut(0)]).toEqual([1, 0]);
  });

  it('gives up once every place has been seen, or in the time given, and takes up a new clue', () => {
    const { search, guards, run } = stage();
    run(200);
    expect([search.status, search.orderFor(guards[0]), search.chances()]).toEqual(['exhausted', undefined, []]);
    expect(search.ruledOut).toBeGreaterThan(0.99);
    expect(search.addClue({ position: at(3, 2), time: -1 })).toBe(false);
    expect(search.addClue({ position: at(3, 2) })).toBe(true);
    expect([search.status, search.ruledOut]).toEqual(['searching', 0]);
    const hasty = stage({ giveUpAfter: 2 });
    expect(hasty.run(9)).toBeCloseTo(2, 0);
    expect(hasty.search.status).toBe('timed-out');
  });

  it('does not stand for ever by a place that it cannot see', () => {
    const { world, search, run } = stage();
    world.obstacles.addBox({ center: at(21.5, 1.5, 1), size: { x: 0.9, y: 2, z: 0.9 } });
    run(200);
    expect(search.status).toBe('exhausted');
  });

  it('says that a sealed room is out of reach, and goes on when it opens', () => {
    const level = levelOf(HOUSE, { doors: [{ ...CLOSET_DOOR, open: false }] });
    const { floor, search, guards, run } = stage({ level, clue: { position: at(22, 2) } });
    expect([search.status, search.orderFor(guards[0])]).toEqual(['unreachable', undefined]);
    floor.doors[0].open = true;
    run(2, { isDone: () => search.status === 'searching' });
    expect(search.status).toBe('searching');
  });

  it('never gives a goal behind a door that has just shut', () => {
    const { floor, search, guards, run } = stage({
      level: levelOf(HOUSE, { doors: [CLOSET_DOOR] }),
      clue: { position: at(22, 2) },
      targetSpeed: 0,
    });
    run(0.5);
    expect(search.orderFor(guards[0]).goal.x).toBeGreaterThan(20);
    floor.doors[0].open = false;
    for (const guard of guards)
      expect(floor.distance(guard.position, search.orderFor(guard).goal)).toBeLessThan(Infinity);
  });

  it('lets searchers join and leave', () => {
    const { world, search, guards, run } = stage();
    const late = addGuard(world, 20, 8);
    expect(search.orderFor(late)).toBeUndefined();
    search.add(late);
    search.add(late);
    expect([search.remove(guards[0]), search.remove(guards[0])]).toEqual([true, false]);
    world.remove(guards[1]);
    run(1);
    expect(search.searchers).toEqual([late]);
    expect([...guards, late].map((guard) => !!search.orderFor(guard))).toEqual([false, false, true]);
  });

  it('is slower when less thorough', () => {
    const secondsWith = (thoroughness) =>
      [1, 2, 3].reduce((sum, seed) => {
        const { search, run } = stage({ thoroughness, seed });
        return sum + run(60, { isDone: () => search.ruledOut > 0.99 });
      }, 0);
    expect(secondsWith(0)).toBeGreaterThan(1.1 * secondsWith(1));
  });

  it('names what is wrong', () => {
    expect(() => stage({ clue: { position: at(99, 2) } })).toThrow('clue.position is not on the floor');
    expect(() => stage({ clue: null })).toThrow('clue must be an object');
    expect(() => stage({ thoroughness: 2 })).toThrow('thoroughness must be a number from 0 to 1');
    expect(() => stage({ searchers: [addGuard(new World(), 1, 1)] })).toThrow('searchers[0]');
    expect(() => new GroupSearch(new World(), {}, { searchers: [], clue: { position: at(1, 1) } })).toThrow(
      'floor must be a Floor',
    );
  });
});
