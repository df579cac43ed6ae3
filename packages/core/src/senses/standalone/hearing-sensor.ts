import { object, optional, record, vector } from '../../fields/checks.js';
import type { Rays } from '../../geometry/rays.js';
import type { Vector } from '../../math/vector.js';
import { HEARING_SETTINGS } from '../hearing/settings.js';
import { SOUND_FIELDS, type Sound, volumeAt } from '../hearing/sound.js';
import { raysThrough, SURROUNDINGS_CHECKS, type Surroundings } from './raycast-sensor.js';

/** What `new HearingSensor` takes. */
export interface HearingSensorOptions extends Surroundings {
  /** Metres at which a sound of loudness 1 is just heard in the open. Default: {@value checkOptions.range}. */
  range?: number;
}

const checkOptions = record<HearingSensorOptions>({ ...SURROUNDINGS_CHECKS, range: HEARING_SETTINGS.range });
const checkSound = record<Sound>({ ...SOUND_FIELDS, maker: optional<object>(object) });

/** Whether a sound reaches a listener. */
export class HearingSensor {
  #options: HearingSensorOptions;
  #rays: Rays;

  constructor(options: HearingSensorOptions = {}) {
    this.#options = checkOptions(options, '');
    this.#rays = raysThrough(this.#options);
  }

  /** Changes the options that you give, and keeps the rest. */
  configure(changes: HearingSensorOptions): void {
    this.#options = checkOptions(changes, '', this.#options);
    this.#rays = raysThrough(this.#options);
  }

  /** Whether a listener hears a sound, and how well. */
  listen(
    listener: {
      /** Where it is. */
      position: Vector;
    },
    sound: Sound,
  ): {
    /** Whether the sound reaches it. */
    heard: boolean;
    /** How loud it is: 1 at the sound, and 0 where it fades out. */
    volume: number;
  } {
    vector(object(listener, 'listener').position, 'listener.position');
    const volume = volumeAt(this.#rays, this.#options, listener, checkSound(sound, 'sound'));
    return { heard: volume !== undefined, volume: volume ?? 0 };
  }
}
