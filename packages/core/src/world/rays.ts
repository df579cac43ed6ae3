// The types of rays as users get them: an owner is an agent unless they say otherwise.
import type * as geometry from '../geometry/rays.js';
import type { Agent } from './agent.js';

/** Answers with the nearest hit that `ignore` does not own, or with every hit in any order, or with nothing. */
export type RayTest<Owner = Agent> = geometry.RayTest<Owner>;

/** Where a ray ended. */
export type RayHit<Owner = Agent> = geometry.RayHit<Owner>;
