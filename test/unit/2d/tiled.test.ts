import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { outlinesOf, readTiled, World2D } from '@packhunt/core/2d';
import { describe, expect, it, onTestFinished, vi } from 'vitest';

const readFile = (path) => readFileSync(new URL(`../../fixtures/tiled/${path}`, import.meta.url), 'utf8');
const yard = (name = 'yard.tmx', options = {}) => readTiled(readFile(name), { readFile, ...options });

const encloses = (line, { x, y }) =>
  line.slice(1).filter((b, i) => {
    const a = line[i];
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  }).length % 2;

/** The places where a level's walls differ from Tiled's drawing of them. */
function missesOf({ walls, toScreen }, drawing) {
  const lines = walls.flatMap(outlinesOf).map((line) => line.map(toScreen));
  return readFile(drawing)
    .trim()
    .split(/\r?\n/)
    .flatMap((text, row) => {
      const y = 4 * row + 2;
      const near = lines.filter((line) => line.some((point) => point.y <= y) && line.some((point) => point.y > y));
      return [...text].flatMap((mark, column) => {
        const isWall = near.some((line) => encloses(line, { x: 4 * column + 2, y }));
        return mark === (isWall ? '.' : '#') ? [[column, row]] : [];
      });
    });
}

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
    expect(missesOf(await yard(`yard${ending}`), 'yard-drawn.txt')).toEqual([]);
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

describe('a map that is seen at a slant', () => {
  const names = ['isometric', 'staggered-x', 'staggered-y', 'hexagonal-x', 'hexagonal-y'];

  it.each(names)('has its walls where Tiled draws them: %s', async (name) => {
    expect(missesOf(await yard(`slanted/${name}.tmx`), `slanted/${name}-drawn.txt`)).toEqual([]);
  });

  const shapes = [
    [{ orientation: 'isometric' }, 4],
    [{ orientation: 'staggered', staggeraxis: 'x' }, 4],
    [{ orientation: 'staggered', staggerindex: 'even' }, 4],
    [{ orientation: 'hexagonal', hexsidelength: 12 }, 6],
    [{ orientation: 'hexagonal', hexsidelength: 20, staggeraxis: 'x' }, 6],
  ];
  const size = { width: 7, height: 7 };
  const levelWith = (shape, isSolid) => {
    const data = Array.from({ length: 49 }, (_, i) => +isSolid(i));
    return readTiled(mapOf([tileLayer('Walls', data, size)], { ...size, ...shape, tilewidth: 64, tileheight: 32 }));
  };
  async function middleOf(shape, cell) {
    const corners = outlinesOf((await levelWith(shape, (i) => i === cell)).walls[0])[0].slice(1);
    const mean = (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
    return { x: mean('x'), y: mean('y') };
  }

  it.each(shapes)('%j: a guard sees equally far every way, and not out of a ring of walls', async (shape, sides) => {
    const middles = await Promise.all(Array.from({ length: 49 }, (_, i) => middleOf(shape, i)));
    const level = await levelWith(shape, (i) => i !== 24);
    const world = new World2D({ unitsPerMetre: level.tileWidth });
    const guardWith = (tiles) =>
      world.add({ team: 'a', position: middles[24], sight: { range: 64 * tiles, fov: 360 } });
    const seenBy = (guard) => middles.filter((middle, i) => i !== 24 && guard.canSee(middle)).length;
    expect([0.99, 1.01].map(guardWith).map(seenBy)).toEqual([0, sides]);
    for (const wall of level.walls) world.obstacles.add(wall);
    expect(seenBy(guardWith(99))).toBe(0);
    expect(level.walls.length).toBeLessThan(16);
    const { x, y, width, height } = level.bounds;
    const corners = level.walls.flatMap(outlinesOf).flat();
    const span = (axis) => [Math.min, Math.max].map((end) => expect.closeTo(end(...corners.map((one) => one[axis]))));
    expect([x, x + width, y, y + height]).toEqual([...span('x'), ...span('y')]);
    expect(level.toGround(level.toScreen({ x: 30, y: 70 }))).toEqual({ x: expect.closeTo(30), y: expect.closeTo(70) });
  });

  it("keeps an isometric map's columns, rows and circles, and stands a tall image on its cell", async () => {
    const objects = [
      { x: 8, y: 0, width: 8, height: 8, ellipse: true },
      { gid: 1, x: 24, y: 8, width: 16, height: 64 },
    ];
    const tilesets = [{ firstgid: 1, tilewidth: 16, tileheight: 64 }];
    const layers = [tileLayer('Walls', [1, 0, 0]), objectLayer('Walls', objects)];
    const level = await readTiled(mapOf(layers, { orientation: 'isometric', tileheight: 8, tilesets }));
    expect(solidRow(level)).toEqual([1, 0, 0]);
    expect(level.walls[1].options).toMatchObject({ center: { x: 24, y: 8 }, radius: 8 });
    expect(level.objects[1].position).toEqual({ x: 40, y: 8 });
    expect(level.objects[1].points).toContainEqual({ x: 32, y: 0 });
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

  const box = (name, more) => ({ name, width: 8, height: 8, ...more });
  const sourcesOf = async (...layers) =>
    (await readTiled(mapOf(layers, { tilesets }))).layers.flatMap(({ name, hasWalls }) => (hasWalls ? name : []));

  it.each([
    ['Obstacles', ['wall', 'guard', 'chest', ''], ['wall', '']],
    ['Obstacles', ['crate', 'tree', 'Player 1'], ['crate', 'tree']],
    ['Collisions', ['wall', 'tree', 'guard', 'guard rail'], ['wall', 'tree', 'guard rail']],
    ['Things', ['Wall 2', 'wall clock', 'guard'], ['Wall 2']],
  ])('among the boxes on the layer %s, named %j', async (layer, names, expected) => {
    const { walls } = await readTiled(
      mapOf([
        objectLayer(
          layer,
          names.map((name) => box(name)),
        ),
      ]),
    );
    expect(walls.map(({ options }) => options.data.name)).toEqual(expected);
  });

  it('takes the collisions, and not the art that is named after them', async () => {
    const [art, drawn] = [tileLayer('Walls', [1, 1, 0]), objectLayer('Collisions', [box('')])];
    expect(await sourcesOf(art, drawn)).toEqual(['Collisions']);
    expect(await sourcesOf(art, tileLayer('collision', [1, 0, 0]))).toEqual(['collision']);
    expect(await sourcesOf(art, objectLayer('Collisions', []))).toEqual(['Walls']);
    expect(await sourcesOf(art, tileLayer('No collision', [1, 0, 0]), tileLayer('Wall shadows', [1, 0, 0]))).toEqual([
      'Walls',
    ]);
    expect(await sourcesOf(tileLayer('Walls', [2, 0, 0]), drawn)).toEqual(['Walls', 'Collisions']);
    expect(await sourcesOf(tileLayer('Rock', [1, 0, 0], { class: 'Wall' }), drawn)).toEqual(['Rock', 'Collisions']);
  });

  it('takes nothing from over the player, and names the layers where it cannot tell', async () => {
    const [world, people] = [tileLayer('World', [2, 0, 0]), objectLayer('Objects', [{ name: 'Player', point: true }])];
    const trees = (name, more) => tileLayer(name, [0, 2, 0], more);
    expect(await sourcesOf(world, trees('Above Player'))).toEqual(['World']);
    expect(await sourcesOf(world, trees('Trees'), people)).toEqual(['World', 'Trees']);
    expect(await sourcesOf(trees('Foreground'))).toEqual(['Foreground']);
    expect(await sourcesOf(world, trees('Above', withProperty('collides', true)))).toEqual(['World', 'Above']);
    expect(await sourcesOf(world, trees('Roof', withProperty('collides', false)))).toEqual(['World']);
    await expect(sourcesOf(world, trees('Foreground'))).rejects.toThrow('walls in "World", and those in "Foreground"');
    await expect(sourcesOf(world, people, trees('Trees'))).rejects.toThrow('walls in "World", and those in "Trees"');
  });

  it('reads a collision shape that is a template, from the folder of its tileset', async () => {
    const files = {
      'sets/a.tsx':
        '<tileset><tile id="0"><objectgroup><object template="post.tx" x="2"/></objectgroup></tile></tileset>',
      'sets/post.tx': '<template><object width="4" height="4"><ellipse/></object></template>',
    };
    const map = mapOf([tileLayer('Ground', [0, 1, 0])], { tilesets: [{ firstgid: 1, source: 'sets/a.tsx' }] });
    const { walls } = await readTiled(map, { readFile: (path) => files[path] });
    expect(walls).toMatchObject([{ shape: 'circle', options: { center: { x: 20, y: 2 }, radius: 2 } }]);
  });

  it.each([[0], [-1], [5], ['front']])('leaves a depth of %j to the drawing', async (depth) => {
    const { walls } = await readTiled(mapOf([objectLayer('Walls', [box('', withProperty('depth', depth))])]));
    expect(walls.map(({ options }) => options.depth)).toEqual([undefined]);
  });

  it('takes a depth beside `passes`', async () => {
    const smoke = box('', { properties: { depth: 5, passes: 0.5 } });
    expect((await readTiled(mapOf([objectLayer('Walls', [smoke])]))).walls[0].options.depth).toBe(5);
  });

  it('gives a list as its values, from XML and from JSON', async () => {
    const list = `<property name="loot" type="list"><item value="key"/><item type="list"><item type="int" value="3"/></item>
      <item type="class"><properties><property name="lit" type="bool" value="true"/></properties></item></property>`;
    const xml = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><properties>${list}</properties></map>`;
    const items = [
      { type: 'string', value: 'key' },
      { type: 'list', value: [{ type: 'int', value: 3 }] },
      { type: 'class', value: { lit: true } },
    ];
    for (const map of [xml, mapOf([], withProperty('loot', items))]) {
      expect((await readTiled(map, { walls: [] })).properties).toEqual({ loot: ['key', [3], { lit: true }] });
    }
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
    [mapOf([], { orientation: 'oblique' }), 'keep.tmj is oblique, and only orthogonal'],
    [mapOf([], { orientation: 'hexagonal', hexsidelength: 17 }), 'hexsidelength must be a number from 0 to 16'],
    [Buffer.from(`\uFEFF${readFile('yard.tmx')}`, 'utf16le'), 'keep.tmj is in UTF-16'],
    [Buffer.from(`\uFEFF${readFile('yard.tmj')}`, 'utf16le').toString(), 'keep.tmj is in UTF-16'],
    [{ jsonVersion: '1.5.3' }, 'read it with readLdtk'],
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

  it.each([
    [{ error: 'not found' }, 'is not a Tiled tileset: its fields are "error"'],
    ['{"name": "NotFound"}', 'is not a Tiled tileset'],
    ['<!DOCTYPE html><html></html>', 'is not a Tiled tileset'],
    [{ default: { tiles: [] } }, 'is a module'],
    [new Response(''), 'is a response'],
  ])('names a tileset for which readFile gives %j', async (given, message) => {
    const map = { ...walls(), tilesets: [{ firstgid: 1, source: 'a.tsj' }] };
    await expect(readTiled(map, { readFile: () => given })).rejects.toThrow(`a.tsj ${message}`);
    expect(solidRow(await readTiled(map, { readFile: () => ({}) }))).toEqual([1, 0, 0]);
  });

  it('says so where nothing can unpack a layer', async () => {
    vi.stubGlobal('DecompressionStream', undefined);
    onTestFinished(() => vi.unstubAllGlobals());
    await expect(yard('yard-zlib.tmx')).rejects.toThrow('there is no DecompressionStream');
  });

  it('lists the layers when one that is asked for is not there', async () => {
    await expect(yard('yard.tmx', { walls: ['Wals'] })).rejects.toThrow('walls[0] names no layer; the map has "Walls"');
  });
});
