// Written by `npm run freeze-pursuit`.
import type { Thaw } from '../pursuits.js';
export const THAWS: readonly Thaw[];
