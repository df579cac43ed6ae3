import { captureWorld, loadWorld, restoreWorld, saveWorld, World } from '@packhunt/core';
import { expect, it } from 'vitest';
import { heist, play, raiseAlarm } from '../tactics/heist.js';
import { dice } from '../world/random-scene.js';
import { at, BEHIND, EVENTS, ORIGIN, pane, stage, wallAt } from '../world/stage.js';
import { newGame, observe, turn } from './mayhem.js';

/** For a longer hunt: ROLLBACK_SEEDS=300 npx vitest run test/unit/rollback */
const SEEDS = Array.from({ length: Number(process.env.ROLLBACK_SEEDS ?? 4) }, (_, i) => i + 1);
const handlesOf = (world) => [...world.agents, ...world.obstacles, ...world.lights, ...world.things];
const areSame = (list, other) => list.length === other.length && list.every((item, i) => item === other[i]);

/** Plays, captures and restores at random. Frames of abandoned futures are restored too. */
function wander(seed) {
  const roll = dice(-seed);
  const game = newGame(seed, { agents: seed % 4 === 0 ? 40 : 12 });
  const { world, events } = game;
  const everyHandle = new Set();
  const kept = [];
  let turns = [];

  function restore(moment) {
    const eventCount = events.length;
    restoreWorld(world, moment.frame);
    expect(events.length).toBe(eventCount);
    events.splice(0, Infinity, ...moment.events);
    turns = [...moment.turns];
    expect(areSame(handlesOf(world), moment.handles)).toBe(true);
    expect([...everyHandle].filter((handle) => handle.removed === moment.handles.includes(handle))).toEqual([]);
  }

  for (let i = 0; i < 60; i++) {
    turns.push(1000 * seed + i);
    turn(game, turns.at(-1));
    for (const handle of handlesOf(world)) everyHandle.add(handle);
    if (roll.chance(0.35)) {
      const frame = captureWorld(world, kept.length > 5 ? kept.shift().frame : undefined);
      kept.push({ frame, turns: [...turns], events: [...events], handles: handlesOf(world) });
    }
    while (kept.length > 0 && roll.chance(0.2)) restore(roll.pick(kept));
  }
  return { game, kept, restore, turns };
}

it.each(SEEDS)('goes on from any frame as a world that was never rolled back, bit for bit, with seed %i', (seed) => {
  const { game, kept, restore, turns } = wander(seed);
  for (const moment of [{ turns }, ...kept.toReversed(), kept[2]]) {
    if (moment.frame) restore(moment);
    const twin = newGame(seed, game.options);
    for (const past of moment.turns) turn(twin, past);
    // Asking settles the trees, so half of the seeds step without it.
    if (seed % 2) expect(observe(game.world)).toBe(observe(twin.world));
    for (let i = 0; i < 4; i++) for (const each of [game, twin]) turn(each, 7 * seed + moment.turns.length + i);
    expect(game.events).toEqual(twin.events);
    expect(observe(game.world)).toBe(observe(twin.world));
  }
});

it('draws every event in its random games', () => {
  const game = newGame(4, { agents: 30 });
  for (let i = 0; i < 60; i++) turn(game, i);
  expect(new Set(game.events.map((line) => line.split(' ')[1]))).toEqual(new Set(EVENTS));
});

it('brings back a removed agent as the same handle, with its gear, data and functions', () => {
  const score = () => 1;
  const { world, guard, thief, log, run } = stage({ targeting: { score }, data: 'Ann' });
  const shield = world.obstacles.addBox(wallAt(-3, { owner: guard }));
  run(0.1);
  const frame = captureWorld(world);
  world.remove(guard);
  const stranger = world.add({ team: 'guards', position: BEHIND });
  restoreWorld(world, frame);

  expect([guard.removed, shield.removed, stranger.removed]).toEqual([false, false, true]);
  expect([guard.data, guard.settings.targeting.score, frame.time]).toEqual(['Ann', score, 0.1]);
  expect(guard.target).toBe(thief);
  thief.place(BEHIND);
  run(0.1);
  expect(log.of('lost')).toHaveLength(1);
});

it('keeps an agent of an abandoned future apart from the one that takes its id and its slot', () => {
  const { world, guard, run } = stage();
  const frame = captureWorld(world);
  const ghost = world.add({ team: 'thieves', position: at(1, 0, 3) });
  restoreWorld(world, frame);
  const heir = world.add({ team: 'thieves', position: at(0, 0, 2) });
  run(0.1);
  expect(heir.id).toBe(ghost.id);
  expect([guard.sees(heir), guard.sees(ghost), world.remove(ghost)]).toEqual([true, false, false]);
  expect(ghost.position).toEqual(at(1, 0, 3));
  expect(() => ghost.place(ORIGIN)).toThrow('was removed');
});

it('leaves no trace of an agent that was added and rolled back between two steps', () => {
  const { world, guard, thief, run } = stage();
  run(0.1);
  const frame = captureWorld(world);
  world.add({ team: 'thieves', position: at(1, 0, 3) });
  restoreWorld(world, frame);
  expect(world.within(ORIGIN, 9).map(({ id }) => id)).toEqual([guard.id, thief.id]);
});

it('rolls back a squad and its search', () => {
  const scene = heist();
  const { world, squad, guards } = scene;
  const calm = captureWorld(world);
  const patrol = play(scene, 1);
  raiseAlarm(scene);
  play(scene, 3);
  expect(scene.states()).toContain('search');
  const searching = captureWorld(world);
  const future = () => [play(scene, 3), squad.chances(), saveWorld(world)];
  const expected = future();
  world.remove(guards[1]);
  play(scene, 0.5);

  restoreWorld(world, calm);
  expect(play(scene, 1)).toEqual(patrol);
  for (let i = 0; i < 2; i++) {
    restoreWorld(world, searching);
    expect(future()).toEqual(expected);
  }
});

it('refuses what is not its own frame, and a restore in the middle of a step, and changes nothing', () => {
  const { world, guard, run } = stage();
  const frame = captureWorld(world);
  expect(() => restoreWorld(world, { ...frame })).toThrow('frame must be a frame from captureWorld');
  expect(() => restoreWorld(new World(), frame)).toThrow('frame is a frame of another world');
  expect(() => captureWorld(new World(), frame)).toThrow('frame is a frame of another world');
  const stop = world.on('spotted', () => restoreWorld(world, frame));
  expect(() => run(0.1)).toThrow('A listener cannot restore the world');
  stop();
  guard.configure({ targeting: { score: () => captureWorld(world, frame).time } });
  expect(() => run(0.1)).toThrow('cannot change or save the world');
  restoreWorld(world, frame);
  expect([world.time, guard.visible]).toEqual([0, []]);
});

it('saves without the scenery, but with what agents own, and plays the same once that is added again', () => {
  const { world, guard, thief, run } = stage();
  const addLevel = ({ obstacles }) => obstacles.addMesh(pane(8));
  addLevel(world);
  const shield = world.obstacles.addMesh({ ...pane(-2), owner: guard });
  run(0.1);
  const snapshot = saveWorld(world, { scenery: false });
  expect(snapshot.meshes).toHaveLength(1);
  const loaded = loadWorld(JSON.parse(JSON.stringify(snapshot)));
  expect([...loaded.obstacles].map(({ id, options }) => [id, options.owner.id])).toEqual([[shield.id, guard.id]]);

  expect(addLevel(loaded).id).toBeGreaterThan(shield.id);
  for (const each of [world, loaded]) {
    each.get(thief.id).place(at(0, 0, 12));
    each.step(0.1);
  }
  expect(loaded.get(guard.id).sees(loaded.get(thief.id))).toBe(false);
  expect(saveWorld(loaded).agents).toEqual(saveWorld(world).agents);
  expect(() => saveWorld(world, { scenery: 'no' })).toThrow('scenery must be true or false');
});
