import { FOE } from '../kernel/layout/agents.js';
import { copyVector, ensureCapacity, readVector, writeVector } from '../math/arrays.js';
import { INSTANT } from '../math/time.js';
import type { Vector } from '../math/vector.js';
import { FACTS } from '../memory/memories.js';
import type { Tape } from '../rollback/tape.js';
import type { System } from '../world/feature.js';
import type { AgentSettings } from '../world/features.js';
import type { Member } from '../world/member.js';
import { PairTable } from '../world/pair-table.js';
import type { State } from '../world/state.js';
import type { Suspicion } from './index.js';
import { DEFAULT_CALM_TIME, DEFAULT_SUSPICIOUS_AT, keepsMeters } from './settings.js';

// A contact's tag: flags, and above them the record of its memory while it is seen.
export const SEEN = 1;
/** It showed in the last step, and its memory follows its subject's glimpse. */
export const LIVE = 2;
export const HAS_METER = 4;
/** From passing `suspiciousAt` until the meter is empty. */
export const SUSPICIOUS = 8;
export const CONTACT_FLAGS = 15;
const RECORD_SHIFT = 4;

// A meter's numbers.
export const LEVEL = 0;
/** Where the subject was last sensed. */
export const CLUE = 1;
/** It does not drain in a step that starts by this time, since a sensor that runs at an interval is still feeding it. */
const HELD_UNTIL = 4;
export const METER = 5;

/** A meter this near full or empty is so. Sums of many steps fall a hair short. */
const NEARLY = 1e-9;

/** Whom each agent sees, and how near it is to noticing others. Every sense feeds the same meter. */
export class Awareness implements System {
  /** A row for each pair of whom one sees the other, or has a meter for the other. */
  readonly contacts = new PairTable();
  meters = new Float64Array(0);

  constructor(private readonly state: State) {}

  join({ slot }: Member): void {
    this.contacts.reserve(slot + 1);
  }

  configured({ slot, settings }: Member, before: AgentSettings): void {
    if (settings.sight === before.sight && settings.hearing === before.hearing) return;
    if (!keepsMeters(before) || keepsMeters(settings)) return;
    for (const contact of this.contacts.heldBy(slot)) this.dropMeter(contact);
  }

  leave({ slot }: Member): void {
    for (const contact of this.contacts.heldBy(slot)) this.contacts.delete(contact);
    for (const contact of this.contacts.about(slot)) this.dropMeter(contact);
  }

  sees(viewer: number, subject: number): boolean {
    return (this.contacts.tag(this.contacts.find(viewer, subject)) & SEEN) !== 0;
  }

  /** The slots of those whom an agent sees, in any order. */
  seenBy(viewer: number): number[] {
    const { contacts } = this;
    return contacts
      .heldBy(viewer)
      .flatMap((contact) => (contacts.tag(contact) & SEEN ? contacts.subject(contact) : []));
  }

  /** 1 while it sees them. */
  levelOf(viewer: number, subject: number): number {
    const contact = this.contacts.find(viewer, subject);
    const tag = this.contacts.tag(contact);
    return tag & SEEN ? 1 : tag & HAS_METER ? this.meters[METER * contact + LEVEL] : 0;
  }

  /** A foe comes before anyone else, so that an ally in view does not mask a thief. */
  suspicionOf(viewer: number): Suspicion | undefined {
    const { contacts, state } = this;
    const [first] = contacts
      .heldBy(viewer)
      .filter((contact) => (contacts.tag(contact) & (SUSPICIOUS | SEEN)) === SUSPICIOUS)
      .map((contact) => ({
        contact,
        subject: state.bySlot[contacts.subject(contact)],
        isFoe: state.attitudeOf(viewer, contacts.subject(contact)) === FOE,
        level: this.meters[METER * contact + LEVEL],
      }))
      .sort((a, b) => +b.isFoe - +a.isFoe || b.level - a.level || a.subject.id - b.subject.id);
    return first && { target: first.subject.agent, awareness: first.level, position: this.clueOf(first.contact) };
  }

  /** The memory of someone who is seen. */
  recordOf(contact: number): number {
    return this.contacts.tag(contact) >> RECORD_SHIFT;
  }

  clueOf(contact: number): Vector {
    if (this.contacts.tag(contact) & LIVE) return this.state.systems.memory.read(this.recordOf(contact)).position;
    return readVector(this.meters, METER * contact + CLUE);
  }

  heldUntil(contact: number): number {
    return this.meters[METER * contact + HELD_UNTIL];
  }

  gainSight(contact: number): void {
    const { contacts, state } = this;
    const viewer = contacts.owner(contact);
    const subject = contacts.subject(contact);
    const record = state.systems.memory.startSeeing(viewer, subject);
    contacts.setTag(contact, contacts.tag(contact) | SEEN | (record << RECORD_SHIFT));
    state.events.emitPair('spotted', state.bySlot[viewer], state.bySlot[subject]);
  }

  /** Lets a seen contact's memory follow its subject, for as long as it shows in every step. */
  makeLive(contact: number): void {
    this.contacts.setTag(contact, this.contacts.tag(contact) | LIVE);
    this.state.systems.memory.makeLive(this.recordOf(contact));
  }

  /** Leaves a contact's memory and meter with the last glimpse. */
  freeze(contact: number): void {
    const tag = this.contacts.tag(contact);
    if (!(tag & LIVE)) return;
    const { memory } = this.state.systems;
    memory.freeze(tag >> RECORD_SHIFT);
    if (tag & HAS_METER) copyVector(memory.facts, FACTS * (tag >> RECORD_SHIFT), this.meters, METER * contact + CLUE);
    this.contacts.setTag(contact, tag & ~LIVE);
  }

  loseSight(contact: number): void {
    const { contacts, state } = this;
    this.freeze(contact);
    state.systems.memory.stopSeeing(this.recordOf(contact));
    state.events.emitPair('lost', state.bySlot[contacts.owner(contact)], state.bySlot[contacts.subject(contact)]);
    this.#keepFlags(contact, HAS_METER | SUSPICIOUS);
  }

  /** Gives a contact an empty meter if it has none. Returns where its numbers are in `meters`. */
  openMeter(contact: number): number {
    const at = METER * contact;
    const tag = this.contacts.tag(contact);
    if (tag & HAS_METER) return at;
    this.meters = ensureCapacity(this.meters, at + METER);
    this.meters[at + LEVEL] = 0;
    this.meters[at + HELD_UNTIL] = -Infinity;
    this.contacts.setTag(contact, tag | HAS_METER);
    return at;
  }

  /** Follows a rise in a meter's level: caps it, tells of any new suspicion, and says whether it is full. */
  checkMeter(contact: number, suspiciousAt: number): boolean {
    const { contacts, meters, state } = this;
    const at = METER * contact + LEVEL;
    if (meters[at] > 1 - NEARLY) meters[at] = 1;
    const tag = contacts.tag(contact);
    if (!(tag & SUSPICIOUS) && meters[at] >= suspiciousAt) {
      contacts.setTag(contact, tag | SUSPICIOUS);
      if (state.events.hasListeners('suspicious')) {
        const { agent } = state.bySlot[contacts.owner(contact)];
        const target = state.bySlot[contacts.subject(contact)].agent;
        state.events.emit('suspicious', { agent, target, position: readVector(meters, METER * contact + CLUE) });
      }
    }
    return meters[at] === 1;
  }

  /** Adds to a meter by a sense other than sight, and says whether it is full. It will not drain for `hold` seconds. */
  suspect({ slot, settings }: Member, subject: number, amount: number, clue: Vector, hold = -Infinity): boolean {
    if (this.sees(slot, subject)) return true;
    if (amount === 0 && hold < 0) return false;
    const contact = this.contacts.open(slot, subject);
    const at = this.openMeter(contact);
    this.meters[at + LEVEL] += amount;
    writeVector(this.meters, at + CLUE, clue);
    this.hold(contact, this.state.time + hold);
    return this.checkMeter(contact, settings.sight?.suspiciousAt ?? DEFAULT_SUSPICIOUS_AT);
  }

  hold(contact: number, until: number): void {
    const at = METER * contact + HELD_UNTIL;
    this.meters[at] = Math.max(this.meters[at], until);
  }

  /** `look.seconds` have passed with no sight of a contact that has a meter. */
  drain(contact: number, look: { seconds: number }): void {
    const { meters, state } = this;
    const at = METER * contact;
    if (state.time - look.seconds <= meters[at + HELD_UNTIL] + INSTANT) return;
    const calmTime = state.bySlot[this.contacts.owner(contact)].settings.sight?.calmTime ?? DEFAULT_CALM_TIME;
    meters[at + LEVEL] = calmTime > 0 ? meters[at + LEVEL] - look.seconds / calmTime : 0;
    if (meters[at + LEVEL] < NEARLY) this.dropMeter(contact);
  }

  dropMeter(contact: number): void {
    const { contacts, state } = this;
    if (contacts.tag(contact) & SUSPICIOUS) {
      state.events.emitPair('calmed', state.bySlot[contacts.owner(contact)], state.bySlot[contacts.subject(contact)]);
    }
    this.#keepFlags(contact, ~(HAS_METER | SUSPICIOUS));
  }

  capture(tape: Tape): void {
    this.contacts.capture(tape);
    tape.writeArray(this.meters, Math.min(this.meters.length, METER * this.contacts.rowLimit));
  }

  restore(tape: Tape): void {
    this.contacts.restore(tape);
    tape.readArray(this.meters);
  }

  /** A contact with nothing left goes. */
  #keepFlags(contact: number, flags: number): void {
    const tag = this.contacts.tag(contact) & flags;
    if (tag === 0) this.contacts.delete(contact);
    else this.contacts.setTag(contact, tag);
  }
}
