import { packLink, type Replay, unpackLink } from '../../src/framsbots/internal.js';

/** A challenge is a replay and nothing more. It states no score, so there is none to forge. */
export const hrefToChallenge = async (replay: Replay): Promise<string> =>
  (await packLink({ replay })).replace('replay=', '#challenge=');

/** Takes what follows `challenge=`. Rejects with an `InputError` if that is damaged, too large or not valid. */
export const unpackChallenge = async (packed: string): Promise<Replay> =>
  (await unpackLink(`challenge=${packed}`))?.replay as Replay;
