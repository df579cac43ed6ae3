import { ArgumentError, saveWorld } from '@packhunt/core';
import { expect, it } from 'vitest';
import { at, stage } from './stage.js';

const SIX = [1, 2, 3, 4, 5, 6];

it.each([
  ['ids[1]', ({ world }) => world.placeMany([1, 9], SIX)],
  ['ids', ({ world }) => world.placeMany(1, SIX)],
  ['positions.length', ({ world }) => world.placeMany([1, 2], SIX.slice(1))],
  ['positions[5]', ({ world }) => world.placeMany([1, 2], Float32Array.from(SIX.with(5, NaN)))],
  ['positions.z', ({ world }) => world.placeMany([1, 2], { x: [1, 2], y: [1, 2] })],
  ['forwards[1]', ({ world }) => world.placeMany([1, 2], SIX, [0, 0, 1, 0, 0, 0])],
  ['velocities[0]', ({ world }) => world.placeMany([1, 2], SIX, undefined, SIX.with(0, Infinity))],
  ['targets.length', ({ world }) => world.readTargets([1, 2], new Int32Array(1))],
  ['pairs', ({ world }) => world.readSightings()],
  ['lines.length', ({ world }) => world.hasLineOfSightMany(SIX.slice(1), new Uint8Array(1))],
  ['results.length', ({ world }) => world.hasLineOfSightMany(SIX, new Uint8Array(0))],
  ['points[2]', ({ guard }) => guard.canSeeMany([0, 0, NaN], new Uint8Array(1))],
])('names %s when it refuses a bulk call, and moves nobody', (field, call) => {
  const scene = stage();
  const before = saveWorld(scene.world);
  expect(() => call(scene)).toThrow(ArgumentError);
  expect(() => call(scene)).toThrow(`${field} `);
  expect(saveWorld(scene.world)).toEqual(before);
});

it('counts every sighting, and writes those that fit', () => {
  const { world, run } = stage();
  world.add({ team: 'thieves', position: at(1, 0, 5) });
  run(0.1);
  const pairs = new Int32Array(3);
  expect([world.readSightings(pairs), ...pairs]).toEqual([2, 1, 2, 0]);
});

it('reads no target for an agent that was removed', () => {
  const { world, guard, run } = stage();
  run(0.1);
  const targets = new Int32Array(1);
  world.readTargets([guard.id], targets);
  expect(targets[0]).toBe(2);
  world.remove(guard);
  world.readTargets([guard.id], targets);
  expect(targets[0]).toBe(0);
});

it('refuses an id that it took before, once that agent has gone and even if its slot is taken again', () => {
  const { world, guard } = stage();
  const ids = [guard.id];
  world.placeMany(ids, [1, 2, 3]);
  world.remove(guard);
  expect(() => world.placeMany(ids, [4, 5, 6])).toThrow('ids[0] ');
  const heir = world.add({ team: 'guards', position: at(7, 8, 9) });
  expect(() => world.placeMany(ids, [4, 5, 6])).toThrow('ids[0] ');
  expect(heir.position).toEqual(at(7, 8, 9));
});

it('moves the right agents when the ids come in a new order, twice over, or for another world', () => {
  const [one, other] = [stage().world, stage().world];
  other.remove(other.agents[0]);
  for (const world of [one, other]) world.add({ team: 'guards', position: at(0, 0, 0) });
  const placesIn = (world) => world.agents.map(({ position }) => position.x);
  one.placeMany([1, 2, 3], [1, 0, 0, 2, 0, 0, 3, 0, 0]);
  one.placeMany([3, 1, 3], [4, 0, 0, 5, 0, 0, 6, 0, 0]);
  other.placeMany([3, 2], { x: [7, 8], y: [0, 0], z: [0, 0] });
  expect(placesIn(one)).toEqual([5, 2, 6]);
  expect(placesIn(other)).toEqual([8, 7]);
});
