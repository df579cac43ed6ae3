import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { outlinesOf, readTiled, World2D } from '@packhunt/core/2d';
import { describe, expect, it } from 'vitest';

const readFile = (path) => readFileSync(new URL(`../../fixtures/tiled/${path}`, import.meta.url), 'utf8');
const yard = (name = 'yard.tmx', options = {}) => readTiled(readFile(name), { readFile, ...options });

const encloses = (line, { x, y }) =>
  line.slice(1).filter((b, i) => {
    const a = line[i];
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  }).length % 2;

const mapOf = (layers, more = {}) => ({
  orientation: 'orthogonal',
  width: 3,
  height: 1,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, name: 'set' }],
  layers,
  ...more,
});
const tileLayer = (name, data, more = {}) => ({ type: 'tilelayer', name, width: 3, height: 1, data, ...more });
const objectLayer = (name, objects) => ({ type: 'objectgroup', name, objects });
const withProperty = (name, value) => ({ properties: [{ name, value }] });
const solidRow = ({ walls: [{ options }] }) => [0, 1, 2].map((column) => +options.isSolid(column, 0));

describe('a map that Tiled saved', () => {
  const drawn = readFile('yard-drawn.txt').trim().split(/\r?\n/);
  const names = [
    '.tmx',
    '.tmj',
    '-embedded.tmj',
    '-base64.tmx',
    '-zlib.tmx',
    '-gzip.tmj',
    '-chunks.tmx',
    '-chunks.tmj',
  ];

  it.each(names)('has its walls where Tiled draws them, in yard%s', async (ending) => {
    const lines = (await yard(`yard${ending}`)).walls.flatMap(outlinesOf);
    const wrong = drawn.flatMap((text, row) => {
      const y = 4 * row + 2;
      const near = lines.filter((line) => line.some((point) => point.y <= y) && line.some((point) => point.y > y));
      return [...text].flatMap((mark, column) => {
        const isWall = near.some((line) => encloses(line, { x: 4 * column + 2, y }));
        return mark === (isWall ? '.' : '#') ? [[column, row]] : [];
      });
    });
    expect(wrong).toEqual([]);
  });

  it('gives the same objects and properties as XML, JSON, bytes, and with Windows line ends', async () => {
    const { objects, properties, layers, bounds } = await yard();
    expect(properties).toEqual({ title: 'Yard & "shed"', note: 'two\nlines', night: true, guards: 3 });
    expect(bounds).toEqual({ x: 0, y: 0, width: 640, height: 512 });
    expect(layers.map(({ name, hasWalls }) => [name, hasWalls])).toEqual([
      ['Walls', true],
      ['Furniture', true],
      ['Shapes', true],
      ['People', false],
    ]);
    const named = (name) => objects.find((object) => object.name === name);
    expect(named('Ada')).toMatchObject({ class: 'guard', position: { x: 140, y: 470 }, rotation: Math.PI / 2 });
    expect(named('round').points.at(-1)).toEqual({ x: 300, y: 490 });
    expect(named('bench')).toMatchObject({ class: 'bench', kind: 'tile', properties: { passes: 0.5, wood: 'elm' } });
    const windows = `\uFEFF${readFile('yard.tmx').replace(/\r?\n/g, '\r\n').replace('<map', '<!-- <a> -->\r\n<map')}`;
    for (const source of [readFile('yard.tmj'), JSON.parse(readFile('yard.tmj')), windows, Buffer.from(windows)]) {
      expect(await readTiled(source, { readFile })).toMatchObject({ objects, properties, layers, bounds });
    }
  });

  it('keeps circles and rectangles exact, and names what hides someone', async () => {
    const world = new World2D({ unitsPerMetre: 32 });
    const obstacles = (await yard()).walls.map((wall) => world.obstacles.add(wall));
    const named = (name) => obstacles.findLast(({ data }) => data.name === name);
    expect(['Walls', 'crate', 'pillar', 'pond'].map((name) => named(name).shape)).toEqual([
      'tiles',
      'rectangle',
      'circle',
      'polygon',
    ]);
    expect(named('bench').options.passes).toBe(0.5);
    const guard = world.add({ team: 'a', position: { x: 178, y: 320 }, rotation: -Math.PI / 2, sight: {} });
    expect(guard.explain(world.add({ team: 'b', position: { x: 178, y: 250 } })).text).toContain('pillar');
  });
});

describe('what counts as a wall', () => {
  const tilesets = [
    {
      firstgid: 1,
      name: 'set',
      tiles: [
        { id: 1, ...withProperty('Collides', 'true') },
        { id: 2, ...withProperty('collides', false) },
      ],
    },
  ];

  it.each([
    ['Ground', undefined, [0, 1, 0]],
    ['inner_WALLS', undefined, [1, 1, 0]],
    ['CollisionLayer', undefined, [1, 1, 0]],
    ['Wallpaper', undefined, [0, 1, 0]],
    ['Rock', [' rock'], [1, 1, 0]],
    ['Rock', ({ tile }) => tile.id === 2, [0, 0, 1]],
  ])('on the layer %s, with walls: %s', async (name, walls, solid) => {
    expect(solidRow(await readTiled(mapOf([tileLayer(name, [1, 2, 3])], { tilesets }), { walls }))).toEqual(solid);
  });

  it('joins layers of one material, and keeps glass apart', async () => {
    const glass = tileLayer('Window walls', [0, 0, 1], withProperty('passes', '1'));
    const level = await readTiled(mapOf([tileLayer('Walls', [1, 0, 0]), tileLayer('Walls 2', [0, 1, 0]), glass]));
    expect(solidRow(level)).toEqual([1, 1, 0]);
    expect(level.walls.map(({ options }) => options.passes)).toEqual([undefined, 1]);
  });

  it('takes a tile whose shape fills its cell into the tile map', async () => {
    const tiles = [{ id: 0, objectgroup: { objects: [{ width: 16, height: 16 }] } }];
    const map = mapOf([tileLayer('Ground', [1, 0, 2 ** 31 + 1])], { tilesets: [{ firstgid: 1, tiles }] });
    expect(solidRow(await readTiled(map))).toEqual([1, 0, 1]);
  });

  it('reads oblong tiles, chunks left of the origin, and capsules', async () => {
    const chunks = [{ x: -16, y: -1, width: 3, height: 1, data: [1, 1, 0] }];
    const capsule = { capsule: true, width: 40, height: 10 };
    const layers = [tileLayer('Walls', undefined, { chunks }), objectLayer('Walls', [capsule])];
    const { walls, bounds } = await readTiled(mapOf(layers, { tileheight: 8, infinite: true }));
    expect(bounds).toEqual({ x: -256, y: -8, width: 296, height: 18 });
    expect(walls[1].options).toMatchObject({ center: { x: -240, y: -4 }, size: { x: 32, y: 8 } });
    const [line] = outlinesOf(walls[0]);
    const area = line.slice(1).reduce((sum, b, i) => sum + (line[i].x * b.y - b.x * line[i].y) / 2, 0);
    expect(area).toBeCloseTo(300 + 25 * Math.PI, -0.3);
  });
});

describe('a map that cannot be read', () => {
  const packed = (bytes) => ({ encoding: 'base64', compression: 'zlib', data: deflateSync(bytes).toString('base64') });
  const walls = (more) => mapOf([tileLayer('Walls', [1, 0, 0], more)]);
  const nested = (depth) => (depth ? [{ type: 'group', name: 'g', layers: nested(depth - 1) }] : []);

  it.each([
    [mapOf([], { orientation: 'isometric' }), 'keep.tmj is isometric, and only orthogonal'],
    [mapOf([], { orientation: 'hexagonal' }), 'is hexagonal'],
    [walls({ compression: 'zstd' }), 'keep.tmj.layers["Walls"] is packed with Zstandard'],
    [walls({ data: [1, 0] }), 'layers["Walls"].data must hold 3 tiles'],
    [walls({ data: [1, -1, 0] }), 'data[1] must be a whole number'],
    [walls(packed(Buffer.alloc(1e7))), 'must hold 3 tiles'],
    [walls({ ...packed(Buffer.alloc(12)), data: 'AAAA' }), 'data is damaged'],
    [walls({ width: 1e5, height: 1e5 }), 'takes the map past'],
    [walls(withProperty('passes', 'half')), 'passes must be a number from 0 to 1, not "half"'],
    [{ ...walls(), tilesets: [] }, 'holds tile 1, which is in no tileset'],
    [{ ...walls(), tilesets: [{ firstgid: 1, source: '../a.tsx' }] }, '../a.tsx is a tileset that the map needs'],
    [mapOf([objectLayer('Walls', [{ template: 'a.tx' }])]), 'a.tx is a template that the map needs'],
    [mapOf([tileLayer('Rock', [1, 0, 0])]), 'give walls, from its layers "Rock"'],
    [mapOf(nested(40)), 'groups deep'],
    [readFile('sets/blocks.tsx'), 'is not a Tiled map: its type is "tileset"'],
    [readFile('yard.tmx').slice(0, 900), 'keep.tmj is not sound XML'],
    [readFile('yard.tmj').slice(0, 900), 'keep.tmj is neither XML nor sound JSON'],
    ['<a>'.repeat(1e5), 'nest more than'],
    ['{}', 'is not a Tiled map'],
  ])('is refused by name: case %#', async (map, message) => {
    await expect(readTiled(map, { name: 'keep.tmj' })).rejects.toThrow(message);
  });

  it('lists the layers when one that is asked for is not there', async () => {
    await expect(yard('yard.tmx', { walls: ['Wals'] })).rejects.toThrow('walls[0] names no layer; the map has "Walls"');
  });
});
