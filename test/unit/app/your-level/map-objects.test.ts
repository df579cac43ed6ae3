import { distance } from '@packhunt/core/math';
import { describe, expect, it } from 'vitest';
import { buildLevel } from '../../../../app/your-level/import/build-level.js';
import { ldtkLevelsOf } from '../../../../app/your-level/import/ldtk-levels.js';
import { MAP_SETTINGS } from '../../../../app/your-level/import/protocol.js';
import { Heist } from '../../../../app/your-level/sim/heist.js';
import { DEFAULT_RULES } from '../../../../app/your-level/sim/setup.js';
import { CLOISTER, ldtkOf, tmxOf } from './files.js';

/** Two rooms with no way between them. The one in the east is the larger. */
const ROOMS = ['################', ...Array(8).fill('#.....#........#'), '################'];

const build = (name, text, settings = {}, companions = []) =>
  buildLevel({ file: new File([text], name), companions, settings: { ...MAP_SETTINGS, ...settings } }, () => {});
const withObjects = (objects, layer = 'Things') =>
  build('map.tmx', tmxOf(ROOMS, { objects: objects.join('') }).replace('Obstacles', layer));
const at = (column, row) => `x="${16 * column + 8}" y="${16 * row + 8}"`;
const point = (words, column, row, more = '') => `<object ${words} ${at(column, row)}>${more}<point/></object>`;
const tile = (column, row) => ({
  x: expect.closeTo(1.5 * column + 0.75),
  y: expect.closeTo(0.2),
  z: expect.closeTo(1.5 * row + 0.75),
});

describe("a Tiled map's own", () => {
  it('start, guards, lamps and gems are played, in the room that holds the start', async () => {
    const level = await withObjects([
      point('id="1" name="PlayerStart"', 1, 1),
      point('id="2" type="Guard" name="Ada" rotation="90"', 4, 6),
      point('id="3" name="enemy spawn"', 2, 7),
      point('id="4" type="torch"', 3, 3),
      point('id="5" name="Coin_2"', 5, 8),
      point('id="6" name="light switch"', 2, 2),
      point('id="7" name="guard rail"', 2, 3),
    ]);
    expect(level).toMatchObject({ start: tile(1, 1), lamps: [tile(3, 3)], gems: [tile(5, 8)] });
    const heist = new Heist(level, DEFAULT_RULES);
    for (let step = 0; step < 60; step++) heist.step();
    expect(heist.guards.map(({ feet }) => feet)).toEqual([tile(4, 6), tile(2, 7)]);
    expect(heist.guards[0]).toMatchObject({ name: 'Ada', agent: { forward: { z: expect.closeTo(1) } } });
    expect(new Heist(level, { ...DEFAULT_RULES, guards: 6 }).guards).toHaveLength(6);
  });

  it('rounds go to the guard who names one, else to one beside it, else to a new guard', async () => {
    const line = (id, column, shape) =>
      `<object id="${id}" ${at(column, 2)}><${shape} points="0,0 0,48 16,48"/></object>`;
    const properties = `<properties><property name="patrol_speed" type="int" value="4"/>
      <property name="Patrol" type="object" value="5"/></properties>`;
    const { guards, fromMap } = await withObjects(
      [
        point('id="1"', 7, 1, properties),
        point('id="2"', 8, 2),
        line(3, 7, 'polyline'),
        line(4, 10, 'polygon'),
        line(5, 13, 'polygon'),
      ],
      'Guards',
    );
    expect(fromMap.guard.used).toBe(3);
    expect(guards.slice(0, 3).map(({ patrol }) => patrol)).toEqual([
      [tile(13, 2), tile(13, 5), tile(14, 5)],
      [tile(7, 2), tile(7, 5), tile(8, 5), tile(7, 5)],
      [tile(10, 2), tile(10, 5), tile(11, 5)],
    ]);
  });

  it('things come out of a wall, and are counted as left out if they are out of reach or too many', async () => {
    const crowd = Array.from({ length: 30 }, (_, i) => point(`id="${10 + i}" type="guard"`, 1 + (i % 5), 2 + (i % 6)));
    const level = await withObjects([
      ...[point('id="1" type="player"', 1, 1), point('id="2" type="lamp"', 0, 4), point('id="3" type="gem"', 12, 4)],
      ...crowd,
    ]);
    expect(level.lamps).toEqual([{ ...tile(0, 4), x: expect.closeTo(1.8) }]);
    expect(level.fromMap).toMatchObject({ gem: { used: 0, leftOut: 1 }, guard: { used: 24, leftOut: 6 } });
    expect(level.gems.filter(({ x }) => x < 9)).toHaveLength(3);
  });

  it('things stay in place when a wall juts out past the map, and names lose their control codes', async () => {
    const level = await withObjects([
      '<object id="1" name="wall" x="-32" y="0" width="16" height="16"/>',
      point('id="2" type="guard" name="A\u009b2J"', 10, 4),
    ]);
    expect(level.guards[0].position).toEqual(tile(12, 4));
    expect(level.guards[0].name).toMatch(/^A[ -~]+2J$/);
    expect(distance(level.start, level.guards[0].position)).toBeGreaterThan(5);
  });
});

describe('an LDtk project', () => {
  const guard = [
    'Guard',
    10,
    2,
    {
      name: 'Bo',
      patrol: [
        [13, 2],
        [13, 7],
      ],
    },
  ];
  const project = ldtkOf({ Rooms: { rows: ROOMS, entities: [['Player', 8, 8], guard] }, Cloister: { rows: CLOISTER } });

  it.each(['keep.ldtk', 'KEEP.json'])('opens at its first level, with its entities, as %s', async (name) => {
    const level = await build(name, `\ufeff${project}`);
    expect(level).toMatchObject({ size: { x: 24, z: 15 }, start: tile(8, 8) });
    expect(level.guards[0]).toMatchObject({ name: 'Bo', patrol: [tile(10, 2), tile(13, 2), tile(13, 7)] });
  });

  it('offers its other levels, also those of several worlds', async () => {
    const { levels, ...rest } = JSON.parse(project);
    const worlds = levels.map((level, i) => ({ identifier: `W${i}`, levels: [{ ...level, identifier: 'Hall' }] }));
    const text = JSON.stringify({ ...rest, levels: [], worlds });
    expect((await ldtkLevelsOf(new File([text], 'a.ldtk'))).map(({ name }) => name)).toEqual(['W0: Hall', 'W1: Hall']);
    expect((await build('a.ldtk', text, { level: 'W1: Hall' })).size.x).toBe(15);
  });

  it('asks for a level that is saved apart, and says what is wrong with a damaged file', async () => {
    const { levels, ...rest } = JSON.parse(project);
    const stub = { ...levels[1], layerInstances: null, externalRelPath: 'keep/Cloister.ldtkl' };
    const text = JSON.stringify({ ...rest, levels: [stub] });
    await expect(build('keep.ldtk', text)).rejects.toThrow('it needs "Cloister.ldtkl". Drop that here too');
    expect((await build('keep.ldtk', text, {}, [new File([JSON.stringify(levels[1])], 'Cloister.ldtkl')])).size.x).toBe(
      15,
    );
    await expect(build('keep.ldtk', project.slice(0, 99))).rejects.toThrow(/not sound JSON/);
  });
});
