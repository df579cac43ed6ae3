import { saveWorld } from '@packhunt/core';
import { describe, expect, it } from 'vitest';
import { at, ORIGIN, stage, wallAt } from './stage.js';

/** Each makes a scene that calls `work` inside a step. */
const CALLBACKS = {
  score: (work) => stage({ targeting: { score: () => work() ?? 1 } }),
  detect: (work) => stage({ sight: null, sensors: [{ source: 'smell', range: 9, detect: () => work() ?? true }] }),
  raycast: (work) => stage({}, {}, { raycast: () => work() }),
  filter: (work) => stage({ communicator: { filter: () => work() ?? true } }),
};

const CHANGES = {
  addBox: ({ world }) => world.obstacles.addBox(wallAt(9)),
  addMesh: ({ world }) => world.obstacles.addMesh({ positions: [] }),
  'obstacle.update': ({ tiles }) => tiles.update({ passes: 1 }),
  setSolid: ({ tiles }) => tiles.setSolid(0, 0, true),
  'obstacles.remove': ({ world, tiles }) => world.obstacles.remove(tiles),
  'teams.set': ({ world }) => world.teams.set('guards', 'thieves', 'friend'),
  'lights.add': ({ world }) => world.lights.add({ position: ORIGIN, range: 1 }),
  'lights.remove': ({ world, lamp }) => world.lights.remove(lamp),
  'lamp.update': ({ lamp }) => lamp.update({ range: 2 }),
  ambient: ({ world }) => Object.assign(world.lights, { ambient: 0 }),
  light: ({ thief }) => Object.assign(thief, { light: 0 }),
  add: ({ world }) => world.add({ team: 'guards', position: ORIGIN }),
  remove: ({ world, thief }) => world.remove(thief),
  place: ({ thief }) => thief.place(ORIGIN),
  placeMany: ({ world, thief }) => world.placeMany([thief.id], [0, 0, 0]),
  configure: ({ thief }) => thief.configure({ visibility: 0 }),
  sound: ({ world }) => world.sound({ position: ORIGIN }),
  hit: ({ world, guard, thief }) => world.hit({ victim: thief, attacker: guard }),
  step: ({ world }) => world.step(1),
};

function stepWith(callback, work) {
  const scene = CALLBACKS[callback](() => void work(scene));
  const { world } = scene;
  world.add({ team: 'guards', position: at(-3, 0, 0) });
  scene.tiles = world.obstacles.addTiles({ columns: 1, rows: 1, isSolid: () => false });
  scene.lamp = world.lights.add({ position: ORIGIN, range: 1 });
  world.step(0.1);
  return saveWorld(world);
}

describe.each(Object.keys(CALLBACKS))('inside %s', (callback) => {
  it('every change is refused, and leaves no trace', () => {
    const refused = new Set();
    const saved = stepWith(callback, (scene) => {
      for (const [name, change] of Object.entries(CHANGES)) {
        expect(() => change(scene), name).toThrow(/cannot change/);
        refused.add(name);
      }
    });
    expect([...refused]).toEqual(Object.keys(CHANGES));
    expect(saved).toEqual(stepWith(callback, () => {}));
  });
});
