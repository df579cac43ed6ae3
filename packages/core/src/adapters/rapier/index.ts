export type { ColliderOptions, RapierWorld } from './colliders.js';
export { type CopiedColliders, copyFixedColliders } from './copy-fixed-colliders.js';
export { rapierRaycast } from './raycast.js';
