import type { Tape } from '../../fields/tape.js';
import { FOE, GLIMPSE_DOUBLES } from '../../kernel/layout/agents.js';
import { readVector } from '../../math/arrays.js';
import { INSTANT } from '../../math/time.js';
import type { Vector } from '../../math/vector.js';
import type { System } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import { PairTable } from '../../state/pair-table.js';
import type { State } from '../../state/state.js';
import type { AgentSettings } from '../../world/features.js';
import type { Suspicion } from './index.js';
import { CALM_TIME, LEVEL, METER, Meters } from './meters.js';
import { calmTimeOf, keepsMeters, suspiciousAtOf } from './settings.js';

// A contact's tag: flags, and above them the record of its memory while it is seen.
export const SEEN = 1;
/** It showed in the last step, and its memory follows its subject's glimpse. */
export const LIVE = 2;
export const HAS_METER = 4;
/** From passing `suspiciousAt` until the meter is empty. */
export const SUSPICIOUS = 8;
export const CONTACT_FLAGS = 15;
/** Its meter has a time until which it does not drain, since a sensor that runs at an interval is still feeding it. */
const HELD = 16;
// Sight's marks: its subject has shown in the step under way, or showed in the last. Its meter's clue is then the
// subject's position or glimpse, which spares a copy in every step.
export const SHOWS = 32;
export const SHOWED = 64;
const METER_FLAGS = HAS_METER | SUSPICIOUS | HELD;
const RECORD_SHIFT = 7;

/** A meter this near full or empty is so. Sums of many steps fall a hair short. */
const NEARLY = 1e-9;

/** Whom each agent sees, and how near it is to noticing others. Every sense feeds the same meter. */
export class Awareness implements System {
  /** A row for each pair of whom one sees the other, or has a meter for the other. */
  readonly contacts = new PairTable();
  readonly meters = new Meters();

  constructor(private readonly state: State) {}

  join({ slot }: Member): void {
    this.contacts.reserve(slot + 1);
  }

  configured({ slot, settings }: Member, before: AgentSettings): void {
    const losesMeters = keepsMeters(before) && !keepsMeters(settings);
    if (!losesMeters && calmTimeOf(settings) === calmTimeOf(before)) return;
    for (const contact of this.contacts.heldBy(slot)) {
      if (losesMeters) this.dropMeter(contact);
      else if (this.contacts.tag(contact) & HAS_METER) this.#copyCalmTime(contact);
    }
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
    return tag & SEEN ? 1 : tag & HAS_METER ? this.meters.level(contact) : 0;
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
        level: this.meters.level(contact),
      }))
      .sort((a, b) => +b.isFoe - +a.isFoe || b.level - a.level || a.subject.id - b.subject.id);
    return first && { target: first.subject.agent, awareness: first.level, position: this.clueOf(first.contact) };
  }

  /** The memory of someone who is seen. */
  recordOf(contact: number): number {
    return this.contacts.tag(contact) >>> RECORD_SHIFT;
  }

  clueOf(contact: number): Vector {
    const { poses } = this.state;
    const tag = this.contacts.tag(contact);
    const subject = this.contacts.subject(contact);
    if (tag & SHOWS) return poses.position(subject);
    return tag & SHOWED ? readVector(poses.glimpses.values, GLIMPSE_DOUBLES * subject) : this.meters.clue(contact);
  }

  /** Takes sight's mark off a contact that showed in the last step, and leaves its meter with that glimpse. */
  keepClue(contact: number): void {
    const { contacts } = this;
    const tag = contacts.tag(contact);
    if (!(tag & SHOWED)) return;
    contacts.setTag(contact, tag & ~SHOWED);
    if (!(tag & HAS_METER)) return;
    this.meters.copyClue(contact, this.state.poses.glimpses.values, GLIMPSE_DOUBLES * contacts.subject(contact));
  }

  heldUntil(contact: number): number {
    return this.contacts.tag(contact) & HELD ? this.meters.heldUntil(contact) : -Infinity;
  }

  gainSight(contact: number): void {
    const { contacts, state } = this;
    const viewer = contacts.owner(contact);
    const subject = contacts.subject(contact);
    const record = state.systems.memory.startSeeing(viewer, subject);
    contacts.setTag(contact, contacts.tag(contact) | SEEN | (record << RECORD_SHIFT));
    state.events.emitPair('spotted', viewer, subject);
  }

  /** Lets a seen contact's memory follow its subject, for as long as it shows in every step. */
  makeLive(contact: number): void {
    this.contacts.setTag(contact, this.contacts.tag(contact) | LIVE);
    this.state.systems.memory.makeLive(this.recordOf(contact));
  }

  /** Leaves a contact's memory with the last glimpse. */
  freeze(contact: number): void {
    const tag = this.contacts.tag(contact);
    if (!(tag & LIVE)) return;
    this.state.systems.memory.freeze(tag >>> RECORD_SHIFT);
    this.contacts.setTag(contact, tag & ~LIVE);
  }

  loseSight(contact: number): void {
    const { contacts, state } = this;
    this.freeze(contact);
    this.keepClue(contact);
    state.systems.memory.stopSeeing(this.recordOf(contact));
    state.systems.targeting.lostSight(contacts.owner(contact), contacts.subject(contact));
    state.events.emitPair('lost', contacts.owner(contact), contacts.subject(contact));
    this.#keepFlags(contact, METER_FLAGS);
  }

  /** Gives a contact an empty meter if it has none. */
  openMeter(contact: number): void {
    const tag = this.contacts.tag(contact);
    if (tag & HAS_METER) return;
    this.meters.open(contact);
    this.#copyCalmTime(contact);
    this.contacts.setTag(contact, tag | HAS_METER);
  }

  /** Follows a rise in a meter's level: caps it, tells of any new suspicion, and says whether it is full. */
  checkMeter(contact: number): boolean {
    const { contacts, state } = this;
    const meters = this.meters.numbers;
    const at = METER * contact + LEVEL;
    if (meters[at] > 1 - NEARLY) meters[at] = 1;
    const tag = contacts.tag(contact);
    if (!(tag & SUSPICIOUS) && meters[at] >= suspiciousAtOf(state.bySlot[contacts.owner(contact)].settings)) {
      contacts.setTag(contact, tag | SUSPICIOUS);
      if (state.events.hasListeners('suspicious')) {
        const { agent } = state.bySlot[contacts.owner(contact)];
        const target = state.bySlot[contacts.subject(contact)].agent;
        state.events.emit('suspicious', { agent, target, position: this.clueOf(contact) });
      }
    }
    return meters[at] === 1;
  }

  /** Adds to a meter by a sense other than sight, and says whether it is full. It will not drain for `hold` seconds. */
  suspect({ slot }: Member, subject: number, amount: number, clue: Vector, hold = -Infinity): boolean {
    if (this.sees(slot, subject)) return true;
    if (amount === 0 && hold < 0) return false;
    const contact = this.contacts.open(slot, subject);
    this.keepClue(contact);
    this.openMeter(contact);
    this.meters.numbers[METER * contact + LEVEL] += amount;
    this.meters.setClue(contact, clue);
    this.hold(contact, this.state.time + hold);
    return this.checkMeter(contact);
  }

  hold(contact: number, until: number): void {
    if (until <= this.heldUntil(contact)) return;
    this.meters.setHeldUntil(contact, until);
    this.contacts.setTag(contact, this.contacts.tag(contact) | HELD);
  }

  /** `look.seconds` have passed with no sight of a contact that has a meter. */
  drain(contact: number, look: { seconds: number }): void {
    const isHeld = this.contacts.tag(contact) & HELD;
    if (isHeld && this.state.time - look.seconds <= this.meters.heldUntil(contact) + INSTANT) return;
    const meters = this.meters.numbers;
    const at = METER * contact;
    const calmTime = meters[at + CALM_TIME];
    meters[at + LEVEL] = calmTime > 0 ? meters[at + LEVEL] - look.seconds / calmTime : 0;
    if (meters[at + LEVEL] < NEARLY) this.dropMeter(contact);
  }

  dropMeter(contact: number): void {
    const { contacts, state } = this;
    if (contacts.tag(contact) & SUSPICIOUS) {
      state.events.emitPair('calmed', contacts.owner(contact), contacts.subject(contact));
    }
    this.#keepFlags(contact, ~METER_FLAGS);
  }

  capture(tape: Tape): void {
    this.contacts.capture(tape);
    this.meters.capture(tape, this.contacts.rowLimit);
  }

  restore(tape: Tape): void {
    this.contacts.restore(tape);
    this.meters.restore(tape);
  }

  #copyCalmTime(contact: number): void {
    const { settings } = this.state.bySlot[this.contacts.owner(contact)];
    this.meters.numbers[METER * contact + CALM_TIME] = calmTimeOf(settings);
  }

  /** A contact with nothing left goes. */
  #keepFlags(contact: number, flags: number): void {
    const tag = this.contacts.tag(contact) & flags;
    if (!(tag & (SEEN | HAS_METER))) this.contacts.delete(contact);
    else this.contacts.setTag(contact, tag);
  }
}
