import { readCreature, writeCreature } from '../creatures/creature-file.js';
import type { Creature } from '../creatures/species.js';
import { blame, rethrowBlaming } from '../input/blame.js';
import { packText, unpackText } from '../input/packed-text.js';
import type { Level } from './level.js';
import { readLevel, writeLevel } from './level-file.js';
import type { Replay } from './replay/replay.js';
import { readReplay, writeReplay } from './replay/replay-file.js';

/** What a link can carry. */
export type Shared =
  | { level: Level; creature?: undefined; replay?: undefined }
  | { creature: Creature; level?: undefined; replay?: undefined }
  | { replay: Replay; level?: undefined; creature?: undefined };

/** A fragment such as `level=eJy…`, to put after the `#` of the app's address. It holds the file, compressed. */
export async function packLink(shared: Shared): Promise<string> {
  if (shared.level) return `level=${await packText(writeLevel(shared.level))}`;
  if (shared.creature) return `creature=${await packText(writeCreature(shared.creature))}`;
  if (shared.replay) return `replay=${await packText(writeReplay(shared.replay))}`;
  throw new TypeError('a link carries { level }, { creature } or { replay }');
}

/**
 * Takes an address or just its fragment. Gives `undefined` if that is not one of `packLink`'s, and rejects with an
 * `InputError` if what it carries is damaged, too large or not valid.
 */
export async function unpackLink(link: string): Promise<Shared | undefined> {
  const [, kind, packed] = /(?:^|#)(level|creature|replay)=([^&]*)/.exec(link.trim()) ?? [];
  if (!kind) return undefined;
  const place = `the ${kind} in this link`;
  const text = await unpackText(packed).catch((error) => rethrowBlaming(place, error));
  return blame(place, () => {
    if (kind === 'level') return { level: readLevel(text) };
    return kind === 'creature' ? { creature: readCreature(text) } : { replay: readReplay(text) };
  });
}
