import { readCreature, writeCreature } from '../creatures/creature-file.js';
import type { Creature } from '../creatures/species.js';
import { rethrowBlaming } from '../input/blame.js';
import { packText, unpackText } from '../input/packed-text.js';
import type { Level } from './level.js';
import { readLevel, writeLevel } from './level-file.js';
import { packReplay, unpackReplay } from './replay/packed-replay.js';
import type { Replay } from './replay/replay.js';

/** What a link can carry. */
export type Shared =
  | { level: Level; creature?: undefined; replay?: undefined }
  | { creature: Creature; level?: undefined; replay?: undefined }
  | { replay: Replay; level?: undefined; creature?: undefined };

/** A fragment such as `level=eJy…`, to put after the `#` of the app's address. It holds the file, compressed. */
export async function packLink(shared: Shared): Promise<string> {
  if (shared.level) return `level=${await packText(writeLevel(shared.level))}`;
  if (shared.creature) return `creature=${await packText(writeCreature(shared.creature))}`;
  if (shared.replay) return `replay=${packReplay(shared.replay)}`;
  throw new TypeError('a link carries { level }, { creature } or { replay }');
}

/** What a chat may take for part of a link, such as the end of a bracket and of a sentence. */
const TRAILING_PUNCTUATION = /(?:%[\dA-F]{2}|[^\w-]){1,8}$/;

async function unpack(kind: string, packed: string): Promise<Shared> {
  if (kind === 'level') return { level: readLevel(await unpackText(packed)) };
  if (kind === 'creature') return { creature: readCreature(await unpackText(packed)) };
  return { replay: await unpackReplay(packed) };
}

/**
 * Takes an address or just its fragment. A challenge gives its replay. Gives `undefined` if it is no such link, and
 * rejects with an `InputError` if what it carries is damaged, too large or not valid.
 */
export async function unpackLink(link: string): Promise<Shared | undefined> {
  const [, kind, packed] = /(?:^|#)(level|creature|replay|challenge)=([^&]*)/.exec(link.trim()) ?? [];
  if (!kind) return undefined;
  return unpack(kind, packed.replace(TRAILING_PUNCTUATION, '')).catch((error) =>
    rethrowBlaming(`the ${kind} in this link`, error),
  );
}
