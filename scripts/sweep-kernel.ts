// Compares the kernel, its twin and brute force on more scenes than the tests have time for.
// npm run sweep:kernel -- [seeds] [first seed]
import { FORMS, runLattice } from '../test/unit/kernel/lattice.js';
import { CROWD, PLACINGS, runTrial } from '../test/unit/kernel/trial.js';

const [seeds = 200, first = 1000] = process.argv.slice(2).map(Number);
const totals = {};

function attempt(run) {
  try {
    return run();
  } catch (error) {
    console.error(error.message.slice(0, 900));
    process.exitCode = 1;
    return {};
  }
}

for (let seed = first; seed < first + seeds; seed++) {
  const placing = PLACINGS[seed % PLACINGS.length];
  const size = seed % 11 === 0 ? { ...CROWD, steps: 12 } : { steps: 30 };
  for (const [kind, counts] of Object.entries(attempt(() => runTrial({ seed, ...placing, ...size })))) {
    totals[kind] ??= { sure: 0, yes: 0, unsure: 0 };
    for (const [name, count] of Object.entries(counts)) totals[kind][name] += count;
  }
  for (const form of Object.keys(FORMS)) attempt(() => runLattice({ seed, ...placing, form, rays: 300 }));
}
console.table(totals);
