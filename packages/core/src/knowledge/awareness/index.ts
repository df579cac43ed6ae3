import {
  amountOrInfinity,
  eachOf,
  flag,
  fraction,
  listOf,
  optional,
  part,
  record,
  vector,
  whole,
} from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import type { PairEvent } from '../../state/events.js';
import type { Feature, SavedFields } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import type { Agent } from '../../world/agent.js';
import { bySubject, orInfinity } from '../../world/snapshot/checks.js';
import { Awareness, HAS_METER, SUSPICIOUS } from './awareness.js';
import { LEVEL, METER } from './meters.js';
import { checkMeterSettings } from './settings.js';

export type { MeterSettings } from './settings.js';

export interface Suspicion<Data = unknown> {
  target: Agent<Data>;
  /** From 0 to 1. */
  awareness: number;
  /** Where the last glimpse or sound was. */
  position: Vector;
}

export interface AwarenessEvents<Data = unknown> {
  /** `agent` began to see `target`. */
  spotted: PairEvent<Data>;
  /** `agent` no longer sees `target`, or `target` was removed. */
  lost: PairEvent<Data>;
  /** A meter passed `suspiciousAt`. `position` is where the glimpse or sound was. */
  suspicious: PairEvent<Data> & { position: Vector };
  /** That meter is empty again. */
  calmed: PairEvent<Data>;
}

interface SavedMeter {
  of: number;
  level: number;
  position: Vector;
  suspicious: boolean;
  heldUntil: number | undefined;
}

const checkMeter = record<SavedMeter>({
  of: whole,
  level: fraction,
  position: vector,
  suspicious: flag,
  heldUntil: optional(orInfinity(amountOrInfinity)),
});

/** Whom an agent sees is saved with its memories. */
const savedAgent: SavedFields<{ meters: SavedMeter[] }, Member> = {
  checks: { meters: listOf(checkMeter) },
  save({ systems: { awareness }, bySlot }, { slot }) {
    const { contacts } = awareness;
    const meters = contacts
      .heldBy(slot)
      .filter((contact) => contacts.tag(contact) & HAS_METER)
      .map((contact) => ({
        of: bySlot[contacts.subject(contact)].id,
        level: awareness.meters.level(contact),
        position: awareness.clueOf(contact),
        suspicious: (contacts.tag(contact) & SUSPICIOUS) !== 0,
        heldUntil: awareness.heldUntil(contact) < 0 ? undefined : awareness.heldUntil(contact),
      }));
    return { meters: meters.sort(bySubject) };
  },
  load(state, saved, member) {
    const { awareness } = state.systems;
    const { contacts } = awareness;
    eachOf(saved.meters, 'meters', ({ of, level, position, suspicious, heldUntil }) => {
      const contact = contacts.open(member.slot, state.savedMember(of, 'of', member).slot);
      awareness.openMeter(contact);
      awareness.meters.numbers[METER * contact + LEVEL] = level;
      awareness.meters.setClue(contact, position);
      awareness.hold(contact, heldUntil ?? -Infinity);
      if (suspicious) contacts.setTag(contact, contacts.tag(contact) | SUSPICIOUS);
    });
  },
};

export const AWARENESS: Feature<Awareness> = {
  create: (state) => new Awareness(state),
  settings: { awareness: part(checkMeterSettings) },
  events: ['spotted', 'lost', 'suspicious', 'calmed'],
  savedAgent,
};
