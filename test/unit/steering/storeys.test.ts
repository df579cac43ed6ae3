import { Patrol, Search } from 'packhunt';
import { expect, it } from 'vitest';
import { at } from '../world/stage.js';

const points = [at(0, 8, 0), at(10, 8, 0), at(20, 0, 0)];

it('a stop a storey above or below is not reached, and one at the feet is', () => {
  for (const route of [new Patrol({ points }), new Search({ position: points[0] })]) {
    for (const y of [0, 5.6, 10.4]) expect(route.goal(at(0, y, 0))).toEqual(points[0]);
    expect(route.goal(at(0, 9.7, 0))).not.toEqual(points[0]);
  }
  expect(new Patrol({ points, verticalReach: Infinity }).goal(at(0, 0, 0))).toEqual(points[1]);
});

it('a search on a hillside reaches the places whose height it guessed', () => {
  const search = new Search({ position: at(0, 0, 0) }, { extraPlaces: 8 });
  for (const { x, z } of search.places) search.goal(at(x, 1 + 0.9 * x, z));
  expect([search.visited, search.places]).toEqual([9, []]);
});

it('a patrol rejoins on its own storey, or else at the nearest point with the climb counted', () => {
  const patrol = new Patrol({ points, verticalReach: 2 });
  patrol.rejoin(at(0, 1, 0));
  expect(patrol.leg).toBe(2);
  patrol.rejoin(at(13, -20, 0));
  expect(patrol.leg).toBe(2);
  patrol.rejoin(at(2, 20, 0));
  expect(patrol.leg).toBe(0);
});

it('a search does not count a place 8 m overhead as visited, along whatever is up', () => {
  const search = new Search({ position: at(0, 0, 8) }, { verticalReach: 2, extraPlaces: 0, up: at(0, 0, 1) });
  expect(search.goal(at(0, 0, 0))).toEqual(at(0, 0, 8));
  expect(search.goal(at(0, 0, 7))).toBeUndefined();
});

it('a search snaps its places to a slope, and drops those that have no floor', () => {
  const snap = ({ x, z }) => (z < -1 ? undefined : at(x, x / 2, z));
  const { places } = new Search({ position: at(0, 1, 0), velocity: at(3, 0, 0) }, { snap, extraPlaces: 8 });
  expect(places.slice(0, 2)).toEqual([at(0, 0, 0), at(4.5, 2.25, 0)]);
  expect(places.length).toBeGreaterThan(4);
  expect(places).toEqual(places.map(snap));
  expect(() => new Search({ position: at(0, 0, 0) }, { snap: () => true as never })).toThrow('snap result must be');
});
