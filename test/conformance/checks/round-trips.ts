import assert from 'node:assert/strict';
import { grow, type Model, readGen, writeGen } from '../../../src/genetics/index.js';
import { withBrain } from '../../../src/genetics/with-brain.js';
import type { Case } from '../check.js';
import { readGenotypeRows } from '../reference.js';

/** What Packhunt writes of each valid reference genotype reads back exactly. */
export function* roundTrips(folder: string): Iterable<Case> {
  for (const { id, genotype } of readGenotypeRows(folder).filter((row) => row.valid)) {
    yield { name: `${id} through withBrain`, run: () => rewriteBrain(genotype) };
    yield { name: `${id} through writeGen`, run: () => rewriteFile(id, genotype) };
  }
}

function rewriteBrain(genotype: string): void {
  const model = grow(genotype);
  const regrown = grow(withBrain(genotype, model.neurons));
  assert.deepEqual(withoutNewPlaces(regrown, model), model);
  if (model.parts.length > 0) assert.deepEqual(grow(withBrain(genotype, [])), { ...model, neurons: [] });
}

/** An f1 bracket always stands on a part, so a neuron that had no place may gain one. */
function withoutNewPlaces(regrown: Model, original: Model): Model {
  for (const [index, { part, joint }] of original.neurons.entries()) {
    if (part === undefined && joint === undefined) delete regrown.neurons[index].part;
  }
  return regrown;
}

function rewriteFile(name: string, genotype: string): void {
  const { entries } = readGen(writeGen([{ name, genotype }]));
  const readBack = entries.map((entry) => [entry.name, grow(entry.genotype ?? assert.fail(entry.error))]);
  assert.deepEqual(readBack, [[name, grow(genotype)]]);
}
