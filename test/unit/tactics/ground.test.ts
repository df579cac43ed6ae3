import { ArgumentError, captureWorld, loadWorld, restoreWorld, saveWorld, World } from '@packhunt/core';
import * as flat from '@packhunt/core/2d';
import { Crowd, Floor, GroupSearch, loadTactics, routeSound, Squad } from '@packhunt/core/tactics';
import { BoxGeometry, CylinderGeometry, PlaneGeometry, SphereGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { describe, expect, it } from 'vitest';
import { spaceOf } from '../../../packages/core/src/navigation/floor/floor.js';
import { above, at } from './levels.js';
import {
  addSpiral,
  boxOf,
  changeAnything,
  clutter,
  faultAt,
  hairlinesOf,
  meetsAnything,
  trianglesOf,
  yard,
} from './scenery.js';

const [WEST, EAST] = [at(-4, 0), at(4, 0)];
const ACROSS = [
  [-0.5, 0, -5],
  [0.5, 3, 5],
];

/** The metres from west to east across a yard, to which `build` adds. */
function across(build, options = {}, to = EAST) {
  const scene = yard(5);
  build(scene);
  return Floor.fromObstacles(scene.world, options).distance(WEST, to);
}

const joins = (...given) => across(...given) < Infinity;
const insideOut = ({ positions, indices }) => ({ positions, indices: indices.slice().reverse() });

/** A wall across the yard, with a gap in the middle. */
function addWall({ add }, gap) {
  add([-0.1, 0, -5], [0.1, 3, -gap / 2]);
  add([-0.1, 0, gap / 2], [0.1, 3, 5]);
}

describe('a floor from obstacles', () => {
  it('passes a gap of the width of the body, and no less', () => {
    expect([0.58, 0.6, 0.7].map((gap) => across((scene) => addWall(scene, gap)))).toEqual([Infinity, 8, 8]);
    expect(joins((scene) => addWall(scene, 0.9), { radius: 0.5 })).toBe(false);
  });

  it('takes a step, and minds its head', () => {
    const ridge = (y) => joins(({ add }) => add([-1, 0, -5], [1, y, 5]));
    const beam = (y, options) => joins(({ add }) => add([-0.01, y, -5], [0.01, 3, 5]), options);
    expect([ridge(0.5), ridge(0.51)]).toEqual([true, false]);
    expect([beam(1.8), beam(1.79), beam(1.2, { height: 1 })]).toEqual([true, false, true]);
    const stepUnderLintel = ({ add }) => [add([0, 0, -5], [5, 0.4, 5]), add([-1, 1.9, -5], [0, 3, 5])];
    expect(joins(stepUnderLintel)).toBe(false);
  });

  it.each([
    [30, true],
    [45, true],
    [47, false],
  ])('on a ramp of %i degrees finds a way up: %s', (degrees, isGentle) => {
    const run = 2 / Math.tan((degrees * Math.PI) / 180);
    const positions = [2 - run, 0, -1, 2 - run, 0, 1, 2, 2, 1, 2, 2, -1];
    const ramp = ({ world, add }) => [
      add([2, 0, -5], [5, 2, 5]),
      world.obstacles.addMesh({ positions, indices: [0, 1, 2, 0, 2, 3] }),
    ];
    expect(joins(ramp, {}, above(EAST, 2))).toBe(isGentle);
  });

  it('climbs narrow stairs with open treads to another storey, and keeps the floor under that', () => {
    const { world, add } = yard(6);
    for (let i = 1; i <= 12; i++) add([0.25 * i - 3.25, 0.25 * i - 0.04, -0.35], [0.25 * i - 3.06, 0.25 * i, 0.35]);
    add([0, 2.8, -3], [5, 3, 3]);
    const floor = Floor.fromObstacles(world);
    expect(floor.path(EAST, above(EAST, 3)).some(({ x }) => x < -2)).toBe(true);
    expect([1, 4].map((y) => floor.nearest(above(EAST, y)).y)).toEqual([0, 3]);
  });

  it.each([0.75, 1.2])('climbs a spiral stair that is %d m wide', (width) => {
    const { world } = yard(3);
    const top = addSpiral(world, { width });
    const path = Floor.fromObstacles(world).path(at(-2, -2), top);
    expect(path.at(-1).y).toBeCloseTo(top.y, 0);
    expect(meetsAnything(world, path)).toBe(false);
  });

  it('steps up a riser that leans a hair, where that is low enough', () => {
    const { world, add } = yard(5);
    add([0.002, 0, -5], [5, 0.3, 5]);
    world.obstacles.addMesh({ positions: [0, 0, -5, 0, 0, 5, 0.002, 0.6, 5] });
    expect(
      Floor.fromObstacles(world)
        .path(WEST, above(EAST, 0.3))
        ?.every(({ z }) => z === 0),
    ).toBe(true);
  });

  it('spans cracks, also where they cross, but no gap', () => {
    const slabs = (gap) => {
      const { world, add } = yard(0);
      for (let x = -5; x < 5; x += 0.5) for (const z of [-0.5, 0]) add([x, -0.1, z], [x + 0.5 - gap, 0, z + 0.5 - gap]);
      return Floor.fromObstacles(world).distance(WEST, EAST);
    };
    expect([slabs(0.001), slabs(0.1)]).toEqual([8, 8]);
    expect(() => slabs(0.2)).toThrow('no ground');
  });

  it('neither stands on a thin ledge nor climbs by one', () => {
    const cliff = (depth) =>
      joins(({ add }) => [add([0, 0, -5], [5, 0.9, 5]), add([-depth, 0, -5], [0, 0.45, 5])], {}, above(EAST, 0.9));
    expect([cliff(0.05), cliff(0.25)]).toEqual([false, true]);
    const { world, add } = yard(5);
    add([0, 0, -5], [0.2, 4, 5]);
    add([-0.4, 1, -5], [0, 1.1, 5]);
    const floor = Floor.fromObstacles(world);
    expect(floor.places().filter(({ y }) => y !== 0)).toEqual([]);
    expect(floor.nearest(at(-0.05, 0, 1.2))).toMatchObject({ x: expect.closeTo(-0.7), y: 0 });
  });

  it.each([0, 30, 90])('is stopped by a sheet of no thickness, turned by %i degrees', (yaw) => {
    const { world } = yard(5);
    world.obstacles.addMesh({ positions: [0, 0, -9, 0, 0, 9, 0, 30, 0], yaw });
    const floor = Floor.fromObstacles(world, { radius: 0 });
    const ends = [at(-3, 3), at(3, -3)];
    for (const each of [floor, floor.forBody(0.3), Floor.load(floor.bake())])
      expect(each.path(...ends)).toBeUndefined();
  });

  it('has nothing inside any solid', () => {
    const cube = trianglesOf(new BoxGeometry(4, 6, 4));
    const pair = mergeGeometries([new BoxGeometry(4, 6, 4), new BoxGeometry(3, 7, 3).translate(1, 0, 0)]);
    const twisted = { ...cube, indices: [...cube.indices.slice(0, 3).reverse(), ...cube.indices.slice(3)] };
    const meshes = [cube, insideOut(cube), twisted, { ...cube, scale: { x: -1, y: 1, z: 1 } }];
    meshes.push(...[pair, new SphereGeometry(3, 12, 8), new CylinderGeometry(2, 2, 6, 12)].map(trianglesOf));
    for (const addSolid of [
      (obstacles) => obstacles.addBox(boxOf([-2, 0, -2], [2, 4, 2])),
      (obstacles) => obstacles.addSphere({ center: at(0, 0), radius: 3 }),
      (obstacles) => obstacles.addCapsule({ start: at(0, 0), end: at(0, 0, 3), radius: 2 }),
      (obstacles) => obstacles.addTiles({ columns: 4, rows: 4, position: at(-2, -2), isSolid: () => true }),
      ...meshes.map((mesh) => (obstacles) => obstacles.addMesh(mesh)),
    ]) {
      const { world } = yard(4);
      addSolid(world.obstacles);
      const places = Floor.fromObstacles(world, { spacing: 1 }).places();
      expect(places.filter(({ x, y, z }) => Math.hypot(x, z) < 1.8 && y < 1.5)).toEqual([]);
      expect(places.length).toBeGreaterThan(20);
    }
  });

  it('has ground in a closed room that faces inward, and under a sky', () => {
    const room = new World();
    room.obstacles.addMesh({ ...insideOut(trianglesOf(new BoxGeometry(10, 3, 10))), position: at(0, 0, 1.5) });
    expect(Floor.fromObstacles(room).distance(WEST, EAST)).toBe(8);
    expect(across(({ world }) => world.obstacles.addMesh(trianglesOf(new BoxGeometry(100, 100, 100))))).toBe(8);
  });

  it('takes an empty block on wider ground for solid however it is wound, and a furnished one for a room', () => {
    const { world, add } = yard(10);
    world.obstacles.addMesh({ ...insideOut(trianglesOf(new BoxGeometry(12, 4, 12))), position: at(0, 0, 2) });
    const floor = Floor.fromObstacles(world);
    expect(floor.nearest(WEST)).toBeUndefined();
    const table = add([2, 0, 2], [3, 1, 3]);
    expect(floor.distance(WEST, EAST)).toBe(8);
    world.obstacles.remove(table);
    expect(floor.nearest(WEST)).toBeUndefined();
  });

  it('cuts again only the polygons round a crate that moves', () => {
    const { world, add } = yard(30);
    for (let i = 0; i < 36; i++) add([2 + 0.75 * i, 0, 2 + ((7 * i) % 27)], [2.5 + 0.75 * i, 2, 3 + ((7 * i) % 27)]);
    const crate = add([10, 0, 14], [11, 1, 15]);
    const floor = Floor.fromObstacles(world);
    const { polygonCount, version } = spaceOf(floor).ground.mesh;
    crate.update({ center: at(10.51, 14.5, 0.5) });
    expect(spaceOf(floor).ground.mesh.version - version).toBeLessThan(polygonCount / 4);
  });

  it('stands on a wide slab that is wound either way', () => {
    for (const mesh of [1, 4].flatMap((y) => {
      const slab = { ...trianglesOf(new BoxGeometry(20, y, 20)), position: at(0, 0, -y / 2) };
      return [slab, { ...slab, ...insideOut(slab) }];
    })) {
      const world = new World();
      world.obstacles.addMesh(mesh);
      expect(Floor.fromObstacles(world).path(WEST, EAST)).toEqual([WEST, EAST]);
    }
  });

  it('has no ground on the back of the ceiling of a large interior, and its floor if that is wound the other way', () => {
    const sheet = (y, turn) => new PlaneGeometry(10, 10, 24, 24).rotateX((turn * Math.PI) / 2).translate(0, y, 0);
    const hall = trianglesOf(mergeGeometries([sheet(0, -1), sheet(4, 1)]));
    const heightsIn = (mesh) => {
      const world = new World();
      world.obstacles.addMesh(mesh);
      const floor = Floor.fromObstacles(world);
      return [0, 4].map((y) => floor.nearest(at(0, 0, y))?.y);
    };
    expect([hall, insideOut(hall)].map(heightsIn)).toEqual([
      [0, undefined],
      [0, 4],
    ]);
  });

  it('walks through smoke, foliage, gear and bodies, but not glass', () => {
    const bulk = (options) => joins(({ add }) => add(...ACROSS, options));
    const soft = [{ passes: 0.5 }, { passes: 0.2, depth: 1 }, { blocksWalking: false }];
    const hard = [{}, { passes: 1 }, { passes: 0.5, blocksWalking: true }];
    expect([...soft, ...hard].map(bulk)).toEqual([true, true, true, false, false, false]);
    expect(joins(({ add }) => add([0, 0, -5], [0.05, 3, 5], { passes: 0.7 }))).toBe(false);
    expect(joins(({ add }) => add(...ACROSS, { layers: 2 }), { layers: ~2 })).toBe(true);
    const armed = ({ world, add }) =>
      add(...ACROSS, { owner: world.add({ team: 'a', position: at(0, 0, 1), body: { radius: 1 } }) });
    expect(across(armed)).toBe(8);
  });

  it.each([0.25, 0.5, 1, 2])('needs no ground under tiles of %d m, and keeps a passage of one open', (tileSize) => {
    const world = new World();
    const isSolid = (column, row) => row === 1 && column < 4;
    const tiles = world.obstacles.addTiles({ columns: 5, rows: 3, tileSize, isSolid, position: at(0.13, 0.13) });
    const floor = Floor.fromObstacles(world);
    const ends = [0.5, 2.5].map((row) => at(0.13 + tileSize / 2, 0.13 + row * tileSize));
    expect(floor.distance(...ends) / tileSize).toBeGreaterThan(8);
    expect(floor.distance(...ends) / tileSize).toBeLessThan(10);
    tiles.setSolid(4, 1, true);
    expect(floor.path(...ends)).toBeUndefined();
  });

  it.each([1, 2, 3])('agrees with rays among random obstacles, with seed %i', (seed) => {
    const { world, random } = clutter(seed, 12);
    const floor = Floor.fromObstacles(world, { spacing: 1 });
    const places = floor.places();
    expect(hairlinesOf(floor)).toEqual([]);
    expect(places.filter((place) => faultAt(world, place))).toEqual([]);
    const paths = places.slice(0, 30).flatMap((from) => [floor.path(from, places[random.index(places.length)])]);
    expect(paths.filter(Boolean).length).toBeGreaterThan(15);
    expect(paths.filter((path) => path && meetsAnything(world, path))).toEqual([]);
  });

  it('covers a wide plane, and asks for bounds on a vast one', () => {
    expect(Floor.fromObstacles(yard(300).world).distance(at(-290, 0), at(290, 0))).toBe(580);
    const { world } = yard(1e8);
    expect(() => Floor.fromObstacles(world)).toThrow(/^bounds must pick/);
    const floor = Floor.fromObstacles(world, { bounds: { min: at(-5, -5), max: at(5, 5) } });
    expect([floor.distance(WEST, EAST), floor.nearest(at(9, 0))]).toEqual([8, undefined]);
  });

  it('names what is wrong', () => {
    const { world } = yard(5);
    const wrong = {
      radius: -1,
      height: Number.NaN,
      stepHeight: 2,
      maxSlope: 90,
      bounds: { min: EAST, max: WEST },
      raduis: 1,
    };
    for (const [field, value] of Object.entries(wrong))
      expect(() => Floor.fromObstacles(world, { [field]: value })).toThrow(field);
    expect(() => Floor.fromObstacles(undefined)).toThrow(ArgumentError);
    expect(() => Floor.fromObstacles(new World())).toThrow('Add the ground');
    expect(() => world.obstacles.addBox({ ...boxOf(...ACROSS), door: true })).toThrow(/^door/);
    expect(() => world.obstacles.addBox({ ...boxOf(...ACROSS), openedBy: 'guards' })).toThrow(/^openedBy/);
  });
});

describe('walls and floor as one truth', () => {
  const answersOf = (floor) => [
    floor.places(),
    floor.doors.map(({ from, open }) => [from, open]),
    floor.path(at(-9, -9), at(9, 9)),
  ];

  it.each([1, 2])('is the same after changes, a rollback or a load as when built afresh, with seed %i', (seed) => {
    const scene = clutter(seed, 14);
    const { world } = scene;
    const build = (from) => Floor.fromObstacles(from, { spacing: 2 });
    const floor = build(world);
    const [frame, before] = [captureWorld(world), answersOf(floor)];
    for (let change = 0; change < 8; change++) {
      changeAnything(scene);
      floor.nearest(WEST);
    }
    expect(answersOf(floor)).not.toEqual(before);
    expect(answersOf(floor)).toEqual(answersOf(build(loadWorld(JSON.parse(JSON.stringify(saveWorld(world)))))));
    restoreWorld(world, frame);
    expect(answersOf(floor)).toEqual(before);
  });

  it('builds only what is near a change, also after very many', () => {
    const world = new World();
    const tiles = world.obstacles.addTiles({
      columns: 128,
      rows: 128,
      isSolid: (column, row) => column % 8 === 4 && row % 8 === 4,
    });
    const floor = Floor.fromObstacles(world, { radius: 0 });
    const { mesh } = spaceOf(floor);
    const whole = mesh.version;
    for (let flip = 0; flip <= 5000; flip++) tiles.setSolid(50, 50, flip % 2 === 0);
    expect(floor.distance(at(49.5, 50.5), at(51.5, 50.5))).toBeGreaterThan(2.1);
    expect(mesh.version - whole).toBeLessThan(whole / 5);
  });

  it('keeps a squad going while a crate slides under it', () => {
    const { world, add } = yard(5);
    const floor = Floor.fromObstacles(world);
    const guard = world.add({ team: 'guards', position: above(WEST), sight: {}, hearing: {} });
    const squad = new Squad(world, floor, { members: [guard] });
    const crate = add([0, 0, 0], [1, 1, 1]);
    world.sound({ position: above(EAST) });
    for (let x = -3; x <= 3; x++) {
      crate.update({ center: at(x, 0, 0.5) });
      world.step(0.5);
      squad.update(0.5);
      expect(Math.abs(floor.nearest(at(x + 0.1, 0)).x - x)).toBeGreaterThan(0.79);
    }
    expect(squad.orderFor(guard).goal.x).toBeGreaterThan(2);
  });

  it('may lose all its ground for a while', () => {
    const { world } = yard(5);
    const floor = Floor.fromObstacles(world);
    const frame = captureWorld(world);
    world.obstacles.remove([...world.obstacles][0]);
    expect([floor.path(WEST, EAST), floor.places()]).toEqual([undefined, []]);
    restoreWorld(world, frame);
    expect(floor.distance(WEST, EAST)).toBe(8);
  });

  function gatehouse() {
    const scene = yard(5);
    addWall(scene, 1);
    const gate = scene.add([-0.05, 0, -0.5], [0.05, 3, 0.5], { door: 'shut', openedBy: ['guards'], passesSound: 0 });
    return { ...scene, gate, floor: Floor.fromObstacles(scene.world) };
  }

  it('shuts a door to sight, sound and walking in one call, and lets some open it', () => {
    const { world, floor, gate } = gatehouse();
    routeSound(world, floor);
    const guard = world.add({ team: 'guards', position: above(WEST), hearing: { range: 10 } });
    const passes = () => {
      const before = guard.noise?.time;
      world.sound({ position: above(EAST) });
      world.step(0.1);
      const isHeard = guard.noise?.time !== before;
      return [world.hasLineOfSight(above(WEST), above(EAST)), isHeard, !!floor.path(WEST, EAST)];
    };
    expect(passes()).toEqual([false, false, false]);
    for (const each of [floor, Floor.load(floor.bake())]) {
      expect(['guards', 'thieves'].map((team) => each.distance(WEST, EAST, { team }))).toEqual([8, Infinity]);
    }
    gate.update({ door: 'open' });
    expect(passes()).toEqual([true, true, true]);
    expect(floor.doors.map(({ obstacle, open }) => [obstacle, open])).toEqual([[gate, true]]);
    floor.doors[0].open = false;
    expect([gate.options.door, ...passes()]).toEqual(['shut', false, false, false]);
  });

  it('lets a walker open the doors of its team, and keeps a wide one out of a narrow doorway', () => {
    const outcomeFor = (team, radius) => {
      const { world, floor, gate } = gatehouse();
      const [crowd, walker] = [new Crowd(world, floor), world.add({ team, position: WEST })];
      crowd.add(walker, { radius });
      crowd.goTo(walker, EAST);
      for (let step = 0; step < 60; step++) crowd.update(0.1);
      return [crowd.statusOf(walker), gate.options.door];
    };
    expect(outcomeFor('guards', 0.3)).toEqual(['arrived', 'open']);
    expect(outcomeFor('thieves', 0.3)).toEqual(['blocked', 'shut']);
    expect(outcomeFor('guards', 0.6)).toEqual(['blocked', 'shut']);
  });

  it('has a crowd go round what is put in its way, and up a spiral stair', () => {
    const { world, add } = yard(5);
    const top = addSpiral(world, { treads: 24 });
    const [crowd, walker] = [new Crowd(world, Floor.fromObstacles(world)), world.add({ team: 'a', position: WEST })];
    crowd.add(walker);
    crowd.goTo(walker, top);
    const trail = [];
    for (let step = 0; step < 200; step++) {
      if (step === 2) add([-2.6, 0, -2], [-2.5, 2, 2]);
      crowd.update(0.1);
      trail.push({ ...walker.position });
    }
    expect([crowd.statusOf(walker), Math.round(walker.position.y)]).toEqual(['arrived', 4]);
    expect(meetsAnything(world, trail)).toBe(false);
  });

  it('follows doors that come, move and go', () => {
    const { world, floor, gate, add } = gatehouse();
    const second = add([1.5, 0, -5], [1.6, 2, 5], { door: 'open' });
    const handle = floor.doors[1];
    world.obstacles.remove(gate);
    expect(floor.distance(WEST, EAST)).toBe(8);
    expect(floor.doors).toEqual([handle]);
    handle.open = false;
    expect(floor.path(WEST, EAST)).toBeUndefined();
    second.update({ center: at(4.5, 0, 1) });
    expect([floor.distance(WEST, EAST), handle.from.x]).toEqual([8, 4.5]);
  });

  it('saves and rolls back its doors, with a search under way', () => {
    const { world, floor, gate, add } = gatehouse();
    const guard = world.add({ team: 'guards', position: above(WEST), sight: {} });
    const search = new GroupSearch(world, floor, { searchers: [guard], clue: { position: at(-2, 3) } });
    const frame = captureWorld(world);
    floor.doors[0].open = true;
    add([2, 0, 2], [3, 1, 3]);
    search.update(0.5);
    const loaded = loadWorld(JSON.parse(JSON.stringify(saveWorld(world))));
    const again = Floor.fromObstacles(loaded);
    const [copy] = loadTactics(loaded, again).searches;
    for (const each of [search, copy]) each.update(0.5);
    expect(copy.orderFor(loaded.get(guard.id))).toEqual(search.orderFor(guard));
    expect(again.doors[0].open).toBe(true);
    restoreWorld(world, frame);
    expect([floor.doors[0].open, gate.options.door, floor.path(WEST, EAST)]).toEqual([false, 'shut', undefined]);
  });

  it('holds in 2D, in its units and with no ground', () => {
    const world = new flat.World2D({ unitsPerMetre: 32 });
    const point = (x, y) => ({ x, y });
    const [inside, outside] = [point(100, 100), point(300, 100)];
    const walls = [point(200, 80), point(200, 0), point(0, 0), point(0, 200), point(200, 200), point(200, 120)];
    world.obstacles.addPolyline({ points: walls });
    world.obstacles.addPolygon({
      points: [point(10, 10), point(90, 10), point(90, 40), point(40, 40), point(40, 90), point(10, 90)],
    });
    const floor = flat.Floor.fromObstacles(world);
    expect(floor.distance(inside, outside)).toBe(200);
    expect(floor.places().filter(({ x, y }) => x > 10 && x < 90 && y > 10 && y < 40)).toEqual([]);
    const frame = flat.captureWorld(world);
    const gate = world.obstacles.addSegment({ from: walls[0], to: walls[5], door: 'shut' });
    expect([floor.path(inside, outside), floor.doors[0].obstacle]).toEqual([undefined, gate]);
    floor.doors[0].open = true;
    gate.update({ passesSound: 0 });
    const loaded = flat.loadWorld(JSON.parse(JSON.stringify(flat.saveWorld(world))));
    expect([
      flat.Floor.fromObstacles(loaded).distance(inside, outside),
      loaded.hasLineOfSight(inside, outside),
    ]).toEqual([200, true]);
    world.obstacles.addCircle({ center: point(210, 100), radius: 15 });
    expect(floor.path(inside, outside)).toBeUndefined();
    flat.restoreWorld(world, frame);
    expect([floor.distance(inside, outside), floor.doors]).toEqual([200, []]);
  });
});
