import { NO_WINDOW } from '../../kernel/layout/sight.js';
import { rangeInLight } from '../../kernel/sight/viewer.js';
import { type SightSettings, type ViewZone, zonesOf } from '../../senses/sight/settings.js';
import { viewCosines } from '../../senses/sight/view.js';
import { BEHIND, bearingOf } from './bearing.js';
import { Horizon, Sector } from './horizon.js';

/** Metres at which an endless range ends, unless the caller sets a limit. */
export const ENDLESS_RANGE = 1000;

/** The widest bearing at which a zone holds the eye's plane. `level` is the cosine of the gaze's pitch. */
function widestBearing(zone: ViewZone, level: number): number {
  const [cone, bearing, elevation] = viewCosines(zone);
  if (bearing !== NO_WINDOW && level < elevation) return 0;
  const cosine = bearing === NO_WINDOW ? cone / level : bearing;
  if (cosine <= -1) return BEHIND;
  return cosine < 1 && zone.fov > 0 ? bearingOf(Math.sqrt(1 - cosine * cosine), cosine) : 0;
}

/** What the zones of a sight hold of the eye's plane, before any wall. */
export function openView(sight: SightSettings, level: number, light: number, maxRange: number | undefined): Horizon {
  const zones = zonesOf(sight).map((zone) => {
    const range = rangeInLight(zone.range, sight.darkRange, light);
    const limited = Math.min(range, maxRange ?? Infinity);
    return { widest: widestBearing(zone, level), range: limited === Infinity ? ENDLESS_RANGE : limited };
  });
  const edges = [0, 1, BEHIND, ...zones.map(({ widest }) => widest)].sort((a, b) => a - b);
  const sectors: Sector[] = [];
  for (let i = 1; i < edges.length; i++) {
    if (edges[i] === edges[i - 1]) continue;
    let range = 0;
    for (const zone of zones) if (zone.widest >= edges[i]) range = Math.max(range, zone.range);
    sectors.unshift(new Sector(-edges[i], -edges[i - 1], range));
    sectors.push(new Sector(edges[i - 1], edges[i], range));
  }
  return new Horizon(sectors);
}
