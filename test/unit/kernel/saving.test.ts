import { loadWorld, saveWorld } from '@packhunt/core';
import { expect, it } from 'vitest';
import { kernelWorld } from './engines.js';
import { Scene } from './scene.js';
import { knowledgeOf, recordEvents, toText } from './transcript.js';

/** Replaces the scene's second world by a copy that has been through JSON. */
function reload(scene) {
  const world = loadWorld(JSON.parse(JSON.stringify(saveWorld(scene.worlds[1]))));
  scene.worlds[1] = world;
  for (const { handles } of scene.agents) handles[1] = world.get(handles[0].id);
  for (const { handles } of scene.things) handles[1] = world.obstacles.get(handles[0].id);
  for (const { handles } of scene.lamps) handles[1] = world.lights.get(handles[0].id);
}

/** Uses the settings that brute force has no answer for. */
function stir(scene) {
  const { pick, vector } = scene.roll;
  const [listener, maker] = [pick(scene.agents), pick(scene.agents)];
  const hearing = { range: 30, noticeVolume: pick([0.3, 1.5]), blur: pick([0, 0.2]), holdTime: pick([0.3, Infinity]) };
  const [rank, velocity] = [pick([undefined, 1, 2]), vector(-3)];
  scene.each((world, its) => {
    its(listener).configure({ hearing });
    its(maker).place(maker.position, undefined, velocity);
    world.sound({ position: maker.position, maker: its(maker), rank });
  });
}

it.each([1, 2, 3])('a world that uses every setting plays on the same after every load, with seed %i', (seed) => {
  const scene = new Scene([kernelWorld({ seed }), kernelWorld({ seed })], { seed, agents: 16, things: 12 });
  const takeExpected = recordEvents(scene.worlds[0]);
  let eventCount = 0;
  for (let step = 0; step < 25; step++) {
    const takeEarly = recordEvents(scene.worlds[1]);
    scene.change();
    stir(scene);
    reload(scene);
    const takeLate = recordEvents(scene.worlds[1]);
    scene.step(0.1);
    const expected = takeExpected().map(toText);
    expect([...takeEarly(), ...takeLate()].map(toText)).toEqual(expected);
    expect(scene.worlds[1].agents.map(knowledgeOf)).toEqual(scene.worlds[0].agents.map(knowledgeOf));
    eventCount += expected.length;
  }
  expect(eventCount).toBeGreaterThan(300);
  expect(saveWorld(scene.worlds[1])).toEqual(saveWorld(scene.worlds[0]));
});
