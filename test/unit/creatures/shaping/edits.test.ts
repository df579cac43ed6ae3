import { distance, Random } from '@packhunt/core/math';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_CREATURES } from '../../../../src/creatures/built-in.js';
import { buildPlan } from '../../../../src/creatures/shaping/body-plan.js';
import { designOf } from '../../../../src/creatures/shaping/design.js';
import { edited, FRICTIONS, STICK } from '../../../../src/creatures/shaping/edits.js';
import { variationsOf } from '../../../../src/creatures/shaping/variation.js';
import { DEFAULT_STEERING, speciesOf } from '../../../../src/creatures/species.js';
import { surpriseBody } from '../../../../src/creatures/surprise.js';
import { findTwins } from '../../../../src/creatures/training/mirror.js';
import { findSites } from '../../../../src/creatures/training/sites.js';
import { writeModel } from '../../../../src/genetics/f0/write-model.js';
import { grow } from '../../../../src/genetics/grow.js';
import { validGenotype } from '../../genetics/arbitraries.js';

const SPINE = buildPlan({ spine: [1, 1, 1], legs: [] });
/** Parts 4 and 5 are the right knee and foot, and 6 and 7 the left. */
const BIPED = edited(SPINE, { kind: 'pull', part: 1, to: { x: 1, y: 1.5, z: -0.8 } });

const places = ({ parts }) => parts.map(({ position: { x, y, z } }) => [x, y, z].map((value) => +value.toFixed(2) + 0));
const isSymmetric = (model) => findTwins(model, findSites(model, false)) !== undefined;

/** As the workshop does it: through the text, which must build. */
function throughText(design) {
  const { model, creature } = speciesOf({
    name: '',
    genotype: writeModel(design),
    bend: design.bend,
    ...DEFAULT_STEERING,
  });
  return designOf(model, creature.bend);
}

const metres = fc.integer({ min: -40, max: 40 }).map((tenths) => tenths / 10);
const anyEdit = fc.record({
  kind: fc.constantFrom('pull', 'pull', 'move', 'move', 'lengthen', 'grip', 'remove'),
  part: fc.nat(),
  to: fc.record({ x: metres, y: fc.oneof(metres, fc.constant(0)), z: metres }),
  metres,
  friction: fc.constantFrom(...Object.values(FRICTIONS)),
  mirrored: fc.boolean(),
});
const anyDesign = fc.oneof(
  validGenotype.map((genotype) => designOf(grow(genotype))),
  fc.nat().map((seed) => designOf(grow(surpriseBody(seed)))),
  fc.constantFrom(...BUILT_IN_CREATURES.map(({ genotype, bend }) => designOf(grow(genotype), bend))),
  fc.constantFrom('//0\np:', '//0\np:\np:\nj:0,1,ry=0.3,rz=0.7,dx=2').map((genotype) => designOf(grow(genotype))),
);

describe('whatever the body', () => {
  test('any sequence of hand edits gives a valid genotype', () => {
    const property = fc.property(anyDesign, fc.array(anyEdit, { maxLength: 25, size: 'max' }), (start, edits) => {
      edits.reduce((design, edit) => {
        const next = edited(design, { ...edit, part: edit.part % design.parts.length }, edit.mirrored);
        const grown = throughText(next);
        expect(grown.joints).toEqual(next.joints);
        return grown;
      }, start);
    });
    fc.assert(property, { numRuns: 80 });
  });

  test('its text grows into the same body and brain', () => {
    const property = fc.property(anyDesign, (design) => {
      const { parts, joints, neurons } = throughText(design);
      expect([joints, neurons]).toEqual([design.joints, design.neurons]);
      design.parts.forEach(({ position, orientation, friction, shape }, part) => {
        const grown = parts[part];
        const errors = ['x', 'y', 'z'].map((axis) => distance(grown.orientation[axis], orientation[axis]));
        errors.push(distance(grown.position, position), Math.abs(grown.friction - friction));
        expect(Math.max(...errors)).toBeLessThan(0.002);
        expect(grown.shape).toBe(shape);
      });
    });
    fc.assert(property);
  });

  test('its variations are valid', () => {
    const property = fc.property(anyDesign, fc.nat(), (design, seed) => {
      for (const each of variationsOf(design, 8, new Random(seed)))
        expect(throughText(each.design).joints).toEqual(each.design.joints);
    });
    fc.assert(property, { numRuns: 40 });
  });
});

test('a long pull makes a pair of legs whose knees fold the way they are bent', () => {
  expect(places(BIPED).slice(4)).toEqual([
    [1, 0.99, 0.05],
    [1, 1.5, -0.8],
    [1, -0.99, 0.05],
    [1, -1.5, -0.8],
  ]);
  expect(Math.abs(BIPED.parts[4].orientation.z.x)).toBeCloseTo(1);
  expect(isSymmetric(throughText(BIPED))).toBe(true);
});

test('a pull near the midline, or without the mirror, makes one limb', () => {
  const added = (to, mirrored) => places(edited(SPINE, { kind: 'pull', part: 3, to }, mirrored)).slice(4);
  expect(added({ x: 4, y: 0.1, z: 0 }, true)).toEqual([[4, 0, 0]]);
  expect(added({ x: 3, y: 1, z: 0 }, false)).toEqual([[3, 1, 0]]);
});

test('a leg straight down gets a hinge that swings it', () => {
  const { parts } = edited(SPINE, { kind: 'pull', part: 1, to: { x: 1, y: 0, z: -1 } });
  expect(parts[1].orientation.z).toEqual({ x: 0, y: 1, z: 0 });
});

test('a knee carries its foot, and its twin follows', () => {
  const moved = edited(BIPED, { kind: 'move', part: 4, to: { ...BIPED.parts[4].position, x: 1.5 } });
  expect(places(moved).map(([x]) => x)).toEqual([0, 1, 2, 3, 1.5, 1.5, 1.5, 1.5]);
});

test('a stick lengthens and shortens only so far', () => {
  const shin = (metres) => {
    const { parts } = edited(BIPED, { kind: 'lengthen', part: 5, metres });
    return distance(parts[6].position, parts[7].position);
  };
  expect([shin(9), shin(-9)]).toEqual([expect.closeTo(STICK.longest), expect.closeTo(STICK.shortest)]);
});

test('both feet of a pair grip', () => {
  const { parts } = edited(BIPED, { kind: 'grip', part: 5, friction: 2 });
  expect(parts.map(({ friction }) => friction)).toEqual([0.4, 0.4, 0.4, 0.4, 0.4, 2, 0.4, 2]);
});

test('a removed limb takes its twin and its neurons, and the bend muscle stays the same muscle', () => {
  const design = designOf(grow('XX(X[@]X,X[Sin]X[|,-1:2,-2:3]X,X[G]X)'), 2);
  const { parts, neurons, bend } = edited(design, { kind: 'remove', part: 3 });
  expect(parts).toHaveLength(6);
  expect(neurons.map((neuron) => neuron.class)).toEqual(['Sin', '|']);
  expect(neurons[bend]).toMatchObject({ joint: 3, inputs: [{ from: 0, weight: 2 }] });
});

test('the last stick cannot be removed', () => {
  const stick = designOf(grow('X'));
  expect(edited(stick, { kind: 'remove', part: 1 })).toBe(stick);
});

test('surprises are seeded, varied and symmetric, and so are their variations', () => {
  const bodies = Array.from({ length: 30 }, (_, seed) => surpriseBody(seed));
  expect(surpriseBody(7)).toBe(bodies[7]);
  expect(new Set(bodies.map((body) => grow(body).parts.length)).size).toBeGreaterThan(5);
  for (const [seed, body] of bodies.entries()) {
    const texts = [body, ...variationsOf(grow(body), 4, new Random(seed)).map(({ design }) => writeModel(design))];
    expect(new Set(texts).size).toBe(5);
    for (const text of texts) expect(isSymmetric(grow(text))).toBe(true);
  }
});
