// The part of a frame that is the world's own. What other entry points attach to it is left to the caller.

import type { Moment } from '../../fields/history.js';
import type { Tape } from '../../fields/tape.js';
import { AGENT_OWNER } from '../../kernel/layout/agents.js';
import type { Member } from '../../state/member.js';
import { derive, enter, exit } from '../../state/roster.js';
import type { State } from '../../state/state.js';
import type { AgentSettings } from '../features.js';

export function captureState(state: State, tape: Tape): void {
  const members = [...state.members];
  tape.write(members);
  tape.write(members.map(({ settings }) => settings));
  tape.write(state.members.nextId);
  tape.write(state.store.history.mark());
  tape.write(state.store.listed.nextId);
  tape.write(state.time);
  tape.write(state.random.state);
  state.teams.capture(tape);
  state.poses.capture(tape);
  for (const system of state.systemList) system.capture?.(tape);
}

function restoreRoster(state: State, members: Member[], settings: AgentSettings[]): void {
  if (members.length !== state.members.size || members.some(({ removed }) => removed)) {
    const wanted = new Set(members);
    for (const member of [...state.members]) if (!wanted.has(member)) exit(state, member);
  }
  members.forEach((member, i) => {
    const before = member.settings;
    member.settings = settings[i];
    if (member.removed) enter(state, member);
    else if (before !== settings[i]) derive(state, member, before, settings[i]);
  });
}

export function restoreState(state: State, tape: Tape): void {
  const { store, poses } = state;

  const members = tape.read<Member[]>();
  restoreRoster(state, members, tape.read());
  state.members.nextId = tape.read();
  store.history.rewind(tape.read<Moment>());
  store.listed.nextId = tape.read();
  for (const { slot, agent } of members) poses.setTag(slot, AGENT_OWNER, store.index.ownerNumber(agent));
  state.time = tape.read();
  state.random.state = tape.read();
  state.teams.restore(tape);
  poses.restore(tape);
  state.neighbours.invalidate();
  for (const system of state.systemList) system.restore?.(tape);
}
