// Turns a searcher's plan into where it is to go and look now.

import { copy } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import type { Footing } from '../../navigation/floor/mesh.js';
import { flatDistance } from '../../navigation/floor/plane.js';
import type { Survey } from '../../navigation/floor/space.js';
import type { Agent } from '../../world/agent.js';
import { ARRIVED, isAtDoor } from './arriving.js';
import { shutDoorBeside } from './doorways.js';
import type { SearchOrder } from './fields.js';
import { peerOrderOf } from './peering.js';
import { stareOf } from './staring.js';
import type { Plan, Searcher } from './state.js';
import type { SearchView } from './view.js';

/** The order of one who stands to open a hiding spot or to stare at the clue. */
function haltOf(search: SearchView, { opening }: Searcher, agent: Agent): SearchOrder | undefined {
  const spot = opening && search.settings.hidingSpots[opening.spot];
  const lookAt = spot ? search.gaze.toward(agent, spot.position) : stareOf(search, agent);
  const footing = lookAt && search.graph.space.locate(agent.position);
  if (!lookAt || !footing) return undefined;
  return { goal: copy(footing), lookAt, ...(opening?.isNew && { opens: opening.spot }) };
}

/** Where a searcher's place and its goal lie. They are asked for in every frame, and a beat replaces the searcher. */
const knownEnds = new WeakMap<Searcher, { survey: Survey; goal: number; ends: (Footing | undefined)[] }>();

function endsOf(search: SearchView, searcher: Searcher, goal: number): (Footing | undefined)[] {
  const { space } = search.graph;
  const known = knownEnds.get(searcher);
  if (known?.survey === space.survey && known.goal === goal) return known.ends;
  const points = [search.pointOf(searcher.place), search.pointOf(goal)];
  const ends = points.map((point) => space.locate(point));
  // Where a point that is off the floor counts as standing depends on the doors and obstacles too.
  if (ends.every((end, i) => end && flatDistance(end, points[i]) === 0))
    knownEnds.set(searcher, { survey: space.survey, goal, ends });
  return ends;
}

/** A door may have shut since a plan was made. With no plan yet, it is not known which door is to be opened. */
function canWalk(search: SearchView, searcher: Searcher, agent: Agent, goal: number): boolean {
  const { space, doors } = search.graph;
  const [from, to] = endsOf(search, searcher, goal);
  if (!from || !to) return false;
  if (searcher.plan) return space.canReach(from, to, doors.tollsFor(agent.team));
  return space.canReach(from, to, doors.tolls(false)) && space.canReach(to, from, doors.tolls(false));
}

function lookOf(search: SearchView, { glance }: Searcher, agent: Agent, { goal, way, watches }: Plan): Vector {
  if (glance) return { ...glance };
  const end = search.pointOf(goal);
  if (watches && flatDistance(agent.position, end) < 2 * ARRIVED) return search.gaze.toward(agent, watches);
  const stops = way.map((stop) => search.pointOf(stop));
  return search.gaze.ahead(agent, stops, end);
}

export function orderOf(search: SearchView, searcher: Searcher, agent: Agent): SearchOrder {
  const { world, graph, belief } = search;
  const { place, opening, inkling } = searcher;
  const halt = peerOrderOf(world, graph, agent, opening ? undefined : inkling) ?? haltOf(search, searcher, agent);
  if (halt) return halt;
  let plan = searcher.plan ?? { goal: belief.facts.origin, way: [], covers: [] };
  if (place < 0 || !canWalk(search, searcher, agent, plan.goal)) {
    plan = { goal: place < 0 ? plan.goal : place, way: [], covers: [] };
  }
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
