import { flag, fraction, optional, or, record, vector } from '../../fields/checks.js';
import { secondsOrInfinity } from '../../fields/units.js';
import { FOE, GLIMPSE_DOUBLES } from '../../kernel/layout/agents.js';
import {
  FACT_DOUBLES,
  FACT_TIME,
  HAS_METER,
  HELD,
  NEWS_COUNT,
  NEWS_INTS,
  NO_CONTACT,
  SEEN,
  SHOWED,
  SUSPECTED,
  SUSPICIOUS,
} from '../../kernel/layout/knowledge.js';
import { readVector } from '../../math/arrays.js';
import { copy, ZERO } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import type { Channel, Channels } from '../../state/events.js';
import type { System } from '../../state/system.js';
import type { Contacts } from '../contacts.js';
import type { Memories } from '../memory/memories.js';
import type { KnowledgeSettings } from '../settings.js';
import type { Member, State } from '../state.js';
import { AWARENESS_EVENTS, type Suspicion } from './events.js';
import { keepsMeters } from './settings.js';

const SAVED_METER = record({
  level: or(fraction, 0),
  /** Where its subject was last sensed. */
  position: vector,
  suspicious: flag,
  heldUntil: optional(secondsOrInfinity),
});

/** Whom each agent sees, and how near it is to noticing others. Every sense feeds the same meter. */
export class Awareness implements System<KnowledgeSettings> {
  readonly #contacts: Contacts;
  readonly #events: Channels<typeof AWARENESS_EVENTS>;
  /** For the kinds of news below `SUSPECTED`. */
  readonly #channels: Pick<Channel, 'emitPair'>[];

  constructor(private readonly state: State<{ memory: Memories }>) {
    const { contacts } = state.systems.memory;
    this.#contacts = contacts;
    this.#events = state.events.declare(AWARENESS_EVENTS);
    this.#channels = [this.#events.spotted, this.#events.lost, this.#events.calmed];
    contacts.saveAs(
      'meters',
      HAS_METER,
      SAVED_METER,
      (contact) => ({
        level: contacts.levels.values[contact],
        position: this.#clueOf(contact),
        suspicious: contacts.has(contact, SUSPICIOUS),
        heldUntil: contacts.has(contact, HELD) ? this.#heldUntil(contact) : undefined,
      }),
      (viewer, subject, { level, position, suspicious, heldUntil = -Infinity }) => {
        contacts.setFlag(this.#feed(viewer, subject, level, position, heldUntil), SUSPICIOUS, suspicious);
      },
    );
  }

  derive(_: Member, _before: unknown, after: KnowledgeSettings | undefined): void {
    if (after && keepsMeters(after)) this.#contacts.allowMeters();
  }

  configured({ slot, settings }: Member, before: KnowledgeSettings): void {
    if (!keepsMeters(before) || keepsMeters(settings)) return;
    for (const subject of this.#contacts.subjectsOf(slot, HAS_METER)) this.dropMeter(slot, subject);
  }

  leave({ slot }: Member): void {
    const contacts = this.#contacts;
    for (const contact of contacts.heldBy(slot, HAS_METER)) {
      // It is told of nothing.
      contacts.setFlag(contact, SUSPICIOUS, false);
      this.state.heap.kernel.dropMeter(slot, contact);
    }
    if (contacts.levels.values.length === 0) return;
    for (const viewer of contacts.ownersOf(slot, HAS_METER)) this.dropMeter(viewer, slot);
  }

  step(): void {
    this.#contacts.dropIndex();
  }

  sees(viewer: number, subject: number): boolean {
    return !!this.#contacts.find(viewer, subject, SEEN);
  }

  /** The slots of those whom an agent sees, in any order. */
  seenBy(viewer: number): number[] {
    return this.#contacts.subjectsOf(viewer, SEEN);
  }

  /** 1 while it sees them. */
  levelOf(viewer: number, subject: number): number {
    const contacts = this.#contacts;
    const contact = contacts.find(viewer, subject, SEEN | HAS_METER);
    return contacts.has(contact, SEEN) ? 1 : contact && contacts.levels.values[contact];
  }

  /** A foe comes before anyone else, so that an ally in view does not mask a thief. */
  suspicionOf(viewer: number): Suspicion | undefined {
    const contacts = this.#contacts;
    const contact = this.#fullest(viewer, SUSPICIOUS, FOE) || this.#fullest(viewer, SUSPICIOUS, ~FOE);
    if (!contact) return undefined;
    const target = this.state.bySlot[contacts.subject(contact)].agent;
    return { target, awareness: contacts.levels.values[contact], position: this.#clueOf(contact) };
  }

  /** The fullest meter for a foe who is not seen, however faint. */
  inklingOf(viewer: number): { level: number; position: Vector } | undefined {
    const contact = this.#fullest(viewer, HAS_METER, FOE);
    return contact ? { level: this.#contacts.levels.values[contact], position: this.#clueOf(contact) } : undefined;
  }

  /** Adds to a meter by a sense other than sight, and says whether it is full. It will not drain for `hold` seconds. */
  suspect({ slot }: Member, subject: number, amount: number, clue: Vector, hold = -Infinity): boolean {
    if (this.sees(slot, subject)) return true;
    if (amount === 0 && hold < 0) return false;
    const contact = this.#feed(slot, subject, amount, clue, this.state.time + hold);
    const isFull = !!this.state.heap.kernel.checkMeter(slot, contact);
    this.tellNews(clue);
    return isFull;
  }

  dropMeter(viewer: number, subject: number): void {
    this.#contacts.prepare(1);
    this.state.heap.kernel.dropMeter(viewer, this.#contacts.find(viewer, subject, HAS_METER));
    this.tellNews();
  }

  /** Clears one agent's memory of another, even if it sees them. */
  forget(owner: number, subject: number): void {
    const { memory } = this.state.systems;
    const record = memory.find(owner, subject);
    if (this.#contacts.has(record, SEEN)) {
      this.#contacts.prepare(1);
      this.state.heap.kernel.loseSight(owner, record);
      this.tellNews();
    }
    if (record) memory.forget(owner, record);
  }

  /** Turns the kernel's news into events. Without a clue, a suspicion is of where its subject stands. */
  tellNews(clue?: Vector): void {
    const { bySlot, poses, systems } = this.state;
    const { suspicious } = this.#events;
    const ledger = this.#contacts.ledger.values;
    const news = this.#contacts.news.values;
    for (let at = 0, end = NEWS_INTS * ledger[NEWS_COUNT]; at < end; at += NEWS_INTS) {
      const kind = news[at];
      const viewer = news[at + 1];
      const subject = news[at + 2];
      if (kind < SUSPECTED) this.#channels[kind].emitPair(viewer, subject);
      else if (kind > SUSPECTED) systems.memory.dropOrigin(subject);
      else if (suspicious.hasListeners) {
        const position = clue ? copy(clue) : poses.position(subject);
        suspicious.emit({ agent: bySlot[viewer].agent, target: bySlot[subject].agent, position });
      }
    }
    ledger[NEWS_COUNT] = 0;
  }

  /** Adds to a meter, gives it a clue, and holds it until a time, unless it is held for longer. Returns its contact. */
  #feed(viewer: number, subject: number, amount: number, clue: Vector, until: number): number {
    const { heap, systems } = this.state;
    const contacts = this.#contacts;
    const contact = contacts.open(viewer, subject);
    contacts.allowMeters();
    contacts.prepare(1);
    heap.kernel.openMeter(viewer, contact);
    contacts.levels.values[contact] += amount;
    systems.memory.draft(clue, ZERO);
    contacts.facts.values[FACT_TIME] = contacts.has(contact, HELD) ? Math.max(until, this.#heldUntil(contact)) : until;
    if (until > -Infinity) contacts.setFlag(contact, HELD, true);
    heap.kernel.setClue(contact);
    return contact;
  }

  /** Among the meters with a flag, for those who are not seen and are regarded so. A tie goes to the lower id. */
  #fullest(viewer: number, flag: number, attitudes: number): number {
    const contacts = this.#contacts;
    const levels = contacts.levels.values;
    let best = NO_CONTACT;
    for (let contact = contacts.firstOf(viewer), end = contacts.endOf(viewer); contact < end; contact++) {
      if (!contacts.has(contact, flag) || contacts.has(contact, SEEN)) continue;
      if (!(this.state.attitudeOf(viewer, contacts.subject(contact)) & attitudes)) continue;
      if (!best || (levels[contact] - levels[best] || contacts.idOf(best) - contacts.idOf(contact)) > 0) best = contact;
    }
    return best;
  }

  #clueOf(contact: number): Vector {
    const contacts = this.#contacts;
    return contacts.has(contact, SHOWED)
      ? readVector(this.state.poses.glimpses.values, GLIMPSE_DOUBLES * contacts.subject(contact))
      : readVector(contacts.facts.values, FACT_DOUBLES * contacts.clues.values[contact]);
  }

  #heldUntil(contact: number): number {
    return this.#contacts.facts.values[FACT_DOUBLES * this.#contacts.clues.values[contact] + FACT_TIME];
  }
}
