// How long a searcher must look at a clue's place to be sure of it. The rates are those of sight's meter, for someone who
// stands still in the open.

import { rangeInLight } from '../../kernel/sight/viewer.js';
import { clamp } from '../../math/scalar.js';
import { distance, subtract, type Vector } from '../../math/vector.js';
import { type SightSettings, zonesOf } from '../../senses/sight/settings.js';
import { angleBetween } from '../../senses/sight/view.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';

/** A meter that fills within so many seconds does so while the searcher walks up. A slower one takes a stare. */
const IN_PASSING = 1.5;

/** Seconds for the meter to fill, by the quickest zone that holds a point so far off and so far aside. */
function secondsToNotice(sight: SightSettings, light: number, metres: number, degrees: number): number {
  let least = Infinity;
  for (const zone of zonesOf(sight)) {
    const range = rangeInLight(zone.range, sight.darkRange, light);
    if (metres > range || 2 * degrees > zone.fov) continue;
    const far = clamp(2 * (metres / range || 0) - 1, 0, 1);
    const aside = (2 * degrees) / zone.fov || 0;
    const dark = range < zone.range ? 1 - range / zone.range : 0;
    const rate =
      (1 - (1 - sight.farRate) * far) * (1 - (1 - sight.edgeRate) * aside) * (1 - (1 - sight.darkRate) * dark);
    least = Math.min(least, (zone.noticeTime ?? sight.noticeTime) / rate || 0);
  }
  return least;
}

/**
 * Seconds for which an agent must watch a point, from where it stands, to spot someone there. It is `undefined` if
 * that takes no stare.
 */
export function stareTimeAt(world: World, agent: Agent, point: Vector): number | undefined {
  const sight = agent.settings.sight as SightSettings | undefined;
  if (!sight?.noticeTime) return undefined;
  const light = world.lights.ambient < 1 ? world.lights.at(point) : 1;
  if (secondsToNotice(sight, light, 0, 0) <= IN_PASSING) return undefined;
  const { eye, forward } = agent;
  return secondsToNotice(sight, light, distance(eye, point), angleBetween(forward, subtract(point, eye)));
}
