import { flag, fraction, optional, or, vector } from '../../fields/checks.js';
import type { Columns, ColumnsOf } from '../../fields/columns.js';
import { derived, unsaved } from '../../fields/field.js';
import { type Column, inKernel, packed } from '../../fields/layouts.js';
import { LazyColumns } from '../../fields/lazy-columns.js';
import { secondsOrInfinity } from '../../fields/units.js';
import { FOE, GLIMPSE_DOUBLES } from '../../kernel/layout/agents.js';
import { CONTACT_TAGS, METER_CALM_TIMES, METER_LEVELS, METER_TUNINGS } from '../../kernel/layout/heap.js';
import {
  CALM_TIME,
  HAS_METER,
  HELD,
  LIVE,
  NEARLY,
  RECORD_SHIFT,
  SEEN,
  SHOWED,
  SHOWS,
  SUSPICIOUS,
  SUSPICIOUS_AT,
  TUNING_DOUBLES,
} from '../../kernel/layout/knowledge.js';
import { copyVector, readVector, writeVector } from '../../math/arrays.js';
import { INSTANT } from '../../math/time.js';
import type { Vector } from '../../math/vector.js';
import type { Channels } from '../../state/events.js';
import { PairTable } from '../../state/pair-table.js';
import type { System } from '../../state/system.js';
import type { Memories } from '../memory/memories.js';
import type { KnowledgeSettings } from '../settings.js';
import type { Member, State } from '../state.js';
import { AWARENESS_EVENTS, type Suspicion } from './events.js';
import { calmTimeOf, keepsMeters, suspiciousAtOf } from './settings.js';

const METER_FLAGS = HAS_METER | SUSPICIOUS | HELD;

const METER = {
  level: inKernel(METER_LEVELS, packed({ level: or(fraction, 0) })),
  /** Its owner's setting, copied here since most meters are only ever drained, one after another. */
  calmTime: inKernel(METER_CALM_TIMES, packed({ calmTime: unsaved(secondsOrInfinity) })),
  /** Where its subject was last sensed. */
  clue: unsaved(vector),
};

/** The time until which a `HELD` meter does not drain. */
const HOLD = { until: unsaved(secondsOrInfinity) };

const AGENTS = {
  tunings: inKernel(METER_TUNINGS, packed({ suspiciousAt: derived(fraction), calmTime: derived(secondsOrInfinity) })),
};

/** Whom each agent sees, and how near it is to noticing others. Every sense feeds the same meter. */
export class Awareness implements System<KnowledgeSettings> {
  /** A row for each pair of whom one sees the other, or has a meter for the other. */
  readonly contacts: PairTable;
  /** By contact. */
  readonly meters: ColumnsOf<typeof METER>;
  onSightLost: ((viewer: number, subject: number) => void) | undefined;
  readonly #meterColumns: Columns;
  readonly #holds: LazyColumns<typeof HOLD>;
  readonly #tunings: Column<Float64Array>;
  readonly #events: Channels<typeof AWARENESS_EVENTS>;

  constructor(private readonly state: State<{ memory: Memories }>) {
    this.contacts = new PairTable(state, CONTACT_TAGS);
    this.#tunings = state.agents.declare(AGENTS).tunings;
    this.#meterColumns = this.contacts.columns();
    this.meters = this.#meterColumns.declare(METER);
    this.#holds = new LazyColumns(this.#meterColumns, HOLD);
    this.#events = state.events.declare(AWARENESS_EVENTS);
    this.#declareTags();
  }

  derive({ slot }: Member, _: unknown, after: KnowledgeSettings | undefined): void {
    if (!after) return;
    this.#tunings.values[TUNING_DOUBLES * slot + SUSPICIOUS_AT] = suspiciousAtOf(after);
    this.#tunings.values[TUNING_DOUBLES * slot + CALM_TIME] = calmTimeOf(after);
  }

  configured({ slot, settings }: Member, before: KnowledgeSettings): void {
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
    return tag & SEEN ? 1 : tag & HAS_METER ? this.meters.level.values[contact] : 0;
  }

  /** A foe comes before anyone else, so that an ally in view does not mask a thief. */
  suspicionOf(viewer: number): Suspicion | undefined {
    const { contacts, state } = this;
    const suspects = contacts
      .heldBy(viewer)
      .filter((contact) => (contacts.tag(contact) & (SUSPICIOUS | SEEN)) === SUSPICIOUS);
    if (suspects.length === 0) return undefined;
    const [first] = suspects
      .map((contact) => ({
        contact,
        subject: state.bySlot[contacts.subject(contact)],
        isFoe: state.attitudeOf(viewer, contacts.subject(contact)) === FOE,
        level: this.meters.level.values[contact],
      }))
      .sort((a, b) => +b.isFoe - +a.isFoe || b.level - a.level || a.subject.id - b.subject.id);
    return { target: first.subject.agent, awareness: first.level, position: this.clueOf(first.contact) };
  }

  /** The fullest meter for a foe who is not seen, however faint. */
  inklingOf(viewer: number): { level: number; position: Vector } | undefined {
    const { contacts, state } = this;
    const levels = this.meters.level.values;
    const idOf = (contact: number): number => state.bySlot[contacts.subject(contact)].id;
    const [first] = contacts
      .heldBy(viewer)
      .filter((contact) => (contacts.tag(contact) & (HAS_METER | SEEN)) === HAS_METER)
      .filter((contact) => state.attitudeOf(viewer, contacts.subject(contact)) === FOE)
      .sort((a, b) => levels[b] - levels[a] || idOf(a) - idOf(b));
    return first === undefined ? undefined : { level: levels[first], position: this.clueOf(first) };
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
    return tag & SHOWED
      ? readVector(poses.glimpses.values, GLIMPSE_DOUBLES * subject)
      : readVector(this.meters.clue.values, 3 * contact);
  }

  /** Takes sight's mark off a contact that showed in the last step, and leaves its meter with that glimpse. */
  keepClue(contact: number): void {
    const { contacts } = this;
    const tag = contacts.tag(contact);
    if (!(tag & SHOWED)) return;
    contacts.setTag(contact, tag & ~SHOWED);
    if (!(tag & HAS_METER)) return;
    const glimpses = this.state.poses.glimpses.values;
    copyVector(glimpses, GLIMPSE_DOUBLES * contacts.subject(contact), this.meters.clue.values, 3 * contact);
  }

  gainSight(contact: number): void {
    const { contacts, state } = this;
    const viewer = contacts.owner(contact);
    const subject = contacts.subject(contact);
    const record = state.systems.memory.startSeeing(viewer, subject);
    contacts.setTag(contact, contacts.tag(contact) | SEEN | (record << RECORD_SHIFT));
    this.#events.spotted.emitPair(viewer, subject);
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
    this.onSightLost?.(contacts.owner(contact), contacts.subject(contact));
    this.#events.lost.emitPair(contacts.owner(contact), contacts.subject(contact));
    this.#keepFlags(contact, METER_FLAGS);
  }

  /** Gives a contact an empty meter if it has none. */
  openMeter(contact: number): void {
    const tag = this.contacts.tag(contact);
    if (tag & HAS_METER) return;
    this.#meterColumns.open(contact);
    this.#copyCalmTime(contact);
    this.contacts.setTag(contact, tag | HAS_METER);
  }

  /** Follows a rise in a meter's level: caps it, tells of any new suspicion, and says whether it is full. */
  checkMeter(contact: number): boolean {
    const { contacts, state } = this;
    const levels = this.meters.level.values;
    if (levels[contact] > 1 - NEARLY) levels[contact] = 1;
    const tag = contacts.tag(contact);
    const tuning = TUNING_DOUBLES * contacts.owner(contact);
    if (!(tag & SUSPICIOUS) && levels[contact] >= this.#tunings.values[tuning + SUSPICIOUS_AT]) {
      contacts.setTag(contact, tag | SUSPICIOUS);
      if (this.#events.suspicious.hasListeners) {
        const { agent } = state.bySlot[contacts.owner(contact)];
        const target = state.bySlot[contacts.subject(contact)].agent;
        this.#events.suspicious.emit({ agent, target, position: this.clueOf(contact) });
      }
    }
    return levels[contact] === 1;
  }

  /** Adds to a meter by a sense other than sight, and says whether it is full. It will not drain for `hold` seconds. */
  suspect({ slot }: Member, subject: number, amount: number, clue: Vector, hold = -Infinity): boolean {
    if (this.sees(slot, subject)) return true;
    if (amount === 0 && hold < 0) return false;
    const contact = this.contacts.open(slot, subject);
    this.keepClue(contact);
    this.openMeter(contact);
    this.meters.level.values[contact] += amount;
    writeVector(this.meters.clue.values, 3 * contact, clue);
    this.#hold(contact, this.state.time + hold);
    return this.checkMeter(contact);
  }

  /** `look.seconds` have passed with no sight of a contact that has a meter. */
  drain(contact: number, look: { seconds: number }): void {
    const isHeld = this.contacts.tag(contact) & HELD;
    if (isHeld && this.state.time - look.seconds <= this.#holds.use().until.values[contact] + INSTANT) return;
    const levels = this.meters.level.values;
    const calmTime = this.meters.calmTime.values[contact];
    levels[contact] = calmTime > 0 ? levels[contact] - look.seconds / calmTime : 0;
    if (levels[contact] < NEARLY) this.dropMeter(contact);
  }

  dropMeter(contact: number): void {
    const { contacts } = this;
    if (contacts.tag(contact) & SUSPICIOUS) {
      this.#events.calmed.emitPair(contacts.owner(contact), contacts.subject(contact));
    }
    this.#keepFlags(contact, ~METER_FLAGS);
  }

  /** Clears one agent's memory of another, even if it sees them. */
  forget(record: number): void {
    const { memory } = this.state.systems;
    const { records } = memory;
    if (memory.isSeen(record)) this.loseSight(this.contacts.find(records.owner(record), records.subject(record)));
    memory.forget(record);
  }

  /** Saves what contacts' tags hold. Whom an agent sees goes with its memories. */
  #declareTags(): void {
    const { contacts } = this;
    const columns = this.#meterColumns;
    const { memory } = this.state.systems;
    const has = (flag: number) => (contact: number) => (contacts.tag(contact) & flag) !== 0;
    memory.columns.compute(
      'seen',
      flag,
      (record) => memory.isSeen(record),
      (record, isSeen) =>
        isSeen && this.gainSight(contacts.open(memory.records.owner(record), memory.records.subject(record))),
    );
    columns.compute(
      'position',
      vector,
      (contact) => this.clueOf(contact),
      (contact, clue) => writeVector(this.meters.clue.values, 3 * contact, clue),
    );
    columns.compute(
      'suspicious',
      flag,
      has(SUSPICIOUS),
      (contact, isSet) => isSet && contacts.setTag(contact, contacts.tag(contact) | SUSPICIOUS),
    );
    columns.compute(
      'heldUntil',
      optional(secondsOrInfinity),
      (contact) => (has(HELD)(contact) ? this.#holds.use().until.values[contact] : undefined),
      (contact, until = -Infinity) => this.#hold(contact, until),
    );
    contacts.saveAs('meters', columns, { isIn: has(HAS_METER), open: (contact) => this.openMeter(contact) });
  }

  #hold(contact: number, until: number): void {
    const tag = this.contacts.tag(contact);
    if (until <= (tag & HELD ? this.#holds.use().until.values[contact] : -Infinity)) return;
    this.#holds.use().until.values[contact] = until;
    this.contacts.setTag(contact, tag | HELD);
  }

  #copyCalmTime(contact: number): void {
    const tuning = TUNING_DOUBLES * this.contacts.owner(contact);
    this.meters.calmTime.values[contact] = this.#tunings.values[tuning + CALM_TIME];
  }

  /** A contact with nothing left goes. */
  #keepFlags(contact: number, flags: number): void {
    const tag = this.contacts.tag(contact) & flags;
    if (!(tag & (SEEN | HAS_METER))) this.contacts.delete(contact);
    else this.contacts.setTag(contact, tag);
  }
}
