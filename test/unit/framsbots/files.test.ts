import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { jsonSchemas } from '../../../scripts/schemas.js';
import { BUILT_IN_CREATURES } from '../../../src/creatures/built-in.js';
import { readCreature, writeCreature } from '../../../src/creatures/creature-file.js';
import { readCreatures } from '../../../src/creatures/creature-list.js';
import { BUILT_IN_LEVELS, readLevel, writeLevel } from '../../../src/framsbots/index.js';

const SMALLEST = {
  version: 1,
  name: 'Open field',
  size: 60,
  edge: 'fence',
  terrain: 'flat',
  enemies: 6,
  dead: 'freeze',
};
const STICKS = { name: 'Sticks', genotype: 'X[Sin]X[|,-1:1]', bend: 1, distanceWeight: 0.02, smoothing: 0 };
const levelWith = (changes) => readLevel(JSON.stringify({ ...SMALLEST, ...changes }));
const creatureWith = (changes) => readCreature(JSON.stringify({ version: 1, ...STICKS, ...changes }));
const fileAt = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

describe('a level file', () => {
  it('needs just seven fields', () => {
    const { version: _, ...fields } = SMALLEST;
    expect(levelWith({})).toEqual({ ...fields, mode: 'classic' });
  });

  it('may be an array, with numbers for words and creatures', () => {
    expect(readLevel('["Old", 60, 2, 3, "r 4 4", 6, 0, -1, 1]')).toEqual(
      levelWith({
        name: 'Old',
        edge: 'teleport',
        terrain: 'heights',
        map: 'r 4 4',
        dead: 'kill',
        enemyCreature: 'random',
        playerCreature: BUILT_IN_CREATURES[1].name,
      }),
    );
    expect(readLevel('["Open field", 60, 1, 0, null, 6, 1]')).toEqual(levelWith({}));
  });

  it('reads the same as people type it', () => {
    const typed = `\ufeff{ // mine\r\n "Version": 1, "NAME": "Łąka 草原", "size": 60, "edge": " Fence",\r\n "terrain": "BLOCKS",
      "map": "m 2 2\r\n56\r\n55", "enemies": 6, "dead": "Freeze", "hint": null, }`;
    const clean = levelWith({ name: 'Łąka 草原', terrain: 'blocks', map: ['m 2 2', '56', '55'] });
    expect(readLevel(typed)).toEqual(clean);
  });

  it('may be handed over parsed, but not as bytes', () => {
    expect(readLevel(SMALLEST)).toEqual(levelWith({}));
    expect(() => readLevel(Buffer.from(JSON.stringify(SMALLEST)))).toThrow('read the file as UTF-8 text');
  });

  it('may wrap its map anywhere, as long as the lines do not pass for rows', () => {
    expect(levelWith({ terrain: 'blocks', map: ['m 2 3', '5555', '56'] }).map).toBe('m 2 3\n5555\n56');
  });

  it('carries creatures, also as whole creature files', () => {
    const level = levelWith({ playerCreature: { version: 1, ...STICKS }, enemyCreature: [STICKS, 'random'] });
    expect([level.playerCreature, level.enemyCreature]).toEqual([STICKS, [STICKS, 'random']]);
    expect(readLevel(writeLevel(level))).toEqual(level);
  });

  it.each(BUILT_IN_CREATURES.map(({ name }) => name))('may have 500 enemies: %s', (enemyCreature) => {
    expect(levelWith({ enemies: 500, size: 300, enemyCreature }).enemies).toBe(500);
  });

  it.each([
    [{ enemies: 1e6 }, 'enemies: it must be a whole number from 1 to 500, not 1000000'],
    [{ enemies: 2.5 }, 'enemies: it must be a whole number'],
    [{ enemies: 400, size: 30 }, 'enemies: 400 do not fit in a world of size 30'],
    [{ size: '60' }, 'size: it must be a number from 10 to 2000, not "60"'],
    [{ size: undefined }, 'size: it is missing'],
    [{ enemies: undefined, enemys: 6 }, '"enemys" is not a known field; did you mean "enemies"?'],
    [{ Size: 50 }, '"size" is given twice'],
    [{ edge: 'fense' }, 'edge: "fense" is not known; did you mean "fence"?'],
    [{ edge: 7 }, 'edge: it must be one of "open", "fence", "teleport", not 7'],
    [{ version: 2, weather: 'rain' }, 'version: it is 2, but this release of Packhunt reads up to 1'],
    [{ version: undefined }, 'version: it is missing'],
    [{ terrain: 'blocks' }, 'map: it is missing'],
    [
      { terrain: 'heights', map: 'r 90000 90000' },
      'map: it is 90000 by 90000 cells, but each side must be from 1 to 200',
    ],
    [{ terrain: 'blocks', map: 'm 3 3 555' }, 'map: too few cells'],
    [{ terrain: 'blocks', map: ['m 3 2', '5558', '55'] }, 'map: row 1 has 4 cells, not 3'],
    [{ terrain: 'blocks', map: ['m 2 3', '888', '555'] }, 'written as 3 columns by 2 rows, but its head says 2 by 3'],
    [{ playerCreature: 'newt.json' }, 'paste in what "newt.json" holds'],
    [{ enemyCreature: ['random', { ...STICKS, bend: 0 }] }, 'enemyCreature[1]: bend: neuron 0'],
    [{ map: [1] }, 'map: it must be text, or a list of its lines'],
    [{ enemyCreature: 'dragon' }, 'enemyCreature: no built-in creature is called "dragon"'],
    [{ enemyCreature: 99 }, 'enemyCreature: it must be a whole number from -1'],
    [{ enemyCreature: true }, "enemyCreature: it must be a built-in creature's name"],
    [{ enemyCreature: [] }, 'enemyCreature: it needs at least 1'],
    [{ enemyCreature: Array(51).fill('random') }, 'enemyCreature: it has 51 entries, but the limit is 50'],
    [{ enemyCreature: ['random', { ...STICKS, bnd: 1 }] }, 'enemyCreature[1]: "bnd" is not a known field'],
    [{ playerCreature: { ...STICKS, smoothing: -1 } }, 'playerCreature.smoothing: it must be a number from 0'],
    [{ playerCreature: { ...STICKS, genotype: 'X?' } }, /playerCreature: genotype: .*column 2/],
    [{ playerCreature: { ...STICKS, bend: undefined } }, 'playerCreature: "Sticks" has no "bend"'],
    [
      { enemies: 500, size: 2000, enemyCreature: { ...STICKS, genotype: STICKS.genotype + 'X'.repeat(99) } },
      'parts in all',
    ],
    [
      { enemies: 500, size: 2000, enemyCreature: { ...STICKS, genotype: STICKS.genotype + '[N]'.repeat(200) } },
      'neurons in all',
    ],
  ])('is refused, case %#', (changes, message) => expect(() => levelWith(changes)).toThrow(message));

  it.each(['null', '7', '"level"', '[]', '[1,2,3,4,5,6,7,8,9,10]'])('that is %s is refused', (text) => {
    expect(() => readLevel(text)).toThrow(expect.objectContaining({ name: 'InputError' }));
  });
});

describe('a creature file', () => {
  it('has named fields or is an array, and reads back as written', () => {
    expect(readCreature('{ "version": 1, "name": "Sticks", "genotype": "X[Sin]X[|,-1:1]", "bend": 1 }')).toEqual(
      STICKS,
    );
    expect(readCreature('["Sticks", "X[Sin]X[|,-1:1]", 1, 0, 9]')).toEqual({
      ...STICKS,
      distanceWeight: 0,
      smoothing: 9,
    });
    for (const creature of BUILT_IN_CREATURES) expect(creature).toMatchObject(readCreature(writeCreature(creature)));
  });

  it.each([
    [{ version: 3 }, 'version: it is 3'],
    [{ genotype: 'XX?' }, /genotype: .*line 1, column/],
    [{ bend: 0 }, 'bend: neuron 0 is a "Sin", not a bend muscle'],
    [{ genotype: '//0\np:sh=2,sx=0', bend: null }, 'part 0 is a solid, so its sx, sy and sz must be above 0'],
    [{ smothing: 1 }, 'did you mean "smoothing"?'],
    [{ name: 'x'.repeat(501) }, 'name: it has more than 500 characters'],
  ])('is refused, case %#', (changes, message) => expect(() => creatureWith(changes)).toThrow(message));

  it('is told from a .gen file and a bare genotype by its content', () => {
    const genotypes = (text) => readCreatures(text).entries.map(({ creature }) => creature?.genotype);
    expect(genotypes(`\ufeff// mine\n${writeCreature(STICKS)}`)).toEqual([STICKS.genotype]);
    expect(genotypes('\ufefforg:\r\ngenotype:XX\r\n\r\norg:\r\nname:none\r\n')).toEqual(['XX', undefined]);
    expect(genotypes('X(X,X)\n')).toEqual(['X(X,X)']);
    expect(genotypes('\ufeff# my newt\r\nX(X,X)\r\n')).toEqual(['X(X,X)']);
    expect(genotypes('//0\np:\n')).toEqual(['//0\np:']);
    expect(() => genotypes('#include "more.gen"')).toThrow(/holds no creature.*#include "more.gen" is not followed/);
  });
});

describe('the built-in levels', () => {
  it.each(BUILT_IN_LEVELS)('$id can be played, and reads back as written', ({ id: _, ...level }) => {
    expect(readLevel(writeLevel(level))).toEqual(level);
  });
});

it.each(Object.entries(jsonSchemas()))('schemas/%s is up to date (npm run schemas)', (name, schema) => {
  expect(JSON.parse(fileAt(`../../../schemas/${name}`))).toEqual(schema);
});
