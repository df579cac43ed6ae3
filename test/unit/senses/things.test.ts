import { Random } from '@packhunt/core/math';
import { captureWorld, loadWorld, restoreWorld, Search, saveWorld, World } from 'packhunt';
import { describe, expect, it } from 'vitest';
import { at, BEHIND, listen, ORIGIN, stage, wallAt } from '../world/stage.js';

const BACK = at(0, 0, -1);

function withDoor(options = {}, guardOptions = {}) {
  const scene = stage(guardOptions, { position: BEHIND });
  const door = scene.world.things.add({ position: at(0, 0, 10), state: 'shut', tag: 'door', ...options });
  const told = (name) => scene.log.of(name).map(({ agent, state }) => [agent.id, state]);
  return { ...scene, door, told };
}

describe('a thing', () => {
  it('is noticed once each time that it is not as the guard last knew it', () => {
    const { guard, door, log, run } = withDoor();
    run(1);
    expect(log).toHaveLength(0);
    door.state = 'open';
    run(1);
    expect(log.of('noticed')).toMatchObject([{ state: 'open', was: 'shut', source: 'sight', position: at(0, 0, 10) }]);
    expect(guard.discovery?.thing).toBe(door);
    expect(new Search(guard.discovery).places[0]).toEqual(door.position);
    door.state = 'shut';
    run(11);
    expect(log.of('noticed').map(({ state }) => state)).toEqual(['open', 'shut']);
    expect([guard.discovery, door.stateKnownTo(guard)]).toEqual([undefined, 'shut']);
  });

  it('costs one ray for each of its points', () => {
    let rays = 0;
    const { world, guard } = stage({}, { position: BEHIND }, { raycast: () => void rays++ });
    world.things.add({ position: at(0, 0, 10), points: [ORIGIN, at(1, 0, 0)], state: 'dead', expected: null });
    world.step(0.1);
    expect([guard.discovery.state, rays]).toEqual(['dead', 2]);
  });

  it('is not noticed if it was put back before anyone looked', () => {
    const { guard, door, log, run } = withDoor({}, { forward: BACK });
    door.state = 'open';
    run(1);
    door.state = 'shut';
    guard.place(ORIGIN, at(0, 0, 1));
    run(1);
    expect(log).toHaveLength(0);
  });

  it.each(['dead', false, 0, ''])('that nobody expects is noticed as it is: %j', (state) => {
    const { log, run } = withDoor({ state, expected: null });
    run(1);
    expect([...log]).toMatchObject([
      { name: 'noticed', state, was: null },
      { name: 'reported', state },
    ]);
  });

  it('takes its noticeTime without a break, also for a guard who looks at an interval', () => {
    const { guard, door, log, run } = withDoor({ noticeTime: 1, expected: null }, { sight: { interval: 0.3 } });
    run(0.8);
    expect(guard.explain(door).text).toBe('Noticing: in sight for 0.8 s, and it takes 1 s.');
    guard.place(ORIGIN, BACK);
    run(0.4);
    guard.place(ORIGIN, at(0, 0, 1));
    run(0.8);
    expect(log).toHaveLength(0);
    run(0.5);
    expect(log.of('noticed')).toHaveLength(1);
  });

  it('is seen and lit by its own obstacle, and by any of its points', () => {
    const { world, guard, door, run } = withDoor({ expected: null });
    const leaf = world.obstacles.addBox(wallAt(10));
    world.lights.ambient = 0;
    world.lights.add({ position: at(0, 0, 8), range: 10 });
    run(0.1);
    expect(guard.explain(door)).toMatchObject({ reason: 'too-dark', light: 0 });
    door.update({ obstacle: leaf });
    expect(guard.explain(door)).toMatchObject({ reason: 'noticing', light: 0.8 });
    door.update({ obstacle: null, light: 1, points: [ORIGIN, at(3, 0, 0)] });
    run(0.1);
    expect(door.stateKnownTo(guard)).toBe('shut');
  });

  it.each([
    ['ignored', "not among the thing's teams", ({ door }) => door.update({ teams: ['thieves'] })],
    ['blind', 'no sight', ({ guard }) => guard.configure({ sight: null })],
    ['out-of-range', '30.01 m away, and sight ends at 30 m', ({ door }) => door.update({ position: at(0, 0, 30.01) })],
    ['out-of-range', 'made out within 4 m', ({ door }) => door.update({ range: 4 })],
    ['out-of-view', '180° off centre', ({ guard }) => guard.place(ORIGIN, BACK)],
    ['out-of-view', 'It is 63.4° above centre', ({ door }) => door.update({ position: at(0, 10, 5) })],
    ['too-dark', 'in 25% light sight ends at 9 m', ({ world }) => Object.assign(world.lights, { ambient: 0.25 })],
    ['blocked', 'by crate, 4.5 m', ({ world }) => world.obstacles.addBox(wallAt(5, { data: 'crate' }))],
    ['too-faint', '5% exposed, and it takes 10%', ({ world }) => world.obstacles.addBox(wallAt(5, { passes: 0.05 }))],
    ['removed', 'removed', ({ world, door }) => world.things.remove(door)],
    ['known', 'was told 0.5 s ago', ({ door, guard }) => door.tell(guard)],
  ])('goes unnoticed, and explain says why: %s', (reason, words, arrange) => {
    const scene = withDoor({ expected: 'open' });
    arrange(scene);
    scene.run(0.5);
    expect(scene.log).toHaveLength(0);
    expect(scene.guard.explain(scene.door)).toMatchObject({ reason, text: expect.stringContaining(words) });
  });

  it('refuses bad values, and changes nothing', () => {
    const { world, guard, door } = withDoor();
    expect(() => world.things.add({ position: ORIGIN } as never)).toThrow('state must be a string');
    expect(() => Object.assign(door, { state: undefined })).toThrow('state must be a string');
    expect(() => door.update({ state: 'open', range: -1 })).toThrow('range must be');
    expect(() => door.update({ obstacle: new World().obstacles.addBox(wallAt(1)) })).toThrow('another world');
    expect(() => guard.explain(withDoor().door)).toThrow('thing is a thing of another world');
    expect([door.state, world.things.size]).toEqual(['shut', 1]);
    expect([world.things.remove(door), world.things.remove(door)]).toEqual([true, false]);
    expect(() => door.tell('guards')).toThrow('Thing 1 was removed');
  });
});

describe('a team', () => {
  it('reports each change once, however many notice it, and so does each other team', () => {
    const { world, door, run, told } = withDoor();
    const late = world.add({ team: 'guards', position: at(1, 0, 0), forward: BACK, sight: {} });
    world.add({ team: 'guards', position: at(2, 0, 0), sight: {} });
    world.add({ team: 'servants', position: at(3, 0, 0), sight: {} });
    door.state = 'open';
    run(1);
    late.place(late.position, at(0, 0, 1));
    run(1);
    expect(told('noticed').map(([id]) => id)).toEqual([1, 4, 5, 3]);
    expect(told('reported')).toEqual([
      [1, 'open'],
      [5, 'open'],
    ]);
  });

  it('has nothing to report of what one of its own did', () => {
    const { world, door, run, told } = withDoor();
    const porter = world.add({ team: 'guards', position: at(0, 0, 9), sight: {} });
    door.state = 'open';
    door.tell(porter);
    run(1);
    door.state = 'ajar';
    door.tell('guards');
    run(1);
    expect([told('noticed'), told('reported')]).toEqual([[[1, 'open']], []]);
  });

  it('passes the news on by signals, as far as maxHops allows', () => {
    const communicator = { range: 12, maxHops: 2 };
    const { world, door, log, run } = withDoor({}, { communicator });
    const allies = [-10, -20, -30].map((z) => world.add({ team: 'guards', position: at(0, 0, z), communicator }));
    door.state = 'open';
    run(0.2);
    expect(world.things.signals).toMatchObject([{ state: 'open', position: at(0, 0, -2) }]);
    expect(allies[0].explain(door).text).toContain('A signal with news of it is on its way.');
    run(5);
    expect(allies.map((ally) => door.stateKnownTo(ally))).toEqual(['open', 'open', 'shut']);
    expect(log.of('noticed')[2]).toMatchObject({ source: 'signal', hops: 2, position: door.position });
    expect(allies[1].discovery?.time).toBe(0.1);
    expect(log.of('reported')).toHaveLength(1);
  });

  it('does not let old news undo newer', () => {
    const { world, door, run, told } = withDoor({}, { communicator: { signalSpeed: 3 } });
    const ally = world.add({ team: 'guards', position: at(0, 0, -10) });
    door.state = 'open';
    run(1);
    door.state = 'broken';
    door.tell(ally);
    run(6);
    expect(door.stateKnownTo(ally)).toBe('broken');
    expect(told('reported')).toEqual([[1, 'open']]);
  });
});

describe('a busy world of things', () => {
  const anywhere = (random) => at(random.between(-15, 15), 0, random.between(-15, 15));
  const recruit = (world, random) =>
    world.add({
      team: random.next() < 0.7 ? 'guards' : 'servants',
      position: anywhere(random),
      sight: { range: 10, interval: random.next() < 0.3 ? 0.25 : 0 },
      communicator: { signalSpeed: 6, interval: 0.5 },
    });

  function play(world, seed, steps) {
    const random = new Random(seed);
    const log = listen(world);
    const pick = (items) => items[random.index(items.length)];
    for (let i = 0; i < steps; i++) {
      const dice = random.next();
      const thing = pick([...world.things]);
      if (!thing || dice < 0.15) {
        const obstacle = world.obstacles.addSphere({ center: anywhere(random), radius: 0.5 });
        world.things.add({
          position: obstacle.options.center,
          obstacle,
          state: 0,
          expected: pick([0, null]),
          noticeTime: pick([0, 0.4]),
        });
      } else if (dice < 0.5) thing.state = random.index(3);
      else if (dice < 0.55) world.things.remove(thing);
      else if (dice < 0.6) thing.tell(pick(world.agents));
      else if (dice < 0.65 && world.remove(pick(world.agents))) recruit(world, random);
      pick(world.agents).place(anywhere(random), anywhere(random));
      world.step(0.1);
    }
    const events = log.filter(({ thing }) => thing);
    return {
      events: events.map(({ name, agent, thing, state, source }) => [name, agent.id, thing.id, state, source]),
      saved: JSON.stringify(saveWorld(world)),
    };
  }

  it.each([1, 2, 3])('goes on the same after a snapshot and after a rollback, seed %i', (seed) => {
    const world = new World();
    const random = new Random(seed);
    for (let i = 0; i < 12; i++) recruit(world, random);
    const { saved } = play(world, seed, 60);
    const frame = captureWorld(world);
    const expected = play(world, 9, 60);
    expect(expected.events.filter((event) => event.includes('signal')).length).toBeGreaterThan(5);
    expect(play(loadWorld(JSON.parse(saved)), 9, 60)).toEqual(expected);
    for (const detour of [10, 11]) {
      restoreWorld(world, frame);
      expect(JSON.stringify(saveWorld(world))).toBe(saved);
      play(world, detour, 20);
    }
    restoreWorld(world, frame);
    expect(play(world, 9, 60)).toEqual(expected);
  });

  it('names the field at fault in a broken snapshot', () => {
    const { world, run } = withDoor({ expected: null });
    run(0.1);
    const saved = JSON.parse(JSON.stringify(saveWorld(world)));
    saved.things[0].beliefs[0].of = 77;
    expect(() => loadWorld(saved)).toThrow('snapshot.things[0].beliefs[0].of must be the id of a saved agent');
  });
});
