import { packLink, readLevel, readReplay, type Shared } from '../../src/framsbots/internal.js';
import { blame, kindOf, parseJson, quote } from '../../src/input/internal.js';
import { navigate } from '../shell/route.js';
import type { TextFile } from '../ui/files.js';
import type { Casting } from './casting.js';

function readShared(text: string): Shared {
  return kindOf(parseJson(text)) === 'replay' ? { replay: readReplay(text) } : { level: readLevel(text) };
}

/** Plays a level file or shows a replay file. It goes by way of a link, so that a reload keeps it. */
export async function openLevelOrReplay({ name, text }: TextFile, casting: Casting = {}): Promise<void> {
  const shared = blame(quote(name), () => readShared(text));
  const query = shared.level ? new URLSearchParams(casting).toString() : '';
  navigate(`#${await packLink(shared)}${query && `&${query}`}`);
}
