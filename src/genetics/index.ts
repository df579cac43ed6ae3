export { GenotypeError } from './genotype-error.js';
export { grow } from './grow.js';
export type { Joint, Model, Neuron, Orientation, Part } from './model.js';
export { type GenEntry, type GenFile, readGen } from './read-gen.js';
export type { GenSteering } from './steering-field.js';
export { writeGen } from './write-gen.js';
