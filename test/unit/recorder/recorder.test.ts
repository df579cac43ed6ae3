import { captureWorld, restoreWorld, saveWorld, World } from '@packhunt/core';
import { World2D } from '@packhunt/core/2d';
import { loadRecording, Recorder } from '@packhunt/core/recorder';
import { GroupSearch } from '@packhunt/core/tactics';
import { expect, it } from 'vitest';
import { asText, newGame, observe, turn } from '../rollback/mayhem.js';
import { FAR_AWAY, heist, play } from '../tactics/heist.js';
import { at as onFloor } from '../tactics/levels.js';
import { dice } from '../world/random-scene.js';
import { at, BEHIND, stage } from '../world/stage.js';

/** For a longer hunt: RECORDER_SEEDS=200 npx vitest run test/unit/recorder */
const SEEDS = Array.from({ length: Number(process.env.RECORDER_SEEDS ?? 2) }, (_, i) => i + 1);

const pairsOf = ({ agents }) => agents.flatMap((agent) => agents.map((other) => [agent, other]));
const liveAnswers = (world) => asText(pairsOf(world).map(([a, b]) => [a.explain(b), a.recall(b)]));
const answersAt = (moment) =>
  asText(pairsOf(moment.world).map(([a, b]) => [moment.explain(a.id, b.id), moment.recall(a, b)]));
const allMoments = (recording) => Array.from({ length: recording.stepCount }, (_, step) => recording.atStep(step));

/** Calls `look` after each step of a world, and keeps what it returns by the world's time. */
function afterEachStep(world, look) {
  const looks = new Map();
  const step = world.step.bind(world);
  world.step = (seconds) => {
    step(seconds);
    looks.set(world.time, look());
  };
  return looks;
}

it.each(SEEDS)('agrees with the live world at every step of a random game with rollbacks, with seed %i', (seed) => {
  const roll = dice(-seed);
  const game = newGame(seed, { agents: 9, functions: false });
  const { world } = game;
  world.on(
    'spotted',
    ({ agent, target }) => agent.removed || agent.id % 3 || world.hit({ victim: agent, attacker: target }),
  );
  turn(game, 0);
  const recorder = new Recorder(world, { seconds: 2.5 });
  const live = afterEachStep(world, () => [liveAnswers(world), asText(saveWorld(world))]);
  let frame = captureWorld(world);
  for (let i = 1; i < 50; i++) {
    turn(game, 1000 * seed + i);
    if (i % 7 === 3) frame = captureWorld(world, frame);
    if (i % 7 === 5 && roll.chance(0.7)) restoreWorld(world, frame);
  }

  const recording = seed % 2 ? loadRecording(recorder.read().save()) : recorder.read();
  expect(recording.stepCount).toBeGreaterThanOrEqual(25);
  const moments = allMoments(recording);
  for (const moment of [...moments.toReversed(), roll.pick(moments), roll.pick(moments)]) {
    expect([answersAt(moment), asText(saveWorld(moment.world))]).toEqual(live.get(moment.time));
    expect(moment.isExact).toBe(true);
  }
});

it.each(SEEDS)('changes nothing in a world by recording or reading it, and keeps its events, with seed %i', (seed) => {
  const [game, twin] = [newGame(seed), newGame(seed)];
  const recorder = new Recorder(game.world);
  const handles = game.world.agents;
  const twinHandles = twin.world.agents;
  game.world.step(0);
  twin.world.step(0);
  for (let i = 0; i < 25; i++) {
    for (const each of [game, twin]) turn(each, seed + i);
    if (i % 12 === 11) recorder.read();
  }
  for (const { world } of [game, twin]) world.step(0.1);
  const recording = recorder.read();
  expect(game.events).toEqual(twin.events);
  expect(observe(game.world)).toBe(observe(twin.world));
  expect(handles.map(({ position }) => position)).toEqual(twinHandles.map(({ position }) => position));
  expect(recording.events().map(({ name, agent }) => `${name} ${agent}`)).toEqual(
    game.events.map((line) => `${line.split(' ')[1]} ${/"agent":"agent (\d+)/.exec(line)[1]}`),
  );
  const last = recording.at(Infinity);
  expect([last.isExact, asText(saveWorld(last.world))]).toEqual([true, asText(saveWorld(game.world))]);
});

it('keeps the orders of a squad and a search, with sound along a floor whose door shuts', () => {
  const scene = heist({}, { hearing: { range: 30 } });
  const { world, floor, guards, thief, squad } = scene;
  const recorder = new Recorder(world);
  const live = afterEachStep(world, () => liveAnswers(world));
  const orders = play(scene, 4, (step) => {
    if (step === 5) thief.teleport(onFloor(11, 2.5, 1));
    if (step === 8) thief.teleport(onFloor(10.5, 5.5, 1));
    if (step === 12) floor.doors[0].open = false;
    if (step % 6 === 0) world.sound({ position: onFloor(10.5, 5.5, 1), tag: 'cough' });
    if (step === 20) thief.teleport(FAR_AWAY);
  });
  squad.remove(guards[0]);
  const search = new GroupSearch(world, floor, { searchers: [guards[0]], clue: { position: onFloor(11, 2.5) } });
  world.step(0.1);
  search.update(0.1);
  const searchOrder = search.orderFor(guards[0]);

  const recording = loadRecording(recorder.read().save());
  const moments = allMoments(recording);
  expect(moments.slice(0, 40).flatMap((moment) => guards.map((guard) => moment.orderFor(guard)))).toEqual(orders);
  expect(moments[40].orderFor(guards[0])).toStrictEqual(searchOrder);
  expect(moments[40].orderFor(thief)).toBeUndefined();
  expect(moments.map(answersAt)).toEqual([...live.values()]);
  expect([...live.values()].join()).toContain('along the floor');
  const story = recording.events(guards[0]).map(({ name, detail }) => `${name} ${detail}`);
  expect(story).toEqual(expect.arrayContaining(['heard cough', 'order chase: sees the target']));
});

it("answers from what the game's own ray test said, and says when it has to guess", () => {
  let isShut = true;
  const raycast = () => (isShut ? { distance: 2, data: { name: 'the gate' } } : undefined);
  const { world, guard, thief, run } = stage({}, { hearing: {} }, { raycast });
  const recorder = new Recorder(world);
  run(0.2);
  isShut = false;
  run(0.2);
  const recording = loadRecording(recorder.read().save());
  expect(recording.at(0.2).explain(guard, thief).text).toBe('Blocked by the gate, 2 m from the eye.');
  expect(asText(recording.at(0.4).explain(guard, thief))).toBe(asText(guard.explain(thief)));
  expect(recording.at(0.2).explain(thief, guard).guessed).toEqual(['hearing']);
});

it('is right wherever it does not say that it guessed, in a random game with a ray test and filters', () => {
  const raycast = ({ from, to }) => (from.x * to.x < 0 ? [{ distance: Math.abs(from.x), passes: 0.5 }] : []);
  const game = newGame(7, { agents: 9, raycast });
  const { world } = game;
  const recorder = new Recorder(world);
  const partsOf = ({ hearing, alert, guessed: _, ...sight }) => ({ sight, hearing, alert });
  const live = afterEachStep(world, () => pairsOf(world).map(([a, b]) => partsOf(JSON.parse(asText(a.explain(b))))));
  for (let i = 0; i < 15; i++) turn(game, i);
  let throughRayTest = 0;
  for (const moment of allMoments(loadRecording(recorder.read().save()))) {
    expect(moment.isExact).toBe(true);
    for (const [i, [a, b]] of pairsOf(moment.world).entries()) {
      const { guessed = [], ...answer } = JSON.parse(asText(moment.explain(a, b)));
      const expected = live.get(moment.time)[i];
      const sure = Object.entries(partsOf(answer)).filter(([part]) => !guessed.includes(part));
      expect(asText(sure)).toBe(asText(sure.map(([part]) => [part, expected[part]])));
      if (!guessed.includes('sight') && answer.rays.length > 0) throughRayTest++;
    }
  }
  expect(throughRayTest).toBeGreaterThan(20);
});

it('keeps the seconds that it was asked for, and little more', () => {
  const { world, run } = stage();
  const recorder = new Recorder(world, { seconds: 4 });
  for (let i = 0; i < 12; i++) {
    run(i === 0 ? 9 : 0.1);
    const { start, end } = recorder.read();
    expect(end).toBe(world.time);
    expect(end - start).toBeGreaterThan(3.99);
    expect(end - start).toBeLessThan(5.3);
  }
});

it('stays within its memory, in a long game and in a paused one that goes on placing', () => {
  const { world, guard, thief } = stage();
  const recorder = new Recorder(world, { seconds: Infinity, megabytes: 0.05 });
  let most = 0;
  for (let i = 0; i < 9000; i++) {
    thief.place(at(i % 7, 0, 5));
    if (i % 50 === 0) guard.configure({ visibility: i });
    if (i < 3000 || i > 8990) world.step(0.01);
    most = Math.max(most, recorder.bytes);
  }
  expect(most).toBeGreaterThan(20_000);
  expect(most).toBeLessThanOrEqual(50_000);
  const recording = recorder.read();
  expect(recording.start).toBeGreaterThan(20);
  expect(answersAt(recording.at(world.time))).toBe(liveAnswers(world));
  expect(recording.at(30).world.get(thief.id).position).toEqual(at(2999 % 7, 0, 5));
});

it('can be read from a listener, and has the step that called it', () => {
  const { world, guard, thief, run } = stage({ data: 'Ann' }, { position: BEHIND });
  const recorder = new Recorder(world);
  const read = [];
  world.on('spotted', () => {
    recorder.note(guard, 'Halt!');
    read.push(recorder.read());
  });
  run(0.2);
  thief.place(at(0, 0, 5));
  run(0.3);
  const [recording] = read;
  expect([recording.stepCount, recording.at(9).isExact]).toEqual([3, true]);
  expect(allMoments(recording).map((moment) => moment.explain(guard, thief).seen)).toEqual([false, false, true]);
  expect(recording.events(guard)).toMatchObject([
    { name: 'spotted', other: thief.id, step: 2 },
    { name: 'note', detail: 'Halt!', step: 2 },
  ]);
  expect(recording.agents[0]).toEqual({ id: guard.id, name: 'Ann', team: 'guards' });
});

it("goes on after a step in which the game's function threw, and starts afresh from a frame that it never saw", () => {
  let isBroken = false;
  const score = () => (isBroken ? Number.NaN : 1);
  const { world, guard, thief, run } = stage({ targeting: { score } });
  const beginning = captureWorld(world);
  const recorder = new Recorder(world);
  run(0.2);
  isBroken = true;
  expect(() => run(0.1)).toThrow('targeting.score result');
  isBroken = false;
  thief.place(at(1, 0, 9));
  run(0.2);
  const recording = loadRecording(recorder.read().save());
  expect(allMoments(recording).map(({ world }) => Math.round(10 * world.time))).toEqual([1, 2, 4, 5]);
  expect(recording.at(9).recall(guard, thief)).toEqual(guard.recall(thief));

  restoreWorld(world, beginning);
  expect(() => recorder.read()).toThrow('Nothing is recorded');
  run(0.1);
  expect(recorder.read().stepCount).toBe(1);
});

it("undoes a change to a moment's world when another moment is asked", () => {
  const { world, guard, thief, run } = stage();
  const recorder = new Recorder(world);
  run(0.3);
  const [first, second] = allMoments(recorder.read());
  first.world.get(thief.id).place(BEHIND);
  expect([first, second, first].map((moment) => moment.explain(guard, thief).seen)).toEqual([false, true, true]);
});

it('stops, keeps what it had, and refuses misuse by name', () => {
  const { world, run } = stage();
  const recorder = new Recorder(world);
  expect(() => new Recorder(world)).toThrow('world has a recorder already');
  expect(() => new Recorder(new World(), { seconds: -1 })).toThrow('seconds must be');
  expect(() => new Recorder({})).toThrow('world must be a World');
  run(0.2);
  recorder.stop();
  recorder.stop();
  const next = new Recorder(world);
  run(0.3);
  expect([recorder.read().stepCount, recorder.bytes, next.read().stepCount]).toEqual([2, 0, 3]);
  expect(() => next.read().atStep(3)).toThrow('step must be at most 2');
  expect(() => next.read().at(Number.NaN)).toThrow('time must be');
  expect(() => next.read().at(0).explain(undefined, 1)).toThrow('agent must be');
});

const across = (y) => [y - 1, y + 1].map((end) => ({ x: 3, y: end }));

it.each([
  ['segment', ([from, to]) => ({ from, to })],
  ['polyline', (points) => ({ points })],
  ['polygon', (points) => ({ points: [...points, { x: 4, y: points[0].y }] })],
])('follows a 2D %s as it is reshaped', (shape, optionsOf) => {
  const world = new World2D();
  const wall = world.obstacles.add({ shape, options: optionsOf(across(0)) });
  const guard = world.add({ team: 'guards', position: { x: 0, y: 0 }, sight: {} });
  const thief = world.add({ team: 'thieves', position: { x: 6, y: 0 } });
  const recorder = new Recorder(world);
  for (const changes of [{}, optionsOf(across(5)), { passesSound: 1 }, optionsOf(across(0))]) {
    wall.update(changes);
    world.step(1);
  }
  const moments = allMoments(loadRecording(recorder.read().save()));
  const reasons = [0, 1, 2, 3, 1].map((step) => moments[step].explain(guard, thief).reason);
  expect(reasons).toEqual(['blocked', 'seen', 'seen', 'blocked', 'seen']);
});
