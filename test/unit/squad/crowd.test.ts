import { captureWorld, loadWorld, restoreWorld, saveWorld, World } from '@packhunt/core';
import * as flat from '@packhunt/core/2d';
import { distance } from '@packhunt/core/math';
import { Crowd, Floor, loadTactics, Squad } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { at } from '../tactics/levels.js';

function yard() {
  const world = new World();
  world.obstacles.addBox({ center: at(0, 0, -0.5), size: at(30, 30, 1) });
  world.obstacles.addBox({ center: at(5, 0, 1.5), size: at(1, 6, 3) });
  const floor = Floor.fromObstacles(world);
  const crowd = new Crowd(world, floor);
  const guards = [0, 1].map((x) => world.add({ team: 'guards', position: at(x, 0, 1), sight: {}, hearing: {} }));
  const thief = world.add({ team: 'thieves', position: at(0, 9, 1) });
  return { world, floor, crowd, guards, thief, squad: new Squad(world, floor, { members: guards, crowd }) };
}

function run({ world, squad, crowd }, seconds) {
  for (let step = 0; step < 20 * seconds; step++)
    for (const tick of [() => world.step(0.05), () => squad.update(0.05), () => crowd.update(0.05)]) tick();
  return squad.members.map(({ position, forward }) => ({ position, forward }));
}

describe('a squad that is given a crowd', () => {
  it('walks its members up to a foe, and they still see it', () => {
    const scene = yard();
    run(scene, 8);
    for (const guard of scene.guards) {
      expect(distance(guard.position, scene.thief.position)).toBeLessThan(2);
      expect(guard.sees(scene.thief)).toBe(true);
    }
  });

  it('lets go of a member who is removed', () => {
    const scene = yard();
    run(scene, 1.5);
    scene.squad.remove(scene.guards[0]);
    expect(scene.guards.map((guard) => scene.crowd.statusOf(guard))).toEqual(['idle', 'walking']);
  });

  it('refuses what is no crowd', () => {
    const { world, floor } = yard();
    expect(() => new Squad(world, floor, { crowd: {} })).toThrow('crowd must be a Crowd');
  });

  it('has the same future after a rollback, and after loading', () => {
    const scene = yard();
    run(scene, 1);
    const [frame, snapshot] = [captureWorld(scene.world), JSON.stringify(saveWorld(scene.world))];
    const future = run(scene, 3);
    restoreWorld(scene.world, frame);
    expect(run(scene, 3)).toEqual(future);
    const world = loadWorld(JSON.parse(snapshot));
    const { squads, crowds } = loadTactics(world, Floor.fromObstacles(world));
    expect(run({ world, squad: squads[0], crowd: crowds[0] }, 3)).toEqual(future);
  });

  it('does so in 2D', () => {
    const world = new flat.World2D({ unitsPerMetre: 32 });
    const floor = flat.Floor.fromTiles({ columns: 20, rows: 20, tileSize: 32, isSolid: () => false });
    const crowd = new flat.Crowd(world, floor);
    const guard = world.add({ team: 'guards', position: { x: 48, y: 48 }, sight: {} });
    const thief = world.add({ team: 'thieves', position: { x: 300, y: 48 } });
    run({ world, crowd, squad: new flat.Squad(world, floor, { members: [guard], crowd }) }, 6);
    expect(thief.position.x - guard.position.x).toBeCloseTo(32, -1.5);
  });
});
