import { Color } from 'three';
import { expect, test } from 'vitest';
import { GroundRings } from '../../../app/game/scene/ground-rings.js';
import { wallTopsOf } from '../../../app/scenery/solid-tiles.js';
import { BUILT_IN_LEVELS } from '../../../src/framsbots/levels/built-in.js';
import { groundOf } from '../../../src/framsbots/terrain/ground-of.js';

const HILL = BUILT_IN_LEVELS.find(({ id }) => id === 'over-the-hill');
const { heightAt } = groundOf(HILL);

test('the top of a wall is stone, but not a terrace with a ramp, a ledge to drop to, or a walled yard', () => {
  const rows = ['5555888', '7-55858', '6555888', '5555555', '5555555', '5755555', '5555555'];
  const isOnWall = wallTopsOf({ terrain: 'blocks', size: 9, map: `m 7 7 ${rows.join(' ')}` });
  const drawn = rows.map((row, z) => [...row].map((_, x) => (isOnWall({ x: x - 3, z: z - 3 }) ? '#' : '.')).join(''));
  expect(drawn).toEqual(['....###', '....#.#', '....###', '.......', '.......', '.#.....', '.......']);
});

test('a ring in a hollow lies above the ground all the way round', () => {
  const rings = new GroundRings(heightAt, true, 0.86, {});
  rings.put({ x: 0, z: 0 }, 2.5, new Color());
  const { index, drawRange, attributes } = rings.geometry;
  expect(drawRange.count).toBeGreaterThan(100);
  for (let at = 0; at < drawRange.count; at += 3) {
    const middleOf = (axis) =>
      [0, 1, 2].reduce((sum, corner) => sum + attributes.position.getComponent(index.getX(at + corner), axis) / 3, 0);
    expect(middleOf(1)).toBeGreaterThan(heightAt(middleOf(0), middleOf(2)));
  }
});
