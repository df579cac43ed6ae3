import type { Model, Neuron } from '../model.js';
import { changedParams } from '../neuron-classes.js';
import { writeNumber } from '../numbers.js';
import { writeValue } from './fields.js';

/** The `p:` and `j:` lines of a body whose parts have nothing but a position, as in f9. */
export function writeF0Skeleton({ parts, joints }: Model): string {
  return [
    ...parts.map(({ position: { x, y, z } }) => `p:${[x, y, z].map(writeNumber).join(',')}`),
    ...joints.map(({ from, to }) => `j:${from},${to}`),
  ].join('\n');
}

/** An f0 genotype with the lines of `genes`, less its `n:` and `c:` lines, and then the given brain. */
export function replaceF0Brain(genes: string, neurons: readonly Neuron[]): string {
  const body = genes.split(/\r\n?|\n/).filter((line) => !/^\s*[nc]:/.test(line));
  const inputs = neurons.flatMap((neuron, index) =>
    neuron.inputs.map(({ from, weight }) => `c:${index},${from}${weight === 1 ? '' : `,${writeNumber(weight)}`}`),
  );
  return [`//0\n${body.join('\n')}`.trimEnd(), ...neurons.map(writeNeuron), ...inputs].join('\n');
}

function writeNeuron(neuron: Neuron): string {
  if (/[:\r\n]/.test(neuron.class)) throw new RangeError(`f0 cannot name the class ${JSON.stringify(neuron.class)}.`);
  const params = changedParams(neuron).map(([name, value]) => `${name}=${writeNumber(value)}`);
  const details = `d=${writeValue(params.length > 0 ? `${neuron.class}:${params.join(',')}` : neuron.class)}`;
  if (neuron.joint !== undefined) return `n:j=${neuron.joint},${details}`;
  if (neuron.part !== undefined) return `n:p=${neuron.part},${details}`;
  return `n:${details}`;
}
