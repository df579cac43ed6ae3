import { amount, finite, optional, or, text, vector } from '../../fields/checks.js';
import type { Rays } from '../../geometry/rays.js';
import { SOUND } from '../../kernel/layout/obstacles.js';
import { copy } from '../../math/directions.js';
import { distance, type Vector } from '../../math/vector.js';

export interface Sound<Maker = object> {
  position: Vector;
  /** Multiplies the listener's range: 2 carries twice as far. Default 1. */
  loudness?: number;
  /** What kind of sound it is, in your own words. */
  tag?: string;
  /** Overrules loudness: for a while, a listener's noise is not displaced by one of lower rank. Default 0. */
  rank?: number;
  /** Whom a listener blames for it. Leave it out for a thrown stone. */
  maker?: Maker | undefined;
}

export interface Noise {
  /** Where it was, as well as the listener could tell. */
  position: Vector;
  /** Present after `routeSound`: where it seems to come from, which is in clear line of the ear. */
  from?: Vector | undefined;
  /** From 1 at the sound to 0 where it fades out. */
  volume: number;
  tag: string | undefined;
  /** Present if the sound had one. */
  rank?: number | undefined;
  time: number;
}

/** With the same fields in the same order, whether the noise was heard or loaded. */
export const copyNoise = ({ position, volume, tag, time, from, rank }: Noise): Noise => ({
  position: copy(position),
  volume,
  tag,
  time,
  ...(from && { from: copy(from) }),
  ...(rank !== undefined && { rank }),
});

export const SOUND_CHECKS = { position: vector, loudness: or(amount, 1), tag: optional(text), rank: optional(finite) };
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
  reach *= rays.transmission(ear, position, {
    layers: layers as number,
    medium: SOUND,
    viewer: listener,
    target: maker,
  });
  return reach > 0 && away <= reach ? 1 - away / reach : undefined;
}
