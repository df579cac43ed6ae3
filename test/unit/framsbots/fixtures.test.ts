import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readCreature } from '../../../src/creatures/creature-file.js';
import { readLevel, unpackLink } from '../../../src/framsbots/index.js';

// People have files like these. They must open, and mean the same, in every later release.

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');

describe('version 1', () => {
  const sticks = { name: 'Sticks', genotype: 'X[Sin]X[|,-1:1]', bend: 1, distanceWeight: 0.01, smoothing: 2 };
  const { version: _, ...written } = JSON.parse(fixture('level-v1.json'));
  const level = { ...written, map: 'm*0.5+0 3 2\n5-7\n|45' };

  it.each(['creature-v1.json', 'creature-v1-array.json'])('of %s', (name) =>
    expect(readCreature(fixture(name))).toEqual(sticks),
  );

  it('of a level', () => expect(readLevel(fixture('level-v1.json'))).toMatchObject(level));

  it('of a level with a pack at night', () => {
    const text = fixture('releases/e86a7b5/night.level.json');
    const { version: _, map, ...fields } = JSON.parse(text);
    expect(readLevel(text)).toMatchObject({ ...fields, map: map.join('\n') });
  });

  it('of a level in array form', () => {
    expect(readLevel(fixture('level-v1-array.json'))).toMatchObject({
      name: 'Array form',
      size: 60,
      edge: 'fence',
      terrain: 'heights',
      map: 'r*2+0 4 4 7',
      enemies: 6,
      dead: 'freeze',
      enemyCreature: 'random',
      playerCreature: 'Scuttler',
    });
  });

  it('of a link', async () => expect(await unpackLink(fixture('link-v1.txt'))).toMatchObject({ level }));
});
