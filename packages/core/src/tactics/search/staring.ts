// Checking the clue's own place, which takes a stare where noticing takes time.

import { clamp } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import { flatDistance } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import { noticeTimeOf, rangeOf } from '../sight.js';
import { ARRIVED } from './arriving.js';
import { stareTimeAt } from './noticing.js';
import type { SearchView } from './view.js';

/** The clue's place is watched for so many times `noticeTime`, since a far foe is noticed more slowly. */
const STARE = 1.5;
/** A searcher who must stare at the clue halts at half its range from it, but no nearer than so many metres. */
const NEAREST_HALT = 0.8;

/** From 0 to 1: how far the clue's place has been checked once these searchers have looked for so many more seconds. */
export function clueCheckedAfter(search: SearchView, agents: readonly Agent[], seconds: number): number {
  const { world, belief, facts } = search;
  let { clueChecked } = facts;
  // Two meters do not add up, so only the quickest stare counts.
  let stareTime = Infinity;
  for (const agent of agents) {
    if (clueChecked >= 1 || !belief.sees(agent, facts.cluePlace)) continue;
    const own = stareTimeAt(world, agent, search.cluePoint);
    if (own === undefined) clueChecked += seconds / (STARE * noticeTimeOf(agent));
    else stareTime = Math.min(stareTime, own);
  }
  return Math.min(1, clueChecked + seconds / (STARE * stareTime));
}

/** The point to stare at, for one who has come near a clue that takes a stare. Walking on, it would pass it by. */
export function stareOf(search: SearchView, agent: Agent): Vector | undefined {
  if (search.facts.clueChecked === 1) return undefined;
  const { world, gaze, cluePoint: point } = search;
  if (flatDistance(agent.eye, point) > ARRIVED || stareTimeAt(world, agent, point) === undefined) return undefined;
  const halt = clamp(rangeOf(world, agent)(point) / 2, NEAREST_HALT, ARRIVED);
  return flatDistance(agent.eye, point) <= halt ? gaze.glanceAt(agent, point) : undefined;
}

export const isAnyStaring = (search: SearchView): boolean =>
  search.facts.searchers.some(({ id }) => {
    const agent = search.world.get(id);
    return agent && stareOf(search, agent) && search.belief.sees(agent, search.facts.cluePlace);
  });
