import { World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { Floor, routeSound } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { at, CLOSET_DOOR, crossesWall, HOUSE, meshOf, tilesOf } from './levels.js';

function house(options) {
  const world = new World();
  world.obstacles.addTiles({ ...tilesOf(HOUSE), height: 3, passesSound: 0 });
  const floor = Floor.fromTiles({ ...tilesOf(HOUSE), doors: [CLOSET_DOOR] });
  const stop = routeSound(world, floor, options);
  const listener = world.add({ team: 'guards', position: at(2, 2, 1), hearing: { range: 20, fadeTime: 0 } });
  const listen = (ear, position) => {
    listener.teleport(ear);
    world.sound({ position });
    world.step(1);
    return listener.noise?.time === world.time ? listener.noise : undefined;
  };
  return { world, floor, stop, listener, listen };
}

describe('sound along the floor', () => {
  it('fades with the walk, and comes from a point in clear line of the ear', () => {
    const { floor, listen } = house();
    const source = at(6.3, 2.4, 1);
    const walledOff = floor.places().filter((place) => crossesWall(HOUSE, place, source));
    expect(walledOff.length).toBeGreaterThan(50);
    for (const place of walledOff) {
      const noise = listen({ ...place, y: 1 }, source);
      const walk = floor.distance(source, place);
      if (Math.abs(walk - 20) < 1) continue;
      expect(!!noise).toBe(walk < 20);
      if (!noise) continue;
      expect(Math.abs(noise.volume - (1 - walk / 20))).toBeLessThan(0.05);
      expect([noise.position, crossesWall(HOUSE, place, noise.from)]).toEqual([source, false]);
    }
  });

  it('comes from the opening, or in the open from the sound itself', () => {
    const { listen } = house();
    expect(listen(at(8, 7.5, 1), at(8, 3.5, 1)).from.x).toBeLessThan(3);
    expect(listen(at(3, 2, 1), at(8, 2, 1))).toMatchObject({ from: at(8, 2, 1), volume: 0.75 });
  });

  it('loses more at a shut door, and then comes from the door', () => {
    const { world, floor, listen } = house();
    const [ear, source] = [at(15, 3.5, 1), at(22, 1.5, 1)];
    const open = listen(ear, source);
    floor.doors[0].open = false;
    world.obstacles.addBox({ center: at(19.5, 3.5, 1.5), size: { x: 0.1, y: 3, z: 1 }, passesSound: 0 });
    const shut = listen(ear, source);
    expect(open.volume - shut.volume).toBeCloseTo(8 / 20, 1);
    expect(shut.from.x).toBeCloseTo(19.1, 0);
  });

  it('starts on its own side of a thin wall, though the floor beyond is nearer', () => {
    const world = new World();
    world.obstacles.addBox({ center: at(5, 2, 1.5), size: { x: 0.1, y: 3, z: 4 }, passesSound: 0 });
    // A counter fills the metre west of the wall.
    routeSound(
      world,
      Floor.fromMesh(
        meshOf([
          [0, 0, 3.7, 4],
          [5.35, 0, 9, 4],
        ]),
      ),
    );
    const listeners = [1, 8].map((x) => world.add({ team: 'guards', position: at(x, 2, 1), hearing: { range: 20 } }));
    world.sound({ position: at(4.7, 2, 1.1) });
    world.step(0.1);
    expect(listeners.map(({ noise }) => !!noise)).toEqual([true, false]);
  });

  /** What three listeners heed after each of a few steps, and every volume that they heard. */
  function din(soundsInStep, isEachWanted, obstacle = undefined) {
    const { world, floor } = house();
    if (obstacle) world.obstacles.addSphere(obstacle);
    const random = new Random(1);
    const places = floor.places();
    const anywhere = () => {
      const { x, z } = places[random.index(places.length)];
      return at(x + random.between(-0.45, 0.45), z + random.between(-0.45, 0.45), 1);
    };
    for (let i = 0; i < 2; i++) world.add({ team: 'guards', position: anywhere(), hearing: { fadeTime: 0.5 } });
    const [noises, volumes] = [[], []];
    if (isEachWanted) world.on('heard', ({ agent, volume, position }) => volumes.push([position.x, agent.id, volume]));
    for (let sound = 1; sound <= 80; sound++) {
      world.sound({ position: anywhere(), rank: +(random.next() < 0.05) });
      if (sound % soundsInStep !== 0) continue;
      world.step(0.1);
      noises.push(world.agents.map(({ noise }) => noise));
    }
    return { noises, volumes: volumes.sort((a, b) => a[0] - b[0] || a[1] - b[1]).flat() };
  }

  it('is heeded alike, whether or not the game asks about each sound', () => {
    for (const count of [2, 40]) expect(din(count, false).noises).toEqual(din(count, true).noises);
  });

  it('seems to come from the same places, whether or not there are glass and curtains elsewhere', () => {
    expect(din(2, true, { center: at(90, 90), radius: 1, passes: 0.5, passesSound: 1 })).toEqual(din(2, true));
  });

  it('comes from the sound itself through a window', () => {
    const { world, listen } = house();
    world.obstacles.addBox({ center: at(5, 2, 1), size: { x: 0.1, y: 2, z: 1 }, passes: 0.9 });
    expect(listen(at(3, 2, 1), at(8, 2, 1)).from).toEqual(at(8, 2, 1));
  });

  it.each(['a curtain', 'the shield of its maker'])('comes from this side of %s, which does not muffle it', (kind) => {
    const { world, listener } = house();
    const maker = world.add({ team: 'thieves', position: at(8, 2, 1) });
    const material = kind === 'a curtain' ? { passesSound: 1 } : { owner: maker };
    world.obstacles.addBox({ center: at(7, 2, 1), size: { x: 0.1, y: 2, z: 1 }, ...material });
    world.sound({ position: maker.position, maker });
    world.step(0.1);
    expect([listener.noise.volume, listener.noise.from.x]).toEqual([0.7, expect.closeTo(6.65, 1)]);
  });

  it('comes from this side of a wall, however loud it is', () => {
    const { world, listener } = house();
    world.obstacles.addBox({ center: at(7, 2, 1), size: { x: 0.1, y: 2, z: 1 } });
    listener.configure({ hearing: { range: 1e9 } });
    world.sound({ position: at(8, 2, 1), loudness: 1e9 });
    world.step(0.1);
    expect(listener.noise.from.x).toBeCloseTo(6.65, 1);
  });

  it('comes from the sound itself within a thicket, which muffles it and hides nothing', () => {
    const { world, listen } = house();
    world.obstacles.addSphere({ center: at(4, 2, 1), radius: 2, depth: 1, passes: 0, passesSound: 0.9 });
    expect(listen(at(3, 2, 1), at(5, 2, 1)).from).toEqual(at(5, 2, 1));
  });

  it('is as loud among many sounds as alone', () => {
    const alone = din(1, true).volumes;
    expect(alone.length).toBeGreaterThan(400);
    expect(din(40, true).volumes).toEqual(alone.map((value) => expect.closeTo(value, 6)));
  });

  it('is explained, and can be undone', () => {
    const { world, listener, listen, stop } = house();
    const thief = world.add({ team: 'thieves', position: at(5, 8, 1) });
    listen(at(5, 3, 1), thief.position);
    expect(listener.explain(thief).hearing.text).toContain('m along the floor');
    stop();
    expect(listen(at(5, 3, 1), thief.position)).toBeUndefined();
  });

  it('carries alerts round the walls, as far as their range', () => {
    const tell = (range, options) => {
      const { world } = house(options);
      const caller = world.add({ team: 'allies', position: at(6.5, 3, 1), communicator: { range } });
      const ally = world.add({ team: 'allies', position: at(6.5, 8, 1) });
      caller.target = world.add({ team: 'thieves', position: at(9, 2, 1) });
      let isInWall = false;
      for (let step = 0; step < 40; step++) {
        world.step(0.025);
        isInWall ||= world.signals.some(({ position }) => crossesWall(HOUSE, position, position));
      }
      return { isTold: !!ally.target, isInWall };
    };
    expect(tell(7)).toEqual({ isTold: true, isInWall: true });
    expect(tell(7, { alerts: true })).toEqual({ isTold: false, isInWall: false });
    expect(tell(15, { alerts: true })).toEqual({ isTold: true, isInWall: false });
  });

  it('explains a signal that could fly straight to an ally in its lifetime, but not round the walls', () => {
    const reason = (options) => {
      const { world } = house(options);
      const communicator = { signalSpeed: 1, signalLifetime: 5 };
      const caller = world.add({ team: 'allies', position: at(6.5, 3, 1), communicator });
      caller.target = world.add({ team: 'thieves', position: at(9, 2, 1) });
      return caller.explain(world.add({ team: 'allies', position: at(6.5, 8, 1) })).alert.reason;
    };
    expect([reason(), reason({ alerts: true })]).toEqual(['waiting', 'too-slow']);
  });
});
