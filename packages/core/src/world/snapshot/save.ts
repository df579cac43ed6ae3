import { flag, or, record } from '../../fields/checks.js';
import type { Triangles } from '../../geometry/triangles.js';
import { VELOCITY_GIVEN } from '../../kernel/layout/agents.js';
import type { Member } from '../../state/member.js';
import { type State, stateOf } from '../../state/state.js';
import type { World } from '../world.js';
import { INFINITY } from './checks.js';
import {
  FORMAT,
  SAVED_WITH_AGENTS,
  SAVED_WITH_WORLDS,
  type Saved,
  type SavedAgent,
  type Snapshot,
  VERSION,
} from './format.js';
import { saveObstacles } from './scenery.js';

export interface SaveOptions {
  /** False leaves out the obstacles that have no owner, for you to add again after loading. Default true. */
  scenery?: boolean;
}

const checkOptions = record<Required<SaveOptions>>({ scenery: or(flag, true) });

function saveAgent(state: State, member: Member): SavedAgent {
  const { poses } = state;
  const { id, slot, settings } = member;
  const agent: SavedAgent = {
    id,
    settings: { ...settings, sensors: undefined },
    position: poses.position(slot),
    forward: poses.heading(slot),
    previous: poses.previous(slot),
    velocity: poses.velocity(slot),
    isVelocityGiven: poses.hasFlag(slot, VELOCITY_GIVEN),
  };
  return Object.assign(agent, ...SAVED_WITH_AGENTS.map(({ save }) => save(state, member)));
}

/** The whole state of a world as plain data, fit for `JSON.stringify`. */
export function saveWorld(world: World, options: SaveOptions = {}): Snapshot {
  const state = stateOf(world);
  // `worlds.map(saveWorld)` passes an index here.
  const { scenery } = checkOptions(typeof options === 'number' ? {} : (options ?? {}), '');
  state.assertIdle();
  const meshes = new Map<Triangles, number>();
  const saved: Saved = {
    format: FORMAT,
    version: VERSION,
    time: state.time,
    random: state.random.state,
    nextAgentId: state.members.nextId,
    nextObstacleId: state.store.listed.nextId,
    teams: state.teams.exceptions,
    haveTeamsChanged: state.teams.changed,
    hasRaycast: state.rays.test && true,
    agents: Array.from(state.members, (member) => saveAgent(state, member)),
    meshes: [],
    obstacles: saveObstacles(state, scenery, meshes),
    attachments: [
      // What was loaded and never taken up is out of date once the game has begun that kind afresh.
      ...state.savedAttachments.filter(({ kind }) => !state.attachments.some((live) => live.kind === kind)),
      ...state.attachments.map((each) => ({ kind: each.kind, state: each.save() })),
    ],
  };
  Object.assign(saved, ...SAVED_WITH_WORLDS.map(({ save }) => save(state)));
  // A trip through JSON copies everything, and drops functions and absent fields. Meshes are spared it, being large.
  const copy: Saved = JSON.parse(JSON.stringify(saved, (_, value) => (value === Infinity ? INFINITY : value)));
  copy.meshes = Array.from(meshes.keys(), (mesh) => ({ positions: mesh.corners() }));
  return copy;
}
