// What the app may use of this folder. Unlike `index.ts`, it is not published, and changes freely.

export { exportWarnings, skippedIn } from './compatibility.js';
export { writeModel } from './f0/write-model.js';
export { GenotypeError } from './genotype-error.js';
export { grow, growNoting } from './grow.js';
export { IgnoredParameters } from './ignored.js';
export type { Joint, Model, Neuron, Part } from './model.js';
export { withBrain } from './with-brain.js';
export { writeGen } from './write-gen.js';
