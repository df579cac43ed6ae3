import { distance, Random } from '@packhunt/core/math';
import {
  claimPlace,
  findCover,
  findFiringPosition,
  findFlankingPath,
  findHidingPlace,
  queryPlaces,
  releasePlace,
} from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { above, addGuard, at, crossesWall, HOUSE, legsOf, levelOf, scatteredWalls } from './levels.js';

const eyeNear = (place) => at(place.x + 0.137, place.z + 0.071, 1.6);

describe('a query of places', () => {
  const { world, floor } = levelOf(HOUSE);
  const position = at(2.5, 2.5);

  it('filters, scores, and says why', () => {
    const tests = [
      { name: 'south', measure: ({ z }) => z > 7, min: 1 },
      { measure: 'walk', weight: -1 },
    ];
    const { places, rejected, text } = queryPlaces(world, floor, { position, tests, count: 2 });
    expect(places.map((place) => place.walk)).toEqual([5, expect.closeTo(5.41, 1)]);
    expect(places[0].position).toEqual(at(2.5, 7.5));
    expect(rejected[0].name).toBe('south');
    expect(text).toBe(
      'Scores -5, with south 1, walk 5. It beats the next by 0.41, most of all on walk, where that has 5.41.',
    );
  });

  it('says why there is none', () => {
    expect(queryPlaces(world, floor, { position, within: 1, tests: [{ measure: 'light', max: 0.5 }] }).text).toBe(
      'No place within 1 m will do: light ruled out 5.',
    );
    expect(queryPlaces(world, floor, { position: at(99, 0) }).text).toBe('The position is not on the floor.');
  });

  it.each([1, 2, 3, 4, 5, 6])('stops early with the answer of a full ranking, with seed %i', (seed) => {
    const level = levelOf(scatteredWalls(seed, 26, 0.15));
    const [random, all] = [new Random(seed), level.floor.places()];
    const points = [eyeNear(all[random.index(all.length)])];
    const tests = [
      { measure: 'sight', points, width: 1, weight: random.between(-9, 9) },
      { measure: 'distance', points, cap: 9, weight: random.between(-1, 2) },
      { measure: 'walk', weight: random.between(-2, 0.3) },
    ];
    const ask = (count) =>
      queryPlaces(level.world, level.floor, { position: all[200], within: 40, tests, count })
        .places.slice(0, 3)
        .map((place) => place.position);
    expect(ask(3)).toEqual(ask(Infinity));
  });

  it('names a bad test', () => {
    expect(() => queryPlaces(world, floor, { position, tests: [{ measure: 'sight' }] })).toThrow(
      'tests[0].points must be an array',
    );
    expect(() => queryPlaces(world, floor, { position, tests: [{ measure: () => undefined }] })).toThrow(
      'tests[0].measure() must be a number',
    );
    expect(() => findCover(world, floor, { position, threats: [], tests: [{ measure: 'smell' }] })).toThrow(
      'tests[0].measure must be one of',
    );
  });
});

describe('ready-made questions', () => {
  it.each([1, 2, 3, 4])('hold against independent lines, with seed %i', (seed) => {
    const { rows, world, floor } = levelOf(scatteredWalls(seed, 20, 0.12));
    const [random, all] = [new Random(seed), floor.places()];
    const pick = () => all[random.index(all.length)];
    for (let trial = 0; trial < 5; trial++) {
      const [position, threats] = [pick(), [eyeNear(pick()), eyeNear(pick())]];
      const isHidden = (point) => threats.every((eye) => crossesWall(rows, eye, point));
      for (const find of [findCover, findHidingPlace]) {
        const place = find(world, floor, { position, threats });
        expect(isHidden(place.position)).toBe(true);
        expect(floor.distance(position, place.position)).toBeLessThanOrEqual(15);
      }
      const firing = findFiringPosition(world, floor, {
        position,
        target: threats[0],
        within: 40,
        minRange: 4,
        maxRange: 8,
      });
      expect(crossesWall(rows, firing.position, threats[0])).toBe(false);
      expect(Math.abs(distance(above(firing.position), threats[0]) - 6)).toBeLessThanOrEqual(2);
    }
  });

  it('find no cover in the open, where a body is none either, but find it behind a low wall for one who ducks', () => {
    const { world, floor } = levelOf(Array(9).fill('.........'));
    const threat = addGuard(world, 0.5, 4.5, { body: { radius: 0.4 } });
    const agent = addGuard(world, 3.5, 4.5, { body: { radius: 0.4 } });
    const options = { position: agent.position, agent };
    expect(findCover(world, floor, { ...options, threats: [threat] })).toBeUndefined();
    expect(findCover(world, floor, { position: agent.position, threats: [threat.eye] })).toBeUndefined();
    world.obstacles.addBox({ center: at(6, 4.5, 0.4), size: { x: 0.2, y: 0.8, z: 3 } });
    expect(findCover(world, floor, { ...options, threats: [threat], height: 0.5 }).position.x).toBe(6.5);
  });

  it('hide in the dark', () => {
    const { world, floor } = levelOf(HOUSE);
    const hide = () => findHidingPlace(world, floor, { position: at(2, 8), threats: [at(10, 2, 1.6)] }).position;
    world.lights.ambient = 0;
    const first = hide();
    world.lights.add({ position: above(first, 2), range: 5 });
    expect(distance(hide(), first)).toBeGreaterThan(2);
  });

  it('flank the long way round, out of sight, and own up to what must be crossed', () => {
    const { world, floor } = levelOf(HOUSE);
    const threats = [at(9.2, 1.3, 1.6)];
    const [from, to] = [at(2.5, 5.5), at(17.5, 5.5)];
    const path = findFlankingPath(world, floor, { from, to, threats });
    expect(path.exposedMetres).toBe(0);
    for (const [a, b] of legsOf(path.points)) {
      for (let t = 0; t <= 1; t += 0.02)
        expect(crossesWall(HOUSE, threats[0], at(a.x + (b.x - a.x) * t, a.z + (b.z - a.z) * t))).toBe(true);
    }
    const bold = findFlankingPath(world, floor, { from: at(2.5, 4.5), to: at(17.5, 3.5), threats, caution: 0 });
    const careful = findFlankingPath(world, floor, { from: at(2.5, 4.5), to: at(17.5, 3.5), threats });
    expect(bold.exposedMetres).toBeGreaterThan(14);
    expect(careful.exposedMetres).toBeGreaterThan(0);
    expect(careful.exposedMetres).toBeLessThan(2);
  });

  it('sneak behind an agent, who sees only what is in its view', () => {
    const { world, floor } = levelOf(Array(12).fill('............'));
    const guard = addGuard(world, 6, 4);
    const path = findFlankingPath(world, floor, { from: at(0.5, 7), to: at(11.5, 7), threats: [guard] });
    expect(path.exposedMetres).toBe(0);
    expect(path.points.some(({ z }) => z < 4)).toBe(true);
  });
});

describe('a claim', () => {
  it('keeps others off a place until it is released or its agent is gone', () => {
    const { world, floor } = levelOf(HOUSE);
    const [one, other] = [addGuard(world, 2, 2), addGuard(world, 2, 2)];
    const coverFor = (agent) =>
      findCover(world, floor, { position: agent.position, threats: [at(10, 2, 1.6)], agent }).position;
    const best = coverFor(one);
    expect([claimPlace(world, one, best), claimPlace(world, other, best)]).toEqual([true, false]);
    expect(coverFor(one)).toEqual(best);
    expect(distance(coverFor(other), best)).toBeGreaterThan(1);
    releasePlace(world, one);
    expect(coverFor(other)).toEqual(best);
    claimPlace(world, one, best);
    world.remove(one);
    expect(coverFor(other)).toEqual(best);
  });
});
