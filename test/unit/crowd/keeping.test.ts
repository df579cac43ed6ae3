import { captureWorld, debugShapes, loadWorld, restoreWorld, saveWorld } from '@packhunt/core';
import * as flat from '@packhunt/core/2d';
import { Random } from '@packhunt/core/math';
import { Recorder } from '@packhunt/core/recorder';
import { Crowd, Floor, loadTactics } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { at, CLOSET_DOOR, HOUSE, tilesOf } from '../tactics/levels.js';
import { hall, stageOf, twoRooms } from './stage.js';

const FEATURES = {
  doors: [{ ...CLOSET_DOOR, open: false, openedBy: ['guards'] }],
  links: [{ from: at(10.5, 3.5), to: at(10.5, 7.5) }],
};

/** Gives orders that depend only on the frame's number, and returns all that can be seen of each frame. */
function play({ world, floor, crowd }, seed, first, last) {
  const places = floor.places();
  const frames = [];
  for (let frame = first; frame < last; frame++) {
    const random = new Random(1000 * seed + frame);
    const pick = (list) => list[random.index(list.length)];
    const [agent, place, deed] = [pick(crowd.members), pick(places), random.index(16)];
    if (deed < 4) crowd.goTo(agent, place, { pace: 0.5 + random.next() });
    if (deed === 4) crowd.face(agent, random.index(2) ? place : undefined);
    if (deed === 5) crowd[pick(['stop', 'pause', 'resume', 'resume'])](agent);
    if (deed === 6)
      crowd.add(world.add({ team: pick(['guards', 'dogs']), position: place }), { radius: pick([0.2, 0.3]) });
    if (deed === 7) pick([world, crowd]).remove(agent);
    if (deed === 8 && frame % 3 === 0) floor.doors[0].open = false;
    for (const chaser of crowd.members.filter(({ id }) => id % 2)) crowd.goTo(chaser, at(2 + frame / 10, 2));
    world.step(1 / 30);
    crowd.update(1 / 30);
    frames.push(JSON.stringify(crowd.members.map((each) => [each.position, each.forward, crowd.explain(each).reason])));
  }
  return frames;
}

function busyHouse(seed) {
  const stage = stageOf(HOUSE, FEATURES);
  const [places, random] = [stage.floor.places(), new Random(seed)];
  for (let i = 0; i < 30; i++) stage.walker(places[random.index(places.length)], at(21.5, 1.5));
  return stage;
}

describe('a crowd', () => {
  it.each([1, 2, 3])('goes on bit for bit after a rollback, and after a load (seed %d)', (seed) => {
    const stage = busyHouse(seed);
    const middle = 30 * seed;
    play(stage, seed, 0, middle);
    const [frame, saved] = [captureWorld(stage.world), JSON.stringify(saveWorld(stage.world))];
    const expected = play(stage, seed, middle, middle + 60);
    restoreWorld(stage.world, frame);
    expect(play(stage, seed, middle, middle + 60)).toEqual(expected);

    const [world, floor] = [loadWorld(JSON.parse(saved)), Floor.fromTiles({ ...tilesOf(HOUSE), ...FEATURES })];
    const [crowd] = loadTactics(world, floor).crowds;
    expect(JSON.stringify(saveWorld(world))).toBe(saved);
    expect(play({ world, floor, crowd }, seed, middle, middle + 60)).toEqual(expected);
  });

  it.each([2.5, 4, 9])('keeps a filled doorway and a gathering over a rollback and a load, after %d s', (seconds) => {
    const rows = hall(20, 12, (x, z) => x === 7 && z !== 4 && z !== 9);
    const { world, crowd, walker, run } = stageOf(rows);
    world.add({ team: 'player', position: at(7.5, 4.5) });
    for (let i = 0; i < 16; i++) walker(at(1.5 + (i % 4), 2.5 + (i >> 2)), at(14, 4.5));
    run(seconds);
    const [frame, saved] = [captureWorld(world), JSON.stringify(saveWorld(world))];
    const goOn = (ownWorld, ownCrowd) => {
      ownCrowd.update(6);
      return JSON.stringify(saveWorld(ownWorld));
    };
    const expected = goOn(world, crowd);
    expect(expected).toContain('"plugs":[{');
    restoreWorld(world, frame);
    expect(goOn(world, crowd)).toBe(expected);
    const loaded = loadWorld(JSON.parse(saved));
    expect(goOn(loaded, loadTactics(loaded, Floor.fromTiles(tilesOf(rows))).crowds[0])).toBe(expected);
  });

  it('goes on after a load in 2D, in pixels', () => {
    const tiles = { ...tilesOf(twoRooms(1, 1)), tileSize: 32 };
    const world = new flat.World2D({ unitsPerMetre: 32 });
    const crowd = new flat.Crowd(world, flat.Floor.fromTiles(tiles));
    const guard = world.add({ team: 'guards', position: { x: 64, y: 64 } });
    crowd.add(guard, { speed: 64 });
    crowd.goTo(guard, { x: 400, y: 64 });
    crowd.update(1);
    const loaded = flat.loadWorld(flat.saveWorld(world));
    const [again] = flat.loadTactics(loaded, flat.Floor.fromTiles(tiles)).crowds;
    const twin = loaded.get(guard.id);
    for (const each of [crowd, again]) each.update(1);
    expect(twin.position).toEqual(guard.position);
    expect(Math.hypot(again.velocityOf(twin).x, again.velocityOf(twin).y)).toBeCloseTo(64, 0);
    again.update(9);
    expect([twin.position, again.statusOf(twin)]).toEqual([{ x: 400, y: 64 }, 'arrived']);
  });

  it('is refused, by the name of the field, if its save is damaged', () => {
    const { world, floor } = busyHouse(1);
    const damaged = JSON.stringify(saveWorld(world)).replace('"speed":3', '"speed":-3');
    expect(() => loadTactics(loadWorld(JSON.parse(damaged)), floor)).toThrow(/walkers\[0\]\.speed must be/);
  });

  it('leaves its world when disposed of or replaced, and comes back with a rollback', () => {
    const { world, floor, crowd, walker } = stageOf(HOUSE);
    const guard = walker(at(2, 2), at(9, 2));
    const countSaved = () => loadTactics(loadWorld(saveWorld(world)), floor).crowds.length;
    const frame = captureWorld(world);
    crowd.dispose();
    expect([countSaved(), crowd.members]).toEqual([0, []]);
    expect(() => crowd.update(1)).toThrow('was disposed of');
    restoreWorld(world, frame);
    crowd.update(5);
    expect(guard.position).toEqual(at(9, 2));
    new Crowd(world, floor).add(guard);
    expect(countSaved()).toBe(1);
  });

  it('is recorded, with where each walker went and why it stopped', () => {
    const { world, walker, run } = stageOf(twoRooms(0, 1));
    const recorder = new Recorder(world);
    const guard = walker(at(2, 2), at(12, 2));
    run(3, () => world.step(1 / 30));
    const recording = recorder.read();
    const moment = recording.at(world.time);
    expect(moment.world.get(guard.id).position).toEqual(guard.position);
    expect(moment.orderFor(guard.id)).toMatchObject({ goal: at(12, 2), state: 'blocked', reason: 'no-way' });
  });

  it('shows its walkers, routes and goals among the debug shapes', () => {
    const { world, walker, run } = stageOf(twoRooms(1, 1));
    walker(at(2, 2), at(12, 2));
    walker(at(2, 7), at(40, 7));
    run(0.1);
    const shapes = debugShapes(world);
    expect(shapes.map(({ role }) => role).join(' ')).toMatch(/walker route goal .*walker route unreachable-goal/);
    expect(shapes.find(({ role }) => role === 'route').points.at(-1)).toEqual(at(12, 2, 0.05));
    expect(debugShapes(world, { routes: false })).toEqual([]);
  });
});
