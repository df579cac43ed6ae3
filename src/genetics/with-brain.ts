import { replaceF0Brain, writeF0Skeleton } from './f0/write.js';
import { replaceF1Brain } from './f1/write.js';
import { readFormat } from './format.js';
import { grow } from './grow.js';
import type { Model, Neuron } from './model.js';

/**
 * The genotype with the very same body and `neurons` in place of its brain. f1 stays f1; f0 and f9 give f0.
 *
 * f1 numbers neurons along the body, so there they must come sorted by stick (joint k, or part k + 1), and no
 * receptor can be on part 0. A neuron with no place joins the one before it. A brain that cannot be written is a
 * `RangeError`. Numbers are written exactly; growing the result clamps those outside their range.
 */
export function withBrain(genotype: string, neurons: readonly Neuron[]): string {
  const model = grow(genotype);
  checkIndexes(model, neurons);
  const { name, start } = readFormat(genotype);
  switch (name) {
    case 'f1':
      return replaceF1Brain(genotype, start, neurons);
    case 'f0':
      return replaceF0Brain(genotype.slice(start), neurons);
    case 'f9':
      return replaceF0Brain(writeF0Skeleton(model), neurons);
  }
}

function checkIndexes({ parts, joints }: Model, neurons: readonly Neuron[]): void {
  for (const [index, { part, joint, inputs }] of neurons.entries()) {
    const check = (kind: string, target: number | undefined, list: readonly unknown[]): void => {
      if (target !== undefined && !(target in list)) {
        throw new RangeError(`Neuron ${index} refers to ${kind} ${target}, which does not exist.`);
      }
    };
    check('part', part, parts);
    check('joint', joint, joints);
    for (const { from } of inputs) check('neuron', from, neurons);
  }
}
