// What doors mean to a search: which of them the target may have used, and where a searcher stands to open or watch one.

import { add, distance, scale, type Vector } from '../../math/vector.js';
import { DOOR_REACH, type Doors, type Tolls } from '../../navigation/floor/doors.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import { flatDistance, mix, segmentGap } from '../../navigation/floor/plane.js';
import type { Trail } from './state.js';

/** A door counts as used if the target was within so many metres of it, so many seconds before or after the clue. */
const ARMS_REACH = 1.5;
const TRAIL_TIME = 1;
/** Metres that those who watch a door keep from it and from each other. */
const ELBOW_ROOM = 1;
/** Regions behind a door that are gone through to find it. */
const MOST_BEHIND = 1500;

/** The doors that the target was passing at the clue. Whoever may open them as a rule, it may have shut one behind it. */
export function doorsBy(doors: Doors, trail: Trail | undefined): number[] {
  if (!trail) return [];
  const { position, velocity } = trail;
  const [before, after] = [-TRAIL_TIME, TRAIL_TIME].map((seconds) => add(position, scale(velocity, seconds)));
  return doors.settings.flatMap(({ from, to }, door) =>
    Math.abs(from.y - position.y) <= DOOR_REACH && segmentGap(before, after, from, to) <= ARMS_REACH ? door : [],
  );
}

export function tollsOfTarget(doors: Doors, trail: Trail | undefined): Tolls {
  const used = doorsBy(doors, trail);
  if (used.every((door) => !doors.blocks(door, trail?.team))) return doors.tollsFor(trail?.team);
  return doors.tollsWhere((door) => (doors.blocks(door, trail?.team) && !used.includes(door) ? Infinity : 0));
}

const middleOf = (doors: Doors, door: number): Vector => mix(doors.settings[door].from, doors.settings[door].to, 0.5);

/** The shut door of a gate, if it has one. */
const shutDoorAt = (doors: Doors, gate: number): number | undefined =>
  gate === 0 ? undefined : doors.doorsAt(gate).find((door) => doors.open[door] === false);

/** A shut door that is one step from a place. */
export function shutDoorBeside({ network, doors }: FloorGraph, place: number): number | undefined {
  let door: number | undefined;
  for (let link = network.first[place]; link < network.first[place + 1]; link++)
    door ??= shutDoorAt(doors, network.gate[link]);
  return door;
}

function nearestOf(graph: FloorGraph, places: readonly number[], point: Vector): number | undefined {
  const gaps = places.map((place) => distance(graph.pointOf(place), point));
  return places[gaps.indexOf(Math.min(...gaps))];
}

/** The place before the first shut door on a way through the regions' flood. */
export function doorstepOn(graph: FloorGraph, way: readonly number[]): number | undefined {
  const { doors, regions } = graph;
  for (let i = 1; i < way.length; i++) {
    const door = shutDoorAt(doors, regions.network.gate[regions.flood.via[way[i]]]);
    if (door === undefined) continue;
    const beside = regions.places[way[i - 1]].filter((place) => shutDoorBeside(graph, place) === door);
    return nearestOf(graph, beside, middleOf(doors, door));
  }
  return undefined;
}

export interface Vigil {
  place: number;
  /** The middle of the threshold. */
  door: Vector;
}

/** Where one who stands at `own` can watch the door that keeps it from `target`, beside the places that are `taken`. */
export function vigilFor(
  graph: FloorGraph,
  { own, tolls, target, taken }: { own: number; tolls: Tolls; target: number; taken: readonly number[] },
): Vigil | undefined {
  const { doors, regions } = graph;
  const { rivalFlood: flood, regionOf, hub, network } = regions;
  if (!regions.areJoined(own, target, doors.noTolls)) return undefined;
  flood.start([regionOf[target]], { tolls: doors.noTolls });
  let region = flood.next();
  while (region >= 0 && flood.size < MOST_BEHIND && !regions.areJoined(own, hub[region], tolls)) region = flood.next();
  const index = region >= 0 && flood.size > 1 ? shutDoorAt(doors, network.gate[flood.via[region]]) : undefined;
  if (index === undefined || flood.size === MOST_BEHIND) return undefined;

  const door = middleOf(doors, index);
  const busy = [door, ...taken.map((place) => graph.pointOf(place))];
  flood.start([region], { tolls }).spread(Infinity, 8);
  const free = Array.from(flood.order.subarray(0, flood.size))
    .flatMap((near) => regions.places[near])
    .filter((place) => busy.every((point) => flatDistance(graph.pointOf(place), point) >= ELBOW_ROOM));
  return { place: nearestOf(graph, free, door) ?? hub[region], door };
}
