import { readdirSync, readFileSync } from 'node:fs';
import { captureWorld, loadWorld, restoreWorld, saveWorld } from '@packhunt/core';
import { distance } from '@packhunt/core/math';
import { Floor, loadTactics } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { addBell, ringBell } from '../../../examples/behaviours/alarm-bell.mjs';
import { addCamera } from '../../../examples/behaviours/camera.mjs';
import { addCivilian } from '../../../examples/behaviours/civilian.mjs';
import { makeJumpy, whirl } from '../../../examples/behaviours/jumpy.mjs';
import { hidingSpotsOf, openLockers } from '../../../examples/behaviours/lockers.mjs';
import { addDog } from '../../../examples/behaviours/scent.mjs';
import { at, block, glimpse, run, stage } from './stage.js';

const filesIn = (path) => {
  const folder = new URL(`../../../${path}/`, import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(mjs|ts)$/.test(name));
  return files.map((name) => new URL(name, folder)).map((url) => ({ url, text: readFileSync(url, 'utf8') }));
};

describe('the examples of behaviours', () => {
  it('take at most 20 lines each', () => {
    const lengths = filesIn('examples/behaviours').map(({ text }) => text.trimEnd().split('\n').length);
    expect([lengths.length, lengths.filter((lines) => lines > 20)]).toEqual([6, []]);
  });

  function bellScene() {
    const scene = stage({ width: 60, callRange: 8 });
    const guards = [scene.guard(4, 3), scene.guard(6, 6), scene.guard(8, 9), scene.guard(58, 6)];
    addBell(scene.squad, at(1, 1));
    return { ...scene, guards, foe: scene.thief(at(15, 9, 1)) };
  }

  it('send one guard to the bell, which calls in the rest', () => {
    const scene = bellScene();
    run(scene, 1.5);
    expect(scene.guards.map((guard) => scene.stateOf(guard) === 'ring-bell').filter(Boolean).length).toBe(1);
    expect(scene.stateOf(scene.guards[3])).toBe('patrol');
    run(scene, 5);
    expect(scene.announced.map(({ what, agent }) => [what, distance(agent.position, at(1, 1)) > 1])).toEqual([
      ['rings', true],
    ]);
    expect(scene.squad.hunts[0].size).toBe(4);
  });

  it('go on alike after a rollback and after loading, halfway to the bell', () => {
    const scene = bellScene();
    makeJumpy(scene.squad);
    run(scene, 1);
    const [frame, snapshot] = [captureWorld(scene.world), JSON.stringify(saveWorld(scene.world))];
    const futureOf = (each) => {
      const orders = run(each, 4);
      each.world.remove(each.world.get(scene.foe.id));
      each.squad.callOff();
      return [...orders, ...run(each, 12)];
    };
    const future = futureOf(scene);
    expect(future.map(({ state }) => state)).toEqual(expect.arrayContaining(['ring-bell', 'chase', 'whirl']));
    scene.squad.removeBehaviour('ring-bell');
    restoreWorld(scene.world, frame);
    expect(futureOf(scene)).toEqual(future);

    const world = loadWorld(JSON.parse(snapshot));
    const floor = Floor.fromObstacles(world, { spacing: 1 });
    expect(() => loadTactics(world, floor, { behaviours: [whirl] })).toThrow('behaviours must include "ring-bell"');
    const { squads, crowds } = loadTactics(world, floor, { behaviours: [ringBell, whirl] });
    expect(futureOf({ world, squad: squads[0], crowd: crowds[0] })).toEqual(future);
  });

  it('have a dog follow a scent round a wall', () => {
    const scene = stage({ blocks: [block(10, 0, 11, 9)] });
    const marks = [at(3, 2), at(5, 3), at(6, 5), at(7, 7), at(8, 9), at(10, 10), at(12, 10), at(13, 8), at(13, 6)];
    const dog = scene.person(2, 2, { sight: { range: 3 } });
    addDog(scene.squad, dog, marks);
    scene.thief(at(13, 4, 1));
    run(scene, 10);
    expect(scene.storyOf(dog)).toEqual(['sniff: follows a scent', 'chase: sees the target']);
  });

  it('have a camera sweep, follow the thief, and lead a far guard to where the thief is now', () => {
    const scene = stage({ width: 70 });
    const camera = scene.person(1, 6, {
      position: at(1, 6, 2.8),
      forward: { x: 1, y: -0.3, z: 0 },
      sight: { range: 15, fov: 50 },
    });
    addCamera(scene.squad, camera);
    const guard = scene.guard(68, 6);
    const thief = scene.thief(at(7, 1.5, 1));
    run(scene, 9, (step) => step > 30 && thief.place(at(7, 1.5 + (step - 30) * 0.15, 1)));
    expect(scene.storyOf(camera).map((line) => line.split(':')[0])).toEqual(['sweep', 'watch']);
    expect(camera.position).toEqual(at(1, 6, 2.8));
    expect(distance(scene.squad.orderFor(guard).goal, thief.position)).toBeLessThan(1.1);
  });

  it('have a civilian flee to a guard, who only then goes to look', () => {
    const scene = stage({ width: 40 });
    const guard = scene.guard(35, 6);
    const civilian = scene.person(12, 6, { forward: at(-1, 0) });
    addCivilian(scene.squad, civilian);
    glimpse(scene, scene.thief(), at(5, 6, 1));
    run(scene, 5);
    expect([scene.stateOf(civilian), scene.stateOf(guard)]).toEqual(['flee', 'patrol']);
    run(scene, 7);
    expect([scene.stateOf(civilian), scene.storyOf(guard)]).toEqual(['cower', ['search: was called']]);
    expect(guard.position.x).toBeLessThan(30);
  });

  it('have guards open lockers until they find the thief', () => {
    const lockers = [at(14, 1), at(17, 11), at(20, 1)].map((position) => ({ position }));
    const scene = stage({ width: 22, hidingSpots: hidingSpotsOf(lockers) });
    openLockers(scene.squad, lockers);
    const guard = scene.guard(2, 6);
    const thief = scene.thief();
    glimpse(scene, thief, at(11, 6, 1));
    thief.teleport(at(20, 0.5, 1));
    thief.configure({ visibility: 0 });
    lockers[2].occupant = thief;
    run(scene, 30);
    expect([lockers[2].isOpen, scene.stateOf(guard)]).toEqual([true, 'chase']);
  });

  it('have guards stay jumpy after an alarm, and calm down', () => {
    const scene = stage({ calmTime: 30 });
    const guard = scene.guard(5, 5);
    makeJumpy(scene.squad);
    const whirlsIn = (seconds) => run(scene, seconds).filter(({ state }) => state === 'whirl').length;
    expect(whirlsIn(5)).toBe(0);
    scene.squad.raiseAlarm();
    run(scene, 1.4);
    expect(guard.forward.x).toBeLessThan(-0.9);
    expect(whirlsIn(25)).toBeGreaterThan(15);
    expect([whirlsIn(20), scene.squad.alert]).toEqual([0, 0]);
  });
});

it('writes the built-in behaviours with only what the package exports', () => {
  const source = new URL('../../../packages/core/src/', import.meta.url);
  const exported = ['tactics', 'math'].map((name) => readFileSync(new URL(`${name}/index.ts`, source), 'utf8')).join();
  const names = filesIn('packages/core/src/tactics/behaviours').flatMap(({ url, text }) =>
    [...text.matchAll(/^import (?:type )?([^;]*?) from '([^']+)'/gms)]
      .filter(([, , path]) => !new URL(path, url).pathname.includes('/tactics/behaviours/'))
      .flatMap(([, list]) => list.match(/\w+/g)),
  );
  expect(names).toContain('Behaviour');
  expect(names.filter((name) => !new RegExp(`[{,]\\s+(type )?${name}\\b`).test(exported) && name !== 'type')).toEqual(
    [],
  );
});
