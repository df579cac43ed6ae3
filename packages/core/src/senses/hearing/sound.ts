import { amount, finite, fraction, optional, or, record, text, vector } from '../../fields/checks.js';
import type { OptionsOf, ValuesOf } from '../../fields/field.js';
import { time } from '../../fields/units.js';
import type { Rays } from '../../geometry/rays.js';
import { SOUND } from '../../kernel/layout/obstacles.js';
import { copy } from '../../math/directions.js';
import { distance, type Vector } from '../../math/vector.js';
import { AGENT, type AgentBase } from '../../state/member.js';

export const SOUND_FIELDS = {
  /** Where it is made. */
  position: vector,
  /** Multiplies the listener's range: 2 carries twice as far. */
  loudness: or(amount, 1),
  /** What kind of sound it is, in your own words. */
  tag: optional(text),
  /** Overrules loudness: for a while, a listener's noise is not displaced by one of lower rank. No rank counts as 0. */
  rank: optional(finite),
};

/** What `world.sound` takes. */
export interface Sound<Maker = object> extends OptionsOf<typeof SOUND_FIELDS> {
  /** Whom a listener blames for it. Leave it out for a thrown stone, which gives a `noise` and no memory. */
  maker?: Maker | undefined;
}

export const NOISE = {
  /** Where it was, as well as the listener could tell. */
  position: vector,
  /** Present after `routeSound`: where it seems to come from, which is in clear line of the ear. */
  from: optional(vector),
  /** How loud it was: 1 at the sound, and 0 where it fades out. */
  volume: fraction,
  /** The sound's tag, if it had one. */
  tag: optional(text),
  /** The sound's rank, if it had one. */
  rank: optional(finite),
  /** The world's time when it was heard. */
  time,
};

/** A sound, as a listener heard it. */
export interface Noise extends ValuesOf<typeof NOISE> {}

/** Adds the fields that a noise may lack. */
function withRest<Copy extends Noise>(own: Copy, { from, rank }: Noise): Copy {
  if (from) own.from = copy(from);
  if (rank !== undefined) own.rank = rank;
  return own;
}

/** With the same fields in the same order, whether the noise was heard or loaded. */
export function copyNoise(noise: Noise): Noise {
  const { position, volume, tag, time } = noise;
  return withRest<Noise>({ position: copy(position), volume, tag, time }, noise);
}

export function heardEventOf(agent: AgentBase, maker: AgentBase | undefined, noise: Noise) {
  const { position, volume, tag, time } = noise;
  return withRest({ agent, maker, position: copy(position), volume, tag, time }, noise);
}

export const HEARING_EVENTS = {
  /** `agent` heard a sound. */
  heard: record({
    /** The one to whom it happened. */
    agent: AGENT,
    /** Who made it, if the sound said so. */
    maker: optional(AGENT),
    ...NOISE,
  }),
};

/** From 1 at the sound to 0 where it fades out; `undefined` beyond. Walls shorten its reach. */
export function volumeAt(
  rays: Rays,
  { range, layers }: { range?: number; layers?: number },
  listener: { position: Vector },
  { position, loudness, maker }: Sound,
  ear = listener.position,
): number | undefined {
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
