import { type Level, unpackLink } from '../../src/framsbots/internal.js';
import { InputError } from '../../src/input/internal.js';

/** The level in a link to a level or to a replay. Rejects with an `InputError` if there is none. */
export async function levelAt(link: string): Promise<Level> {
  const shared = await unpackLink(link.replace('#/editor?', '#'));
  if (shared?.level) return shared.level;
  if (shared?.replay) return shared.replay.setup.level;
  throw new InputError('this is not a link to a level, which has "#level=" in it');
}
