export type { ColliderOptions, ColliderOptions2D, RapierWorld, RapierWorld2D } from './colliders.js';
export { type CopiedColliders, type CopiedColliders2D, copyFixedColliders } from './copy-fixed-colliders.js';
export { rapierRaycast } from './raycast.js';
