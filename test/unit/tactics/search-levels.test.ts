import { captureWorld, loadWorld, restoreWorld, saveWorld, turnToward, World } from '@packhunt/core';
import * as flat from '@packhunt/core/2d';
import { distance, Random } from '@packhunt/core/math';
import { Crowd, Floor, GroupSearch, loadTactics } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { above, addGuard, at, HOUSE, levelOf, obey, tilesOf } from './levels.js';

const TWO_ROOMS = ['#################', ...Array(3).fill('#.......#.......#'), '#...............#'];
TWO_ROOMS.push(...Array(3).fill('#.......#.......#'), '#################');
const WITH_A_WAY_ROUND = TWO_ROOMS.map((row, z) => (z === 7 ? '#...............#' : row));
const DOOR = at(8.5, 4.5);

/** Each has the door between the rooms shut. */
const LEVELS = {
  'a door of the floor': (rows, openedBy) => {
    const level = levelOf(rows, { doors: [{ from: at(8.6, 4), to: at(8.6, 5), open: false, openedBy }] });
    const leaf = level.world.obstacles.addBox({ center: at(8.6, 4.5, 1), size: { x: 0.1, y: 2, z: 1 } });
    return { ...level, sync: () => leaf.update({ passes: +level.floor.doors[0].open }) };
  },
  'an obstacle': (rows, openedBy) => {
    const world = new World();
    world.obstacles.addTiles({ ...tilesOf(rows), height: 3 });
    world.obstacles.addBox({ center: at(8.5, 4.5, -0.5), size: { x: 17, y: 1, z: 9 } });
    world.obstacles.addBox({ center: at(8.5, 4.5, 1), size: { x: 0.1, y: 2, z: 1 }, door: 'shut', openedBy });
    return { world, floor: Floor.fromObstacles(world), sync() {} };
  },
};

describe.each(Object.keys(LEVELS))('a thief who shuts %s behind it', (kind) => {
  function stage({ rows = TWO_ROOMS, openedBy = [], clue = { position: at(7.7, 4.5), velocity: at(4, 0) } } = {}) {
    const { world, floor, sync } = LEVELS[kind](rows, openedBy);
    const guards = [2.5, 3.5, 4.5].map((z) => addGuard(world, 2.5, z));
    const thief = world.add({ team: 'thieves', position: at(14.5, 1.5, 1) });
    const search = new GroupSearch(world, floor, { searchers: guards, clue });
    const isFound = () => guards.some((guard) => guard.sees(thief));
    const run = (seconds, act = (guard, order) => obey(floor, guard, order, 0.3), after = () => {}) => {
      for (const end = world.time + seconds; world.time < end && !isFound(); after()) {
        sync();
        world.step(0.1);
        search.update(0.1);
        if (search.status === 'searching') for (const guard of guards) act(guard, search.orderFor(guard));
      }
    };
    return { world, floor, guards, search, run, isFound };
  }

  it('is thought to be beyond it, and waited for there until it opens', () => {
    const { floor, guards, search, run, isFound } = stage();
    run(12);
    const beyond = search.chances().reduce((sum, { position, chance }) => sum + (position.x > 8.5 ? chance : 0), 0);
    expect([search.status, beyond > 0.9]).toEqual(['searching', true]);
    for (const [i, { position }] of guards.entries()) {
      expect(distance(position, above(DOOR))).toBeLessThan(3);
      expect(distance(position, guards[(i + 1) % 3].position)).toBeGreaterThan(0.7);
    }
    floor.doors[0].open = true;
    run(10);
    expect(isFound()).toBe(true);
  });

  it('is out of reach once the door has been watched for long', () => {
    const { search, run } = stage({ clue: { position: at(9.5, 4.5), velocity: at(4, 0) } });
    run(25);
    expect(search.status).toBe('searching');
    run(12);
    expect(search.status).toBe('unreachable');
  });

  it('is followed by the way round', () => {
    const { floor, run, isFound } = stage({ rows: WITH_A_WAY_ROUND });
    run(15);
    expect([isFound(), floor.doors[0].open]).toEqual([true, false]);
  });

  it('is followed by those who may open it, who say so once they are at it', () => {
    const { floor, run, isFound } = stage({ openedBy: ['guards'] });
    run(15, (guard, order) => {
      if (order.door !== undefined) {
        expect(distance(guard.position, above(DOOR))).toBeLessThan(2.5);
        floor.doors[order.door].open = true;
      }
      obey(floor, guard, order, 0.3);
    });
    expect(isFound()).toBe(true);
  });

  it('is followed by a crowd that opens it', () => {
    const { world, floor, guards, run, isFound } = stage({ openedBy: ['guards'] });
    const crowd = new Crowd(world, floor);
    for (const guard of guards) crowd.add(guard);
    run(
      15,
      (guard, { goal }) => crowd.goTo(guard, goal),
      () => crowd.update(0.1),
    );
    expect(isFound()).toBe(true);
  });
});

it('thinks a thief beyond a door that it never came by only if its team may open that', () => {
  const isBeyond = (targetTeam) => {
    const { world, floor } = LEVELS['a door of the floor'](TWO_ROOMS, ['thieves']);
    const search = new GroupSearch(world, floor, { searchers: [], clue: { position: at(2, 2) }, targetTeam });
    search.update(5);
    return search.chances().some(({ position }) => position.x > 9);
  };
  expect([isBeyond(undefined), isBeyond('thieves')]).toEqual([false, true]);
});

describe('hiding spots', () => {
  const hidingSpots = [
    { position: at(6.5, 1.2), chance: 0.05 },
    { position: at(14.5, 1.2), chance: 1 },
    { position: at(22.5, 9.5) },
    { position: at(10.5, 1.2), chance: 0 },
  ];
  function stage(count) {
    const { world, floor } = levelOf(HOUSE);
    const searchers = Array.from({ length: count }, (_, i) => addGuard(world, 10.5, 2.5 + i / 2));
    return {
      world,
      floor,
      search: new GroupSearch(world, floor, { searchers, clue: { position: at(10, 2) }, hidingSpots }),
    };
  }
  function play({ world, floor, search }, seconds, step = 0.1) {
    const opened = [];
    for (const end = world.time + seconds; world.time < end && search.status === 'searching'; ) {
      world.step(step);
      search.update(step);
      for (const guard of search.searchers) {
        const order = search.orderFor(guard);
        if (order?.opens !== undefined) {
          expect(distance(guard.position, above(hidingSpots[order.opens].position))).toBeLessThan(2);
          opened.push([order.opens, world.time]);
        }
        if (order) obey(floor, guard, order, 3 * step);
      }
    }
    return opened;
  }

  it.each([
    [1, 0.1],
    [3, 1 / 30],
  ])('are each opened once before %d give up, the likely before the unlikely', (count, step) => {
    const scene = stage(count);
    const opened = play(scene, 200, step).map(([spot]) => spot);
    expect([opened.toSorted(), scene.search.status]).toEqual([[0, 1, 2], 'exhausted']);
    if (count === 1) expect(opened[0]).toBe(1);
  });

  it('are saved and rolled back', () => {
    const scene = stage(2);
    const { world, floor } = scene;
    play(scene, 1.5);
    const [saved, moment] = [JSON.stringify(saveWorld(world)), captureWorld(world)];
    const future = play(scene, 25);
    expect(future.length).toBeGreaterThan(0);
    restoreWorld(world, moment);
    expect(play(scene, 25)).toEqual(future);
    const loaded = loadWorld(JSON.parse(saved));
    expect(play({ world: loaded, floor, search: loadTactics(loaded, floor).searches[0] }, 25)).toEqual(future);
  });

  it('are given in a plane’s own units', () => {
    const world = new flat.World2D({ unitsPerMetre: 32 });
    const floor = flat.Floor.fromTiles({ columns: 8, rows: 8, tileSize: 32, isSolid: () => false });
    const guard = world.add({ team: 'guards', position: { x: 112, y: 112 }, sight: { range: 640, fov: 360 } });
    const position = { x: 144, y: 112 };
    const search = new flat.GroupSearch(world, floor, {
      searchers: [guard],
      clue: { position },
      hidingSpots: [{ position }],
    });
    search.update(0.1);
    expect(search.orderFor(guard)).toMatchObject({ opens: 0, lookAt: position });
  });
});

it.each([0, 1])('finds 16 of 20 who keep still in pitch dark, with a noticeTime of %d', (noticeTime) => {
  const { floor } = levelOf(HOUSE);
  const places = floor.places();
  const random = new Random(1);
  const rounds = Array.from({ length: 20 }, (_, seed) => {
    const { world } = levelOf(HOUSE);
    world.lights.ambient = 0;
    const clue = { position: places[random.index(places.length)] };
    const near = places.filter((place) => distance(place, clue.position) < 4);
    const { x, z } = near[random.index(near.length)];
    const thief = world.add({ team: 'thieves', position: at(x + 0.3, z - 0.3, 1) });
    const guards = [6.5, 7.5, 8.5].map((row) => addGuard(world, 1.5, row, { sight: { noticeTime } }));
    const search = new GroupSearch(world, floor, { searchers: guards, clue, seed });
    while (world.time < 30 && search.status === 'searching') {
      for (const guard of guards) {
        const { forward } = guard;
        obey(floor, guard, search.orderFor(guard), 0.3);
        guard.place(guard.position, turnToward(forward, guard.forward, 36));
      }
      world.step(0.1);
      search.update(0.1);
      if (guards.some((guard) => guard.sees(thief))) return true;
    }
    return false;
  });
  expect(rounds.filter(Boolean).length).toBeGreaterThanOrEqual(16);
});

it('lets searches that begin together take turns, even after a long frame', () => {
  const { world, floor } = levelOf(HOUSE);
  const searches = Array.from({ length: 20 }, () => {
    const searchers = Array.from({ length: 8 }, () => addGuard(world, 1.5, 8.5, { sight: { range: 1 } }));
    return new GroupSearch(world, floor, { searchers, clue: { position: at(10, 2) } });
  });
  const thinkersIn = (seconds) =>
    searches.filter((search) => {
      const before = JSON.stringify(search.chances());
      search.update(seconds);
      return JSON.stringify(search.chances()) !== before;
    }).length;
  const mostInABeat = () => Math.max(...Array.from({ length: 6 }, () => thinkersIn(1 / 60)));
  expect(mostInABeat()).toBeLessThanOrEqual(5);
  expect(thinkersIn(1)).toBe(20);
  expect(mostInABeat()).toBeLessThanOrEqual(5);
});
