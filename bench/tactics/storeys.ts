// Hide-and-seek on a navmesh, by the rules of the tile scene: three guards at 3 m/s, a thief at 4, and 60 seconds.
import { turnToward } from '@packhunt/core';
import { add, distance, dot, Random, scale, subtract } from '@packhunt/core/math';
import { GroupSearch, queryPlaces } from '@packhunt/core/tactics';
import { withMeans } from './hide-and-seek.js';
import { above } from './level.js';

const STEP = 0.1;
const SIGHT = { range: 12, fov: 100 };

function walk(floor, walker, goal, speed) {
  if (!walker.goal || distance(goal, walker.goal) > 0.01)
    Object.assign(walker, { goal, path: floor.path(walker.position, goal) ?? [] });
  for (let left = speed * STEP; left > 0 && walker.path.length > 0; ) {
    const way = subtract(walker.path[0], walker.position);
    const gap = distance(walker.path[0], walker.position);
    if (gap > 1e-6) walker.way = way;
    walker.position = gap <= left ? walker.path.shift() : add(walker.position, scale(way, left / gap));
    left -= gap;
  }
}

function setUp({ floor, places }, world, random) {
  const pick = (list) => list[random.index(list.length)];
  const around = (position, least, within) =>
    queryPlaces(world, floor, { position, within, count: Infinity }).places.filter((place) => place.walk >= least);
  const walker = (position) => ({ position, forward: { x: 0, y: 0, z: 1 } });
  for (;;) {
    const thief = walker(pick(places));
    const post = pick(around(thief.position, 18, 24));
    if (!post) continue;
    const guards = [0, 1, 2].map(() => walker(pick(around(post.position, 0, 4)).position));
    /** A place that the thief reaches well before any guard. */
    const escapeTo = (least, most) => {
      const near = around(thief.position, least, most);
      return Array.from({ length: near.length > 0 ? 30 : 0 }, () => pick(near)).find(({ position, walk: own }) =>
        guards.every((guard) => floor.distance(guard.position, position) > own + 8),
      )?.position;
    };
    if (escapeTo(15, 30))
      return { thief, guards, escapeTo, anywhere: (from, within) => pick(around(from, 0, within)).position };
  }
}

/** Metres of each run, and seconds of each rest. */
const THIEVES = { hider: [15, 45, Infinity], runner: [15, 30, 5], 'never rests': [10, 40, 0] };

export const SEEKERS = {
  search({ floor }, world, { guards, thief }, timed = (work) => work()) {
    const searchers = guards.map(({ position }) =>
      world.add({ team: 'guards', position: above(position, 1.6), sight: SIGHT }),
    );
    const search = new GroupSearch(world, floor, { searchers, clue: { position: thief.position } });
    return () => {
      for (const [i, { position, forward }] of guards.entries()) searchers[i].place(above(position, 1.6), forward);
      world.step(STEP);
      return timed(() => {
        search.update(STEP);
        return searchers.map((searcher) => search.orderFor(searcher));
      });
    };
  },
  wandering(_level, _world, { guards, thief, anywhere }) {
    const alarm = thief.position;
    const goals = guards.map(() => alarm);
    return () =>
      guards.map(({ position }, i) => {
        if (distance(position, goals[i]) < 0.5) goals[i] = anywhere(alarm, 50);
        return { goal: goals[i] };
      });
  },
  'all-knowing':
    (_level, _world, { guards, thief }) =>
    () =>
      guards.map(({ goal }) => ({
        goal: goal && distance(goal, thief.position) < 2 ? goal : thief.position,
        lookAt: thief.position,
      })),
};

/** Returns whether the thief was seen. */
export function playRound(level, habit, seeker, seed) {
  const world = level.newWorld();
  const round = setUp(level, world, new Random(seed));
  const { thief, guards } = round;
  const [least, most, rest] = THIEVES[habit];
  const decide = seeker(level, world, round);
  let [hideout, rested] = [round.escapeTo(least, most) ?? thief.position, 0];
  for (let step = 0; step < 60 / STEP; step++) {
    if (distance(thief.position, hideout) < 0.01) rested += STEP;
    if (rested > rest) [hideout, rested] = [round.escapeTo(least, most) ?? round.anywhere(hideout, 20), 0];
    walk(level.floor, thief, hideout, 4);
    for (const [i, order] of decide().entries()) {
      const guard = guards[i];
      walk(level.floor, guard, order?.goal ?? guard.position, 3);
      const { x, z } = order?.lookAt ? subtract(order.lookAt, guard.position) : (guard.way ?? guard.forward);
      if (x || z) guard.forward = turnToward(guard.forward, { x, y: 0, z }, 360 * STEP);
      const [eye, body] = [above(guard.position, 1.6), above(thief.position)];
      const away = distance(eye, body);
      const isInView =
        away <= SIGHT.range && dot(subtract(body, eye), guard.forward) >= away * Math.cos((SIGHT.fov * Math.PI) / 360);
      if (isInView && level.isClear(eye, body)) return true;
    }
  }
  return false;
}

export const storeysTable = (level, seeds) =>
  withMeans(
    Object.keys(THIEVES).map((thief) => {
      const share = (seeker) =>
        (100 * seeds.filter((seed) => playRound(level, thief, seeker, seed)).length) / seeds.length;
      return { thief, ...Object.fromEntries(Object.entries(SEEKERS).map(([name, seeker]) => [name, share(seeker)])) };
    }),
  );
