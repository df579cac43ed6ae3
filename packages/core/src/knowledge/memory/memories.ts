import { flag, optional, or, record, text, whole } from '../../fields/checks.js';
import type { ColumnsOf } from '../../fields/columns.js';
import { unsaved, type ValuesOf } from '../../fields/field.js';
import { bits, inKernel, packed } from '../../fields/layouts.js';
import { mapOf } from '../../fields/saving.js';
import { secondsOrInfinity, time } from '../../fields/units.js';
import { GLIMPSE_DOUBLES } from '../../kernel/layout/agents.js';
import { EXPIRIES, IS_UNDECIDED } from '../../kernel/layout/heap.js';
import {
  FACT_DOUBLES,
  FACT_TIME,
  FACT_VELOCITY,
  FIRST_EXPIRY,
  GLIMPSE_TIME,
  KNOWN,
  LIVE,
  MEMORY_SPAN,
  OTHER_SOURCE,
  SEEN,
  SOURCE_BITS,
} from '../../kernel/layout/knowledge.js';
import { readVector, writeVector } from '../../math/arrays.js';
import { ZERO } from '../../math/directions.js';
import { INSTANT } from '../../math/time.js';
import type { Vector } from '../../math/vector.js';
import type { Channels } from '../../state/events.js';
import type { System } from '../../state/system.js';
import { Contacts } from '../contacts.js';
import type { KnowledgeSettings } from '../settings.js';
import type { Member, State } from '../state.js';
import { Tunings } from '../tunings.js';
import { MEMORY, MEMORY_EVENTS, type Memory, type Source } from './memory.js';

/** A fact's source is an index into these, or else `OTHER_SOURCE`. */
const COMMON_SOURCES: Source[] = ['sight', 'proximity', 'hit', 'sound', 'order'];

/** Where news came from, if that takes more than a common source to tell. */
const ORIGIN = {
  source: text,
  hops: whole,
  /** When it arrived, if that was later than its time. */
  learned: optional(time),
};

const WORLD = { origins: unsaved(or(mapOf('fact', whole, ORIGIN), new Map())) };

const AGENTS = {
  isUndecided: inKernel(IS_UNDECIDED, bits({ isUndecided: or(flag, true) })),
  expiries: inKernel(EXPIRIES, packed({ expiry: unsaved(or(secondsOrInfinity, Infinity)) })),
};

const SAVED_MEMORY = record({ memory: MEMORY, learned: time, seen: flag });

/** Every agent's memories. A record is a contact that is `KNOWN`. Agents are known here by their slots. */
export class Memories implements System<KnowledgeSettings> {
  readonly contacts: Contacts;
  readonly tunings: Tunings;
  readonly agents: ColumnsOf<typeof AGENTS>;
  readonly #world: ValuesOf<typeof WORLD>;
  readonly #events: Channels<typeof MEMORY_EVENTS>;

  constructor(private readonly state: State) {
    const contacts = new Contacts(state);
    this.contacts = contacts;
    contacts.saveAs(
      'memories',
      KNOWN,
      SAVED_MEMORY,
      (record) => ({ memory: this.read(record), learned: this.learned(record), seen: contacts.has(record, SEEN) }),
      (owner, subject, { memory, learned, seen }) => {
        if (!seen) return this.learn(owner, subject, memory, learned);
        this.learn(owner, subject, { ...memory, source: 'sight', hops: 0 }, memory.time);
        contacts.setFlag(this.find(owner, subject), SEEN, true);
        contacts.watch(owner);
      },
    );
    this.tunings = new Tunings(state);
    this.agents = state.agents.declare(AGENTS);
    this.#world = state.stored.declare(WORLD);
    this.#events = state.events.declare(MEMORY_EVENTS);
  }

  derive({ slot }: Member, _: unknown, after: KnowledgeSettings | undefined): void {
    this.tunings.set(slot, after);
  }

  refresh(): void {
    this.contacts.dropIndex();
  }

  configured({ slot, settings }: Member, before: KnowledgeSettings): void {
    if (settings.memory === before.memory) return;
    this.agents.expiries.values[slot] = 0;
    this.contacts.times.values[FIRST_EXPIRY] = 0;
  }

  /** Must follow that of any other system that has contacts. */
  leave({ slot }: Member): void {
    for (const record of this.contacts.heldBy(slot, KNOWN)) this.#delete(record);
    this.contacts.leave(slot);
    this.agents.expiries.values[slot] = Infinity;
  }

  /** Drops the memories that have outlived their span. */
  step(): void {
    const now = this.state.time + INSTANT;
    if (this.contacts.times.values[FIRST_EXPIRY] > now) return;
    const { expiries } = this.agents;
    let first = Infinity;
    for (let slot = 0, { slotCount } = this.state.poses; slot < slotCount; slot++) {
      if (expiries.values[slot] <= now) this.#forgetExpired(slot);
      if (expiries.values[slot] < first) first = expiries.values[slot];
    }
    this.contacts.times.values[FIRST_EXPIRY] = first;
  }

  /** A record, or `NO_CONTACT`. */
  find(owner: number, subject: number): number {
    return this.contacts.find(owner, subject, KNOWN);
  }

  /** The slots of those whom an agent remembers, in any order. */
  knownBy(owner: number): number[] {
    return this.contacts.subjectsOf(owner, KNOWN);
  }

  recall(owner: number, subject: number): Memory | undefined {
    const record = this.find(owner, subject);
    return record ? this.read(record) : undefined;
  }

  read(record: number): Memory {
    const facts = this.factsOf(record);
    const at = this.placeOf(record);
    const origin = this.#originOf(record);
    return {
      position: readVector(facts, at),
      velocity: readVector(facts, at + FACT_VELOCITY),
      time: this.timeOf(record),
      source: origin?.source ?? COMMON_SOURCES[this.#sourceOf(record)],
      hops: origin?.hops ?? 0,
    };
  }

  /** The array that holds a record's position and velocity, at `placeOf` it. */
  factsOf(record: number): Float64Array {
    return this.contacts.has(record, LIVE) ? this.state.poses.glimpses.values : this.contacts.facts.values;
  }

  placeOf(record: number): number {
    const { contacts } = this;
    return contacts.has(record, LIVE)
      ? GLIMPSE_DOUBLES * contacts.subject(record)
      : FACT_DOUBLES * contacts.fact(record);
  }

  /** When the news arrived, which for a signal is later than its time. */
  learned(record: number): number {
    return this.learnedLater(record) ?? this.timeOf(record);
  }

  /** The same, but only if that was later than its time. */
  learnedLater(record: number): number | undefined {
    return this.#originOf(record)?.learned;
  }

  /** Whether a record is newer than another, and puts its subject at least `gap` metres from where that one does. */
  outdates(record: number, other: number, gap: number): boolean {
    if (this.timeOf(other) >= this.timeOf(record)) return false;
    let squared = 0;
    for (let axis = 0; axis < 3; axis++) {
      const apart = this.factsOf(record)[this.placeOf(record) + axis] - this.factsOf(other)[this.placeOf(other) + axis];
      squared += apart * apart;
    }
    return Math.sqrt(squared) >= gap;
  }

  isFromHit(record: number): boolean {
    return COMMON_SOURCES[this.#sourceOf(record)] === 'hit';
  }

  /** Takes news that arrived at the time `learned`. Sight outranks it: nothing is learned of someone who is seen. */
  learn(owner: number, subject: number, memory: Memory, learned = this.state.time): void {
    const { contacts } = this;
    const record = contacts.open(owner, subject);
    if (contacts.has(record, SEEN)) return;
    const { position, velocity, time, source, hops } = memory;
    contacts.prepare(1);
    this.draft(position, velocity);
    contacts.facts.values[FACT_TIME] = time;
    this.#remember(owner, record, source, hops, learned === time ? undefined : learned);
  }

  /** First-hand news that someone is at `position` now or, without it, of where and how fast they truly go. */
  sense(owner: number, subject: number, source: Source, position?: Vector): void {
    const { contacts } = this;
    const record = contacts.open(owner, subject);
    if (contacts.has(record, SEEN)) return;
    contacts.prepare(1);
    this.state.heap.kernel.draftTruth(subject);
    if (position) this.draft(position, ZERO);
    this.#remember(owner, record, source, 0, undefined);
  }

  /** Writes all of the next fact but its time. */
  draft(position: Vector, velocity: Vector): void {
    writeVector(this.contacts.facts.values, 0, position);
    writeVector(this.contacts.facts.values, FACT_VELOCITY, velocity);
  }

  /** Brings every live record up to date at once. Sight calls it when it has frozen those whose subjects are hidden. */
  keepGlimpses(): void {
    this.state.heap.kernel.keepGlimpses();
    this.contacts.times.values[GLIMPSE_TIME] = this.state.time;
  }

  /** Its subject must not be seen. */
  forget(owner: number, record: number): void {
    this.#events.forgotten.emitPair(owner, this.contacts.subject(record));
    this.reconsider(owner);
    this.#delete(record);
  }

  /** For a fact of `OTHER_SOURCE` that has gone. */
  dropOrigin(fact: number): void {
    this.#world.origins.delete(fact);
  }

  /** Has an agent choose its target again, later in the step. */
  reconsider(slot: number): void {
    this.agents.isUndecided.values[slot] = 1;
  }

  timeOf(record: number): number {
    const { contacts } = this;
    return contacts.has(record, LIVE)
      ? contacts.times.values[GLIMPSE_TIME]
      : contacts.facts.values[FACT_DOUBLES * contacts.fact(record) + FACT_TIME];
  }

  #sourceOf(record: number): number {
    return this.contacts.factTags.values[this.contacts.fact(record)] & SOURCE_BITS;
  }

  #originOf(record: number): ValuesOf<typeof ORIGIN> | undefined {
    return this.#sourceOf(record) === OTHER_SOURCE ? this.#world.origins.get(this.contacts.fact(record)) : undefined;
  }

  /** Makes the draft a record's fact. One of `OTHER_SOURCE` takes the row of the last, if that was one too. */
  #remember(owner: number, record: number, source: Source, hops: number, learned: number | undefined): void {
    const common = hops === 0 && learned === undefined ? COMMON_SOURCES.indexOf(source) : -1;
    const old = this.#originOf(record);
    if (old && common >= 0) this.dropOrigin(this.contacts.fact(record));
    this.state.heap.kernel.remember(owner, record, common < 0 ? OTHER_SOURCE : common);
    if (common < 0 && (old?.source !== source || old.hops !== hops || old.learned !== learned))
      this.#world.origins.set(this.contacts.fact(record), { source, hops, learned });
  }

  #forgetExpired(owner: number): void {
    const { contacts } = this;
    const now = this.state.time + INSTANT;
    const expiries = this.agents.expiries.values;
    const span = this.tunings.of(owner)[MEMORY_SPAN];
    let soonest = Infinity;
    for (let record = contacts.firstOf(owner), end = contacts.endOf(owner); record < end; record++) {
      if (!contacts.has(record, KNOWN) || contacts.has(record, SEEN)) continue;
      const expiry = contacts.facts.values[FACT_DOUBLES * contacts.fact(record) + FACT_TIME] + span;
      if (expiry <= now) this.forget(owner, record);
      else if (expiry < soonest) soonest = expiry;
    }
    expiries[owner] = soonest;
    contacts.trim(owner);
  }

  #delete(record: number): void {
    if (this.#originOf(record)) this.dropOrigin(this.contacts.fact(record));
    this.state.heap.kernel.dropFact(record);
    this.contacts.setFlag(record, KNOWN, false);
  }
}
