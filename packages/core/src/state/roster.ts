// Agents joining a world, moving, changing their settings, and leaving it.
import {
  HAS_BODY,
  LAST_TEAM_BIT,
  POSE_DOUBLES,
  TEAM,
  TEAM_BIT,
  VELOCITY_GIVEN,
  VISIBILITY,
} from '../kernel/layout/agents.js';
import type { Vector } from '../math/vector.js';
import type { AgentSettings } from '../world/features.js';
import { deepFreeze, intern } from './intern.js';
import { Member } from './member.js';
import type { State } from './state.js';

/** The caller gives the member its handle, then calls `join`. */
export function newMember(
  state: State,
  id: number,
  position: Vector,
  forward: Vector,
  settings: AgentSettings,
): Member {
  return new Member(id, state.poses.add(position, forward), intern(settings, state.recentSettings));
}

export function join(state: State, member: Member): void {
  for (const system of state.systemList) system.join?.(member);
  enter(state, member);
}

/** Makes a member present, and derives all that follows from its settings. It raises no event. */
export function enter(state: State, member: Member): void {
  member.lastPose = undefined;
  state.setPresent(member, true);
  state.neighbours.add(member.slot);
  derive(state, member, undefined, member.settings);
}

/** The reverse. */
export function exit(state: State, member: Member): void {
  const { position, velocity, forward, eye } = member.agent;
  state.neighbours.remove(member.slot);
  derive(state, member, member.settings, undefined);
  member.lastPose = { position, velocity, forward, eye };
  state.setPresent(member, false);
}

export function derive(state: State, member: Member, before?: AgentSettings, after?: AgentSettings): void {
  const { poses, teams } = state;
  const { slot } = member;
  if (before?.team !== after?.team) {
    if (before) teams.leave(before.team);
    const team = after ? teams.join(after.team) : 0;
    poses.setTag(slot, TEAM, team);
    poses.setTag(slot, TEAM_BIT, 1 << Math.min(team, LAST_TEAM_BIT));
    state.neighbours.retuned(slot);
  }
  if (after) poses.rows.values[POSE_DOUBLES * slot + VISIBILITY] = after.visibility;
  for (const system of state.systemList) system.derive?.(member, before, after);
}

export function configure(state: State, member: Member, settings: AgentSettings): void {
  const before = member.settings;
  member.settings = deepFreeze(settings, before);
  derive(state, member, before, settings);
  for (const system of state.systemList) system.configured?.(member, before);
}

/** Must follow any change to an agent's position. */
export function noteMove(state: State, slot: number, isVelocityGiven: boolean): void {
  const flags = state.poses.flags.values;
  const old = flags[slot];
  flags[slot] = isVelocityGiven ? old | VELOCITY_GIVEN : old & ~VELOCITY_GIVEN;
  state.neighbours.moved(slot);
  state.journal?.moved(slot, isVelocityGiven);
  if (old & HAS_BODY) state.systems.bodies.moved(slot);
}

export function leave(state: State, member: Member): void {
  const { memory, targeting } = state.systems;
  const knowers = memory.forgetEverywhere(member);
  for (const system of state.systemList) system.leave?.(member);
  exit(state, member);
  state.poses.delete(member.slot);
  state.events.endBatch();
  for (const slot of knowers) if (targeting.targetOf(slot) === member) targeting.choose(slot);
}
