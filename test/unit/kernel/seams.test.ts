import { describe, expect, it } from 'vitest';
import { FORMS, runLattice } from './lattice.js';
import { PLACINGS } from './trial.js';

describe.each(Object.keys(FORMS))('cubes on a lattice, as %s', (form) => {
  it.each(PLACINGS)('block just the rays that touch them, at scale $scale and $offset.x m off', (placing) => {
    const { clear, grazed } = runLattice({ seed: 3, ...placing, form, rays: 300 });
    expect(clear).toBeGreaterThan(50);
    expect(grazed).toBeGreaterThan(5);
  });
});
