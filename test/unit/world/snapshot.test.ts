import { readFileSync } from 'node:fs';
import { ArgumentError, loadWorld, saveWorld } from '@packhunt/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inTodaysShape } from '../stored/answers.js';
import { eventsOf, skirmish } from './skirmish.js';
import { at, BEHIND, EVENTS, listen, ORIGIN, stage, wallAt } from './stage.js';

const reload = (world) => loadWorld(JSON.parse(JSON.stringify(saveWorld(world))));

it.each([1, 2, 3, 4, 5])('gives the same events with seed %i, however often it is saved and loaded', (seed) => {
  const straight = skirmish(seed);
  const expected = eventsOf(straight, seed, 0, 120);
  expect(new Set(expected.map((line) => line.split(' ')[1]))).toEqual(new Set(EVENTS));
  expect(eventsOf(skirmish(seed), seed, 0, 120)).toEqual(expected);

  let world = skirmish(seed);
  const events = [];
  for (let tick = 0; tick < 120; tick += 4) {
    world = reload(world);
    events.push(...eventsOf(world, seed, tick, tick + 4));
  }
  expect(events).toEqual(expected);
  expect(saveWorld(world)).toEqual(saveWorld(straight));
});

it('brings back a wall that blocks at once, a memory and a signal in flight', () => {
  const { world, thief, run } = stage({ communicator: {} });
  world.add({ team: 'guards', position: at(14, 0, 0) });
  world.obstacles.addBox(wallAt(9));
  run(0.1);
  thief.place(BEHIND);
  run(0.1);
  const loaded = reload(world);
  expect(loaded.raycast(ORIGIN, at(0, 0, 20)).obstacle.id).toBe(1);
  expect(loaded.get(1).recall(loaded.get(2)).position).toEqual(at(0, 0, 5));
  loaded.step(1);
  expect(loaded.get(3).target).toBe(loaded.get(2));
});

it('keeps a sensor waiting with its saved settings, until it is given its function again', () => {
  const { world, run } = stage({ sight: null, sensors: [{ source: 'smell', range: 9, cost: 3, detect: () => true }] });
  run(0.1);
  const loaded = reload(reload(world));
  const [guard, thief] = [loaded.get(1), loaded.get(2)];
  loaded.step(0.1);
  expect(guard.recall(thief).time).toBe(0.1);
  guard.configure({ sensors: [{ source: 'smell', detect: () => true }] });
  loaded.step(0.1);
  expect(guard.settings.sensors).toMatchObject([{ range: 9, cost: 3 }]);
  expect(guard.recall(thief).time).toBe(loaded.time);
});

it.each([{}, { targeting: { score: () => 1 } }, { communicator: { filter: () => true } }, { proximity: { range: 1 } }])(
  "carries on with the user's own sensors once they are attached again, after %j",
  (first) => {
    const sensors = [{ source: 'smell', range: 9, detect: () => true }];
    const { world, run } = stage({ sight: null, sensors });
    run(0.1);
    const loaded = reload(world);
    const log = listen(loaded);
    loaded.get(1).configure(first);
    loaded.get(1).configure({ sensors });
    loaded.step(0.1);
    expect([...log]).toEqual([]);
    expect(loaded.get(1).recall(loaded.get(2))).toMatchObject({ source: 'smell', time: 0.2 });
  },
);

const stored = () => JSON.parse(readFileSync(new URL('fixtures/snapshot-v1.json', import.meta.url), 'utf8'));

it('opens a stored version 1 snapshot whole, and plays on from it as it did when stored', () => {
  const { snapshot, seed, tick, laterEvents } = stored();
  const world = loadWorld(snapshot);
  expect(saveWorld(world)).toMatchObject(inTodaysShape(snapshot));
  expect(eventsOf(world, seed, tick, tick + 10)).toEqual(laterEvents);
});

it.each([
  [
    'snapshot.version must be 1 to 3 (a later one needs a later packhunt), not 4',
    (s) => Object.assign(s, { version: 4 }),
  ],
  ['snapshot.format', (s) => delete s.format],
  ['snapshot.agents[1].position.x', (s) => Object.assign(s.agents[1].position, { x: null })],
  ['snapshot.agents[1].id', (s) => Object.assign(s.agents[1], { id: s.agents[0].id })],
  ['snapshot.agents[0].settings.memory.span', (s) => Object.assign(s.agents[0].settings.memory, { span: -1 })],
  ['snapshot.signals[0].to', (s) => Object.assign(s.signals[0], { to: 999 })],
  ['snapshot.meshes[0].positions[0]', (s) => s.meshes[0].positions.fill('1')],
])('refuses a damaged snapshot: %s', (message, damage) => {
  const { snapshot } = stored();
  damage(snapshot);
  expect(() => loadWorld(snapshot)).toThrow(message);
});

it('answers any damage with its own error, or with a world that runs and saves', () => {
  const text = JSON.stringify(stored().snapshot);
  // Long lists of mesh numbers would take most of the blows.
  const pathsIn = (value, path) =>
    Object.entries(value).flatMap(([key, item]) => [
      [...path, key],
      ...(typeof item === 'object' && !(path[0] === 'meshes' && path.length === 2)
        ? pathsIn(item, [...path, key])
        : []),
    ]);
  const values = fc.oneof(
    fc.integer({ min: -1, max: 12 }),
    fc.constantFrom(undefined, null, true, false, [], {}, 'Infinity', 0.5, 1e9, 1e308, 2 ** 52, 5e-324),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const blow = fc.tuple(fc.constantFrom(...pathsIn(JSON.parse(text), [])), values);
  const outcomes = { refused: 0, loaded: 0 };
  fc.assert(
    fc.property(fc.array(blow, { minLength: 1, maxLength: 2 }), (blows) => {
      const snapshot = JSON.parse(text);
      for (const [path, value] of blows) {
        const parent = path.slice(0, -1).reduce((node, key) => node?.[key], snapshot);
        if (typeof parent === 'object' && parent) parent[path.at(-1)] = structuredClone(value);
      }
      let world: ReturnType<typeof loadWorld>;
      try {
        world = loadWorld(snapshot);
      } catch (error) {
        if (!(error instanceof ArgumentError)) throw error;
        outcomes.refused++;
        return;
      }
      outcomes.loaded++;
      for (const seconds of [0.1, 0.1, 3]) world.step(seconds);
      for (const agent of reload(world).agents) world.remove(world.get(agent.id));
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 600) },
  );
  expect(Math.min(outcomes.refused, outcomes.loaded)).toBeGreaterThan(30);
});

it('is not loaded without the ray test that it had, as its walls would be gone', () => {
  const raycast = () => ({ distance: 1 });
  const { world, guard, thief } = stage({}, {}, { raycast });
  expect(() => reload(world)).toThrow('raycast is needed');
  const loaded = loadWorld(saveWorld(world), { raycast });
  expect(loaded.get(guard.id).explain(loaded.get(thief.id)).reason).toBe('blocked');
});
