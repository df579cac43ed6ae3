import type { Rays } from '../geometry/rays.js';
import { distance, type Vector } from '../math/vector.js';
import { amount, optional, or, text, vector } from '../validate/checks.js';

export interface Sound<Maker = object> {
  position: Vector;
  /** Multiplies the listener's range: 2 carries twice as far. Default 1. */
  loudness?: number;
  /** What kind of sound it is, in your own words. */
  tag?: string;
  /** Whom a listener blames for it. Leave it out for a thrown stone. */
  maker?: Maker | undefined;
}

export const SOUND_CHECKS = { position: vector, loudness: or(amount, 1), tag: optional(text) };
export const checkHearingRange = or(amount, 20);

/** From 1 at the sound to 0 where it fades out; `undefined` beyond. Walls shorten its reach. */
export function volumeAt(
  rays: Rays,
  { range, layers }: { range?: number; layers?: number },
  listener: { position: Vector },
  { position, loudness, maker }: Sound,
): number | undefined {
  const ear = listener.position;
  const away = distance(ear, position);
  let reach = (range as number) * (loudness as number);
  if (away > reach) return undefined;
  reach *= rays.transmission(ear, position, 'passesSound', layers as number, listener, maker);
  return reach > 0 && away <= reach ? 1 - away / reach : undefined;
}
