import { growF0 } from './f0/grow.js';
import { growF1 } from './f1/grow.js';
import { growF9 } from './f9.js';
import { readFormat } from './format.js';
import type { IgnoredParameters } from './ignored.js';
import type { Model } from './model.js';

/** Grows an f1, f0 or f9 genotype into a body and a brain. Throws a `GenotypeError` if it is not valid. */
export function grow(genotype: string): Model {
  return growNoting(genotype);
}

/** `grow`, which also tells `ignored` of each parameter that has no effect. */
export function growNoting(genotype: string, ignored?: IgnoredParameters): Model {
  const { name, start } = readFormat(genotype);
  switch (name) {
    case 'f1':
      return growF1(genotype, start, ignored).model;
    case 'f0':
      return growF0(genotype, start, ignored);
    case 'f9':
      return growF9(genotype, start);
  }
}
