import { AGENT_OWNER } from '../kernel/layout/agents.js';
import { ArgumentError, refuse } from '../validate/checks.js';
import type { AgentSettings } from '../world/features.js';
import type { Member } from '../world/member.js';
import { derive, enter, exit } from '../world/roster.js';
import { type State, stateOf } from '../world/state.js';
import type { World } from '../world/world.js';
import type { Moment } from './history.js';
import { Tape } from './tape.js';

/** A world at one moment, in memory only. It is good for the world that it came from, any number of times. */
export interface WorldFrame {
  /** The world's time when it was captured. */
  readonly time: number;
}

const contents = new WeakMap<WorldFrame, { state: State; tape: Tape }>();

function tapeOf(state: State, frame: WorldFrame): Tape {
  const { state: home, tape } = contents.get(frame) ?? refuse('frame', 'a frame from captureWorld', frame);
  if (home !== state) throw new ArgumentError('frame', 'is a frame of another world');
  tape.rewind();
  return tape;
}

/** Keeps all that `restoreWorld` needs. Given an old frame of the same world, it overwrites and returns that. */
export function captureWorld(world: World, reused?: WorldFrame): WorldFrame {
  const state = stateOf(world);
  state.assertIdle();
  const frame = reused ?? { time: state.time };
  if (!reused) contents.set(frame, { state, tape: new Tape() });
  const tape = tapeOf(state, frame);
  Object.assign(frame, { time: state.time });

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
  tape.write(state.ways);
  tape.write(state.savedAttachments);
  tape.write(state.attachments);
  for (const attachment of state.attachments) attachment.capture(tape);
  return frame;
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

/**
 * Puts a world back as it was in a frame, in place and with no events. Agents, obstacles and lamps that were removed
 * since come back as the same handles, and those that were added since are removed.
 */
export function restoreWorld(world: World, frame: WorldFrame): void {
  const state = stateOf(world);
  state.assertIdle();
  if (state.events.isDelivering) throw new Error('A listener cannot restore the world');
  const tape = tapeOf(state, frame);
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
  state.ways = tape.read();
  state.savedAttachments = tape.read();
  state.attachments = tape.read();
  for (const attachment of state.attachments) attachment.restore(tape);
}
