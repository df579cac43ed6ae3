// Every change to what an agent knows goes through here, so that events and target choice follow it.

import { VELOCITY } from '../geometry/poses.js';
import { ZERO } from '../math/directions.js';
import type { Vector } from '../math/vector.js';
import { NONE } from '../targeting/chains.js';
import { FACTS, type Memory, type Source, TIME } from '../targeting/memories.js';
import type { Member } from './member.js';
import type { State } from './state.js';
import { RESURVEY, UNDECIDED } from './traits.js';

function emitAbout(state: State, name: 'spotted' | 'lost' | 'forgotten', record: number): void {
  const { memories, bySlot } = state;
  state.events.emit(name, {
    agent: bySlot[memories.owner(record)].agent,
    target: bySlot[memories.subject(record)].agent,
  });
}

function reviewLater({ memories, traits, bySlot }: State, record: number): void {
  const owner = memories.owner(record);
  traits.expireBy(owner, memories.facts[FACTS * record + TIME] + bySlot[owner].settings.memory.span);
  traits.raise(owner, UNDECIDED | RESURVEY);
}

/** Returns the record, for the caller to fill in. */
export function gainSight(state: State, viewer: number, subject: number): number {
  const record = state.memories.open(viewer, subject);
  state.memories.setSeen(record, true);
  emitAbout(state, 'spotted', record);
  return record;
}

export function loseSight(state: State, record: number): void {
  state.memories.setSeen(record, false);
  reviewLater(state, record);
  emitAbout(state, 'lost', record);
}

export function forgetRecord(state: State, record: number): void {
  if (state.memories.isSeen(record)) loseSight(state, record);
  emitAbout(state, 'forgotten', record);
  state.traits.raise(state.memories.owner(record), UNDECIDED);
  state.memories.delete(record);
}

/** Sight outranks other news: nothing is learned of someone who is seen. */
export function learn(state: State, member: Member, subject: Member, memory: Memory): void {
  const record = state.memories.open(member.slot, subject.slot);
  if (state.memories.isSeen(record)) return;
  state.memories.write(record, memory, state.time);
  reviewLater(state, record);
}

/** First-hand news that someone is at `position` now or, without it, of where and how fast they truly go. */
export function freshNews(state: State, subject: Member, source: Source, position?: Vector): Memory {
  return {
    position: position ?? state.positionOf(subject),
    velocity: position ? ZERO : state.poses.read(subject.slot, VELOCITY),
    time: state.time,
    source,
    hops: 0,
  };
}

export function recall({ memories }: State, member: Member, subject: Member): Memory | undefined {
  const record = memories.find(member.slot, subject.slot);
  return record === NONE ? undefined : memories.read(record);
}

export const sees = ({ memories }: State, member: Member, subject: Member): boolean =>
  memories.isSeen(memories.find(member.slot, subject.slot));

export const awarenessOf = (state: State, member: Member, subject: Member): number =>
  sees(state, member, subject) ? 1 : (member.meters?.get(subject)?.level ?? 0);

export function dropMeter(state: State, member: Member, subject: Member): void {
  if (member.meters?.get(subject)?.suspicious)
    state.events.emit('calmed', { agent: member.agent, target: subject.agent });
  member.meters?.delete(subject);
}
