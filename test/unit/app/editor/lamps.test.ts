import { expect, test } from 'vitest';
import { examine } from '../../../../app/editor/examine.js';
import { lampFields, withLampStroke } from '../../../../app/editor/lamps.js';
import { lightLamps } from '../../../../app/editor/light-lamps.js';
import { layoutOf } from '../../../../app/editor/plan/layout.js';
import { blankRelief } from '../../../../app/editor/relief.js';
import { sizeFields } from '../../../../app/editor/routes.js';
import { BLANK } from '../../../../app/editor/starters.js';
import { groundOf } from '../../../../src/framsbots/terrain/ground-of.js';

// Cells of 10 m, with the middle one at [2, 2].
const LEVEL = { ...BLANK, mode: 'hunt', size: 70, enemies: 1 };
const LAMP = [21, -18];

const stroke = (...path) =>
  withLampStroke(
    [LAMP],
    path.map(([column, row]) => ({ column, row })),
    layoutOf(LEVEL, blankRelief(5)),
  );

test('a lamp is set, moved and removed', () => {
  expect(stroke([0, 2])).toEqual([LAMP, [-20, 0]]);
  expect(stroke([4, 0], [4, 1])).toEqual([[20, -10]]);
  expect(stroke([4, 0])).toEqual([]);
});

test('a lamp makes it night, and keeps its place as the world shrinks', () => {
  const level = { ...LEVEL, ...lampFields(LEVEL, [LAMP]) };
  expect(examine({ ...level, ...sizeFields(level, 35) }).level.hunt.night.lamps).toEqual([[10.5, -9]]);
});

test('the preview paints lamplight, with the shadows of walls', () => {
  // Cells of 10 m, with a wall from x = 5 to 15.
  const night = { ambient: 0, lampRange: 20, lamps: [[0, 0]] };
  const landscape = { mode: 'hunt', size: 50, terrain: 'blocks', map: 'm 3 3 555 559 555', hunt: { night } };
  const ground = groundOf(landscape);
  const sheets = [];
  lightLamps(
    { ground, heightAt: ground.heightAt, decals: { scene: { add: (sheet) => sheets.push(sheet) } } },
    landscape,
  );
  const { map, mapSize } = sheets[0].material.uniforms;
  const { data, width } = map.value.image;
  const lightAt = (x) => data[Math.floor(width / 2) * width + Math.floor((x / mapSize.value + 0.5) * width)];
  expect([-16, 16].map((x) => lightAt(x) > 0)).toEqual([true, false]);
});
