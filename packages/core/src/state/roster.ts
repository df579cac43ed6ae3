// Agents joining a world, moving, changing their settings, and leaving it.
import { LAST_TEAM_BIT, POSE_DOUBLES, TEAM, TEAM_BIT, VISIBILITY } from '../kernel/layout/agents.js';
import type { Vector } from '../math/vector.js';
import { deepFreeze, intern } from './intern.js';
import { Member } from './member.js';
import type { CommonSettings } from './settings.js';
import type { State } from './state.js';

/** The caller gives the member its handle, then calls `enter`. */
export function newMember<S extends CommonSettings>(
  state: State<S>,
  id: number,
  position: Vector,
  forward: Vector,
  settings: S,
): Member<S> {
  return new Member(id, state.poses.add(position, forward), intern(settings, state.recentSettings));
}

/** Makes a member present, and derives all that follows from its settings. It raises no event. */
export function enter(state: State, member: Member): void {
  member.lastPose = undefined;
  state.setPresent(member, true);
  state.neighbours.add(member.slot);
  derive(state, member, undefined, member.settings);
}

/** The reverse. */
function exit(state: State, member: Member): void {
  const { position, velocity, forward, eye } = member.agent;
  state.neighbours.remove(member.slot);
  derive(state, member, member.settings, undefined);
  member.lastPose = { position, velocity, forward, eye };
  state.setPresent(member, false);
}

function derive(state: State, member: Member, before?: CommonSettings, after?: CommonSettings): void {
  const { poses, teams } = state;
  const { slot } = member;
  state.roll = undefined;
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

/** Gives a member other settings, with no effect on what it knows. */
export function replaceSettings<S extends CommonSettings>(state: State<S>, member: Member<S>, settings: S): void {
  const before = member.settings;
  member.settings = deepFreeze(settings, before);
  derive(state, member, before, settings);
}

export function configure<S extends CommonSettings>(state: State<S>, member: Member<S>, settings: S): void {
  const before = member.settings;
  replaceSettings(state, member, settings);
  for (const system of state.systemList) system.configured?.(member, before);
}

/** Must follow any change to an agent's position. */
export function noteMove(state: State, slot: number, isVelocityGiven: boolean): void {
  const hasBody = state.poses.markMoved(slot, isVelocityGiven);
  state.neighbours.moved(slot);
  state.journal?.moved(slot, isVelocityGiven);
  if (hasBody) state.onBodyMoved?.(slot);
}

/** Everyone must have forgotten it already. */
export function leave(state: State, member: Member): void {
  for (const system of state.systemList) system.leave?.(member);
  exit(state, member);
  state.poses.delete(member.slot);
}

type Roll = NonNullable<State['roll']>;

/** Frames share it for as long as nobody joins, leaves or is configured. */
function rollOf(state: State): Roll {
  if (!state.roll) {
    const members = [...state.members];
    state.roll = { members, settings: members.map(({ settings }) => settings) };
  }
  return state.roll;
}

function restoreRoll(state: State, roll: Roll): void {
  if (roll === state.roll) return;
  const wanted = new Set(roll.members);
  for (const member of [...state.members]) if (!wanted.has(member)) exit(state, member);
  for (const [i, member] of roll.members.entries()) {
    if (member.removed) {
      member.settings = roll.settings[i];
      enter(state, member);
    } else if (member.settings !== roll.settings[i]) replaceSettings(state, member, roll.settings[i]);
  }
  state.roll = roll;
}

/** Has a world roll back who is in it, and then its scenery, which may be theirs. */
export function declareRoster(state: State): void {
  const { stored, store, members } = state;
  stored.rollBack(
    () => rollOf(state),
    (roll) => restoreRoll(state, roll),
  );
  stored.rollBack(
    () => store.history.mark(),
    (moment) => store.history.rewind(moment),
  );
  members.declareNextId(stored, 'nextAgentId');
  store.listed.declareNextId(stored, 'nextObstacleId');
}
