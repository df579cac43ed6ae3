import { amount, object, optional, or, record, text, vector } from '../math/checks.js';
import { distance, type Vector } from '../math/vector.js';
import type { Rays } from '../space/rays.js';
import { raysThrough, SURROUNDINGS_CHECKS, type Surroundings } from './raycast-sensor.js';

export interface Sound<Maker = object> {
  position: Vector;
  /** Multiplies the listener's range: 2 carries twice as far. Default 1. */
  loudness?: number;
  /** What kind of sound it is, in your own words. */
  tag?: string;
  /** Whom a listener blames for it. Leave it out for a thrown stone. */
  maker?: Maker;
}

export interface HearingSensorOptions extends Surroundings {
  /** Metres at which a sound of loudness 1 is just heard in the open. Default 20. */
  range?: number;
}

export const SOUND_CHECKS = { position: vector, loudness: or(amount, 1), tag: optional(text) };
export const checkHearingRange = or(amount, 20);

/** From 1 at the sound to 0 where it fades out; `undefined` beyond. Walls shorten its reach. */
export function volumeAt(
  rays: Rays,
  { range, layers }: HearingSensorOptions,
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

const checkOptions = record<HearingSensorOptions>({ ...SURROUNDINGS_CHECKS, range: checkHearingRange });
const checkSound = record<Sound>({ ...SOUND_CHECKS, maker: optional<object>(object) });

/** Whether a sound reaches a listener. */
export class HearingSensor {
  #options: HearingSensorOptions;
  #rays: Rays;

  constructor(options: HearingSensorOptions = {}) {
    this.#options = checkOptions(options, '');
    this.#rays = raysThrough(this.#options);
  }

  configure(changes: HearingSensorOptions): void {
    this.#options = checkOptions(changes, '', this.#options);
    this.#rays = raysThrough(this.#options);
  }

  /** `volume` falls from 1 at the sound to 0 where it fades out. */
  listen(listener: { position: Vector }, sound: Sound): { heard: boolean; volume: number } {
    vector(object(listener, 'listener').position, 'listener.position');
    const volume = volumeAt(this.#rays, this.#options, listener, checkSound(sound, 'sound'));
    return { heard: volume !== undefined, volume: volume ?? 0 };
  }
}
