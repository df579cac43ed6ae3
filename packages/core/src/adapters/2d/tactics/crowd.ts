import { listOf, record, vector } from '../../../fields/checks.js';
import { floorPoint, velocity } from '../../../fields/units.js';
import { Crowd } from '../../../navigation/crowd/crowd.js';
import { CROWD_EVENTS, type CrowdEvents, WALK_EXPLANATION } from '../../../navigation/crowd/events.js';
import { CROWD_OPTIONS, type CrowdOptions, GOAL_OPTIONS, WALKER_OPTIONS } from '../../../navigation/crowd/settings.js';
import { AGENT } from '../../../state/member.js';
import { Face } from '../face/face.js';
import { construct, defineFace, listening, method } from '../face/members.js';
import type { Flat, FlatMembers } from '../types.js';
import { unitsOf, WORLD, type World2D } from '../world.js';
import { FLOOR, type Floor2D } from './floor.js';

declare module '../types.js' {
  interface Faces {
    crowd: [Crowd, Crowd2D];
  }
}

const PARAMETERS = { world: WORLD, floor: FLOOR, options: record(CROWD_OPTIONS) };

export interface Crowd2D<Data = unknown> extends FlatMembers<Crowd<Data>, 'on'> {
  /** Listens for an event. Returns a function that stops the listener. */
  on<Name extends keyof CrowdEvents>(event: Name, listener: (event: Flat<CrowdEvents<Data>[Name]>) => void): () => void;
}

/** Walks agents over a floor: it finds their paths, and keeps them out of walls and of each other. */
export class Crowd2D<Data = unknown> extends Face<Crowd> {
  constructor(world: World2D<Data>, floor: Floor2D, options: Flat<CrowdOptions> = {}) {
    super(...construct(unitsOf(world), Crowd, PARAMETERS, [world, floor, options]));
  }
}

const WALKER = { agent: AGENT };

export const CROWD = defineFace(Crowd2D, 'crowd', {
  members: listOf(AGENT),
  has: method(WALKER),
  add: method({ ...WALKER, options: record(WALKER_OPTIONS) }),
  remove: method(WALKER),
  goTo: method({ ...WALKER, point: floorPoint, options: record(GOAL_OPTIONS) }),
  stop: method(WALKER),
  face: method({ ...WALKER, point: vector }),
  pause: method(WALKER),
  resume: method(WALKER),
  update: method(),
  dispose: method(),
  statusOf: method(WALKER),
  velocityOf: method(WALKER, velocity),
  explain: method(WALKER, WALK_EXPLANATION),
  on: listening(CROWD_EVENTS),
});
