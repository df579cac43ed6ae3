import { Random } from '@packhunt/core/math';
import { describe, expect, it } from 'vitest';
import { loadEngine } from '../../../src/creatures/engine.js';
import { Simulation } from '../../../src/creatures/simulation.js';
import { DEFAULT_STEERING, speciesOf } from '../../../src/creatures/species.js';
import { groundOf } from '../../../src/framsbots/terrain/ground-of.js';
import { readMap } from '../../../src/framsbots/terrain/map.js';

const engine = await loadEngine();
const ground = (terrain, map, size = 50) => groundOf({ size, edge: 'open', terrain, map });

describe('a map string', () => {
  it('has digits with 5 at ground level, spaced or not', () => {
    expect(readMap('m 3 2 567 4-|')).toEqual({ columns: 3, rows: 2, cells: [0, 1, 2, -1, '-', '|'] });
    expect(readMap(' m 3 2\r\n5 6 7\r\n\r\n4-|\r\n')).toEqual(readMap('m 3 2 5674-|'));
  });

  it('has numbers as written, and a scale', () => {
    expect(readMap('M 2 1 1.5 -2e-1').cells).toEqual([1.5, -0.2]);
    expect(readMap('M*2-1 2 1 1.5 0').cells).toEqual([2, -1]);
    expect(readMap('m*0.5+1 2 1 59').cells).toEqual([1, 3]);
  });

  it('has random heights that depend on its own seed alone', () => {
    expect(readMap('r 4 4 7')).toEqual(readMap('r 4 4 7'));
    expect(readMap('r 4 4 7')).not.toEqual(readMap('r 4 4 8'));
    expect(new Set(readMap('r 4 4').cells).size).toBe(16);
  });

  it.each([
    ['m 3 3 555', 'too few cells: 3 by 3 needs 9, and it has 3'],
    ['m 1 1 55', 'too many cells'],
    ['m 2 2 55 5x', 'row 2, column 2 is "x"'],
    ['M 1 1 1,5', 'row 1, column 1 is "1,5"'],
    ['r 90000 90000', 'from 1 to 200'],
    ['m 0 3', 'from 1 to 200'],
    ['M 1 1 1e999', 'the limit is 1000 m'],
    ['r 2 2 seed', 'whole number'],
    ['hills', 'must begin with m, M or r'],
  ])('%s is refused', (map, message) => expect(() => readMap(map)).toThrow(message));
});

describe('ground', () => {
  it('has blocks inside a rim, with the first row at the far side', () => {
    const { heightAt } = ground('blocks', 'm 3 3 755 555 553');
    expect([heightAt(-10, -10), heightAt(10, 10), heightAt(0, 0), heightAt(-20, -20), heightAt(99, 0)]).toEqual([
      2, -2, 0, 0, 0,
    ]);
  });

  it('has ramps that slope evenly between their neighbours', () => {
    const { heightAt } = ground('blocks', 'm 4 1 5--9', 60);
    expect([-15, -5, 0, 5, 15].map((x) => heightAt(x, 0))).toEqual(
      [0, 1, 2, 3, 4].map((height) => expect.closeTo(height)),
    );
  });

  it('makes one solid of a wall', () => expect(ground('blocks', 'm 3 2 888 888').blocks).toHaveLength(1));

  it('has hills that come down to the flat surroundings', () => {
    const { heightAt } = ground('heights', 'm 1 1 9', 40);
    expect([0, 10, 20, 30].map((x) => heightAt(x, 0))).toEqual([4, 2, 0, 0]);
  });

  it.each([
    ['heights', 'r*6+0 5 3 1'],
    ['heights', 'M 2 3 1 4 0 2 5 3'],
    ['blocks', 'm 4 3 5-78 |35| 7-56'],
  ])('is where the physics engine has it: %s %s', (terrain, map) => {
    const surface = ground(terrain, map);
    const ball = speciesOf({ name: 'ball', genotype: '//0\np:', ...DEFAULT_STEERING });
    const simulation = new Simulation(engine, surface, [ball]);
    const contactsAt = (x, y, z) => {
      simulation.views.qpos.set([x, -z, y]);
      engine.mj_forward(simulation.model, simulation.data);
      return simulation.data.ncon;
    };
    const random = new Random(1);
    const radius = ball.physics.partRadius;
    let checked = 0;
    for (let tries = 0; tries < 300; tries++) {
      const [x, z] = [random.between(-28, 28), random.between(-28, 28)];
      const height = surface.heightAt(x, z);
      const around = [-1, 1].flatMap((u) => [-1, 1].map((v) => surface.heightAt(x + u * radius, z + v * radius)));
      if (around.some((other) => Math.abs(other - height) > radius)) continue;
      checked++;
      expect(contactsAt(x, height + radius - 0.02, z), `under ${x}, ${z}`).toBeGreaterThan(0);
      expect(contactsAt(x, height + 1.5 * radius, z), `over ${x}, ${z}`).toBe(0);
    }
    expect(checked).toBeGreaterThan(250);
    simulation.dispose();
  });
});
