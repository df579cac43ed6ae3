import type { Vector } from '../../math/vector.js';
import { routeBetween } from '../../navigation/floor/floor.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import { flatDistance } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import { shutDoorBeside } from './doorways.js';
import type { Plan } from './state.js';

/** Metres from its goal within which a searcher that has stopped is taken to have come as near as it can. */
export const ARRIVED = 2;
/** Metres from a door or a hiding spot within which it is at hand. */
export const AT_HAND = 1.2;

/** On foot, so that nothing is opened through a wall or from another storey. */
export function isWithinWalk(graph: FloorGraph, agent: Agent, point: Vector, metres: number): boolean {
  if (flatDistance(agent.position, point) > metres) return false;
  return (routeBetween(graph, agent.position, point)?.metres ?? Infinity) <= 1.25 * metres;
}

export const isAtDoor = (graph: FloorGraph, agent: Agent, { doorstep }: Plan): boolean =>
  doorstep !== undefined &&
  shutDoorBeside(graph, doorstep) !== undefined &&
  isWithinWalk(graph, agent, graph.pointOf(doorstep), AT_HAND);
