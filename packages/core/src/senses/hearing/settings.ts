import { amount, amountOrInfinity, fraction, mask, optional, or, record } from '../../fields/checks.js';
import { ALL_LAYERS } from '../../geometry/rays.js';
import type { Attitude } from '../../state/teams.js';
import { checkDetects, checkEnabled } from '../../world/settings.js';
import { checkHearingRange } from './sound.js';

export interface HearingSettings {
  enabled: boolean;
  /** Metres at which a sound of loudness 1 is just heard in the open. Default 20. */
  range: number;
  /** A bit for each layer of obstacles that muffles it. Default: all. */
  layers: number;
  /** Whose sounds it heeds. Sounds with no maker always count. Default `['foe']`. */
  detects: readonly Attitude[];
  /**
   * The volume that fills the meter for a sound's maker, in one sound or in several; only then is the maker
   * remembered. 0 makes any sound do. By default a sound of 0.2 gives its maker away, and a fainter one is a suspicion.
   */
  noticeVolume: number | undefined;
  /** How far off it may place a sound, as a share of the distance. Default 0. */
  blur: number;
  /** Seconds for which its noise is not displaced by one of lower rank. Default 3. */
  holdTime: number;
  /** Seconds over which its noise fades, so that ever fainter sounds displace it. 0 keeps the latest. Default 3. */
  fadeTime: number;
}

/** With no `noticeVolume`, this gives a sound's maker away, in one sound or in several. */
export const TELLING_VOLUME = 0.2;

/** A volume is a difference, which may fall a last bit short. */
export const isTelling = (volume: number): boolean => volume >= TELLING_VOLUME - 1e-12;

export const checkHearing = record<HearingSettings>({
  enabled: checkEnabled,
  range: checkHearingRange,
  layers: or(mask, ALL_LAYERS),
  detects: checkDetects,
  noticeVolume: optional(amount),
  blur: or(fraction, 0),
  holdTime: or(amountOrInfinity, 3),
  fadeTime: or(amountOrInfinity, 3),
});
