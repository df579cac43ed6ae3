import { ArgumentError, fraction, listOf, mask, optional, or, pathTo, record, refined } from '../../fields/checks.js';
import type { ValuesOf } from '../../fields/field.js';
import { metresOrInfinity, offset, seconds, secondsOrInfinity } from '../../fields/units.js';
import { ALL_LAYERS } from '../../geometry/rays.js';
import { AWARENESS_SETTINGS } from '../../knowledge/awareness/settings.js';
import { type Changes, SCAN } from '../../state/settings.js';
import { VIEW_CHECKS } from './view.js';

const MAX_ZONES = 16;

const VIEW_ZONE = {
  /** Metres from the eye to the end of this cone. */
  range: metresOrInfinity,
  /** Degrees, as for sight itself. Every zone is centred on `forward`. */
  fov: VIEW_CHECKS.fov,
  /** Degrees: the full opening of the elevation. */
  verticalFov: VIEW_CHECKS.verticalFov,
  /** Seconds to fill the meter. With 0 it spots at once. Default: that of `sight`. */
  noticeTime: optional(seconds),
};

/** A cone of view, with its own speed of noticing. */
export interface ViewZone extends ValuesOf<typeof VIEW_ZONE> {}

const SIGHT_SETTINGS = {
  ...SCAN,
  /** How far it sees, in metres from the eye to the target's centre or any of its points. */
  range: or(metresOrInfinity, 30),
  /** Its field of view, in degrees: the full opening of a round cone or, with `verticalFov`, of the bearing. */
  fov: VIEW_CHECKS.fov,
  /** Degrees: the full opening of the elevation. */
  verticalFov: VIEW_CHECKS.verticalFov,
  /** More cones, beside the one of `range` and `fov`. Where they overlap, the quickest to notice counts. */
  zones: or<readonly ViewZone[]>(listOf(record(VIEW_ZONE), MAX_ZONES), []),
  /** Metres at which someone already seen is lost. Changing `range` alone keeps the gap. Default: `range`. */
  loseRange: optional(metresOrInfinity),
  /** Seconds. Someone who is hidden for less than this still counts as seen. */
  loseTime: or(secondsOrInfinity, 0),
  /** Metres that it sees in the dark; its range grows evenly with the light on the target. */
  darkRange: or(metresOrInfinity, 2),
  /** The eye's offset from the agent's position, in metres: x to the side, y up, z ahead. */
  eye: optional(offset),
  /** A bit for each layer of obstacles that blocks it. */
  layers: or(mask, ALL_LAYERS),
  /** Anyone less exposed than this is hidden. */
  minExposure: or(fraction, 0.1),
  ...AWARENESS_SETTINGS,
};

/** How an agent sees. */
export interface SightSettings extends ValuesOf<typeof SIGHT_SETTINGS> {}

/** Sight's settings, as `world.add` and `configure` take them. `null` puts one back to its default. */
export interface SightChanges extends Changes<Omit<SightSettings, 'zones'>> {
  /** More cones, beside the one of `range` and `fov`. A change replaces the whole list. */
  zones?: readonly (Pick<ViewZone, 'range'> & Changes<ViewZone>)[] | null;
}

const loseGapOf = ({ range, loseRange = range }: SightSettings): number => (loseRange > range ? loseRange - range : 0);

export const SIGHT = refined<SightSettings>(record(SIGHT_SETTINGS), (sight, field, value, before) => {
  if (before?.loseRange !== undefined && (value as SightChanges).loseRange === undefined) {
    // It moves with the range, so that blinding an agent or sharpening its sight takes one field.
    if (sight.range !== before.range) sight.loseRange = sight.range + loseGapOf(before);
  }
  if (sight.loseRange !== undefined && sight.loseRange < sight.range) {
    throw new ArgumentError(
      pathTo(field, 'loseRange'),
      ({ figure }) => `must be at least sight.range, which is ${figure(sight.range)}`,
    );
  }
  return sight;
});

/** The main cone, and then the others, in the order of the bits in a mask of zones. */
export const zonesOf = (sight: SightSettings): ViewZone[] => [sight, ...sight.zones];

/** Metres from the eye to the end of its longest cone, in full light. */
export const longestRangeOf = (sight: SightSettings): number =>
  sight.zones.reduce((most, { range }) => Math.max(most, range), sight.range);

/** Every zone has the same gap between its two ranges. */
export const loseRangeOf = (sight: SightSettings, zone: ViewZone): number =>
  zone === sight ? (sight.loseRange ?? sight.range) : zone.range + loseGapOf(sight);
