import { captureWorld, loadWorld, restoreWorld, saveWorld, World } from '@packhunt/core';
import { claimPlace, Floor, GroupSearch, loadTactics, Squad } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { heist, play, raiseAlarm } from './heist.js';
import { at, CLOSET_DOOR, HOUSE, tilesOf } from './levels.js';

const newFloor = () => Floor.fromTiles({ ...tilesOf(HOUSE), doors: [CLOSET_DOOR] });
const throughJson = (world) => JSON.parse(JSON.stringify(saveWorld(world)));

/** A squad in mid search, with a search of its own beside it, a shut door and a claim. */
function midHunt() {
  const scene = heist();
  const { world, floor, guards } = scene;
  raiseAlarm(scene);
  const search = new GroupSearch(world, floor, { searchers: guards, clue: { position: at(5, 9) }, seed: 2 });
  floor.doors[0].open = false;
  claimPlace(world, guards[0], at(2, 2));
  play(scene, 1.1, () => search.update(0.07));
  return { ...scene, search };
}

function futureOf(scene) {
  const { world, floor, squad, search } = scene;
  const seen = [floor.doors[0].open, claimPlace(world, squad.members[1], at(2, 2))];
  const orders = play(scene, 2.5, (step) => {
    if (step === 8) floor.doors[0].open = true;
    if (step === 20) world.sound({ position: at(8, 8, 1) });
    if (step === 22) claimPlace(world, squad.members[0], at(9, 9));
    search.update(0.07);
    seen.push(search.orderFor(search.searchers[0]), search.ruledOut);
  });
  return {
    seen,
    orders,
    chances: [squad.chances(), search.chances()],
    noises: squad.members.map(({ noise }) => noise?.from),
  };
}

describe('tactics in a world', () => {
  it('are saved and loaded with it, and have the same future', () => {
    const scene = midHunt();
    // A world that is saved again before its tactics are loaded keeps them.
    const world = loadWorld(throughJson(loadWorld(throughJson(scene.world))));
    const floor = Floor.load(newFloor().bake());
    const { squads, searches } = loadTactics(world, floor);
    const future = futureOf(scene);
    expect(future.seen.slice(0, 2)).toEqual([false, false]);
    expect(future.noises.some(Boolean)).toBe(true);
    expect(futureOf({ world, floor, squad: squads[0], search: searches[0] })).toEqual(future);
  });

  it('roll back with it, again and again', () => {
    const scene = midHunt();
    const frame = captureWorld(scene.world);
    const future = futureOf(scene);
    for (let again = 0; again < 2; again++) {
      scene.squad.remove(scene.guards[0]);
      restoreWorld(scene.world, frame);
      expect(futureOf(scene)).toEqual(future);
    }
  });

  it('refuse another floor, a damaged snapshot and a later one, and can still be loaded afterwards', () => {
    const snapshot = throughJson(midHunt().world);
    const world = loadWorld(snapshot);
    expect(() => loadTactics(world, Floor.fromTiles(tilesOf(['..'])))).toThrow('floors must include each floor');
    expect(loadTactics(world, [newFloor()]).squads.length).toBe(1);
    const { state } = snapshot.attachments[0];
    state.parts.at(-2).search.particles[3][4] = 1e6;
    expect(() => loadTactics(loadWorld(snapshot), newFloor())).toThrow('snapshot.tactics.parts[3].search.particles[3]');
    state.version = 3;
    expect(() => loadTactics(loadWorld(snapshot), newFloor())).toThrow('a later one needs a later packhunt');
  });
});

it('lets no search grow past what a snapshot can hold', () => {
  const [world, floor] = [new World(), newFloor()];
  const guards = Array.from({ length: 257 }, () => world.add({ team: 'guards', position: at(2, 2, 1) }));
  const last = guards.pop();
  const search = new GroupSearch(world, floor, { searchers: guards, clue: { position: at(5, 9) } });
  search.add(guards[0]);
  expect(() => search.add(last)).toThrow('at most 256');
  world.remove(guards[0]);
  search.add(last);
  expect(loadTactics(loadWorld(throughJson(world)), floor).searches[0].searchers.length).toBe(256);
});

it('saves the squad that a loaded game made afresh, and not the one that it never took up', () => {
  const world = loadWorld(throughJson(heist().world));
  new Squad(world, newFloor(), { members: [world.agents[0]] });
  const again = loadWorld(throughJson(world));
  expect(loadTactics(again, newFloor()).squads.map(({ members }) => members.length)).toEqual([1]);
  expect(loadTactics(again, newFloor()).squads).toEqual([]);
});
