import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canWalk } from '../../../../src/framsbots/hunt/avoidance.js';
import { HUNT_FIELDS, huntSettingsOf, NIGHT_FIELDS, PACK_FIELDS } from '../../../../src/framsbots/hunt/settings.js';
import { BUILT_IN_LEVELS, readLevel, writeLevel } from '../../../../src/framsbots/index.js';
import { groundOf } from '../../../../src/framsbots/terrain/ground-of.js';
import { begunGame, FIELD, run } from '../games.js';

const huntWith = (hunt, level = {}) => readLevel({ version: 1, ...FIELD, mode: 'Hunt', hunt, ...level });
const numbersOf = (fields) =>
  Object.entries(fields.out.shape).filter(([name]) => !['routes', 'pack', 'night', 'lamps'].includes(name));

function atLimits(fields) {
  const limits = numbersOf(fields).map(([name, field]) => [
    name,
    fc.constantFrom(field.unwrap().minValue, field.unwrap().maxValue),
  ]);
  return fc.record(Object.fromEntries(limits));
}

describe('the hunt field', () => {
  it('is filled in and written out whole', () => {
    expect(huntWith(undefined).hunt).toEqual(huntSettingsOf({}));
    const level = huntWith({ FOV: 45, routes: [[[10, 10]]] });
    expect(level.hunt).toEqual({ ...huntSettingsOf({}), fov: 45, routes: [[[10, 10]]] });
    expect(readLevel(writeLevel(level))).toEqual(level);
    expect(JSON.parse(writeLevel({ ...FIELD, mode: 'hunt' })).hunt).toEqual(huntSettingsOf({}));
  });

  it('is not added to a classic level', () => expect(readLevel({ version: 1, ...FIELD })).not.toHaveProperty('hunt'));

  it.each([
    [{ fov: 400 }, /^hunt\.fov: .*from 10 to 360/],
    [{ sightrnge: 5 }, /^hunt: .*"sightRange"/],
    [{ alarmHops: 1.5 }, /^hunt\.alarmHops: .*whole number/],
    [{ routes: [[]] }, /^hunt\.routes\[0\]: .*at least 1/],
    [{ routes: [[10, 10]] }, /^hunt\.routes\[0\]\[0\]: .*\[x, z\]/],
    [{ routes: [[[9, 41]]] }, /^hunt\.routes\[0\]\[0\]: .*outside the world, which ends 40 m/],
    [{ routes: [[[1, 0]]] }, /^hunt\.routes\[0\]\[0\]: .*where the player starts/],
    [{ routes: [[[9, 9]], [[9, 10]]] }, /^hunt\.routes\[1\]\[0\]: .*where hunt\.routes\[0\] starts/],
    [{ pack: { cutOffShare: 2 } }, /^hunt\.pack\.cutOffShare: .*from 0 to 1/],
    [{ pack: true }, /^hunt\.pack: /],
    [{ night: { lamp: [] } }, /^hunt\.night: .*"lamps"/],
    [{ night: { lamps: [[0, 41]] } }, /^hunt\.night\.lamps\[0\]: .*outside the world/],
  ])('refuses %j', (hunt, message) => expect(() => huntWith(hunt)).toThrow(message));

  it('plays with any figure at either of its limits', () => {
    const plays = (hunt, pack, night) => {
      const game = begunGame(huntWith({ ...hunt, pack, night: night && { ...night, lamps: [[5, 5]] } }, { size: 20 }));
      game.order({ x: 5, z: 5 }, 'throw');
      game.order({ x: 5, z: -5 });
      run(game, 1.5);
      for (const { look, awareness } of game.hunt.watchers) expect(look.x + look.z + awareness).not.toBeNaN();
    };
    const [pack, night] = [PACK_FIELDS, NIGHT_FIELDS].map((fields) =>
      fc.option(atLimits(fields), { nil: undefined, freq: 2 }),
    );
    fc.assert(fc.property(atLimits(HUNT_FIELDS), pack, night, plays), { numRuns: 10 });
  });

  it('is documented with its defaults and limits', () => {
    const page = readFileSync(new URL('../../../../docs/hunt.md', import.meta.url), 'utf8');
    for (const [name, field] of [HUNT_FIELDS, PACK_FIELDS, NIGHT_FIELDS].flatMap(numbersOf)) {
      const { minValue, maxValue } = field.unwrap();
      expect(page).toMatch(
        new RegExp(`\\| \`${name}\` \\| ${field.parse(undefined)}\\D*\\| ${minValue} to ${maxValue} \\|`),
      );
    }
  });
});

const HUNTS = BUILT_IN_LEVELS.filter(({ mode }) => mode === 'hunt');

it.each(HUNTS)('$id has a hint, and routes clear of walls', (level) => {
  expect(readLevel(writeLevel(level)).hint).toBeTruthy();
  const area = { ground: groundOf(level), size: level.size };
  for (const stops of level.hunt.routes ?? []) {
    stops.forEach(([x, z], index) => {
      const [nextX, nextZ] = stops[(index + 1) % stops.length];
      // A pack finds its own way between stops.
      const isClear = level.hunt.pack
        ? level.terrain !== 'blocks' || area.ground.heightAt(x, z) === 0
        : canWalk(area, { x, z, radius: 1 }, { x: nextX, z: nextZ });
      expect(isClear, `from ${x}, ${z}`).toBe(true);
    });
  }
});
