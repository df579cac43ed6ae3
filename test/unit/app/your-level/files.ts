// Level files, written as other programs write them.
import { Model } from '../../../../app/your-level/import/model.js';

type Point = [x: number, y: number, z: number];

/** 24 by 16 m, with a wall across the middle that has a gap at each end, and a screen in each half. */
export function yard(): Model {
  const model = new Model();
  model.addBox([0, 0, 0], [24, 0.2, 16], 0);
  for (const [west, north, east, south] of [
    [0, 0, 24, 0.4],
    [0, 15.6, 24, 16],
    [0, 0, 0.4, 16],
    [23.6, 0, 24, 16],
    [11.8, 3, 12.2, 13],
    [3, 7.8, 9, 8.2],
    [15, 7.8, 21, 8.2],
  ]) {
    model.addBox([west, 0.2, north], [east, 3, south], 0);
  }
  return model;
}

const inThrees = (numbers: number[]): Point[] =>
  Array.from({ length: numbers.length / 3 }, (_, i) => numbers.slice(3 * i, 3 * i + 3) as Point);

export function objOf({ positions, indices }: Model, move = (point: Point): Point => point): string {
  const vertices = inThrees(positions).map((point) => `v ${move(point).join(' ')}\n`);
  const faces = inThrees(indices).map((face) => `f ${face.map((vertex) => vertex + 1).join(' ')}\n`);
  return [...vertices, ...faces].join('');
}

/** `changes` replace parts of its JSON. */
export function glbOf({ positions, indices }: Model, changes: object = {}): Buffer<ArrayBuffer> {
  const data = Buffer.concat(
    [new Float32Array(positions), new Uint32Array(indices)].map(({ buffer }) => Buffer.from(buffer)),
  );
  const [min, max] = [Math.min, Math.max].map((pick) =>
    [0, 1, 2].map((axis) => pick(...inThrees(positions).map((point) => point[axis]))),
  );
  const text = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: 'bricks.png' }],
    accessors: [
      { bufferView: 0, componentType: 5126, type: 'VEC3', count: positions.length / 3, min, max },
      { bufferView: 1, componentType: 5125, type: 'SCALAR', count: indices.length },
    ],
    bufferViews: [
      { buffer: 0, byteLength: 4 * positions.length },
      { buffer: 0, byteOffset: 4 * positions.length, byteLength: 4 * indices.length },
    ],
    buffers: [{ byteLength: data.length }],
    ...changes,
  });
  const json = Buffer.from(text.padEnd(4 * Math.ceil(text.length / 4)));
  const words = (...numbers: number[]): Buffer => Buffer.from(new Uint32Array(numbers).buffer);
  return Buffer.concat([
    ...[Buffer.from('glTF'), words(2, 28 + json.length + data.length)],
    ...[words(json.length), Buffer.from('JSON'), json],
    ...[words(data.length), Buffer.from('BIN\0'), data],
  ]);
}

/** A Tiled map with a layer of ground, and one with a tile for each `#`. Its tileset is `TILESET`, or a file of it. */
export function tmxOf(rows: string[], { layer = 'Walls', tilesetFile = '', objects = '' } = {}): string {
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  const layerOf = (name: string, tileAt: (mark: string) => number): string =>
    `<layer name="${name}" ${size}><data encoding="csv">${[...rows.join('')].map(tileAt)}</data></layer>`;
  return `<map orientation="orthogonal" ${size} tilewidth="16" tileheight="16">
    ${tilesetFile ? `<tileset firstgid="1" source="${tilesetFile}"/>` : TILESET.replace('name', 'firstgid="1" name')}
    ${layerOf('Ground', () => 1)}
    ${layerOf(layer, (mark) => (mark === '#' ? 2 : 0))}
    <objectgroup name="Obstacles">${objects}</objectgroup>
  </map>`;
}

export const TILESET = '<tileset name="stone" tilewidth="16" tileheight="16" tilecount="2" columns="2"/>';

/** Passages one tile wide, round a block that is larger than they are. */
export const CLOISTER = ['##########', '#........#', ...Array(6).fill('#.######.#'), '#........#', '##########'];

/** An LDtk project. In each level's rows a `#` is a wall, and an entity is `[identifier, column, row, fields]`. */
export function ldtkOf(
  levels: Record<string, { rows: string[]; entities?: [string, number, number, object?][] }>,
): string {
  const fieldOf = ([name, value]) => ({
    __identifier: name,
    __type: Array.isArray(value) ? 'Array<Point>' : 'String',
    __value: Array.isArray(value) ? value.map(([cx, cy]) => ({ cx, cy })) : value,
  });
  const levelOf = ([identifier, { rows, entities = [] }]) => {
    const grid = { __cWid: rows[0].length, __cHei: rows.length, __gridSize: 16 };
    const entityInstances = entities.map(([name, column, row, fields = {}]) => ({
      ...{ __identifier: name, px: [16 * column, 16 * row], __pivot: [0, 0], width: 16, height: 16 },
      fieldInstances: Object.entries(fields).map(fieldOf),
    }));
    const intGridCsv = [...rows.join('')].map((mark) => Number(mark === '#'));
    const layerInstances = [
      { ...grid, __identifier: 'Entities', __type: 'Entities', entityInstances },
      { ...grid, __identifier: 'Walls', __type: 'IntGrid', layerDefUid: 1, intGridCsv },
    ];
    return { identifier, worldX: 0, worldY: 0, pxWid: 16 * grid.__cWid, pxHei: 16 * grid.__cHei, layerInstances };
  };
  return JSON.stringify({
    jsonVersion: '1.5.3',
    defs: { layers: [{ uid: 1 }] },
    levels: Object.entries(levels).map(levelOf),
  });
}
