import { doublesOf } from '../blocks.js';
import { EVENT_AGENT, EVENT_INTS, EVENT_TARGET } from '../layout/events.js';
import { AGENT_IDS, WORKSPACE } from '../layout/heap.js';
import { doubles, type int, ints, larger, smaller, toInt } from '../memory.js';

/** @inline */
function idAt(row: int, field: int): number {
  const slot = ints[row + field];
  return doubles[slot < 0 ? doublesOf(WORKSPACE) + 2 * ~slot + field - EVENT_AGENT : doublesOf(AGENT_IDS) + slot];
}

/** A counting sort by one field's ids, into no more ranges than there are rows. Returns whether each id had its own. */
function spread(field: int, from: int, to: int, places: int, count: int): boolean {
  const end = from + EVENT_INTS * count;
  let lowest: number = Infinity;
  let highest: number = 0;
  for (let row = from; row < end; row += EVENT_INTS) {
    lowest = smaller(lowest, idAt(row, field));
    highest = larger(highest, idAt(row, field));
  }
  const scale: number = count > highest - lowest ? 1 : (count - 1) / (highest - lowest);
  const placesEnd = places + toInt((highest - lowest) * scale) + 1;
  for (let at = places; at < placesEnd; at++) ints[at] = 0;
  for (let row = from; row < end; row += EVENT_INTS) {
    const at = places + toInt((idAt(row, field) - lowest) * scale);
    ints[at] = ints[at] + EVENT_INTS;
  }
  for (let at = places, place = to; at < placesEnd; at++) {
    const size = ints[at];
    ints[at] = place;
    place += size;
  }
  for (let row = from; row < end; row += EVENT_INTS) {
    const at = places + toInt((idAt(row, field) - lowest) * scale);
    const place = ints[at];
    ints[at] = place + EVENT_INTS;
    ints[place] = ints[row];
    ints[place + EVENT_AGENT] = ints[row + EVENT_AGENT];
    ints[place + EVENT_TARGET] = ints[row + EVENT_TARGET];
  }
  return scale === 1;
}

/** Puts the events at `first` in `ints` roughly in order of their agents and then targets. Returns whether wholly. */
export function sortEvents(first: int, count: int): boolean {
  const copy = first + EVENT_INTS * count;
  const places = copy + EVENT_INTS * count;
  const isByTarget = spread(EVENT_TARGET, first, copy, places, count);
  return spread(EVENT_AGENT, copy, first, places, count) && isByTarget;
}
