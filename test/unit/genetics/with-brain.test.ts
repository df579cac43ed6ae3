import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grow } from '../../../src/genetics/index.js';
import { createNeuron, NEURON_CLASSES, setParam } from '../../../src/genetics/neuron-classes.js';
import { withBrain } from '../../../src/genetics/with-brain.js';
import { validGenotype } from './arbitraries.js';

const neuron = (className, fields = {}) => ({ ...createNeuron(className), ...fields });
const wiring = (neurons) => neurons.map(({ part, joint, ...rest }) => rest);

test('f1 keeps its body text, and gets a bracket for each neuron after its stick', () => {
  const brain = [
    neuron('Sin', { params: { f0: 0.1, t: 0 } }),
    neuron('|', { joint: 1, params: { p: 0.25, r: 1 }, inputs: [{ from: 0, weight: -1.5 }] }),
    neuron('*'),
    neuron('T', { part: 3 }),
  ];
  expect(withBrain('LX[@G:1] (X,\nfX[0:1)) the end', brain)).toBe(
    'LX[Sin,f0:0.1] (X[|,-1:-1.5,r:1][*],\nfX[T]) the end',
  );
});

test('f0 keeps its body lines', () => {
  const brain = [
    neuron('G', { joint: 0 }),
    neuron('@', { joint: 0, params: { p: 0.5 }, inputs: [{ from: 0, weight: 2 }] }),
  ];
  expect(withBrain('/*0*/n:\r\np:\r\n# tip\r\np:1, fr=2\r\n c:0,0\r\nj:0,1\r\n', brain)).toBe(
    '//0\np:\n# tip\np:1, fr=2\nj:0,1\nn:j=0,d=G\nn:j=0,d="@:p=0.5"\nc:1,0,2',
  );
});

test('f9 becomes f0', () => {
  expect(withBrain('/*9*/U', [neuron('T', { part: 0 })])).toBe(
    '//0\np:-0.0035,0.0005,-0.0025\np:-0.0025,0.0035,1.0045\nj:0,1\nn:p=0,d=T',
  );
});

test.each([
  ['out of order', [neuron('G', { joint: 1 }), neuron('G', { joint: 0 })]],
  ['part 0', [neuron('T', { part: 0 })]],
  ['joint 2', [neuron('G', { joint: 2 })]],
  ['neuron 1', [neuron('N', { inputs: [{ from: 1, weight: 1 }] })]],
  ['NaN', [neuron('N', { inputs: [{ from: 0, weight: Number.NaN }] })]],
  ['cannot name', [neuron('N]X[N')]],
])('a brain that cannot be written is refused: %s', (reason, brain) => {
  expect(() => withBrain('XX', brain)).toThrow(reason);
});

test('a genotype given its own brain keeps its body and wiring', () => {
  fc.assert(
    fc.property(validGenotype, (genotype) => {
      const { neurons, ...body } = grow(genotype);
      const regrown = grow(withBrain(genotype, neurons));
      expect({ ...regrown, neurons: wiring(regrown.neurons) }).toEqual({ ...body, neurons: wiring(neurons) });
    }),
    { numRuns: 500 },
  );
});

test('any body takes any brain, to the last bit', () => {
  const number = fc.double({ min: -50, max: 50, noNaN: true }).map((value) => value + 0);
  const sketch = fc.record({
    className: fc.constantFrom(...Object.keys(NEURON_CLASSES)),
    stick: fc.nat(),
    values: fc.array(number, { maxLength: 4 }),
    inputs: fc.array(fc.record({ from: fc.nat(), weight: number }), { maxLength: 3 }),
  });
  fc.assert(
    fc.property(validGenotype, fc.array(sketch), (genotype, sketches) => {
      const { parts, joints } = grow(genotype);
      const sticks = sketches.map(({ stick }) => stick % joints.length).sort((a, b) => a - b);
      const neurons = sketches.map(({ className, values, inputs }, index) => {
        const stick = sticks[index];
        const made = neuron(className, {
          ...(NEURON_CLASSES[className].place === 'joint' ? { joint: stick } : { part: joints[stick].to }),
          inputs: inputs.map(({ from, weight }) => ({ from: from % sketches.length, weight })),
        });
        for (const [i, name] of Object.keys(made.params).slice(0, values.length).entries())
          setParam(made, name, values[i]);
        return made;
      });
      expect(grow(withBrain(genotype, neurons))).toEqual({ parts, joints, neurons });
    }),
    { numRuns: 500 },
  );
});
