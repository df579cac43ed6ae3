import { captureWorld, restoreWorld, saveWorld } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { claimPlace, GroupSearch, releasePlace, Squad } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { FAR_AWAY, heist, play } from './heist.js';
import { addGuard, at, CLOSET_DOOR, HOUSE, levelOf } from './levels.js';

/** JSON writes each number so that it reads back to the same bits. */
const textOf = (world, ...more) => JSON.stringify([saveWorld(world, { scenery: false }), ...more]);

function quietHouse() {
  const { world, floor } = levelOf(HOUSE, { doors: [CLOSET_DOOR] });
  const guard = addGuard(world, 2.5, 2.5);
  const begin = () => new GroupSearch(world, floor, { searchers: [guard], clue: { position: at(12, 8) } });
  const lookOf = (search) => [search.status, search.orderFor(guard), search.chances(), search.searchers.length];
  return { world, floor, guard, begin, lookOf };
}

describe('restoreWorld', () => {
  it('does not take an agent that it removed for the one who gets its id', () => {
    const { world, floor, guard, begin } = quietHouse();
    const [squad, search] = [new Squad(world, floor), begin()];
    const frame = captureWorld(world);
    const gone = addGuard(world, 4.5, 2.5);
    restoreWorld(world, frame);
    const heir = addGuard(world, 4.5, 2.5);
    squad.add(heir);
    search.add(heir);
    claimPlace(world, heir, at(5, 2));
    releasePlace(world, gone);
    expect([heir.id, squad.remove(gone), search.remove(gone)]).toEqual([gone.id, false, false]);
    expect([squad.members.length, search.searchers.length, claimPlace(world, guard, at(5, 2))]).toEqual([1, 2, false]);
    const lamp = world.lights.add({ position: at(1, 1), range: 1 });
    world.lights.remove(lamp);
    expect(() => search.remove(lamp)).toThrow('agent must be an agent');
  });

  it('replays a whole hunt bit for bit, from any frame and in any order', () => {
    const scene = heist({ giveUpAfter: 1.2, lookAroundTime: 0.3, wonderTime: 0.2 });
    const { world, floor, squad, guards, thief } = scene;
    const inputs = {
      1: () => world.sound({ position: at(6, 8, 1) }),
      5: () => thief.teleport(at(9, 2.5, 1)),
      7: () => thief.teleport(FAR_AWAY),
      16: () => Object.assign(floor.doors[0], { open: false }),
      18: () => world.remove(guards[1]),
      20: () => squad.add(addGuard(world, 20.5, 8.5)),
      22: () => claimPlace(world, guards[0], at(2, 2)),
    };
    const states = new Set();
    const advance = (step) => {
      const orders = play(scene, 0.1, inputs[step]);
      for (const { state } of orders) states.add(state);
      return textOf(world, orders);
    };
    const frames = [];
    const futures = Array.from({ length: 32 }, (_, step) => {
      frames.push(captureWorld(world));
      return advance(step);
    });
    expect([...states].sort().join(' ')).toBe('chase cut-off give-up investigate patrol return search wonder');

    const random = new Random(1);
    for (let jump = 0; jump < 12; jump++) {
      const from = random.index(frames.length - 3);
      restoreWorld(world, frames[from]);
      for (let step = from; step < from + 4; step++) expect(advance(step) === futures[step], `step ${step}`).toBe(true);
    }
  });

  it('rolls back a search that lay idle at the time, and forward again', () => {
    const { world, guard, begin, lookOf } = quietHouse();
    const search = begin();
    const moments = [];
    const mark = () => moments.push({ frame: captureWorld(world), look: lookOf(search) });
    const idle = () => {
      world.step(11);
      mark();
      mark();
    };
    mark();
    search.stop();
    idle();
    search.addClue({ position: at(4, 8) });
    mark();
    search.update(1);
    idle();
    search.remove(guard);
    for (const index of [2, 5, 3, 5, 0, 4, 1, 3, 2]) {
      restoreWorld(world, moments[index].frame);
      expect(lookOf(search), `frame ${index}`).toEqual(moments[index].look);
    }
  });

  it('ends the searches and squads that were made since, and puts their doors back', () => {
    const { world, floor, guard, begin } = quietHouse();
    const before = textOf(world);
    const frame = captureWorld(world);
    const [search, squad] = [begin(), new Squad(world, floor, { members: [guard] })];
    floor.doors[0].open = false;
    restoreWorld(world, frame);
    expect([search.orderFor(guard), squad.orderFor(guard), floor.doors[0].open]).toEqual([undefined, undefined, true]);
    expect(textOf(world)).toBe(before);
  });
});
