import { Floor } from 'packhunt/tactics';
import { expect, it } from 'vitest';
import { buildLevel } from '../../../../app/your-level/import/build-level.js';
import { isCompanion } from '../../../../app/your-level/import/formats.js';
import { MAP_SETTINGS } from '../../../../app/your-level/import/protocol.js';
import { InputError } from '../../../../src/input/input-error.js';
import { CLOISTER, TILESET, tmxOf } from './files.js';

const build = (text, settings = {}, companions = []) =>
  buildLevel({ file: new File([text], 'map.tmx'), companions, settings: { ...MAP_SETTINGS, ...settings } }, () => {});
const tile = (column, row) => ({ x: 1.5 * (column + 0.5), y: 1, z: 1.5 * (row + 0.5) });

function canStand({ floor, start }, point) {
  const { x, z } = Floor.load(floor).nearestReachable(start, { ...point, y: start.y });
  return Math.hypot(x - point.x, z - point.z) < 0.01;
}

it('walks passages of one tile, and neither in a wall nor on it', async () => {
  const level = await build(tmxOf(CLOISTER));
  const metres = Floor.load(level.floor).distance(tile(1, 1), tile(8, 8));
  expect(level.islands).toHaveLength(1);
  expect(metres).toBeGreaterThan(19);
  expect(metres).toBeLessThan(21.5);
});

it('stands up lines, polygons and circles', async () => {
  const objects = `
    <object id="1" x="32" y="0"><polyline points="0,0 0,128"/></object>
    <object id="2" x="64" y="16"><polygon points="0,0 0,64 64,64 64,0"/></object>
    <object id="3" x="80" y="96" width="48" height="48"><ellipse/></object>`;
  const level = await build(tmxOf(Array(10).fill('..........'), { objects }));
  const floor = Floor.load(level.floor);
  expect(level.islands).toHaveLength(1);
  expect(floor.distance(tile(1, 0), tile(2, 0))).toBeGreaterThan(22);
  expect([tile(6, 3), tile(6, 7), tile(9, 9)].map((point) => canStand(level, point))).toEqual([false, false, true]);
});

it('offers the layers of a map that marks no walls', async () => {
  const map = tmxOf(CLOISTER, { layer: 'Tile Layer 2' });
  const [bare, walled] = await Promise.all([build(map), build(map, { wallLayers: ['Tile Layer 2'] })]);
  expect(bare.layers.map(({ name }) => name)).toEqual(['Ground', 'Tile Layer 2', 'Obstacles']);
  expect([bare, walled].map((level) => canStand(level, tile(4, 4)))).toEqual([true, false]);
});

it('finds a tileset by its name alone', async () => {
  const map = tmxOf(CLOISTER, { tilesetFile: '../sets/Stone.tsx' });
  await expect(build(map)).rejects.toThrow('it needs "Stone.tsx". Drop that here too');
  expect((await build(map, {}, [new File([TILESET], 'stone.tsx')])).islands).toHaveLength(1);
});

it('tells a tileset from a map when both are .json', async () => {
  const files = ['{"type":"tileset"}', '{"type":"map"}', '{'].map((text) => new File([text], 'a.json'));
  expect(await Promise.all(files.map(isCompanion))).toEqual([true, false, false]);
});

it.each([
  [tmxOf(CLOISTER).replace('orthogonal', 'oblique'), {}, /oblique/],
  [tmxOf(CLOISTER), { scale: 31 }, /310 × 310 m, past the limit of 300 m/],
  [tmxOf(CLOISTER), { wallLayers: ['Ground'] }, /no walkable floor.*which layers are walls/],
])('refuses map %#, and says why', async (map, settings, message) => {
  const error = await build(map, settings).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});
