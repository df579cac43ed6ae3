// `npm run freeze-pursuit` bundles this file, with all that it imports, as a release had it.
import { Random } from '@packhunt/core/math';
import type { HuntMode } from '../pursuit.js';
import { STREAMS } from '../streams.js';
import { Hunt } from './hunt.js';
import { postsOf } from './posts.js';

export const HUNT_MODE: HuntMode = {
  postsOf: ({ level, cast, ground, scattered }, seed) =>
    postsOf(level, cast, { ground, size: level.size }, scattered, new Random(seed, STREAMS.posts)),
  start: (arena, posts, seed) => new Hunt(arena, posts, new Random(seed, STREAMS.hunt)),
};
