import { captureWorld, loadWorld, Patrol, restoreWorld, Search, saveWorld, World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { claimPlace, Floor, findCover, GroupSearch, loadTactics, routeSound, Squad } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { Store } from '../../../packages/core/src/fields/store.js';
import { Attachment } from '../../../packages/core/src/state/attachment.js';
import { stateOf } from '../../../packages/core/src/world/state.js';
import { addGuard, at, tilesOf } from './levels.js';

const DOOR = { from: at(2.5, 1), to: at(2.5, 2) };
const newFloor = (last = '..#..') => Floor.fromTiles({ ...tilesOf(['..#..', '.....', last]), doors: [DOOR] });
const reload = (world) => loadWorld(JSON.parse(JSON.stringify(saveWorld(world))));
const idsIn = (squads) => squads.map(({ members }) => members.map(({ id }) => id));

function scene() {
  const [world, floor] = [new World(), newFloor()];
  const guards = [addGuard(world, 0.5, 0.5), addGuard(world, 0.5, 1.5)];
  const search = (searchers = guards) => new GroupSearch(world, floor, { searchers, clue: { position: at(4, 2) } });
  const saved = (floors = newFloor()) => loadTactics(reload(world), floors);
  return { world, floor, guards, search, saved };
}

describe('a snapshot', () => {
  it('holds a squad and a search however long they were paused', () => {
    const { world, floor, guards, search, saved } = scene();
    new Squad(world, floor, { members: guards });
    search();
    world.step(3600);
    const { squads, searches } = saved();
    expect([idsIn(squads), searches.length]).toEqual([[[1, 2]], 1]);
  });

  it('leaves out a squad whose members have all joined newer ones, unless it is still updated', () => {
    const { world, floor, guards, saved } = scene();
    const old = new Squad(world, floor, { members: guards });
    new Squad(world, floor, { members: [guards[0]] });
    expect(idsIn(saved().squads)).toEqual([[1, 2], [1]]);
    new Squad(world, floor).add(guards[1]);
    expect(idsIn(saved().squads)).toEqual([[1], [2]]);
    old.update(0.1);
    const loaded = reload(world);
    loadTactics(loaded, newFloor());
    expect(idsIn(loadTactics(reload(loaded), newFloor()).squads)).toEqual([[1, 2], [1], [2]]);
  });

  it('leaves out a search that is over, until it has another clue', () => {
    const { search, saved } = scene();
    const ended = search();
    ended.stop();
    expect(saved().searches).toEqual([]);
    ended.addClue({ position: at(4, 0.5) });
    expect(saved().searches[0].chances()).toEqual(ended.chances());
  });

  it.each(['..#..', '..###'])('does not ask for the floor of a squad that was emptied, once %s replaces it', (row) => {
    const { world, floor, guards, saved } = scene();
    const old = new Squad(world, floor, { members: guards });
    floor.doors[0].open = false;
    for (const guard of guards) old.remove(guard);
    new Squad(world, newFloor(row), { members: guards });
    world.step(5);
    const again = newFloor(row);
    expect([idsIn(saved(again).squads), again.doors[0].open]).toEqual([[[1, 2]], true]);
  });

  it.each(['..#..', '..###'])('keeps apart the doors of a floor and of %s, with the same doorway', (row) => {
    const { world, floor, guards, saved } = scene();
    const other = newFloor(row);
    new Squad(world, other, { members: [guards[1]] });
    new Squad(world, floor, { members: [guards[0]] });
    floor.doors[0].open = false;
    const floors = [newFloor(), newFloor(row)];
    saved([floors[1], floors[0]]);
    expect(floors.map(({ doors }) => doors[0].open)).toEqual([false, true]);
  });

  it('keeps tactics that are not loaded yet while a floor is only asked something', () => {
    const { world, floor, guards } = scene();
    new Squad(world, floor, { members: guards });
    const loaded = reload(world);
    findCover(loaded, newFloor(), { position: at(1, 1), threats: [] });
    expect(idsIn(loadTactics(reload(loaded), newFloor()).squads)).toEqual([[1, 2]]);
  });
});

it('rolls back a door that changed before the world met its floor', () => {
  const { world, floor } = scene();
  const frames = [false, true, false].map((open) => {
    const frame = captureWorld(world);
    floor.doors[0].open = open;
    return frame;
  });
  routeSound(world, floor);
  for (const index of [0, 1, 2, 1, 0]) {
    restoreWorld(world, frames[index]);
    expect(floor.doors[0].open).toBe(index !== 1);
    floor.doors[0].open = index === 1;
  }
});

it('has doors catch up with the restores made before the world met their floor', () => {
  const play = (meetsAt, seed) => {
    const [world, random] = [new World(), new Random(seed)];
    const doors = [DOOR, { from: at(1, 0), to: at(1, 3) }];
    const floor = Floor.fromTiles({ ...tilesOf(['..#..', '.....', '..#..']), doors });
    const frames = [captureWorld(world)];
    return Array.from({ length: 24 }, (_, turn) => {
      if (turn === meetsAt) routeSound(world, floor);
      const kind = random.index(3);
      if (kind === 0) frames.push(captureWorld(world));
      else if (kind === 1) restoreWorld(world, frames[random.index(frames.length)]);
      else floor.doors[random.index(2)].open = random.next() < 0.5;
      return floor.doors.map(({ open }) => open);
    }).slice(12);
  };
  for (let seed = 1; seed <= 30; seed++) expect(play(12, seed)).toEqual(play(0, seed));
});

it('disposes of a squad and a search, and a rollback undoes that', () => {
  const { world, floor, guards, search, saved } = scene();
  const groups = [new Squad(world, floor, { members: guards }), search()];
  const orders = () => groups.map((group) => group.orderFor(guards[0]));
  const [before, frame] = [orders(), captureWorld(world)];
  for (const group of [...groups, ...groups]) group.dispose();
  for (const group of groups) {
    group.update(0.1);
    expect(() => group.add(guards[0])).toThrow('was disposed of');
  }
  expect(groups[1].addClue({ position: at(1, 1) })).toBe(false);
  expect([orders(), saved().squads, saved().searches]).toEqual([[undefined, undefined], [], []]);
  restoreWorld(world, frame);
  expect([orders(), saved().squads.length, saved().searches.length]).toEqual([before, 1, 1]);
});

it("saves and rolls back an agent's patrol and search", () => {
  const { world, guards } = scene();
  const [agent] = guards;
  const patrol = new Patrol({ points: [at(0, 0), at(9, 0), at(9, 9)], turn: 'reverse', reach: 3, agent });
  new Search({ position: at(50, 50) }, { agent });
  const search = new Search({ position: at(5, 5) }, { agent, snap: (place) => ({ ...place, y: 4 }) });
  for (const route of [patrol, search]) route.skip();
  const walk = (route) => Array.from({ length: 5 }, () => route.goal(route.goal(at(7, 0)) ?? at(0, 0)));
  const [frame, loaded] = [captureWorld(world), reload(world)];
  const future = [patrol, search].map(walk);
  restoreWorld(world, frame);
  expect([patrol, search].map(walk)).toEqual(future);
  const { patrols, soloSearches } = loadTactics(loaded);
  expect([...patrols, ...soloSearches].map(walk)).toEqual(future);
  expect(patrols[0].agent).toBe(loaded.get(agent.id));
  world.remove(agent);
  expect(loadTactics(reload(world)).patrols).toEqual([]);
});

it("runs a part in the world's step until it is disposed of", () => {
  const world = new World();
  const times = [];
  const part = { kind: 'clock', stored: new Store(), step: () => times.push(world.time) };
  const attachment = new Attachment(stateOf(world), part);
  world.step(1);
  attachment.dispose();
  world.step(1);
  expect(times).toEqual([1]);
});

it.each([1, 2, 3])('puts every group back as it was in any frame, whatever came between (seed %i)', (seed) => {
  const { world, floor, guards, search } = scene();
  const random = new Random(seed);
  const pick = (list) => list[random.index(list.length)];
  const groups = [new Squad(world, floor)];
  const lookOf = (group) => JSON.stringify([group.status, guards.map((guard) => group.orderFor(guard))]);
  const isBlank = (group) => (group.members ?? group.searchers).length === 0;
  const moments = [];
  const mark = () =>
    moments.push({ frame: captureWorld(world), looks: groups.map(lookOf), text: JSON.stringify(saveWorld(world)) });
  const moves = [
    () => groups.push(new Squad(world, floor, { members: [pick(guards)] })),
    () => groups.push(search([pick(guards)])),
    () => pick(groups).update(0.1),
    () => pick(groups).remove(pick(guards)),
    () => pick(groups).stop?.(),
    () => pick(groups).addClue?.({ position: at(random.between(0, 5), 1.5) }),
    () => pick(groups).dispose(),
    () => claimPlace(world, pick(guards), at(random.between(0, 5), 1.5)),
    () => Object.assign(floor.doors[0], { open: random.next() < 0.5 }),
    mark,
    () => {
      const { frame, looks, text } = pick(moments);
      restoreWorld(world, frame);
      expect(groups.slice(0, looks.length).map(lookOf)).toEqual(looks);
      expect(groups.slice(looks.length).every(isBlank)).toBe(true);
      expect(JSON.stringify(saveWorld(world)) === text).toBe(true);
    },
  ];
  mark();
  for (let i = 0; i < 150; i++) pick(moves)();
});
