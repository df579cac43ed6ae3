import { ArgumentError, Obstacles, saveWorld, World } from '@packhunt/core';
import { describe, expect, it } from 'vitest';
import { at, BEHIND, ORIGIN, stage, wallAt } from './stage.js';

describe('listeners', () => {
  it('hear every event in order after a burst, when the queue has shrunk and grown again', () => {
    const world = new World();
    const row = (team, z) =>
      Array.from({ length: 150 }, (_, i) => world.add({ team, position: at(i / 100, 0, z), sight: { range: 30 } }));
    const guards = row('guards', 0);
    const thieves = row('thieves', 10);
    const heard = [];
    for (const name of ['spotted', 'lost']) world.on(name, ({ agent, target }) => heard.push([agent.id, target.id]));
    const stepWith = (hidden) => {
      for (const thief of thieves) thief.place(at(thief.position.x, 0, hidden.includes(thief) ? 500 : 10));
      world.step(0.1);
      return heard.splice(0).join(' ');
    };
    const pairsWith = (some) => guards.flatMap((guard) => some.map((thief) => [guard.id, thief.id])).join(' ');
    expect(stepWith([])).toBe(pairsWith(thieves));
    expect(stepWith([thieves[0]])).toBe(pairsWith([thieves[0]]));
    expect(stepWith(thieves)).toBe(pairsWith(thieves.slice(1)));
  });

  it('find the state already changed', () => {
    const { world, guard, thief, seesAt } = stage();
    const found = [];
    for (const name of ['spotted', 'lost']) world.on(name, () => found.push([name, guard.sees(thief), guard.target]));
    seesAt();
    seesAt(BEHIND);
    expect(found).toEqual([
      ['spotted', true, thief],
      ['lost', false, thief],
    ]);
  });

  it('may add and remove agents and listeners', () => {
    const { world, guard, thief, log, run } = stage();
    const second = world.add({ team: 'guards', position: ORIGIN, sight: {} });
    let heir = null;
    const stop = world.on('spotted', ({ target }) => {
      stop();
      world.remove(target);
      heir = world.add({ team: 'thieves', position: at(0, 0, 7) });
    });
    run(0.1);
    expect([guard.sees(heir), guard.recall(heir), guard.target, thief.removed]).toEqual([
      false,
      undefined,
      undefined,
      true,
    ]);
    run(0.1);
    expect([guard.visible, second.visible]).toEqual([[heir], [heir]]);
    expect([log.of('spotted').length, log.of('lost').length]).toEqual([4, 2]);
  });

  it('may throw without robbing the others, but may not step', () => {
    const { world, log } = stage();
    world.on('spotted', () => world.step(1));
    expect(() => world.step(0.1)).toThrow('A listener cannot step the world');
    expect(log.map(({ name }) => name)).toEqual(['spotted', 'targetChanged']);
    world.step(0.1);
    expect(log).toHaveLength(2);
  });
});

it('copies what goes in and what comes out', () => {
  const position = at(0, 0, 5);
  const { world, guard, thief, run } = stage({ communicator: {} }, { position });
  world.add({ team: 'guards', position: at(14, 0, 0) });
  const wall = world.obstacles.addBox(wallAt(9));
  position.z = -5;
  run(0.1);
  const kept = [guard.visible, guard.recall(thief), thief.position];
  const before = saveWorld(world);
  for (const vector of [
    guard.position,
    guard.recall(thief).position,
    wall.options.center,
    world.signals[0].memory.position,
  ]) {
    vector.x = 99;
  }
  expect(saveWorld(world)).toEqual(before);
  expect(() => Object.assign(guard.settings.sight, { range: 1 })).toThrow(TypeError);
  thief.place(BEHIND);
  run(20);
  expect(kept).toMatchObject([[thief], { position: at(0, 0, 5), time: 0.1 }, at(0, 0, 5)]);
});

it('gives answers that can be sent as JSON', () => {
  const { world, guard, thief } = stage();
  world.obstacles.addBox(wallAt(2, { data: 'shed' }));
  const { blocker } = JSON.parse(JSON.stringify(guard.explain(thief)));
  expect(blocker.obstacle).toEqual({ id: 1, shape: 'box', data: 'shed' });
});

it('lists agents in the order in which they were added, whatever came and went', () => {
  const { world, guard, thief, run } = stage();
  const add = (z) => world.add({ team: 'thieves', position: at(0, 0, z) });
  const older = add(25);
  world.remove(thief);
  const newer = add(1);
  run(0.1);
  expect(guard.visible.map(({ id }) => id)).toEqual([older.id, newer.id]);
  expect(world.agents.map(({ id }) => id)).toEqual([1, 3, 4]);
});

describe('removing', () => {
  it('twice removes nothing else', () => {
    const { world, guard, thief, run } = stage();
    const wall = world.obstacles.addBox(wallAt(2));
    expect([world.remove(thief), world.obstacles.remove(wall)]).toEqual([true, true]);
    const heir = world.add({ team: 'thieves', position: at(0, 0, 6) });
    const other = world.obstacles.addBox(wallAt(9));
    const stranger = new Obstacles().addBox(wallAt(1));
    expect([world.remove(thief), world.obstacles.remove(wall), world.obstacles.remove(stranger)]).toEqual([
      false,
      false,
      false,
    ]);
    run(0.1);
    expect([guard.sees(heir), guard.sees(thief), [...world.obstacles]]).toEqual([true, false, [other]]);
    expect(() => wall.update({ passes: 1 })).toThrow('Obstacle 1 was removed');
  });

  it('leaves an agent that answers no, and cannot be moved', () => {
    const { world, guard, thief, log, run } = stage({ proximity: { range: 9 } }, { sight: { fov: 360 } });
    const shield = world.obstacles.addBox(wallAt(4, { owner: thief }));
    run(0.1);
    world.remove(thief);
    world.add({ team: 'thieves', position: at(1, 1, 1), sight: { fov: 360 } });
    run(0.1);
    expect([thief.sees(guard), thief.visible, thief.target, guard.recall(thief)]).toEqual([
      false,
      [],
      undefined,
      undefined,
    ]);
    expect([thief.position, shield.removed, world.get(thief.id)]).toEqual([at(0, 0, 5), true, undefined]);
    expect(log.of('left')).toMatchObject([{ target: thief }]);
    expect(() => thief.place(ORIGIN)).toThrow('Agent 2 was removed');
  });
});

describe('a careless call', () => {
  const add =
    (options) =>
    ({ world }) =>
      world.add({ team: 'a', position: ORIGIN, ...options });
  const mesh =
    (options) =>
    ({ world }) =>
      world.obstacles.addMesh({ positions: [0, 0, 0, 1, 0, 0, 0, 1, 0], ...options });
  it.each([
    ['position.x', ({ guard }) => guard.place(at(Number.NaN, 0, 0))],
    ['position.z', ({ guard }) => guard.place({ x: 1, y: 2 })],
    ['position.y', add({ position: at(0, Infinity, 0) })],
    ['position', ({ guard }) => guard.place([1, 2, 3])],
    ['forward', ({ guard }) => guard.place(at(1, 1, 1), ORIGIN)],
    ['forward', add({ forward: ORIGIN })],
    ['team', add({ team: 3 })],
    ['options', ({ world }) => world.add()],
    ['sight.range', add({ sight: { range: -1 } })],
    ['sight.range', ({ guard }) => guard.configure({ team: 'b', sight: { range: '9' } })],
    ['sight.fov', add({ sight: { fov: 361 } })],
    ['sight.rnage', add({ sight: { rnage: 5 } })],
    ['sight.loseRange', ({ guard }) => guard.configure({ sight: { loseRange: 5 } })],
    ['sight.detects[0]', add({ sight: { detects: ['enemy'] } })],
    ['memory.span', add({ memory: { span: Number.NaN } })],
    ['communicator.maxHops', add({ communicator: { maxHops: 1.5 } })],
    ['sensors[0].detect', add({ sensors: [{ source: 'smell', range: 1 }] })],
    ['body.points.length', add({ body: { points: [] } })],
    ['seconds', ({ world }) => world.step()],
    ['seconds', ({ world }) => world.step(-1)],
    ['event', ({ world }) => world.on('spoted', () => {})],
    ['victim', ({ world, thief }) => world.hit({ attacker: thief })],
    ['attacker', ({ world, guard }) => world.hit({ victim: guard, attacker: stage().thief })],
    ['loudness', ({ world }) => world.sound({ position: ORIGIN, loudness: -1 })],
    ['other', ({ guard }) => guard.sees(2)],
    ['target', ({ guard }) => Object.assign(guard, { target: guard })],
    ['attitude', ({ world }) => world.teams.set('a', 'b', 'enemy')],
    ['size.y', ({ world }) => world.obstacles.addBox({ center: ORIGIN, size: at(1, -1, 1) })],
    ['radius', ({ world }) => world.obstacles.addSphere({ center: ORIGIN })],
    ['passes', ({ wall }) => wall.update({ center: ORIGIN, passes: 2 })],
    ['owner', ({ wall }) => wall.update({ owner: {} })],
    ['yaw', ({ wall }) => wall.update({ yaw: 1, rotation: { x: 0, y: 0, z: 0, w: 1 } })],
    ['positions[1]', mesh({ positions: [0, Number.NaN, 0] })],
    ['positions.length', mesh({ positions: [0, 0, 0] })],
    ['indices[2]', mesh({ indices: [0, 1, 3] })],
    ['scale', mesh({ scale: at(1, 0, 1) })],
    ['seed', () => new World({ seed: 'one' })],
  ])('names %s and changes nothing', (field, call) => {
    const scene = stage();
    scene.wall = scene.world.obstacles.addBox(wallAt(9));
    scene.run(0.1);
    const before = saveWorld(scene.world);
    expect(() => call(scene)).toThrow(ArgumentError);
    expect(() => call(scene)).toThrow(expect.objectContaining({ field, message: expect.stringContaining(field) }));
    expect(saveWorld(scene.world)).toEqual(before);
  });
});

it('lets a line pass through an ignored agent, and meet the wall beyond, even if that agent is its target too', () => {
  const world = new World();
  const guard = world.add({ team: 'guards', position: at(0, 0, 2), body: { radius: 0.5 } });
  world.obstacles.addBox({ center: at(0, 0, 5), size: at(2, 2, 1) });
  const isClear = (options) => world.hasLineOfSight(at(0, 0, 0), at(0, 0, 9), options);
  expect([isClear({ target: guard }), isClear({ target: guard, ignore: guard })]).toEqual([true, false]);
});
