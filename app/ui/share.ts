import { packLink, type Shared } from '../../src/framsbots/internal.js';
import { copyLink } from './files.js';

/** The address within the app of a level, a creature or a replay. */
export const hrefToShared = async (shared: Shared): Promise<string> => `#${await packLink(shared)}`;

/** Call it straight from a click, before any `await`. */
export const copySharedLink = (shared: Shared): Promise<void> => copyLink(hrefToShared(shared));
