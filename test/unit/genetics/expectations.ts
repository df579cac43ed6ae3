import { expect } from 'vitest';
import { GenotypeError, grow } from '../../../src/genetics/index.js';

export function faultOf(genotype: string): GenotypeError {
  try {
    grow(genotype);
  } catch (error) {
    if (error instanceof GenotypeError) return error;
    throw error;
  }
  throw new Error(`${genotype} grew`);
}

/** `marked` is a genotype with ▶ before the character that should be blamed. */
export function expectFault(marked: string, reason: string) {
  const fault = faultOf(marked.replace('▶', ''));
  expect(fault.reason).toContain(reason);
  expect(fault.offset).toBe(marked.indexOf('▶'));
}

export const near = (x: number, y: number, z: number) => ({
  x: expect.closeTo(x, 3),
  y: expect.closeTo(y, 3),
  z: expect.closeTo(z, 3),
});

export const positions = (genotype: string) => grow(genotype).parts.map((part) => part.position);
