import { type Replay, readReplay, writeReplay } from '../../src/framsbots/internal.js';
import { packText, rethrowBlaming, unpackText } from '../../src/input/internal.js';

/** A challenge is a replay and nothing more. It states no score, so there is none to forge. */
export const hrefToChallenge = async (replay: Replay): Promise<string> =>
  `#challenge=${await packText(writeReplay(replay))}`;

/** Takes what follows `challenge=`. Rejects with an `InputError` if that is damaged, too large or not valid. */
export const unpackChallenge = (packed: string): Promise<Replay> =>
  unpackText(packed)
    .then(readReplay)
    .catch((error) => rethrowBlaming('the challenge in this link', error));
