import { Patrol, Search, turnToward } from '@packhunt/core';
import { expect, it } from 'vitest';
import { at, ORIGIN } from '../world/stage.js';

/** Jumps from goal to goal, at another height. */
function walk(route, most) {
  const goals = [];
  for (let goal = route.goal(at(-99, 0, 0)); goal && goals.length < most; goal = route.goal({ ...goal, y: 1.7 })) {
    goals.push(goal);
  }
  return goals;
}

const points = [0, 10, 20].map((x) => at(x, 0, 0));

it('patrols in a loop or to and fro', () => {
  expect(walk(new Patrol({ points }), 5).map(({ x }) => x)).toEqual([0, 10, 20, 0, 10]);
  expect(walk(new Patrol({ points, turn: 'reverse' }), 6).map(({ x }) => x)).toEqual([0, 10, 20, 10, 0, 10]);
  expect(walk(new Patrol({ points: [ORIGIN], turn: 'reverse' }), 2)).toEqual([ORIGIN, ORIGIN]);
});

it('rejoins a patrol at the nearest point', () => {
  const patrol = new Patrol({ points });
  patrol.rejoin(at(17, 0, 5));
  expect(patrol.goal(at(17, 0, 5)).x).toBe(20);
});

it('searches the last known place, then ahead, then round about, and gives up', () => {
  const clue = { position: at(10, 1, 0), velocity: at(0, 0, 100) };
  const search = new Search(clue, { radius: 6, extraPlaces: 4, reach: 0.01 });
  const goals = walk(search, 99);
  expect(search.visited).toBe(6);
  expect(goals.slice(0, 2)).toEqual([at(10, 1, 0), at(10, 1, 6)]);
  expect(goals).toHaveLength(6);
  for (const { x, z } of goals) expect(Math.hypot(x - 10, z)).toBeLessThanOrEqual(6);
  expect(new Search(clue, { seed: 2 }).places).not.toEqual(new Search(clue).places);
});

it('searches only places that are allowed', () => {
  const { places } = new Search(
    { position: ORIGIN, velocity: at(-3, 0, 0) },
    { extraPlaces: 8, allows: ({ x }) => x >= 0 },
  );
  expect(places.length).toBeGreaterThan(3);
  expect(places.filter(({ x }) => x < 0)).toEqual([]);
});

it('turns by at most so much, even right about', () => {
  const half = expect.closeTo(Math.SQRT1_2);
  expect(turnToward(at(0, 0, 3), at(5, 0, 0), 45)).toEqual(at(half, 0, half));
  expect(turnToward(at(0, 0, 3), at(5, 0, 0), 91)).toEqual(at(1, 0, 0));
  expect(turnToward(at(0, 0, 1), at(0, 0, -1), 45)).toEqual(at(half, 0, half));
  expect(turnToward(at(0, 0, 1), ORIGIN, 45)).toEqual(at(0, 0, 1));
});

it('keeps to the ground of a world with z up', () => {
  const up = at(0, 0, 1);
  const patrol = new Patrol({ points: [ORIGIN, at(0, 10, 0), at(10, 10, 0)], up });
  expect([patrol.goal(at(0, 0, 1)), patrol.goal(at(0, 0, 1))]).toEqual([at(0, 10, 0), at(0, 10, 0)]);
  const { places } = new Search({ position: at(5, 5, 2), velocity: at(0, 2, 9) }, { up });
  expect(places.slice(0, 2)).toEqual([at(5, 5, 2), at(5, 8, 2)]);
  expect(places.map(({ z }) => z)).toEqual([2, 2, 2, 2, 2]);
  expect(turnToward(at(1, 0, 0), at(-1, 0, 0), 90, up)).toEqual(at(expect.closeTo(0), 1, 0));
});
