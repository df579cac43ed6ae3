import { captureWorld, loadWorld, restoreWorld, saveWorld, World } from '@packhunt/core';
import * as flat from '@packhunt/core/2d';
import { builtInBehaviours, Floor, loadTactics, Squad } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { at, block, run, stage } from './stage.js';

const dance = { name: 'dance', settings: { style: 'waltz' }, decide: (_me, _state, { style }) => ({ reason: style }) };
const throughJson = (world) => loadWorld(JSON.parse(JSON.stringify(saveWorld(world))));
const reload = ({ world }, behaviours) => {
  const loaded = throughJson(world);
  const { squads, crowds } = loadTactics(loaded, Floor.fromObstacles(loaded, { spacing: 1 }), { behaviours });
  return { world: loaded, squad: squads[0], crowd: crowds[0] };
};

describe("a squad's behaviours", () => {
  it('are added, retuned and removed in play, for one member or all', () => {
    const scene = stage();
    const { squad } = scene;
    const [one, other] = [scene.guard(2, 2), scene.guard(6, 2)];
    const reasons = () => run(scene, 0.1).map(({ reason }) => reason);
    squad.addBehaviour(dance, { member: one, before: 'patrol' });
    expect([reasons(), squad.behavioursOf(one).slice(-2)]).toEqual([
      ['waltz', 'keeps its post'],
      ['dance', 'patrol'],
    ]);
    squad.addBehaviour(dance);
    squad.tune('dance', { style: 'tango' });
    squad.tune('dance', { style: 'jig' }, other);
    scene.guard(9, 2);
    expect([reasons(), squad.behavioursOf(one).at(-2), squad.behavioursOf(other)[0]]).toEqual([
      ['tango', 'jig', 'tango'],
      'dance',
      'dance',
    ]);
    expect([squad.removeBehaviour('dance', other), squad.removeBehaviour('dance', other)]).toEqual([true, false]);
    expect(reasons()).toEqual(['tango', 'keeps its post', 'tango']);
  });

  it('may replace a built-in one and build on it, and a save tells the two apart', () => {
    const scene = stage();
    const { patrol } = builtInBehaviours;
    const march = { ...patrol, decide: (...all) => ({ ...patrol.decide(...all), reason: 'marches' }) };
    scene.squad.addBehaviour(march, { member: scene.guard(2, 2) });
    scene.guard(6, 2);
    expect(run(reload(scene, [march]), 0.1).map(({ reason }) => reason)).toEqual(['marches', 'keeps its post']);
  });

  it('keep any plain state through a save and a rollback', () => {
    const odd = { far: Infinity, none: undefined, $: 'Infinity', $$list: [Number.NaN, -0, null, { $: 'x' }] };
    const seen = [];
    const keeper = {
      name: 'keeper',
      state: { none: 1, counts: [0] },
      decide(me, state) {
        seen.push(structuredClone({ state, shared: me.shared, roll: me.random() }));
        Object.assign(state, structuredClone(odd));
        me.shared.total = ++state.counts[0];
      },
    };
    const scene = stage({ behaviours: [keeper] });
    scene.guard(2, 2);
    run(scene, 0.2);
    const [frame, loaded] = [captureWorld(scene.world), reload(scene, [keeper])];
    run(scene, 0.1);
    restoreWorld(scene.world, frame);
    for (const each of [scene, loaded]) run(each, 0.1);
    expect(seen[2]).toEqual({ state: { ...odd, counts: [2] }, shared: { total: 2 }, roll: expect.any(Number) });
    expect(seen.slice(3)).toStrictEqual([seen[2], seen[2]]);
    expect(keeper.state.counts).toEqual([0]);
  });

  it('give a claim to the nearest on foot, keep it there, and pass it on', () => {
    const lever = { name: 'lever', decide: () => ({ goal: at(9, 1), claim: 'lever', pace: 0 }) };
    const scene = stage({ blocks: [block(10, 0, 10.5, 10)], behaviours: [lever, 'patrol'] });
    const guards = [scene.guard(11.5, 1), scene.guard(4, 1), scene.guard(1, 1)];
    run(scene, 0.1);
    expect(guards.map(scene.stateOf)).toEqual(['patrol', 'lever', 'patrol']);
    const late = scene.guard(9, 2);
    run(scene, 0.1);
    expect(scene.stateOf(guards[1])).toBe('lever');
    scene.world.remove(guards[1]);
    run(scene, 0.1);
    expect(scene.storyOf(late)).toEqual(['lever: lever']);
  });

  it('cannot reach an agent through anything that they are given', () => {
    const found = new Set();
    const visit = (value) => {
      if (typeof value !== 'object' || !value || found.has(value)) return;
      found.add(value);
      const names = [value, Object.getPrototypeOf(value)].flatMap((each) => Object.getOwnPropertyNames(each ?? {}));
      for (const name of names) if (name !== '__proto__') visit(value[name]);
    };
    const scene = stage({ behaviours: [{ name: 'pry', decide: (me) => visit(me) }] });
    const agents = [scene.guard(2, 2), scene.guard(2, 4), scene.thief(at(6, 2, 1))];
    run(scene, 0.2);
    expect([...found].some(({ isSensed }) => isSensed)).toBe(true);
    expect([scene.world, ...agents].filter((each) => found.has(each))).toEqual([]);
  });

  it.each([
    [() => ({ goal: at(Number.NaN, 1) }), 'broken.decide().goal.x must be'],
    [() => ({ speed: 1 }), 'broken.decide().speed is not known'],
    [(_, squad) => squad.callOff(), 'cannot change its squad'],
  ])('pass over one that goes wrong, and then say so: case %#', (decide, message) => {
    const scene = stage();
    const guard = scene.guard(2, 2, {}, { patrol: [at(2, 2), at(9, 2)] });
    scene.squad.addBehaviour({ name: 'broken', decide: (me) => decide(me, scene.squad) });
    expect(() => scene.squad.update(0.1)).toThrow(message);
    expect(scene.squad.orderFor(guard).goal).toEqual(at(9, 2));
  });

  it.each([
    [({ squad }) => squad.tune('chace', {}), /name must be one of .*chase, search/],
    [({ squad }) => squad.tune('chase', { speed: 1 }), 'settings.speed is not known'],
    [({ squad }) => squad.tune('chase', { pace: -1 }), 'settings.pace must be a number from 0'],
    [({ squad }) => squad.addBehaviour(dance, { before: 'nap' }), 'before must be one of'],
    [
      ({ squad }) => squad.addBehaviour({ ...dance, state: { seen: new Set() } }),
      'behaviour.state.seen must be plain data',
    ],
    [({ squad, person }) => squad.assign(person(3, 3), { goal: at(1, 1) }), 'member is not in this squad'],
    [({ guard }) => guard(3, 3, {}, { behaviours: ['patrol', 'patrol'] }), 'has the name "patrol" again'],
    [
      ({ guard }) => [1, 2].map((x) => guard(x, 3, {}, { behaviours: [{ name: 'own', decide() {} }] })),
      'give it its own name',
    ],
  ])('are refused by name: case %#', (call, message) => {
    expect(() => call(stage())).toThrow(message);
  });

  it('serve a squad of a thousand, which can be saved', () => {
    const world = new World();
    const floor = Floor.fromTiles({ columns: 40, rows: 25, isSolid: () => false });
    const members = floor.places().map((position) => world.add({ team: 'horde', position }));
    const squad = new Squad(world, floor, { members });
    squad.report({ position: at(5, 5) });
    squad.update(0.1);
    const [loaded] = loadTactics(throughJson(world), floor).squads;
    expect(loaded.members.filter((member) => loaded.orderFor(member).state === 'search').length).toBe(1000);
  });

  it('work in the units of a 2D game, and load there', () => {
    const world = new flat.World2D({ unitsPerMetre: 32 });
    const floor = flat.Floor.fromTiles({
      columns: 20,
      rows: 20,
      tileSize: 32,
      isSolid: () => false,
      unitsPerMetre: 32,
    });
    const guard = world.add({ team: 'guards', position: { x: 48, y: 48 }, sight: {} });
    world.add({ team: 'thieves', position: { x: 300, y: 48 } });
    const shadow = {
      name: 'shadow',
      settings: { gap: 100 },
      decide(me, state, { gap }) {
        if (!me.hunt || me.isAt(me.hunt.position, gap))
          return flat.builtInBehaviours.chase.decide(me, state, { pace: 0.3, standOff: 0 });
        return { goal: { x: me.hunt.position.x - gap, y: me.position.y }, claim: { name: 'spot', radius: 64 } };
      },
    };
    const squad = new flat.Squad(world, floor, { behaviours: [shadow, 'patrol'] });
    squad.add(guard, { patrol: [{ position: { x: 48, y: 48 }, facing: Math.PI / 2 }] });
    squad.update(0.1);
    expect(squad.orderFor(guard).lookAt).toEqual({ x: expect.closeTo(48), y: expect.closeTo(176) });
    const loaded = flat.loadWorld(JSON.parse(JSON.stringify(flat.saveWorld(world))));
    const [again] = flat.loadTactics(loaded, floor, { behaviours: [shadow] }).squads;
    const orderAt = (x) => {
      again.members[0].place({ x, y: 48 });
      loaded.step(0.1);
      again.update(0.1);
      return again.orderFor(again.members[0]);
    };
    expect(orderAt(48)).toMatchObject({ state: 'shadow', goal: { x: 200, y: 48 } });
    expect(orderAt(250)).toMatchObject({ pace: 0.3, goal: { x: 300, y: 48 } });
    expect(again.hunts[0].position).toEqual({ x: 300, y: 48 });
  });
});
