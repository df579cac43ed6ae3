import { silentClasses } from '../../../src/creatures/internal.js';
import type { Neuron } from '../../../src/genetics/internal.js';
import { quote } from '../../../src/input/internal.js';

const NAMES = new Map(
  Object.entries({
    N: 'mixer',
    Nu: 'mixer, from 0 to 1',
    '*': 'constant',
    Sin: 'clock',
    D: 'change',
    Rnd: 'noise',
    Thr: 'threshold',
    Delay: 'delay',
    G: 'tilt sense',
    Gpart: 'tilt sense',
    T: 'touch sense',
    S: 'smell sense',
    S0: 'smell sense',
    S1: 'smell sense',
    '|': 'bend muscle',
    '@': 'roll muscle',
  }),
);

export const isSilent = (neuron: Neuron): boolean => silentClasses([neuron]).length > 0;

/** Such as "Neuron 4: bend muscle on joint 2". */
export function describeNeuron(neuron: Neuron, index: number): string {
  const { joint, part } = neuron;
  const place = joint !== undefined ? ` on joint ${joint}` : part !== undefined ? ` on part ${part}` : '';
  const name = NAMES.get(neuron.class) ?? quote(neuron.class);
  return `Neuron ${index}: ${name}${place}${isSilent(neuron) ? ', with no behaviour here' : ''}`;
}
