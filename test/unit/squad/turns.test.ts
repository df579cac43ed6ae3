import { captureWorld, restoreWorld } from '@packhunt/core';
import { Floor as Floor2D, Squad as Squad2D, World2D } from '@packhunt/core/2d';
import { Squad } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { at, block, run, STEP, stage } from './stage.js';

const stand = { name: 'stand', decide: (me) => me.hunt && { lookAt: me.hunt.position, attack: true } };
const SEES_ALL = { sight: { range: 30, fov: 360 } };

/** Some who stand in a ring round a foe, and ask to attack it. */
function ring(count, options = {}, weapon = { range: 20 }) {
  const scene = stage({ depth: 30, behaviours: [stand], ...options });
  const foe = scene.thief(at(15, 15, 1));
  const spot = (i) => [15 + 6 * Math.cos((2 * Math.PI * i) / count), 15 + 6 * Math.sin((2 * Math.PI * i) / count)];
  return { ...scene, foe, all: Array.from({ length: count }, (_, i) => scene.guard(...spot(i), SEES_ALL, { weapon })) };
}

describe('taking turns', () => {
  it('lets two attack at once, and everyone as often, each a wind-up after it was announced', () => {
    const scene = ring(7);
    const [aimedAt, counts] = [new Map(), new Map()];
    scene.squad.on('aimed', ({ agent }) => aimedAt.set(agent, scene.world.time));
    scene.squad.on('attacked', ({ agent, at: point }) => {
      expect(scene.world.time - aimedAt.get(agent)).toBeCloseTo(0.4);
      expect(scene.squad.orderFor(agent)).toMatchObject({ attack: 'attacking', attackAt: point });
      aimedAt.delete(agent);
      counts.set(agent, (counts.get(agent) ?? 0) + 1);
    });
    const attackers = Array.from({ length: 200 }, () => run(scene, STEP).filter(({ attackAt }) => attackAt).length);
    expect(Math.max(...attackers)).toBe(2);
    expect(counts.size).toBe(7);
    expect(Math.max(...counts.values()) - Math.min(...counts.values())).toBeLessThanOrEqual(1);
  });

  it('counts across squads by the least limit, and a squad that is no longer updated holds up nobody', () => {
    const scene = ring(6, { maxAttackers: 3 });
    const other = new Squad(scene.world, scene.floor, { behaviours: [stand], maxAttackers: 1 });
    for (const agent of scene.all.slice(4)) {
      scene.squad.remove(agent);
      other.add(agent, { weapon: { range: 20 } });
    }
    const attackers = () => scene.all.filter((one) => (scene.squad.orderFor(one) ?? other.orderFor(one)).attackAt);
    const seen = [];
    run(scene, 20, () => {
      other.update(STEP);
      seen.push(attackers());
    });
    expect(Math.max(...seen.slice(30).map(({ length }) => length))).toBe(1);
    expect(new Set(seen.flat()).size).toBe(6);
    run(scene, 2);
    const later = [];
    run(scene, 5, () => later.push(attackers()));
    expect(Math.max(...later.map(({ length }) => length))).toBe(3);
    expect(later.flat().some((agent) => other.members.includes(agent))).toBe(false);
  });

  it('gives no point that is out of range, behind glass or past a friend, even if that came about after the update', () => {
    const isFiring = (orders) => orders.some(({ attackAt }) => attackAt);
    expect(isFiring(run(ring(1, {}, { range: 5 }), 5))).toBe(false);
    const glazed = ring(1, { blocks: [block(18, 10, 18.1, 20, 3, { passes: 1 })] });
    expect(isFiring(run(glazed, 5))).toBe(false);
    expect(glazed.all[0].sees(glazed.foe)).toBe(true);
    const scene = ring(1);
    expect(run(scene, 1.5).at(-1).attackAt).toEqual(at(15, 15, 1));
    scene.person(18, 15.2);
    expect(scene.squad.orderFor(scene.all[0]).attackAt).toBeUndefined();
  });

  it('leaves a member its weapon with a new duty, and takes it away with null', () => {
    const scene = ring(1);
    scene.squad.add(scene.all[0], { patrol: [at(20, 20)] });
    expect(run(scene, 1.5).at(-1).attackAt).toBeDefined();
    scene.squad.add(scene.all[0], { weapon: null });
    expect(run(scene, 2).some(({ attack }) => attack)).toBe(false);
    expect(() => scene.squad.add(scene.all[0], { weapon: { range: 0 } })).toThrow('weapon.range must be');
  });

  it('rolls back', () => {
    const scene = ring(5);
    run(scene, 3);
    const frame = captureWorld(scene.world);
    const orders = run(scene, 6);
    restoreWorld(scene.world, frame);
    expect(run(scene, 6)).toEqual(orders);
  });

  it('counts in a 2D game’s units, and needs no crowd', () => {
    const world = new World2D({ unitsPerMetre: 32 });
    const floor = Floor2D.fromTiles({ columns: 20, rows: 4, tileSize: 32, isSolid: () => false, unitsPerMetre: 32 });
    const squad = new Squad2D(world, floor, { behaviours: [stand] });
    const [near, far] = [200, 150].map((range, i) => {
      const agent = world.add({ team: 'guards', position: { x: 20, y: 20 + 80 * i }, sight: {} });
      squad.add(agent, { weapon: { range } });
      return agent;
    });
    world.add({ team: 'thieves', position: { x: 200, y: 60 } });
    for (let step = 0; step < 20; step++) {
      world.step(STEP);
      squad.update(STEP);
    }
    expect(squad.orderFor(near).attackAt).toEqual({ x: 200, y: 60 });
    expect(squad.orderFor(far)).toMatchObject({ attack: 'closing' });
  });
});
