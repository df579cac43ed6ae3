import * as flat from '@packhunt/core/2d';
import { distance, Random } from '@packhunt/core/math';
import {
  findCover,
  findFiringPosition,
  findFlankingPosition,
  findHidingPlace,
  hasLineOfFire,
} from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { above, addGuard, at, crossesWall, legsOf, levelOf, scatteredWalls, tilesOf } from './levels.js';

const openYard = (size) => levelOf(Array(size).fill('.'.repeat(size)));
const toward = (from, to, metres) => {
  const share = metres / Math.hypot(to.x - from.x, to.z - from.z);
  return at(from.x + (to.x - from.x) * share, from.z + (to.z - from.z) * share);
};

describe('cover', () => {
  it.each([1, 2, 3])('is close behind something, outlasts a step and has a peek, with seed %i', (seed) => {
    const { rows, world, floor } = levelOf(scatteredWalls(seed, 24, 0.06));
    const [random, all] = [new Random(seed), floor.places()];
    const pick = () => all[random.index(all.length)];
    const covers = Array.from({ length: 20 }, () => {
      const [position, { x, z }] = [pick(), pick()];
      const eye = at(x + 0.137, z + 0.071, 1.6);
      return { eye, cover: findCover(world, floor, { position, threats: [eye] }) };
    }).filter(({ cover }) => cover?.peek);
    expect(covers.length).toBeGreaterThan(17);
    for (const { eye, cover } of covers) {
      const { position, peek } = cover;
      expect(crossesWall(rows, position, toward(position, eye, 1.5))).toBe(true);
      for (const step of [at(eye.x + 1, eye.z), at(eye.x - 1, eye.z), at(eye.x, eye.z + 1), at(eye.x, eye.z - 1)])
        expect(crossesWall(rows, eye, step) || crossesWall(rows, step, position)).toBe(true);
      expect([peek.kind, crossesWall(rows, peek.position, eye)]).toEqual(['round', false]);
      expect(floor.distance(position, peek.position)).toBeLessThan(2);
    }
  });

  it('is not the shadow of a far pillar, nor smoke', () => {
    const { world, floor } = openYard(30);
    world.obstacles.addBox({ center: at(4.5, 15.5, 1.5), size: { x: 1, y: 3, z: 2 } });
    const ask = () => findCover(world, floor, { position: at(25.5, 15.5), threats: [at(0.5, 15.5, 1.6)] });
    expect(ask()).toBeUndefined();
    world.obstacles.addSphere({ center: at(23.5, 15.5, 1), radius: 1.2, depth: 1 });
    expect(ask()).toBeUndefined();
  });

  it('has one stand up behind a low wall', () => {
    const { world, floor } = openYard(16);
    world.obstacles.addBox({ center: at(10, 8, 0.6), size: { x: 0.4, y: 1.2, z: 8 } });
    const { position, peek } = findCover(world, floor, { position: at(13.5, 8.5), threats: [at(1.5, 8.5, 1.6)] });
    expect(position.x).toBeLessThan(12);
    expect(peek).toEqual({ position, kind: 'over' });
  });

  it.each([findCover, findHidingPlace])('is never reached past the threat, by %o', (find) => {
    const niches = [...'#'.repeat(24)].map((wall, x) => (x === 5 || x === 18 ? '.' : wall)).join('');
    const { world, floor } = levelOf(['#'.repeat(24), niches, '.'.repeat(24), '.'.repeat(24), '#'.repeat(24)]);
    const { position } = find(world, floor, { position: at(12.5, 2.5), threats: [at(14.5, 2.5, 1.6)] });
    expect(position).toEqual(at(5.5, 1.5));
  });
});

it('a hiding place is no spot in the middle of a lit hall, though it may be in a dark one', () => {
  const rows = Array.from({ length: 22 }, (_, z) =>
    z % 21 === 0 ? '#'.repeat(32) : `#${'.'.repeat(20)}#${'.'.repeat(10)}`,
  );
  const { world, floor } = levelOf(rows);
  const position = at(10.5, 10.5);
  const hide = () => findHidingPlace(world, floor, { position, threats: [at(30.5, 10.5, 1.6)] }).position;
  const { x, z } = hide();
  expect(Math.min(x - 1, z - 1, 21 - z)).toBeLessThan(1.5);
  world.lights.ambient = 0;
  expect(distance(hide(), position)).toBeLessThan(2);
});

describe('a line of fire', () => {
  const [from, to] = [at(2.5, 8.5, 1), at(12.5, 8.5, 1)];
  function stage() {
    const { world, floor } = openYard(16);
    const agent = addGuard(world, from.x, from.z, { body: { radius: 0.3 } });
    return { world, floor, agent, isClear: (more) => hasLineOfFire(world, { agent, from, to, ...more }) };
  }

  it.each([
    ['a wall', {}, false],
    ['glass', { passes: 1 }, false],
    ['tinted glass', { passes: 0.5 }, false],
    ['a shut door', { door: 'shut' }, false],
    ['an open door', { door: 'open' }, true],
    ['thick smoke', { depth: 1 }, true],
    ['a hedge that stops walkers', { depth: 1, passes: 0.5, blocksWalking: true }, false],
  ])('meets %s', (_, material, passes) => {
    const { world, isClear } = stage();
    world.obstacles.addBox({ center: at(7, 8.5, 1), size: { x: 0.1, y: 2, z: 2 }, ...material });
    expect([isClear(), isClear({ layers: 2 })]).toEqual([passes, true]);
    world.obstacles.addBox({ center: at(9, 8.5, 1), size: { x: 0.1, y: 2, z: 2 } });
    expect(isClear()).toBe(false);
  });

  it.each([undefined, { radius: 0.3, height: 1.8 }])('minds a friend with the body %o, and no foe', (body) => {
    const { world, floor, agent, isClear } = stage();
    for (const { x, z } of [to, at(9, 8.5)]) addGuard(world, x, z, { team: 'thieves', body });
    expect(isClear()).toBe(true);
    const friend = addGuard(world, 6, 8.9, { body });
    expect([isClear(), isClear({ clearance: 0 })]).toEqual([false, true]);
    for (const aside of [at(6, 9.1, 1), at(2, 8.5, 1), at(6, 8.5, 4)]) {
      friend.teleport(aside);
      expect(isClear({ from: at(2.9, 8.5, 1) })).toBe(true);
    }
    friend.teleport(at(6, 8.5, 1));
    const { position } = findFiringPosition(world, floor, { agent, position: from, target: to });
    expect([position.z === 8.5, isClear({ from: above(position) })]).toEqual([false, true]);
  });

  it('takes a firing position out from behind glass', () => {
    const { world, floor, agent } = stage();
    world.obstacles.addBox({ center: at(4, 8.5, 1), size: { x: 0.1, y: 2, z: 3 }, passes: 1 });
    const { position } = findFiringPosition(world, floor, { agent, position: from, target: to });
    expect(world.raycast(above(position), to, { ignore: agent, includeTransparent: true })).toBeUndefined();
  });
});

it('a flanking position is round the side of the target, by a way that keeps clear of it', () => {
  const { world, floor } = openYard(30);
  const target = at(15, 15, 1);
  const [agent, friend] = [addGuard(world, 5.5, 15.5), addGuard(world, 15, 5)];
  const options = { agent, position: agent.position, target };
  const bearingOf = ({ x, z }) => (Math.atan2(z - 15, 15 - x) * 180) / Math.PI;
  expect(Math.abs(bearingOf(findFlankingPosition(world, floor, options).position) - 3)).toBeGreaterThanOrEqual(60);
  const { position } = findFlankingPosition(world, floor, { ...options, front: [agent, friend], minAngle: 85 });
  expect(bearingOf(position)).toBeGreaterThan(85);
  for (const [a, b] of legsOf(floor.path(agent.position, position)))
    for (let metres = 0; metres < distance(a, b); metres += 0.5)
      expect(distance(above(toward(a, b, metres)), target)).toBeGreaterThan(3);
  const corridor = levelOf(['#'.repeat(30), '.'.repeat(30), '#'.repeat(30)]);
  const alongIt = { position: at(5.5, 1.5), target: at(15, 1.5, 1) };
  expect(findFlankingPosition(corridor.world, corridor.floor, alongIt)).toBeUndefined();
});

it('all of it gives the same answers on a plane, in its units', () => {
  const { rows, ...level } = levelOf(scatteredWalls(2, 24, 0.06));
  const world = new flat.World2D({ unitsPerMetre: 32 });
  const tiles = { ...tilesOf(rows), tileSize: 32 };
  world.obstacles.addTiles(tiles);
  const floor = flat.Floor.fromTiles(tiles);
  const onPlane = ({ x, z }) => ({ x: expect.closeTo(32 * x), y: expect.closeTo(32 * z) });
  const [position, target] = [at(5.5, 6.5, 1), at(15.6, 13.3, 1)];
  const [here, there] = [position, target].map(({ x, z }) => ({ x: 32 * x, y: 32 * z }));
  const cover = findCover(level.world, level.floor, { position, threats: [target] });
  expect(flat.findCover(world, floor, { position: here, threats: [there] })).toMatchObject({
    position: onPlane(cover.position),
    peek: { position: onPlane(cover.peek.position), kind: 'round' },
  });
  const flank = findFlankingPosition(level.world, level.floor, { position, target });
  expect(flat.findFlankingPosition(world, floor, { position: here, target: there }).position).toEqual(
    onPlane(flank.position),
  );
  const from = flat.findFiringPosition(world, floor, { position: here, target: there }).position;
  const agent = world.add({ team: 'guards', position: from });
  expect(flat.hasLineOfFire(world, { agent, from, to: there })).toBe(true);
  world.add({ team: 'guards', position: { x: (from.x + there.x) / 2, y: (from.y + there.y) / 2 + 8 } });
  expect(flat.hasLineOfFire(world, { agent, from, to: there })).toBe(false);
});
