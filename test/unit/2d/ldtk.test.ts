import { readLdtk, World2D } from '@packhunt/core/2d';
import { describe, expect, it } from 'vitest';

const VALUES = ['stone', 'water', 'ladder', null].map((identifier, i) => ({ value: i + 1, identifier, groupUid: 0 }));

const layer = (name, type, more) => ({
  __identifier: name,
  __type: type,
  __cWid: 4,
  __cHei: 1,
  __gridSize: 16,
  __pxTotalOffsetX: 0,
  __pxTotalOffsetY: 0,
  layerDefUid: 1,
  ...more,
});
const intGrid = (name, intGridCsv, more) => layer(name, 'IntGrid', { intGridCsv, ...more });
const tiles = (name, ids) =>
  layer(name, 'Tiles', { __tilesetDefUid: 7, gridTiles: ids.map((t, column) => ({ px: [16 * column, 0], t })) });
const entities = (entityInstances, more) => layer('Entities', 'Entities', { entityInstances, ...more });
const field = (name, type, value) => ({ __identifier: name, __type: type, __value: value });
const entity = (name, px, more) => ({
  __identifier: name,
  iid: `${name}-1`,
  px,
  __pivot: [0, 0],
  width: 8,
  height: 12,
  ...more,
});
const level = (name, layerInstances, more) => ({
  identifier: name,
  iid: `${name}-iid`,
  worldX: 0,
  worldY: 0,
  pxWid: 64,
  pxHei: 16,
  layerInstances,
  ...more,
});
const projectOf = (levels, more) => ({
  jsonVersion: '1.5.3',
  defaultGridSize: 16,
  worldLayout: 'Free',
  defs: {
    layers: [
      { uid: 1, intGridValues: VALUES },
      {
        uid: 2,
        intGridValuesGroups: [{ uid: 1, identifier: 'Solid' }],
        intGridValues: [VALUES[0], { value: 2, identifier: 'hedge', groupUid: 1 }, { value: 3, identifier: 'wall' }],
      },
    ],
    tilesets: [
      {
        uid: 7,
        identifier: 'Keep',
        enumTags: [
          { enumValueId: 'Wood', tileIds: [5] },
          { enumValueId: 'Solid', tileIds: [5] },
        ],
      },
    ],
  },
  levels,
  worlds: [],
  ...more,
});
const withLayers = (...layers) => projectOf([level('Hall', layers)]);
const solidRow = ({ walls }) => [0, 1, 2, 3].map((column) => +walls.some(({ options }) => options.isSolid(column, 0)));
const plain = (value) => JSON.parse(JSON.stringify(value));

describe('what counts as a wall', () => {
  it.each([
    [
      'values on a layer of collisions, but for open ground',
      [intGrid('Collisions', [1, 2, 3, 4])],
      undefined,
      [1, 0, 0, 1],
    ],
    [
      'a value or a group with such a name',
      [intGrid('Terrain', [1, 2, 3, 0], { layerDefUid: 2 })],
      undefined,
      [0, 1, 1, 0],
    ],
    [
      'an IntGrid, and not its art',
      [tiles('Wall_tops', [0, 0]), intGrid('Walls', [0, 0, 1, 0])],
      undefined,
      [0, 0, 1, 0],
    ],
    ['tiles, where there is nothing else', [tiles('Walls', [0, 0])], undefined, [1, 1, 0, 0]],
    ['a tagged tile', [tiles('Ground', [0, 5])], undefined, [0, 1, 0, 0]],
    ['a layer that is asked for', [intGrid('Terrain', [1, 2, 0, 0])], ['terrain'], [1, 1, 0, 0]],
    ['a value that is asked for', [intGrid('Terrain', [1, 2, 0, 0])], ['Water'], [0, 1, 0, 0]],
    ['what a test picks', [intGrid('Terrain', [1, 2, 3, 4])], ({ value }) => value > 2, [0, 0, 1, 1]],
  ])('%s', async (_, layers, walls, solid) => {
    expect(solidRow(await readLdtk(withLayers(...layers), { walls }))).toEqual(solid);
  });

  it('an entity that is marked, with its material', async () => {
    const window = {
      fieldInstances: [field('Collides', 'Bool', true), field('passes', 'Float', 1), field('layers', 'Int', null)],
    };
    const things = [
      entity('Guard', [0, 0]),
      entity('WallTorch', [0, 0]),
      entity('Crate', [16, 0], { __tags: ['solid'] }),
      entity('Window', [32, 0], window),
    ];
    const { walls, objects } = await readLdtk(withLayers(entities(things)));
    expect(walls.map(({ options }) => options)).toEqual([
      { center: { x: 20, y: 6 }, size: { x: 8, y: 12 }, rotation: 0, data: objects[2] },
      { center: { x: 36, y: 6 }, size: { x: 8, y: 12 }, rotation: 0, passes: 1, data: objects[3] },
    ]);
  });
});

describe('a project of two levels', () => {
  const fieldInstances = [
    field('Name', 'String', 'Ada'),
    field('round', 'Array<Point>', [{ cx: 1, cy: 0 }, null]),
    field('door', 'EntityRef', { entityIid: 'Door-1', levelIid: 'Hall-iid' }),
    field('mood', 'LocalEnum.Mood', 'Calm'),
  ];
  const guard = entity('Guard', [8, 14], { __pivot: [0.5, 1], fieldInstances });
  const hall = level('Hall', [entities([]), intGrid('Walls', [0, 0, 0, 1])]);
  const yard = level('Yard', [entities([guard], { __pxTotalOffsetX: 2 }), intGrid('Walls', [0, 0, 1, 0])], {
    worldX: 128,
    worldY: -16,
    fieldInstances: [field('night', 'Bool', true)],
  });
  const project = projectOf([hall, yard]);

  it('is laid out as in the world, with entities and their fields', async () => {
    const { walls, objects, bounds, layers, levels, tileWidth } = await readLdtk(JSON.stringify(project));
    expect(bounds).toEqual({ x: 0, y: -16, width: 192, height: 32 });
    expect(layers).toEqual([
      { name: 'Walls', kind: 'tiles', hasWalls: true },
      { name: 'Entities', kind: 'objects', hasWalls: false },
    ]);
    expect(levels[1]).toEqual({
      id: 'Yard-iid',
      name: 'Yard',
      bounds: { x: 128, y: -16, width: 64, height: 16 },
      properties: { night: true },
    });
    expect(objects).toMatchObject([
      {
        id: 'Guard-1',
        name: 'Ada',
        class: 'Guard',
        level: 'Yard',
        position: { x: 138, y: -8 },
        pivot: { x: 138, y: -2 },
      },
    ]);
    expect(objects[0].properties).toEqual({
      Name: 'Ada',
      round: [{ x: 154, y: -8 }, null],
      door: 'Door-1',
      mood: 'Calm',
    });
    const world = new World2D({ unitsPerMetre: tileWidth });
    for (const wall of walls) world.obstacles.add(wall);
    const ada = world.add({ team: 'guards', position: objects[0].position, sight: {} });
    expect([158, 180].map((x) => ada.canSee({ x, y: -8 }))).toEqual([true, false]);
  });

  it('gives one level in its own pixels', async () => {
    const { bounds, objects, properties } = await readLdtk(project, { level: 'yard' });
    expect([bounds.x, objects[0].position, properties]).toEqual([0, { x: 10, y: 8 }, { night: true }]);
  });

  it.each([
    ['LinearHorizontal', { x: 64, y: 0 }],
    ['LinearVertical', { x: 0, y: 16 }],
  ])('lays %s levels end to end', async (worldLayout, position) => {
    const levels = [hall, yard].map((one) => ({ ...one, worldX: -1, worldY: -1 }));
    expect((await readLdtk(projectOf(levels, { worldLayout }))).walls[1].options.position).toEqual(position);
  });

  const apart = projectOf(
    [hall, yard].map((one) => ({ ...one, layerInstances: null, externalRelPath: `keep/${one.identifier}.ldtkl` })),
  );

  it('is the same from separate files, from one of several worlds, and as Windows saves it', async () => {
    const asked = [];
    const readFile = async (path) => asked.push(path) && JSON.stringify(path.includes('Hall') ? hall : yard);
    const worlds = [
      { identifier: 'Over', levels: [] },
      { identifier: 'Under', worldLayout: 'Free', levels: project.levels },
    ];
    const windows = Buffer.from(`\uFEFF${JSON.stringify(project, null, '\t').replaceAll('\n', '\r\n')}`);
    const expected = plain(await readLdtk(project));
    expect(plain(await readLdtk(apart, { readFile }))).toEqual(expected);
    expect(plain(await readLdtk(projectOf([], { worlds }), { world: 'Under' }))).toEqual(expected);
    expect(plain(await readLdtk(windows))).toEqual(expected);
    await readLdtk(apart, { readFile, level: 'Yard' });
    expect(asked).toEqual(['keep/Hall.ldtkl', 'keep/Yard.ldtkl', 'keep/Yard.ldtkl']);
  });

  const walls = (more) => withLayers(intGrid('Walls', [1, 0, 0, 0], more));

  it.each([
    [apart, {}, 'keep/Hall.ldtkl is a level that the project needs: give readFile'],
    [apart, { readFile: () => ({ error: 'not found' }) }, 'keep/Hall.ldtkl is not an LDtk level'],
    [apart, { readFile: () => hall }, 'keep/Yard.ldtkl holds another level than "Yard"'],
    [hall, {}, 'keep.ldtk is one level of an LDtk project'],
    [project, { level: 'Cellar' }, 'level "Cellar" is not in the project, which has "Hall", "Yard"'],
    [projectOf([hall, { ...yard, worldX: 8, worldY: 0 }]), {}, 'has levels that overlap, "Hall", "Yard"'],
    [projectOf([], { worlds: [{ identifier: 'A' }, { identifier: 'B' }] }), {}, 'give world, from "A", "B"'],
    [{ ...project, jsonVersion: '0.9.3' }, {}, 'is from LDtk 0.9.3'],
    ['<map/>', {}, 'readTiled'],
    [JSON.stringify(project).slice(0, 99), {}, 'keep.ldtk is not sound JSON'],
    [withLayers(intGrid('Terrain', [1, 0, 0, 0])), {}, 'from its layers "Terrain", or its values "stone", "water"'],
    [walls({ intGridCsv: [1] }), {}, 'keep.ldtk.levels["Hall"].layerInstances["Walls"].intGridCsv must hold 4 values'],
    [walls({ intGridCsv: [1, '1', 0, 0] }), {}, 'intGridCsv[1] must be a whole number'],
    [walls({ layerDefUid: 9 }), {}, 'layerDefUid must be'],
    [walls({ __cWid: 1e5, __cHei: 1e5 }), {}, 'takes the map past 33554432 tiles'],
    [withLayers({ ...tiles('Walls', [0]), __cWid: 5000, __cHei: 5000 }), {}, 'spans 5000 by 5000 tiles'],
    [withLayers(entities(Array(200_001).fill(guard))), {}, 'past 200000 entities'],
    [withLayers(...Array(257).fill(entities([]))), {}, 'at most 256 items'],
    [projectOf(Array(4097).fill(hall)), {}, 'at most 4096 items'],
    [new Uint8Array(2 ** 26 + 1), {}, 'is over 64 MB'],
  ])('is refused by name: case %#', async (source, options, message) => {
    await expect(readLdtk(source, { name: 'keep.ldtk', ...options })).rejects.toThrow(message);
  });
});
