import { Brain } from '../../../src/creatures/brain.js';
import { grow } from '../../../src/genetics/index.js';
import type { Case } from '../check.js';
import { assertClose, readRows } from '../reference.js';

interface BrainRow {
  genotype: string;
  /** Of every neuron, after each step. */
  outputs: number[][];
}

/** Without starting noise, a brain gives the reference signals step for step. */
export const brains = (folder: string): Case[] =>
  readRows<BrainRow>(folder, 'brains.jsonl', 16).map(({ genotype, outputs }) => ({
    name: genotype,
    run() {
      const brain = new Brain(grow(genotype).neurons);
      for (const [step, expected] of outputs.entries()) {
        brain.step();
        assertClose([...brain.outputs], expected, 1e-6, `step ${step + 1}, outputs`);
      }
    },
  }));
