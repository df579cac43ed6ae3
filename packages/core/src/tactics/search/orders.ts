// Turns a searcher's plan into where it is to go and look now.

import { briefCopy } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import { blankFooting } from '../../navigation/floor/mesh.js';
import { flatDistance } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import { ARRIVED, isAtDoor } from './arriving.js';
import { shutDoorBeside } from './doorways.js';
import type { SearchOrder } from './fields.js';
import { peerOrderOf } from './peering.js';
import { stareOf } from './staring.js';
import { type Plan, type Searcher, straightTo } from './state.js';
import type { SearchView } from './view.js';

/** The order of one who stands to open a hiding spot or to stare at the clue. */
function haltOf(search: SearchView, { opening }: Searcher, agent: Agent): SearchOrder | undefined {
  const spot = opening && search.settings.hidingSpots[opening.spot];
  const lookAt = spot ? search.gaze.toward(agent, spot.position) : stareOf(search, agent);
  const footing = lookAt && search.graph.space.locate(agent.position);
  if (!lookAt || !footing) return undefined;
  return { goal: briefCopy(footing), lookAt, ...(opening?.isNew && { opens: opening.spot }) };
}

const start = blankFooting();
const end = blankFooting();

/** A door may have shut since a plan was made. With no plan yet, it is not known which door is to be opened. */
function canWalk(search: SearchView, index: number, agent: Agent, goal: number): boolean {
  const { footholds, points, facts } = search;
  const searcher = facts.searchers[index];
  const { space, doors } = search.graph;
  const from = footholds.findListed(2 * index, space, points, searcher.place, start);
  const to = footholds.findListed(2 * index + 1, space, points, goal, end);
  if (!from || !to) return false;
  if (searcher.plan) return space.canReach(from, to, doors.tollsFor(agent.team));
  return space.canReach(from, to, doors.tolls(false)) && space.canReach(to, from, doors.tolls(false));
}

function lookOf(search: SearchView, { glance }: Searcher, agent: Agent, { goal, way, watches }: Plan): Vector {
  if (glance) return briefCopy(glance);
  if (watches && flatDistance(agent.position, search.pointOf(goal)) < 2 * ARRIVED)
    return search.gaze.toward(agent, watches);
  return search.gaze.ahead(agent, search.points, way, goal);
}

/** `index` is the agent's among the searchers. */
export function orderOf(search: SearchView, index: number, agent: Agent): SearchOrder {
  const searcher = search.facts.searchers[index];
  const { world, graph, belief } = search;
  const { place, opening, inkling } = searcher;
  const halt = peerOrderOf(world, graph, agent, opening ? undefined : inkling) ?? haltOf(search, searcher, agent);
  if (halt) return halt;
  let plan = searcher.plan ?? straightTo(belief.facts.origin);
  if (place < 0 || !canWalk(search, index, agent, plan.goal)) plan = straightTo(place < 0 ? plan.goal : place);
  const order = {
    goal: place < 0 ? agent.position : search.pointOf(plan.goal),
    lookAt: lookOf(search, searcher, agent, plan),
  };
  const { doorstep } = plan;
  const door = doorstep === undefined ? undefined : shutDoorBeside(graph, doorstep);
  if (doorstep === undefined || door === undefined || !graph.doors.mayOpen(door, agent.team)) return order;
  if (isAtDoor(graph, agent, plan)) return { ...order, door };
  // It is sent to the door first, so that a mover which knows nothing of keys gets it there too.
  const { regions } = graph;
  const isBefore = regions.areJoined(place, doorstep) && !regions.areJoined(place, plan.goal);
  return isBefore ? { ...order, goal: search.pointOf(doorstep) } : order;
}
