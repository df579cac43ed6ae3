import type { Neuron } from '../model.js';
import { changedParams, neuronClass } from '../neuron-classes.js';
import { writeNumber } from '../numbers.js';
import { growF1 } from './grow.js';
import { createMainNeuron, type Site } from './neurons.js';

/** The text without its brackets, and with one new-style bracket for each neuron, right after the `X` of its stick. */
export function replaceF1Brain(text: string, start: number, neurons: readonly Neuron[]): string {
  const { sticks, brackets } = growF1(text, start);
  const edits = brackets.map(({ start, end }) => ({ start, end, insert: '' }));

  let stick = 0;
  for (const [index, neuron] of neurons.entries()) {
    const wanted = stickOf(neuron, index) ?? stick;
    if (wanted < stick) throw new RangeError(`Neuron ${index} is out of order: f1 needs neurons sorted by stick.`);
    stick = wanted;
    const { end, site } = sticks[stick];
    edits.push({ start: end, end, insert: writeBracket(neuron, index, site) });
  }

  let result = '';
  let copied = 0;
  for (const edit of edits.sort((a, b) => a.end - b.end)) {
    result += text.slice(copied, edit.start) + edit.insert;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

function stickOf({ class: className, part, joint }: Neuron, index: number): number | undefined {
  if (joint !== undefined) return joint;
  if (part === 0 && neuronClass(className).place) {
    throw new RangeError(`Neuron ${index} is on part 0, where f1 cannot put one.`);
  }
  return part ? part - 1 : undefined;
}

function writeBracket(neuron: Neuron, index: number, site: Site): string {
  if (/[,:\])]/.test(neuron.class)) throw new RangeError(`f1 cannot name the class ${JSON.stringify(neuron.class)}.`);
  const assumed = createMainNeuron(neuron.class, site).params;
  const items = [
    // Without the comma, an unknown class such as `|x` would read as an old-style muscle.
    /^[|@]./.test(neuron.class) ? `,${neuron.class}` : neuron.class,
    ...neuron.inputs.map(({ from, weight }) => `${from - index}:${writeNumber(weight)}`),
    ...changedParams(neuron, assumed).map(([name, value]) => `${name}:${writeNumber(value)}`),
  ];
  return `[${items.join(',')}]`;
}
