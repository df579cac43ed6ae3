import { amountOrInfinity, eachOf, flag, listOf, or, part, record, refuse, whole } from '../../fields/checks.js';
import type { PairEvent } from '../../state/events.js';
import type { Feature, SavedFields } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import { bySubject, savedMemory, savedTime } from '../../world/snapshot/checks.js';
import { Memories, type Memory } from './memories.js';

export interface MemorySettings {
  /** Seconds for which news is kept. Default 10. */
  span: number;
}

export interface MemoryEvents<Data = unknown> {
  /** A memory ran out, or `target` was removed. */
  forgotten: PairEvent<Data>;
}

const checkMemory = record<MemorySettings>({ span: or(amountOrInfinity, 10) });

const savedAgent: SavedFields<{ memories: { of: number; memory: Memory; learned: number; seen: boolean }[] }, Member> =
  {
    checks: { memories: listOf(record({ of: whole, memory: savedMemory, learned: savedTime, seen: flag })) },
    save({ systems: { memory }, bySlot }, { slot }) {
      const memories = memory.records.heldBy(slot).map((row) => ({
        of: bySlot[memory.records.subject(row)].id,
        memory: memory.read(row),
        learned: memory.learned(row),
        seen: memory.isSeen(row),
      }));
      return { memories: memories.sort(bySubject) };
    },
    load(state, saved, member) {
      const { memory, awareness } = state.systems;
      eachOf(saved.memories, 'memories', ({ of, memory: news, learned, seen }) => {
        const subject = state.savedMember(of, 'of', member).slot;
        if (memory.records.find(member.slot, subject)) refuse('of', 'the id of an agent not yet listed', of);
        memory.learn(member.slot, subject, news, learned);
        if (seen) awareness.gainSight(awareness.contacts.open(member.slot, subject));
      });
    },
  };

export const MEMORY: Feature<Memories> = {
  create: (state) => new Memories(state),
  settings: { memory: part(checkMemory, checkMemory({}, '')) },
  events: ['forgotten'],
  savedAgent,
};
