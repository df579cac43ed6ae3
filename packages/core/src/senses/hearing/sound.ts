import { amount, finite, fraction, optional, or, record, text, vector } from '../../fields/checks.js';
import type { OptionsOf, ValuesOf } from '../../fields/field.js';
import { time } from '../../fields/units.js';
import type { Rays } from '../../geometry/rays.js';
import { SOUND } from '../../kernel/layout/obstacles.js';
import { copy } from '../../math/directions.js';
import { distance, type Vector } from '../../math/vector.js';
import { AGENT } from '../../state/member.js';

export const SOUND_FIELDS = {
  position: vector,
  /** Multiplies the listener's range: 2 carries twice as far. Default 1. */
  loudness: or(amount, 1),
  /** What kind of sound it is, in your own words. */
  tag: optional(text),
  /** Overrules loudness: for a while, a listener's noise is not displaced by one of lower rank. Default 0. */
  rank: optional(finite),
};

export interface Sound<Maker = object> extends OptionsOf<typeof SOUND_FIELDS> {
  /** Whom a listener blames for it. Leave it out for a thrown stone. */
  maker?: Maker | undefined;
}

export const NOISE = {
  /** Where it was, as well as the listener could tell. */
  position: vector,
  /** Present after `routeSound`: where it seems to come from, which is in clear line of the ear. */
  from: optional(vector),
  /** From 1 at the sound to 0 where it fades out. */
  volume: fraction,
  tag: optional(text),
  /** Present if the sound had one. */
  rank: optional(finite),
  time,
};

export interface Noise extends ValuesOf<typeof NOISE> {}

/** With the same fields in the same order, whether the noise was heard or loaded. */
export const copyNoise = ({ position, volume, tag, time, from, rank }: Noise): Noise => ({
  position: copy(position),
  volume,
  tag,
  time,
  ...(from && { from: copy(from) }),
  ...(rank !== undefined && { rank }),
});

export const HEARING_EVENTS = { heard: record({ agent: AGENT, maker: optional(AGENT), ...NOISE }) };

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
