import { amount, fraction, mask, optional, or } from '../../fields/checks.js';
import type { ValuesOf } from '../../fields/field.js';
import { metres, secondsOrInfinity } from '../../fields/units.js';
import { ALL_LAYERS } from '../../geometry/rays.js';
import { SCAN } from '../../state/settings.js';

export const HEARING_SETTINGS = {
  enabled: SCAN.enabled,
  /** Metres at which a sound of loudness 1 is just heard in the open. */
  range: or(metres, 20),
  /** A bit for each layer of obstacles that muffles it. */
  layers: or(mask, ALL_LAYERS),
  /** Whose sounds it heeds. Sounds with no maker always count. */
  detects: SCAN.detects,
  /**
   * The volume that fills the meter for a sound's maker, in one sound or in several; only then is the maker remembered.
   * 0 makes any sound do. Default: a sound of {@value TELLING_VOLUME} gives its maker away, and a fainter one is a
   * suspicion.
   */
  noticeVolume: optional(amount),
  /** How far off it may place a sound, as a share of the distance. */
  blur: or(fraction, 0),
  /** Seconds for which its noise is not displaced by one of lower rank. */
  holdTime: or(secondsOrInfinity, 3),
  /** Seconds over which its noise fades, so that ever fainter sounds displace it. 0 keeps the latest. */
  fadeTime: or(secondsOrInfinity, 3),
};

/** How an agent hears. */
export interface HearingSettings extends ValuesOf<typeof HEARING_SETTINGS> {}

/** With no `noticeVolume`, this gives a sound's maker away, in one sound or in several. */
export const TELLING_VOLUME = 0.2;

/** A volume is a difference, which may fall a last bit short. */
export const isTelling = (volume: number): boolean => volume >= TELLING_VOLUME - 1e-12;
