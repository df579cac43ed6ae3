// Agents joining a world, changing their settings, and leaving it.
import type { Vector } from '../math/vector.js';
import { fitBody } from './bodies.js';
import { dropMeter, forgetRecord } from './knowledge.js';
import { Member } from './member.js';
import { chooseTarget } from './phases/choose.js';
import { report } from './phases/scan.js';
import type { AgentSettings } from './settings.js';
import { freezeAndShare } from './share.js';
import type { State } from './state.js';
import { UNDECIDED } from './traits.js';

/** The caller gives the member its handle, then calls `applySettings`. */
export function join(state: State, id: number, position: Vector, forward: Vector, settings: AgentSettings): Member {
  const member = new Member(id, state.poses.add(position, forward), settings);
  state.members.set(id, member);
  state.bySlot[member.slot] = member;
  state.traits.add(member.slot);
  state.memories.reserve(state.poses.slotCount);
  state.teams.join(settings.team);
  state.isGridStale = true;
  return member;
}

function enrol(group: Set<Member>, member: Member, belongs: unknown): void {
  if (belongs && !member.removed) group.add(member);
  else group.delete(member);
}

function enrolInPhases(state: State, member: Member): void {
  const { sight, proximity, sensors, hearing, communicator } = member.settings;
  enrol(state.metered, member, sight?.enabled && sight.noticeTime);
  enrol(state.scanners, member, proximity?.enabled || sensors.length);
  enrol(state.hearers, member, hearing?.enabled);
  enrol(state.talkers, member, communicator?.enabled);
}

export function applySettings(state: State, member: Member, settings: AgentSettings): void {
  const team = state.teams.join(settings.team);
  state.teams.leave(member.settings.team);
  if (settings.team !== member.settings.team) {
    for (const record of state.memories.about(member.slot)) state.traits.raise(state.memories.owner(record), UNDECIDED);
  }
  member.settings = freezeAndShare(settings, state.recentSettings);
  state.traits.write(member.slot, team, settings);
  enrolInPhases(state, member);
  fitBody(state, member);
  // Its eye, its points or its team may have changed.
  state.poses.noteJump(member.slot);
  state.isGridStale = true;

  // Sensors that have gone leave nothing behind.
  const { sight, proximity, sensors } = settings;
  if (!sight?.enabled || !sight.interval) member.lookedAt = undefined;
  if (!state.metered.has(member)) for (const other of member.meters?.keys() ?? []) dropMeter(state, member, other);
  member.meters = state.metered.has(member) ? (member.meters ?? new Map()) : undefined;
  for (const [source, scan] of member.scans ?? []) {
    if ((source === 'proximity' ? proximity : sensors.find((sensor) => sensor.source === source))?.enabled) continue;
    report(state, member, source, scan, new Set());
    member.scans?.delete(source);
  }
}

export function leave(state: State, member: Member): void {
  const { memories, store } = state;
  member.removed = true;
  enrolInPhases(state, member);
  fitBody(state, member);
  for (const obstacle of store.index.owned.get(member.agent) ?? []) store.delete(obstacle);
  for (const record of memories.heldBy(member.slot)) memories.delete(record);
  member.target = member.meters = member.scans = member.noise = undefined;

  const knowers = memories.about(member.slot).map((record) => {
    const knower = memories.owner(record);
    forgetRecord(state, record);
    return knower;
  });
  for (const other of state.metered) dropMeter(state, other, member);
  for (const { agent, scans } of state.scanners) {
    for (const [source, { inside }] of scans ?? []) {
      if (inside.delete(member)) state.events.emit('left', { agent, target: member.agent, source });
    }
  }
  state.signals = state.signals.filter(({ to, target }) => to !== member && target !== member);
  for (const signal of state.signals) if (signal.from === member) signal.from = undefined;
  for (const sound of state.sounds) if (sound.maker === member) sound.maker = undefined;

  state.members.delete(member.id);
  state.poses.delete(member.slot);
  state.teams.leave(member.settings.team);
  state.isGridStale = true;
  state.events.endBatch();
  for (const slot of knowers) if (state.bySlot[slot].target === member) chooseTarget(state, slot);
}
