import { captureWorld, loadWorld, restoreWorld, saveWorld } from '@packhunt/core';
import * as flat from '@packhunt/core/2d';
import { distance } from '@packhunt/core/math';
import { Floor, loadTactics } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { melee, nearestOf, play, walker, widestGap } from './melee.js';
import { AWAY, at, block } from './stage.js';

const totalOf = (bites) => [...bites.values()].reduce((a, b) => a + b, 0);
const statesOf = ({ squad }) => squad.members.map((member) => squad.orderFor(member).state);
const BODY = { radius: 0.5, height: 1.8 };

describe('seven biters who come from one side of a still foe', () => {
  it.each([
    { seed: 1, range: 1.5, step: 1 / 30 },
    { seed: 2, range: 0.9, step: 0.1 },
    { seed: 3, range: 3, step: 0.1, isWalker: true },
    { seed: 4, range: 1.2, step: 0.05, foeBody: BODY, isWalker: true },
    { seed: 5, range: 2, step: 0.2, foeBody: BODY, body: { radius: 0.4, height: 1 } },
    { seed: 7, range: 0.7, step: 0.1, isWalker: true },
    { seed: 6, range: 1.5, step: 0.1, walksItself: true },
  ])('surround it, keep out of it, and each attack: %o', ({ step, isWalker, ...options }) => {
    const scene = melee(options);
    const { world, foe, biters, squad } = scene;
    if (isWalker) scene.crowd.add(foe);
    const most = { gap: 0, attackers: 0, blind: 0 };
    let nearest = Infinity;
    play(scene, 20, step, () => {
      nearest = Math.min(nearest, nearestOf(scene));
      most.attackers = Math.max(most.attackers, biters.filter((each) => squad.orderFor(each).attackAt).length);
      most.blind = Math.max(most.blind, biters.filter((each) => world.time > 5 && !each.sees(foe)).length);
      if (world.time >= 15) most.gap = Math.max(most.gap, widestGap(scene));
    });
    expect(most.gap).toBeLessThan(100);
    expect(most.attackers).toBeLessThanOrEqual(2);
    expect(most.blind).toBe(0);
    expect(nearest).toBeGreaterThan((options.foeBody?.radius ?? 0.3) + (options.body?.radius ?? 0.3));
    expect(scene.bites.size).toBe(7);
    expect(distance(foe.position, at(15, 15, 1))).toBeLessThan(0.01);
  });
});

describe('a biter', () => {
  it('circles out of reach, darts in, winds up, bites and backs out', () => {
    const scene = melee({ count: 3, maxAttackers: 1 });
    const [biter] = scene.biters;
    const [story, farthest] = [[], {}];
    for (const event of ['aimed', 'attacked'])
      scene.squad.on(event, ({ agent }) => agent === biter && story.push(event));
    scene.squad.on('stateChanged', ({ agent, state }) => agent === biter && story.push(state));
    play(scene, 10, 0.1, () => {
      const { state, attack } = scene.squad.orderFor(biter);
      const key = attack === 'attacking' ? attack : state;
      if (story.includes('attacked')) farthest[key] = distance(biter.position, scene.foe.position);
    });
    expect(story.slice(0, 8)).toEqual(['chase', 'circle', 'lunge', 'aimed', 'attacked', 'back-off', 'circle', 'lunge']);
    expect(farthest.attacking).toBeLessThan(1.5);
    expect(farthest.circle).toBeGreaterThan(1.8);
  });

  it.each([{ count: 1, range: 1 }, { count: 5 }, { count: 2, walksItself: true }])(
    'catches a foe who walks away, and does not run into it: %o',
    (options) => {
      const scene = melee({ width: 60, foeAt: [8, 15], from: [3, 15], spread: 2, ...options });
      const walk = walker(scene, at(58, 15), 2.2);
      let nearest = Infinity;
      play(scene, 20, 0.1, (seconds) => {
        nearest = Math.min(nearest, nearestOf(scene));
        walk(seconds);
      });
      expect(totalOf(scene.bites)).toBeGreaterThanOrEqual(4);
      expect(nearest).toBeGreaterThan(0.55);
    },
  );

  it('keeps behind the others while it is hurt', () => {
    const scene = melee({ count: 3 });
    const [hurt] = scene.biters;
    play(scene, 6);
    scene.squad.markHurt(hurt, 6);
    scene.bites.clear();
    play(scene, 5);
    expect([scene.stateOf(hurt), scene.bites.has(hurt)]).toEqual(['fall-back', false]);
    expect(distance(hurt.position, scene.foe.position)).toBeGreaterThan(6);
    play(scene, 8);
    expect(scene.bites.has(hurt)).toBe(true);
  });

  it('snaps at a foe on a table, and only watches one that is out of reach', () => {
    const [low, high] = [0.8, 2.9].map((height) => {
      const scene = melee({ count: 2, blocks: [block(14.5, 14.5, 15.5, 15.5, height)] });
      scene.foe.teleport(at(15, 15, height + 1));
      play(scene, 8);
      return scene;
    });
    expect(low.bites.size).toBe(2);
    expect([high.bites.size, ...statesOf(high)]).toEqual([0, 'watch', 'watch']);
  });
});

describe('a pack', () => {
  it('re-forms when the foe backs into a corner, and those behind get their turns', () => {
    const scene = melee({ count: 8, foeAt: [24, 24], from: [18, 18] });
    play(scene, 5);
    play(scene, 6, 0.1, walker(scene, at(29.5, 29.5), 1.5));
    scene.bites.clear();
    play(scene, 30);
    expect(scene.bites.size).toBe(8);
  });

  it('holds both ends of a corridor that it can pass the foe in, and one end of a narrow one', () => {
    const [wide, narrow] = [2, 0.6].map((half) => {
      const scene = melee({ count: 5, blocks: [block(9, 0, 24, 15 - half), block(9, 15 + half, 24, 30)], spread: 2 });
      play(scene, 20);
      return { bites: totalOf(scene.bites), beyond: scene.biters.filter(({ position }) => position.x > 15.5).length };
    });
    expect(wide.beyond).toBeGreaterThan(0);
    expect(narrow.beyond).toBe(0);
    expect(Math.min(wide.bites, narrow.bites)).toBeGreaterThan(6);
  });

  it('takes no slot behind a wall or below a ledge', () => {
    const ramp = [0, 1, 2, 3, 4].map((i) => block(6 + i, 12, 7 + i, 18, 0.4 * (i + 1)));
    const scene = melee({
      from: [3, 15],
      spread: 2,
      blocks: [...ramp, block(11, 12, 16, 18, 2), block(12, 16, 16, 16.2, 5)],
    });
    scene.foe.teleport(at(15, 15, 3));
    scene.squad.report({ position: scene.foe.position }, { foe: scene.foe });
    play(scene, 12);
    const goals = [];
    play(scene, 15, 0.1, () =>
      goals.push(...scene.biters.map((each) => scene.squad.orderFor(each)).filter(({ state }) => state === 'circle')),
    );
    expect(goals.length).toBeGreaterThan(300);
    expect(goals.filter(({ goal }) => goal.y < 1.9 || (goal.z > 16 && goal.x > 12.5))).toEqual([]);
    expect(scene.bites.size).toBeGreaterThanOrEqual(6);
  });

  it('makes room by the size of each', () => {
    const [small, large] = [0.3, 0.8].map((radius) => {
      const scene = melee({ range: 2.5, count: 10, body: { radius, height: 1 }, spread: 4, maxAttackers: 0 });
      play(scene, 12);
      const metres = scene.biters.map(({ position }) => distance(position, scene.foe.position));
      return Math.max(...metres) - Math.min(...metres);
    });
    expect(small).toBeLessThan(0.5);
    expect(large).toBeGreaterThan(2);
  });

  it.each([
    { rings: 0, spacing: 0, circling: 0 },
    { rings: Infinity, spacing: Infinity, circling: Infinity },
  ])('still bites with its settings at their ends: %o', (settings) => {
    const scene = melee({ count: 3 });
    scene.squad.tune('biter', settings);
    play(scene, 8);
    expect(totalOf(scene.bites)).toBeGreaterThan(0);
  });

  it('shares its squad and its turns with soldiers, and barks', () => {
    const scene = melee({ count: 3 });
    const soldier = scene.guard(4, 20, { sight: {} }, { weapon: { range: 20 } });
    const barks = new Set();
    scene.squad.on('barked', ({ what }) => barks.add(what));
    play(scene, 30);
    expect(scene.bites.size).toBe(4);
    expect(distance(soldier.position, scene.foe.position)).toBeGreaterThan(4);
    expect([...barks]).toEqual(expect.arrayContaining(['contact', 'surrounding']));
  });

  it('gives the same orders wherever a foe that it does not sense really is', () => {
    const [one, other] = [AWAY, at(18.5, 15, 1)].map((hideout) => {
      const walls = [
        block(17, 13, 20, 13.2),
        block(17, 16.8, 20, 17),
        block(17, 13, 17.2, 17),
        block(19.8, 13, 20, 17),
      ];
      const scene = melee({ blocks: walls, walksItself: true });
      const orders = [];
      play(scene, 6);
      scene.foe.teleport(hideout);
      play(scene, 6, 0.1, () => orders.push(scene.biters.map((each) => scene.squad.orderFor(each))));
      return orders;
    });
    expect(other).toEqual(one);
    expect(new Set(one.flat().map(({ state }) => state))).toContain('search');
    expect(one[2].map(({ state }) => state)).toContain('circle');
  });
});

describe('a melee that is saved or rolled back halfway goes on bit for bit', () => {
  function futureOf({ world, squad, crowd }, foe, placeAt, seconds) {
    const frames = [];
    for (let step = 0; step < 20 * seconds; step++) {
      foe.place(placeAt(world.time));
      world.step(0.05);
      squad.update(0.05);
      crowd.update(0.05);
      frames.push(squad.members.map((member) => [member.position, squad.orderFor(member)]));
    }
    return JSON.stringify(frames);
  }

  // The larger is a horde, whose throng thinks by turns.
  it.each([7, 70])('in 3D, with %i', (count) => {
    const scene = melee({ count, spread: 6, from: [7, 15], blocks: [block(17, 16, 18, 17)] });
    const placeAt = (time) => at(15 + 0.5 * time, 15, 1);
    futureOf(scene, scene.foe, placeAt, 3.15);
    const [frame, snapshot] = [captureWorld(scene.world), JSON.stringify(saveWorld(scene.world))];
    const future = futureOf(scene, scene.foe, placeAt, 2);
    expect(future).toContain('attackAt');
    restoreWorld(scene.world, frame);
    expect(futureOf(scene, scene.foe, placeAt, 2)).toBe(future);
    const world = loadWorld(JSON.parse(snapshot));
    const { squads, crowds } = loadTactics(world, Floor.fromObstacles(world, { spacing: 1 }));
    expect(futureOf({ world, squad: squads[0], crowd: crowds[0] }, world.get(scene.foe.id), placeAt, 2)).toBe(future);
  });

  it('in 2D', () => {
    const world = new flat.World2D({ unitsPerMetre: 32 });
    const floor = flat.Floor.fromTiles({ columns: 20, rows: 20, tileSize: 32, isSolid: () => false });
    const crowd = new flat.Crowd(world, floor);
    const scene = { world, crowd, squad: new flat.Squad(world, floor, { crowd }) };
    for (let i = 0; i < 5; i++)
      scene.squad.add(world.add({ team: 'wolves', position: { x: 48, y: 250 + 30 * i }, sight: {} }), {
        weapon: { range: 48 },
      });
    const foe = world.add({ team: 'player', position: { x: 200, y: 300 } });
    const placeAt = (time) => ({ x: 200 + 10 * time, y: 300 });
    futureOf(scene, foe, placeAt, 4);
    const [frame, snapshot] = [flat.captureWorld(world), JSON.stringify(flat.saveWorld(world))];
    const future = futureOf(scene, foe, placeAt, 3);
    expect(future).toContain('attackAt');
    flat.restoreWorld(world, frame);
    expect(futureOf(scene, foe, placeAt, 3)).toBe(future);
    const loaded = flat.loadWorld(JSON.parse(snapshot));
    const { squads, crowds } = flat.loadTactics(loaded, floor);
    expect(futureOf({ world: loaded, squad: squads[0], crowd: crowds[0] }, loaded.get(foe.id), placeAt, 3)).toBe(
      future,
    );
  });
});
