import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUILT_IN_CREATURES } from '../../../src/creatures/built-in.js';
import { uprightness, watchHabit, yawToFace } from '../../../src/creatures/habit.js';
import { Habitat } from '../../../src/creatures/habitat.js';
import { PHYSICS } from '../../../src/creatures/physics.js';
import { walkAlone } from '../../../src/creatures/solo.js';
import { speciesOf } from '../../../src/creatures/species.js';
import { bodiesTouch } from '../../../src/creatures/touch.js';
import { runUnsteered } from '../../../src/creatures/trial.js';
import { creatureOf, engine, LOOP, SOLIDS } from './creatures.js';

const strider = speciesOf(BUILT_IN_CREATURES[0]);
const grown = (genotype, physics) => speciesOf(creatureOf(genotype), physics);

function inHabitat(placements, use) {
  const habitat = new Habitat(engine, { placements, seed: 1 });
  try {
    return use(habitat, (ticks) => {
      for (let tick = 0; tick < ticks; tick++) habitat.step();
    });
  } finally {
    habitat.dispose();
  }
}

const after = (ticks, species, read) =>
  inHabitat([{ species, spot: { x: 0, z: 0 }, yaw: 0 }], ({ walkers }, run) => {
    run(ticks);
    return read(walkers[0]);
  });

const partOf = ({ body }, part) => [...body.parts.subarray(3 * part, 3 * part + 3)];
const span = (walker, a, b) => Math.hypot(...partOf(walker, a).map((value, axis) => value - partOf(walker, b)[axis]));

describe('a body', () => {
  it.each(['X(X,X)', '/*9*/RRFU', LOOP, SOLIDS, '//0\np:'])('with no muscles stays where it is put: %j', (genotype) => {
    expect(runUnsteered(engine, grown(genotype), 1)).toEqual({ speed: expect.closeTo(0, 2), flung: false });
  });

  it('goes nowhere, goal or not, once its muscles have no strength', () => {
    const limp = speciesOf(BUILT_IN_CREATURES[0], { ...PHYSICS, strength: 1e-6 });
    const moved = walkAlone(engine, limp, 1, (walker, step) => {
      walker.goal = { x: 20, z: 20 };
      for (let tick = 0; tick < 500; tick++) step();
      const slumped = { ...walker.position };
      for (let tick = 0; tick < 1000; tick++) step();
      return Math.hypot(walker.position.x - slumped.x, walker.position.z - slumped.z);
    });
    expect(moved).toBeLessThan(0.1);
  });

  it('bends a stick to the left by its muscle state times its range', () => {
    const chord = after(300, grown('XX[*][|,-1:1,r:0.5,p:1]'), (walker) => {
      const [a, b, c] = [0, 1, 2].map((part) => partOf(walker, part));
      expect((b[2] - a[2]) * (c[0] - b[0]) - (b[0] - a[0]) * (c[2] - b[2])).toBeGreaterThan(0);
      return span(walker, 0, 2);
    });
    expect(chord).toBeCloseTo(2 * Math.cos(PHYSICS.bendRange / 4), 1);
  });

  it('keeps a muscled loop closed', () => {
    const muscles = [0, 1, 2, 3].map((joint) => `n:j=${joint},d="|:p=0.3"\nc:${joint + 1},0,0.2`).join('\n');
    const sides = after(137, grown(`${LOOP}\nn:d=Sin\n${muscles}`), (walker) =>
      [0, 1, 2, 3].map((part) => span(walker, part, (part + 1) % 4)),
    );
    expect(sides).toEqual(new Array(4).fill(expect.closeTo(1, 1)));
  });

  it('walks the same in every direction', () => {
    const habit = watchHabit(engine, strider);
    for (const bearing of [0.3, 1.2, 4]) {
      const direction = { x: Math.cos(bearing), z: Math.sin(bearing) };
      const placement = { species: strider, spot: { x: 0, z: 0 }, yaw: yawToFace(habit, direction) };
      inHabitat([placement], ({ walkers: [walker] }, run) => {
        run(400);
        const { x, z } = walker.position;
        expect((x * direction.x + z * direction.z) / Math.hypot(x, z)).toBeGreaterThan(0.995);
        expect(uprightness(habit, walker)).toBeGreaterThan(0.7);
      });
    }
  });

  it('names what is wrong with a bend index', () => {
    expect(() => speciesOf(creatureOf('XX[|G:1]', { bend: 0 }))).toThrow(/neuron 0 is a "N".*bend muscles.* 1/);
    expect(() => speciesOf(creatureOf('XX', { bend: 4 }))).toThrow(/no neuron 4.*no bend muscle/);
  });

  it('refuses a chain of muscles that is too long', () => {
    expect(() => grown('X[|]'.repeat(500))).toThrow(/more than 200 muscled sticks/);
  });
});

describe('receptors', () => {
  const TABLE = 'X(X,X(X,RRX[G][T](,,X[G][T]),X),X)';

  it('G tells a level stick from an upright one, and T a part on the ground from one in the air', () => {
    const [levelG, groundedT, uprightG, raisedT] = after(100, grown(TABLE), ({ brain }) => [...brain.outputs]);
    expect(levelG).toBeCloseTo(0, 1);
    expect(uprightG).toBeCloseTo(1, 1);
    expect(groundedT).toBeGreaterThan(-0.05);
    expect(raisedT).toBeCloseTo(-1 / PHYSICS.touchReach, 1);
  });

  it('S smells energy over distance squared, and S0 and S1 one population each', () => {
    inHabitat([{ species: grown('X[S][S0][S1]'), spot: { x: 0, z: 0 }, yaw: 0 }], ({ walkers, scents }, run) => {
      const [x, y, z] = partOf(walkers[0], 1);
      scents.add({ position: { x: x + 2, y, z }, energy: 400, population: 0 });
      scents.add({ position: { x, y, z: z + 4 }, energy: 400, population: 1 });
      run(1);
      const smells = [...walkers[0].brain.outputs].map((output) => output / PHYSICS.smellGain);
      expect(smells).toEqual([125, 100, 25].map((smell) => expect.closeTo(smell, 3)));
    });
  });
});

describe('a habitat', () => {
  it('finds the same touches as a check of every pair', () => {
    const spot = fc.record({ x: fc.integer({ min: -60, max: 60 }), z: fc.integer({ min: -60, max: 60 }) });
    let touches = 0;
    fc.assert(
      fc.property(fc.array(spot, { minLength: 8, maxLength: 8 }), (spots) => {
        const placements = spots.map(({ x, z }, yaw) => ({ species: strider, spot: { x: x / 10, z: z / 10 }, yaw }));
        inHabitat(placements, ({ walkers }, run) => {
          for (let look = 0; look < 5; look++) {
            run(10);
            for (const walker of walkers) {
              const plain = walkers.filter((other) => other !== walker && bodiesTouch(walker.body, other.body));
              expect(walker.touching.map(({ index }) => index).sort()).toEqual(plain.map(({ index }) => index));
              touches += plain.length;
            }
          }
        });
      }),
      { numRuns: 8 },
    );
    expect(touches).toBeGreaterThan(20);
  });
});
