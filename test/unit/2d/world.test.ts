import * as space from '@packhunt/core';
import * as flat from '@packhunt/core/2d';
import * as tactics from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';

const { Floor, Squad, World2D } = flat;
const at = (x, y) => ({ x, y });
const TILES = { columns: 10, rows: 10, tileSize: 32, isSolid: (column, row) => column === 5 && row < 8 };

function stage() {
  const world = new World2D({ unitsPerMetre: 32 });
  const tiles = world.obstacles.addTiles(TILES);
  const guard = world.add({ team: 'guards', position: at(48, 48), sight: { range: 400 }, hearing: {} });
  const thief = world.add({ team: 'thieves', position: at(272, 48) });
  return { world, tiles, guard, thief };
}

describe('packhunt/2d', () => {
  it('has all that the core and tactics export, but for the lone sensors', () => {
    const missing = Object.keys({ ...space, ...tactics }).filter((name) => !(name in flat));
    expect(missing.sort()).toEqual(
      ['FieldOfView', 'HearingSensor', 'HitSensor', 'Obstacles', 'RangeSensor', 'RaycastSensor', 'World'].sort(),
    );
  });

  it('has every member of each handle of the core', () => {
    const handles = (world, { Crowd, Floor, GroupSearch, Squad }, position) => {
      const floor = Floor.fromTiles({ columns: 4, rows: 4, isSolid: () => false });
      return [
        world,
        world.lights,
        world.things,
        world.add({ team: 'a', position }),
        floor,
        new Crowd(world, floor),
        new Squad(world, floor),
        new GroupSearch(world, floor, { searchers: [], clue: { position } }),
      ];
    };
    const ours = handles(new World2D(), flat, at(1, 1));
    const missing = handles(new space.World(), tactics, { x: 1, y: 1, z: 1 }).flatMap((theirs, i) =>
      Object.getOwnPropertyNames(Object.getPrototypeOf(theirs)).filter((name) => !(name in ours[i])),
    );
    expect(missing).toEqual(['up']);
  });

  it("scales every default, and gives settings and sentences in the game's units", () => {
    const { world, guard, thief } = stage();
    const { settings } = world.add({ team: 'a', position: at(0, 0), sight: {}, communicator: {}, proximity: {} });
    expect(settings).toMatchObject({
      sight: { range: 960, darkRange: 64, fov: 110 },
      proximity: { range: 64 },
      communicator: { range: 480, signalSpeed: 640, signalReach: 32 },
    });
    expect(world.add({ ...settings, position: at(0, 0) }).settings).toEqual(settings);
    expect(guard.explain(thief).text).toContain('112 units');
    guard.configure({ sight: { range: 100 } });
    expect(guard.explain(thief).text).toMatch(/224 units.*100 units/);
  });

  it("hands back the game's own functions, and finds a listener again", () => {
    const { world, guard, thief } = stage();
    const [distances, heard] = [[], []];
    const score = ({ distance }) => distances.push(distance);
    guard.configure({ targeting: { score } });
    expect(guard.settings.targeting.score).toBe(score);
    expect(guard.settings).toBe(guard.settings);
    const listener = ({ position }) => heard.push(position);
    world.on('hit', listener);
    world.hit({ victim: guard, attacker: thief });
    world.off('hit', listener);
    world.hit({ victim: guard, attacker: thief });
    world.step(0.1);
    expect([heard, distances[0]]).toEqual([[at(272, 48)], 224]);
  });

  it('takes a length that is right on a limit, at scales where dividing takes it past', () => {
    for (const unitsPerMetre of [29, 57, 69]) {
      const world = new World2D({ unitsPerMetre });
      const floor = Floor.fromTiles({ columns: 1, rows: 1, isSolid: () => false, unitsPerMetre });
      expect(() => new Squad(world, floor, { searcherSpeed: unitsPerMetre / 100 })).not.toThrow();
    }
  });

  it('moves and reshapes obstacles in play', () => {
    const { world } = stage();
    const isClear = () => world.hasLineOfSight(at(0, 100), at(100, 100));
    const door = world.obstacles.addPolyline({ points: [at(0, 0), at(80, 0)], position: at(50, 50) });
    expect(isClear()).toBe(true);
    door.update({ rotation: Math.PI / 2 });
    expect(world.raycast(at(0, 100), at(100, 100))).toMatchObject({ obstacle: door, distance: expect.closeTo(50) });
    door.update({ points: [at(0, 0), at(40, 0)] });
    expect(isClear()).toBe(true);
  });

  it('places and asks in bulk', () => {
    const { world, guard, thief } = stage();
    world.placeMany([guard.id, thief.id], [40, 300, 300, 300], [0, 1], { x: [0, 64], y: [0, -32] });
    world.step(0.1);
    expect([guard.sees(thief), thief.rotation, thief.velocity]).toEqual([true, expect.closeTo(1), at(64, -32)]);
    const results = [];
    results.length = 2;
    expect([guard.canSeeMany([300, 290, 300, 40], results), ...results]).toEqual([1, 1, 0]);
    expect([world.hasLineOfSightMany([0, 9, 300, 9, 0, 300, 300, 300], results), ...results]).toEqual([1, 0, 1]);
  });

  it("asks a game's own ray test in its units", () => {
    const raycast = ({ from, to }) => from.x < 100 && to.x > 100 && { distance: 100 - from.x, data: 'fence' };
    const hit = new World2D({ unitsPerMetre: 32, raycast }).raycast(at(20, 8), at(300, 8));
    expect(hit).toMatchObject({ point: at(100, 8), distance: 80, data: 'fence' });
  });

  it('draws each cone once, as its view polygon', () => {
    const { world, guard } = stage();
    const cones = flat.debugShapes(world).filter(({ role }) => role === 'view');
    expect(cones.map(({ agent }) => agent)).toEqual([guard]);
    expect(cones[0].points.slice(0, -1)).toEqual(flat.viewPolygon(world, guard, { tolerance: 0.64 }));
    expect(flat.teamView(world, 'guards').outlines).toEqual([{ agent: guard, points: flat.viewPolygon(world, guard) }]);
  });

  it('makes a floor that goes round every shape', () => {
    const world = new World2D({ unitsPerMetre: 32 });
    world.obstacles.addSegment({ from: at(96, 0), to: at(96, 256) });
    world.obstacles.addCircle({ center: at(200, 200), radius: 50 });
    world.obstacles.addRectangle({ center: at(200, 60), size: at(150, 10), rotation: 0.5 });
    world.obstacles.addCircle({ center: at(40, 40), radius: 30, layers: 2 });
    const floor = Floor.fromObstacles(world, { bounds: { x: 0, y: 0, width: 320, height: 320 }, layers: 1 });
    const path = floor.path(at(40, 40), at(300, 20));
    expect(path[0]).toEqual(at(40, 40));
    expect(path.slice(1).every((point, i) => world.hasLineOfSight(path[i], point, { layers: 1 }))).toBe(true);
    expect(floor.places().filter(({ x, y }) => Math.hypot(x - 200, y - 200) < 50)).toEqual([]);
    const stride = floor.moveToward(at(40, 40), at(300, 20), 10);
    expect(Math.hypot(stride.x - 40, stride.y - 40)).toBeCloseTo(10);
    const moved = floor.moveToward(at(40, 40), at(300, 20), 50);
    expect(Math.hypot(moved.x - 40, moved.y - 40)).toBeCloseTo(50);
    expect(Floor.load(floor.bake()).path(at(40, 40), at(300, 20))).toEqual(path);
  });

  it('walks a crowd through a door, at a speed in its own units', () => {
    const { world, guard } = stage();
    const doors = [{ from: at(176, 256), to: at(176, 320), open: false, blocksWalking: false }];
    const floor = Floor.fromTiles({ ...TILES, doors });
    const crowd = new flat.Crowd(world, floor);
    const reached = [];
    crowd.on('reachedDoor', ({ agent, door }) => reached.push(agent === guard && door === floor.doors[0]));
    crowd.add(guard, { speed: 128, radius: 8 });
    crowd.goTo(guard, at(272, 200));
    let fastest = 0;
    for (let step = 0; step < 100; step++) {
      crowd.update(0.1);
      fastest = Math.max(fastest, Math.hypot(...Object.values(crowd.velocityOf(guard))));
    }
    expect([crowd.statusOf(guard), reached, floor.doors[0].open]).toEqual(['arrived', [true], true]);
    expect(Math.hypot(guard.position.x - 272, guard.position.y - 200)).toBeLessThan(8);
    expect(fastest).toBeCloseTo(128, 0);
  });

  it('scores places in its own units', () => {
    const { world, guard } = stage();
    const tests = [
      { measure: 'walk', min: 60, max: 70, weight: -1 },
      { measure: ({ x }) => x > 100, weight: 500 },
    ];
    const [place] = flat.queryPlaces(world, Floor.fromTiles(TILES), { position: guard.position, tests }).places;
    expect(place).toMatchObject({ position: at(112, 48), walk: expect.closeTo(64), score: expect.closeTo(436) });
    const flank = { from: at(48, 48), to: at(112, 48), threats: [guard, at(48, 80)] };
    expect(flat.findFlankingPath(world, Floor.fromTiles(TILES), flank)).toMatchObject({
      length: 64,
      exposedLength: expect.closeTo(64),
    });
  });

  it('patrols, searches and turns', () => {
    const patrol = new flat.Patrol({ points: [at(0, 0), at(320, 0)], unitsPerMetre: 32 });
    expect([patrol.goal(at(40, 0)), patrol.goal(at(30, 0))]).toEqual([at(0, 0), at(320, 0)]);
    const snap = ({ x }) => at(x, 7);
    const { places } = new flat.Search({ position: at(0, 0), velocity: at(64, 0) }, { unitsPerMetre: 32, snap });
    expect(places.slice(0, 2)).toEqual([at(0, 7), at(96, 7)]);
    expect(flat.turnToward(3, -3, 0.1)).toBeCloseTo(3.1);
  });

  it.each([
    [({ guard }) => guard.place({ x: 1 }), 'position.y must be a number'],
    [({ guard }) => guard.place(at(1, 1), 'up'), 'rotation must be radians or a direction'],
    [({ guard }) => guard.configure({ sight: { range: -5 } }), 'sight.range must be a number, 0 or more, not -5'],
    [({ guard }) => guard.configure({ sight: { loseRange: 300 } }), '400'],
    [({ guard }) => guard.configure({ sight: { verticalFov: 9 } }), 'sight.verticalFov has no meaning in 2D'],
    [({ guard }) => guard.sees(stage().thief), 'other is an agent of another world'],
    [({ world }) => world.obstacles.addPolygon({ points: [at(0, 0)] }), 'points.length must be 3 or more'],
    [({ world }) => new Squad(world, Floor.fromTiles({ ...TILES, unitsPerMetre: 16 })), 'floor has 16 unitsPerMetre'],
    [({ world }) => new Squad(world, tactics.Floor.fromTiles(TILES)), 'must be a Floor of packhunt/2d'],
    [({ world, guard }) => new Squad(world, Floor.fromTiles(TILES)).add(guard, { patrol: [at(900, 9)] }), '(900, 9)'],
    [({ guard }) => guard.configure({ hearing: { range: -5 } }), 'from 0 to 32000000000, not -5'],
    [({ world }) => world.sound({}), 'position must be a vector { x, y }, not undefined'],
    [({ world }) => world.things.add({ position: at(0, 0), state: 1, obstacle: stage().tiles }), 'another world'],
    [() => Floor.fromTiles(TILES).forBody(900), 'radius of 900 units fits nowhere'],
    [() => Floor.fromTiles(TILES).nearest(at(0, 0), 64_000), 'within must be a number from 0 to 32000, not 64000'],
    [() => Floor.fromTiles({ ...TILES, links: [{ from: at(9, 9), to: at(99, 9), metres: 1 }] }), 'give length'],
    [() => new Squad(new World2D({ unitsPerMetre: 64 }), Floor.fromTiles(TILES)), 'make it with `unitsPerMetre: 64`'],
    [() => new World2D({ unitsPerMetre: 0 }), 'unitsPerMetre must be a number'],
    [() => flat.loadWorld(space.saveWorld(new space.World())), 'snapshot.format must be "packhunt-world-2d"'],
  ])('names what is wrong: case %#', (call, message) => {
    expect(() => call(stage())).toThrow(message);
  });
});

describe('a 2D world in the middle of a hunt', () => {
  function midHunt() {
    const scene = stage();
    const { world, guard, thief } = scene;
    const floor = Floor.fromTiles(TILES);
    const door = world.obstacles.addSegment({ from: at(176, 256), to: at(176, 320), data: 'door' });
    world.obstacles.addCircle({ center: at(280, 48), radius: 4, owner: thief });
    world.lights.add({ position: at(99, 99), range: 200 });
    world.things.add({ position: at(176, 288), state: 'shut', obstacle: door });
    const squad = new Squad(world, floor, { members: [guard] });
    world.hit({ victim: guard, attacker: thief });
    play(world, squad);
    return { ...scene, floor, door, squad };
  }

  function play(world, squad) {
    const [guard] = squad.members;
    return Array.from({ length: 8 }, () => {
      world.step(0.1);
      squad.update(0.1);
      const { state, goal } = squad.orderFor(guard);
      guard.place(goal, world.time);
      return [state, goal, guard.visible.length];
    });
  }

  it('has the same shapes and the same future after a save', () => {
    const { world, tiles, floor, squad } = midHunt();
    tiles.setSolid(5, 1, false);
    const loaded = flat.loadWorld(JSON.parse(JSON.stringify(flat.saveWorld(world))));
    const { squads } = flat.loadTactics(loaded, floor);
    expect([...loaded.obstacles].map(flat.outlinesOf)).toEqual([...world.obstacles].map(flat.outlinesOf));
    expect(loaded.things.get(1).options.obstacle.shape).toBe('segment');
    expect(play(loaded, squads[0])).toEqual(play(world, squad));
    expect(flat.loadWorld(flat.saveWorld(world, { scenery: false })).obstacles.size).toBe(1);
  });

  it('rolls back in place, with the same handles', () => {
    const { world, tiles, door, thief, squad } = midHunt();
    const frame = flat.captureWorld(world);
    const future = play(world, squad);
    door.update({ to: at(0, 0) });
    tiles.setSolid(5, 1, false);
    world.remove(thief);
    flat.restoreWorld(world, frame);
    expect([door.options.to, door.data, tiles.isSolid(5, 1)]).toEqual([at(176, 320), 'door', true]);
    expect(world.get(thief.id)).toBe(thief);
    expect(play(world, squad)).toEqual(future);
  });
});

it("refuses a speed in the game's own units", () => {
  const { world } = stage();
  const squadAt = (searcherSpeed) => () => new Squad(world, Floor.fromTiles(TILES), { searcherSpeed });
  expect(squadAt(0.1)).toThrow('searcherSpeed must be a number from 0.32 to 32000, not 0.1');
  expect(squadAt(0.32)).not.toThrow();
});
