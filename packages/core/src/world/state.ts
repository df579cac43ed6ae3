import { refuse } from '../fields/checks.js';
import type { RayTest } from '../geometry/rays.js';
import { KNOWN } from '../kernel/layout/knowledge.js';
import type { SenseSettings } from '../senses/settings.js';
import type { Member } from '../senses/state.js';
import { declareRoster, leave } from '../state/roster.js';
import { State } from '../state/state.js';
import type { System } from '../state/system.js';
import { addSystems, PHASES, type Systems } from './systems.js';

/** Everything that a world knows: what all its systems share, and the systems themselves. */
export class WorldState extends State<SenseSettings> {
  readonly systems = {} as Systems;
  readonly systemList: readonly System<SenseSettings>[];

  constructor(
    seed: number,
    raycast: RayTest<object> | undefined,
    readonly memberOf: (agent: unknown, field: string) => Member,
  ) {
    super(seed, raycast);
    declareRoster(this);
    addSystems(this);
    this.systemList = PHASES.map((name) => this.systems[name]);
  }
}

export function step(state: WorldState): void {
  state.time += state.seconds;
  state.poses.measureVelocities(state);
  const { systemList, events } = state;
  for (let i = 0; i < systemList.length; i++) {
    systemList[i].step?.();
    events.endBatch();
  }
  state.attachments.step();
  events.trim();
}

/** Must follow any change to stored state that was not made by its own system, as by a rollback. */
export function refresh(state: WorldState): void {
  state.neighbours.invalidate();
  for (const system of state.systemList) system.refresh?.();
}

export function removeMember(state: WorldState, member: Member): void {
  const { memory, awareness, targeting } = state.systems;
  const knowers = memory.contacts.ownersOf(member.slot, KNOWN);
  for (const slot of knowers) awareness.forget(slot, member.slot);
  leave(state, member);
  state.events.endBatch();
  for (const slot of knowers) if (targeting.targetOf(slot) === member) targeting.choose(slot);
}

/** The state behind each world. It is kept here, and not on the world, so that users cannot reach it. */
export const STATES = new WeakMap<object, WorldState>();

/** The `World` behind each face that an adapter puts on one. */
export const INNER_WORLDS = new WeakMap<object, object>();

export const stateOf = (world: object): WorldState => STATES.get(world) ?? refuse('world', 'a World', world);
