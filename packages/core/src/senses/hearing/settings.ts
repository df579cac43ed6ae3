import { amount, amountOrInfinity, fraction, mask, or, record } from '../../fields/checks.js';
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
   * remembered. Default 0: any sound will do.
   */
  noticeVolume: number;
  /** How far off it may place a sound, as a share of the distance. Default 0. */
  blur: number;
  /** Seconds for which its noise is not displaced by one of lower rank. Default 3. */
  holdTime: number;
}

export const checkHearing = record<HearingSettings>({
  enabled: checkEnabled,
  range: checkHearingRange,
  layers: or(mask, ALL_LAYERS),
  detects: checkDetects,
  noticeVolume: or(amount, 0),
  blur: or(fraction, 0),
  holdTime: or(amountOrInfinity, 3),
});
