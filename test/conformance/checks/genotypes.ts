import assert from 'node:assert/strict';
import { GenotypeError, grow } from '../../../src/genetics/index.js';
import { summarize } from '../../../src/genetics/summarize.js';
import type { Case } from '../check.js';
import { assertClose, type GenotypeRow, readGenotypeRows } from '../reference.js';

/** Each reference genotype grows into the model that the Framsticks SDK makes of it, or is refused as there. */
export const genotypes = (folder: string): Case[] =>
  readGenotypeRows(folder).map((row) => ({ name: row.id, run: () => compare(row) }));

function compare(row: GenotypeRow): void {
  if (!row.valid) {
    assert.throws(() => grow(row.genotype), GenotypeError);
    return;
  }
  const { parts, joints, neurons, friction } = summarize(grow(row.genotype));
  assertClose(parts, row.parts, 1e-4, 'parts');
  assertClose(joints, row.joints, 0, 'joints');
  assertClose(neurons, row.neurons, 1e-5, 'neurons');
  assertClose(friction, row.friction, 2e-5, 'friction');
}
