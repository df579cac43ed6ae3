import {
  ArgumentError,
  amount,
  amountOrInfinity,
  fraction,
  listOf,
  mask,
  optional,
  or,
  pathTo,
  type RecordCheck,
  record,
  vector,
} from '../../fields/checks.js';
import { ALL_LAYERS } from '../../geometry/rays.js';
import { AWARENESS_CHECKS, type AwarenessSettings } from '../../knowledge/awareness/settings.js';
import type { Vector } from '../../math/vector.js';
import { type Changes, SCAN_CHECKS, type ScanSettings } from '../../world/settings.js';
import { VIEW_CHECKS } from './view.js';

/** A cone of view, with its own speed of noticing. */
export interface ViewZone {
  /** Metres. */
  range: number;
  /** Degrees, as for sight itself. */
  fov: number;
  verticalFov: number | undefined;
  /** Seconds. Default: that of sight itself. */
  noticeTime: number | undefined;
}

export interface SightSettings extends ScanSettings, AwarenessSettings {
  /** Degrees, up to 360: the full opening of a round cone or, with `verticalFov`, of the bearing. Default 110. */
  fov: number;
  /** Degrees, up to 180: the full opening of the elevation. */
  verticalFov: number | undefined;
  /** More cones, beside the one of `range` and `fov`. Where they overlap, the quickest to notice counts. */
  zones: readonly ViewZone[];
  /** Metres at which someone already seen is lost. Default: `range`. Changing `range` alone keeps the gap. */
  loseRange: number | undefined;
  /** Seconds. Someone who is hidden for less than this still counts as seen. Default 0. */
  loseTime: number;
  /** Metres that it sees in the dark; its range grows evenly with the light on the target. Default 2. */
  darkRange: number;
  /** The eye's offset from the body's centre: x to the side, y up, z ahead. */
  eye: Vector | undefined;
  /** A bit for each layer of obstacles that blocks it. Default: all. */
  layers: number;
  /** Anyone less exposed than this is hidden. Default 0.1. */
  minExposure: number;
}

export interface SightChanges extends Changes<Omit<SightSettings, 'zones'>> {
  /** Replaces the whole list. */
  zones?: readonly (Pick<ViewZone, 'range'> & Changes<ViewZone>)[] | null;
}

const MAX_ZONES = 16;

const checkZone = record<ViewZone>({ range: amountOrInfinity, ...VIEW_CHECKS, noticeTime: optional(amount) });

const checkFields = record<SightSettings>({
  ...SCAN_CHECKS,
  range: or(amountOrInfinity, 30),
  ...VIEW_CHECKS,
  zones: or<readonly ViewZone[]>(listOf(checkZone, MAX_ZONES), []),
  loseRange: optional(amountOrInfinity),
  loseTime: or(amountOrInfinity, 0),
  darkRange: or(amountOrInfinity, 2),
  eye: optional(vector),
  layers: or(mask, ALL_LAYERS),
  minExposure: or(fraction, 0.1),
  ...AWARENESS_CHECKS,
});

const loseGapOf = ({ range, loseRange = range }: SightSettings): number => (loseRange > range ? loseRange - range : 0);

export const checkSight: RecordCheck<SightSettings> = (value, field, before) => {
  const sight = checkFields(value, field, before);
  if (before?.loseRange !== undefined && (value as SightChanges).loseRange === undefined) {
    // It moves with the range, so that blinding an agent or sharpening its sight takes one field.
    if (sight.range !== before.range) sight.loseRange = sight.range + loseGapOf(before);
  }
  if (sight.loseRange !== undefined && sight.loseRange < sight.range) {
    throw new ArgumentError(pathTo(field, 'loseRange'), `must be at least sight.range, which is ${sight.range}`);
  }
  return sight;
};

/** The main cone, and then the others, in the order of the bits in a mask of zones. */
export const zonesOf = (sight: SightSettings): ViewZone[] => [sight, ...sight.zones];

/** Metres from the eye to the end of its longest cone, in full light. */
export const longestRangeOf = (sight: SightSettings): number =>
  sight.zones.reduce((most, { range }) => Math.max(most, range), sight.range);

/** Every zone has the same gap between its two ranges. */
export const loseRangeOf = (sight: SightSettings, zone: ViewZone): number =>
  zone === sight ? (sight.loseRange ?? sight.range) : zone.range + loseGapOf(sight);
