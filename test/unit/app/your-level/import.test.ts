import { distance } from '@packhunt/core/math';
import { Floor } from 'packhunt/tactics';
import { describe, expect, it } from 'vitest';
import { buildLevel } from '../../../../app/your-level/import/build-level.js';
import { Model } from '../../../../app/your-level/import/model.js';
import { DEFAULT_SETTINGS } from '../../../../app/your-level/import/protocol.js';
import { readObj } from '../../../../app/your-level/import/read-obj.js';
import { InputError } from '../../../../src/input/input-error.js';
import { glbOf, objOf, yard } from './files.js';

const build = (name, content, settings = {}, report = (_) => {}) =>
  buildLevel({ file: new File([content], name), settings: { ...DEFAULT_SETTINGS, ...settings } }, report);

function slab(width, depth) {
  const model = new Model();
  model.addBox([0, 0, 0], [width, 0.2, depth], 0);
  return model;
}

describe('a level file', () => {
  it.each([
    ['an .obj', 'yard.obj', objOf(yard()), {}],
    ['a .glb that names a picture', 'YARD.GLB', glbOf(yard()), {}],
    ['a mirrored .glb', 'yard.glb', glbOf(yard(), { nodes: [{ mesh: 0, scale: [-1, 1, 1] }] }), {}],
    [
      'centimetres with z up, far from the origin',
      'yard.obj',
      objOf(yard(), ([x, y, z]) => [100 * x + 1e9, -100 * z, 100 * y]),
      { scale: 0.01, up: 'z' },
    ],
  ])('gives the same floor from %s', async (_, name, content, settings) => {
    const level = await build(name, content, settings);
    expect(level.size).toEqual({ x: expect.closeTo(24), y: expect.closeTo(3), z: expect.closeTo(16) });
    // Round the end of the middle wall, which is 5 m from the straight line.
    const metres = Floor.load(level.floor).distance({ x: 10.5, y: 1, z: 8 }, { x: 13.5, y: 1, z: 8 });
    expect(metres).toBeGreaterThan(10.5);
    expect(metres).toBeLessThan(13);
  });

  it('reports progress that only rises', async () => {
    const reports = [];
    await build('yard.obj', objOf(yard()), {}, (progress) => reports.push(progress));
    expect(new Set(reports).size).toBeGreaterThan(3);
    expect(reports).toEqual(reports.toSorted());
  });

  it.each([
    ['yard', yard()],
    ['small room', slab(6.2, 6.2)],
    ['corridor', slab(60, 1.8)],
  ])('furnishes a %s so that everything can be reached', async (_, model) => {
    const { floor, start, gems, lamps, guards } = await build('level.obj', objOf(model));
    const rounds = guards.map(({ patrol }) => patrol);
    const loaded = Floor.load(floor);
    expect([new Set(gems).size, rounds.length]).toEqual([3, 6]);
    for (const point of [...gems, ...lamps, ...rounds.flat()]) expect(loaded.distance(start, point)).toBeLessThan(70);
    for (const point of [...gems, ...rounds.flat()]) expect(distance(start, point)).toBeGreaterThan(1);
  });

  it('joins two storeys by a narrow spiral stair', async () => {
    const tower = slab(9, 9);
    const TREADS = 18;
    for (let tread = 1; tread <= TREADS; tread++) {
      const first = tower.vertexCount;
      const corners = [
        [0.2, 0],
        [1.2, 0],
        [1.2, 1],
        [0.2, 1],
      ];
      for (const [radius, side] of corners) {
        const angle = (2 * Math.PI * (tread - 1 + side)) / TREADS;
        tower.addVertex(4 + radius * Math.cos(angle), 0.2 + tread / 6, 4 + radius * Math.sin(angle));
      }
      tower.addTriangle(first, first + 2, first + 1);
      tower.addTriangle(first, first + 3, first + 2);
    }
    tower.addBox([4.2, 3.1, 4], [9, 3.2, 9], 0);
    const { islands } = await build('tower.obj', objOf(tower));
    expect(islands).toMatchObject([{ lowest: expect.closeTo(0.2), highest: expect.closeTo(3.2) }]);
  });

  it('plays the rooms and not the larger roof, unless asked to', async () => {
    const house = yard();
    house.addBox([-1, 3, -1], [25, 3.2, 17], 0);
    const [rooms, roof] = await Promise.all([0, 1].map((island) => build('house.obj', objOf(house), { island })));
    expect(rooms.islands[1].area).toBeGreaterThan(rooms.islands[0].area);
    expect(rooms.start.y).toBeLessThan(1);
    expect(roof.start.y).toBeGreaterThan(3);
  });

  const huge = { accessors: [{ count: 3 }, { count: 3e9 }] };
  it.each([
    ['yard.fbx', 'Kaydara', /a level is a \.glb/],
    ['empty.obj', '', /no triangles/],
    ['wall.obj', 'v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3', /no walkable floor.*9 × 0 m, 9 m high.*up axis/],
    ['tiny.obj', objOf(slab(2, 2)), /no walkable floor of 20 m²/],
    ['vast.obj', objOf(slab(2400, 1600)), /2400 × 1600 m.*limit of 300 m/],
    ['heavy.obj', new Uint8Array(64e6 + 1), /limit of 64 MB/],
    ['comma.obj', 'v 0 0 0\nv 1,5 0 0', /line 2: "1,5" is not a number/],
    ['gap.obj', 'v 0 0 0\n\nf 1 2 3', /line 3: "2" is none of the 1 vertices/],
    ['short.glb', glbOf(yard()).subarray(0, 900), /damaged, cut short/],
    ['loop.glb', glbOf(yard(), { nodes: [{ children: [0] }] }), /node 0 .* twice/],
    ['huge.glb', glbOf(yard(), huge), /limit of 500,000 triangles/],
    ['split.glb', glbOf(yard(), { buffers: [{ uri: 'yard.bin', byteLength: 9 }] }), /another file, "yard.bin"/],
    ['draco.glb', glbOf(yard(), { extensionsUsed: ['KHR_draco_mesh_compression'] }), /Draco/],
  ])('refuses %s, and says why', async (name, content, message) => {
    const error = await build(name, content).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });
});

describe('an .obj', () => {
  it('reads the same however it was typed', () => {
    const typed =
      '# a floor\r\nmtllib a.mtl\r\n\r\n V\t0 0 0 # here\r\nv 0 0 \\\r\n1\rv 1e0 0 0\nl 1 2\nf -3/1/1 2//1 3/2';
    expect(readObj(typed)).toEqual(readObj('v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n'));
  });

  it('leaves the missing corner of an L-shaped face open', async () => {
    const corners = ['12 0 4', '12 0 0', '0 0 0', '0 0 12', '4 0 12', '4 0 4'];
    const level = await build('l.obj', `${corners.map((corner) => `v ${corner}\n`).join('')}f 1 2 3 4 5 6`);
    const floor = Floor.load(level.floor);
    expect(floor.nearest({ x: 2, y: 1, z: 10 }, 0)).toBeDefined();
    expect(floor.nearest({ x: 6, y: 1, z: 6 }, 0)).toBeUndefined();
  });
});
