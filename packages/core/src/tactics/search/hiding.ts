// Hiding spots, such as lockers. No look rules one out, so each keeps its odds until it is opened, and comes to
// outweigh the open ground as that is searched.

import { distance } from '../../math/vector.js';
import type { Tolls } from '../../navigation/floor/doors.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import type { SearchSettings } from './fields.js';
import { LONGEST_RUN } from './habits.js';
import { MOST_SUSPECTS, type Suspect } from './state.js';

/** Metres on foot from the clue at which a spot is half as likely as one right there. */
const HALF_AS_LIKELY = 6;
const MOST_REGIONS = 1500;

/** The spots that the target can have run to from a place. */
export function suspectsAround(
  graph: FloorGraph,
  spots: SearchSettings['hidingSpots'],
  origin: number,
  tolls: Tolls,
): Suspect[] {
  if (spots.length === 0) return [];
  const { flood, regionOf } = graph.regions;
  const from = graph.pointOf(origin);
  const oddsAt = (chance: number, metres: number): number =>
    chance / (1 + (metres / HALF_AS_LIKELY) * (metres / HALF_AS_LIKELY));
  flood.start([regionOf[origin]], { tolls }).spread(LONGEST_RUN, MOST_REGIONS);
  const byBestOdds = spots
    .map(({ position, chance }, spot) => ({ spot, metres: distance(position, from), chance }))
    .filter(({ metres, chance }) => metres <= LONGEST_RUN && chance > 0)
    .sort((a, b) => oddsAt(b.chance, b.metres) - oddsAt(a.chance, a.metres));
  const suspects: Suspect[] = [];
  for (const { spot, chance } of byBestOdds) {
    const place = graph.locate(spots[spot].position)?.place;
    if (place === undefined || !flood.has(regionOf[place])) continue;
    if (suspects.push({ spot, place, odds: oddsAt(chance, flood.cost[regionOf[place]]) }) === MOST_SUSPECTS) break;
  }
  return suspects;
}
