// AssemblyScript has no structural types, so in the kernel every vector is a `Point`.
export { Point as Vector } from './frame.js';
