import { flag, optional, or, text, whole } from '../../fields/checks.js';
import type { Columns, ColumnsOf } from '../../fields/columns.js';
import { derived, unsaved, type ValuesOf } from '../../fields/field.js';
import { mapOf } from '../../fields/saving.js';
import { secondsOrInfinity, time } from '../../fields/units.js';
import { GLIMPSE_DOUBLES, MOTION_DOUBLES, POSE_DOUBLES, VELOCITY } from '../../kernel/layout/agents.js';
import { copyVector, readVector, writeVector } from '../../math/arrays.js';
import { ZERO } from '../../math/directions.js';
import { INSTANT } from '../../math/time.js';
import type { Vector } from '../../math/vector.js';
import type { Channels } from '../../state/events.js';
import { NO_ROW, PairTable } from '../../state/pair-table.js';
import type { System } from '../../state/system.js';
import type { KnowledgeSettings } from '../settings.js';
import type { Member, State } from '../state.js';
import { FACTS, Facts, TIME } from './facts.js';
import { MEMORY, MEMORY_EVENTS, type Memory, type Source } from './memory.js';

// A record's tag: an index into `COMMON_SOURCES`, flags, and above them its row of facts unless it is live.
const COMMON_SOURCES: Source[] = ['sight', 'proximity', 'hit', 'sound', 'order'];
const SOURCE_BITS = 7;
/** In place of an index: its source is among the `#origins`. */
const OTHER_SOURCE = 7;
const SEEN = 8;
/** It was seen in the last step. Its facts are then its subject's glimpse, which spares a copy in every step. */
const LIVE = 16;
const ROW_SHIFT = 5;
const ROW_BITS = -1 << ROW_SHIFT;

/** Where news came from, if that takes more than a common source to tell. */
const ORIGIN = {
  source: text,
  hops: whole,
  /** When it arrived, if that was later than its time. */
  learned: optional(time),
};

const WORLD = {
  /** When the glimpses were kept. A fraction makes V8 store it unboxed. */
  glimpseTime: unsaved(or(time, 0.5)),
  firstExpiry: unsaved(or(secondsOrInfinity, Infinity)),
  origins: unsaved(or(mapOf('record', whole, ORIGIN), new Map())),
};

const AGENTS = {
  /** Something has happened that may change its target. */
  isUndecided: or(flag, true),
  span: derived(secondsOrInfinity),
  /** No later than the time at which its oldest memory runs out. */
  expiry: unsaved(or(secondsOrInfinity, Infinity)),
};

/** Every agent's memories, as numbered records. Agents are known here by their slots. */
export class Memories implements System<KnowledgeSettings> {
  readonly records: PairTable;
  /** The fields of a record. */
  readonly columns: Columns;
  readonly agents: ColumnsOf<typeof AGENTS>;
  /** Is told when a record that is not seen changes, and when one comes to be seen or stops being so. */
  onNews: ((owner: number, record: number) => void) | undefined;
  /** Is told as one goes. */
  onForgotten: ((owner: number, subject: number) => void) | undefined;
  readonly #facts: Facts;
  readonly #world: ValuesOf<typeof WORLD>;
  readonly #events: Channels<typeof MEMORY_EVENTS>;

  constructor(private readonly state: State) {
    const records = new PairTable(state);
    const columns = records.columns();
    this.records = records;
    this.columns = columns;
    this.#facts = new Facts(state.stored);
    const learn = (record: number, memory: Memory, learned: number): unknown =>
      this.learn(records.owner(record), records.subject(record), memory, learned);
    columns.compute(
      'memory',
      MEMORY,
      (record) => this.read(record),
      (record, memory) => learn(record, memory, memory.time),
    );
    columns.compute(
      'learned',
      time,
      (record) => this.learned(record),
      (record, learned) => learn(record, this.read(record), learned),
    );
    records.saveAs('memories', columns, { isIn: () => true, open: (record) => columns.open(record) });
    this.agents = state.agents.declare(AGENTS);
    this.#world = state.stored.declare(WORLD);
    this.#events = state.events.declare(MEMORY_EVENTS);
  }

  derive({ slot }: Member, _: unknown, after: KnowledgeSettings | undefined): void {
    if (after) this.agents.span.values[slot] = after.memory.span;
  }

  configured({ slot, settings }: Member, before: KnowledgeSettings): void {
    if (settings.memory === before.memory) return;
    this.agents.expiry.values[slot] = 0;
    this.#world.firstExpiry = 0;
  }

  leave({ slot }: Member): void {
    for (const record of this.records.heldBy(slot)) this.#delete(record);
  }

  /** Drops the memories that have outlived their span. */
  step(): void {
    const now = this.state.time + INSTANT;
    if (this.#world.firstExpiry > now) return;
    const expiries = this.agents.expiry.values;
    let first = Infinity;
    for (let slot = 0, { slotCount } = this.state.poses; slot < slotCount; slot++) {
      if (expiries[slot] <= now) this.#forgetExpired(slot);
      if (expiries[slot] < first) first = expiries[slot];
    }
    this.#world.firstExpiry = first;
  }

  /** Those of the records that are not live. Read it afresh after any change to a record. */
  get facts(): Float64Array {
    return this.#facts.rows.values;
  }

  /** Where in `facts` those of a record start, if it is not live. */
  factsAt(record: number): number {
    return FACTS * (this.records.tag(record) >>> ROW_SHIFT);
  }

  recall(owner: number, subject: number): Memory | undefined {
    const record = this.records.find(owner, subject);
    return record === NO_ROW ? undefined : this.read(record);
  }

  read(record: number): Memory {
    const tag = this.records.tag(record);
    const facts = this.#factsOf(record);
    const at = this.#placeOf(record);
    const origin = this.#originOf(record);
    return {
      position: readVector(facts, at),
      velocity: readVector(facts, at + 3),
      time: this.#timeOf(record),
      source: origin?.source ?? COMMON_SOURCES[tag & SOURCE_BITS],
      hops: origin?.hops ?? 0,
    };
  }

  isSeen(record: number): boolean {
    return (this.records.tag(record) & SEEN) !== 0;
  }

  /** When the news arrived, which for a signal is later than its time. */
  learned(record: number): number {
    return this.learnedLater(record) ?? this.#timeOf(record);
  }

  /** The same, but only if that was later than its time. */
  learnedLater(record: number): number | undefined {
    return this.#originOf(record)?.learned;
  }

  /** Whether a record is newer than another, and puts its subject at least `gap` metres from where that one does. */
  outdates(record: number, other: number, gap: number): boolean {
    if (this.#timeOf(other) >= this.#timeOf(record)) return false;
    let squared = 0;
    for (let axis = 0; axis < 3; axis++) {
      const apart =
        this.#factsOf(record)[this.#placeOf(record) + axis] - this.#factsOf(other)[this.#placeOf(other) + axis];
      squared += apart * apart;
    }
    return Math.sqrt(squared) >= gap;
  }

  isFromHit(record: number): boolean {
    return COMMON_SOURCES[this.records.tag(record) & SOURCE_BITS] === 'hit';
  }

  /** Takes news that arrived at the time `learned`. Sight outranks it: nothing is learned of someone who is seen. */
  learn(owner: number, subject: number, memory: Memory, learned = this.state.time): number {
    const record = this.records.open(owner, subject);
    if (this.isSeen(record)) return record;
    const { position, velocity, time, source, hops } = memory;
    const at = this.#openFacts(record);
    writeVector(this.facts, at, position);
    writeVector(this.facts, at + 3, velocity);
    this.facts[at + TIME] = time;
    this.#setOrigin(record, source, hops, learned === time ? undefined : learned);
    this.#review(record);
    return record;
  }

  /** First-hand news that someone is at `position` now or, without it, of where and how fast they truly go. */
  sense(owner: number, subject: number, source: Source, position?: Vector): void {
    const record = this.records.open(owner, subject);
    if (this.isSeen(record)) return;
    this.writeTruth(record);
    if (position) {
      writeVector(this.facts, this.factsAt(record), position);
      writeVector(this.facts, this.factsAt(record) + 3, ZERO);
    }
    this.#setOrigin(record, source, 0, undefined);
    this.#review(record);
  }

  /** Returns the record, whose facts the caller then makes live or writes. */
  startSeeing(owner: number, subject: number): number {
    const record = this.records.open(owner, subject);
    this.#setOrigin(record, 'sight', 0, undefined);
    this.#setFlags(record, SEEN);
    this.onNews?.(owner, record);
    return record;
  }

  stopSeeing(record: number): void {
    this.records.setTag(record, this.records.tag(record) & ~SEEN);
    this.#review(record);
  }

  makeLive(record: number): void {
    this.#dropFacts(record);
    this.records.setTag(record, SEEN | LIVE);
  }

  /** Leaves a live record with the last glimpse of its subject. */
  freeze(record: number): void {
    const at = this.#openFacts(record);
    const { facts } = this;
    const glimpses = this.state.poses.glimpses.values;
    const from = GLIMPSE_DOUBLES * this.records.subject(record);
    copyVector(glimpses, from, facts, at);
    copyVector(glimpses, from + 3, facts, at + 3);
    facts[at + TIME] = this.#world.glimpseTime;
    this.#setFlags(record, SEEN);
  }

  /** Writes where a record's subject truly is now, and how fast it goes. */
  writeTruth(record: number): void {
    const { poses } = this.state;
    const subject = this.records.subject(record);
    const at = this.#openFacts(record);
    copyVector(poses.rows.values, POSE_DOUBLES * subject, this.facts, at);
    copyVector(poses.motions.values, MOTION_DOUBLES * subject + VELOCITY, this.facts, at + 3);
    this.facts[at + TIME] = this.state.time;
  }

  /** Brings every live record up to date at once. Sight calls it when it has frozen those whose subjects are hidden. */
  keepGlimpses(): void {
    this.state.heap.kernel.keepGlimpses();
    this.#world.glimpseTime = this.state.time;
  }

  /** Its subject must not be seen. */
  forget(record: number): void {
    const owner = this.records.owner(record);
    this.#events.forgotten.emitPair(owner, this.records.subject(record));
    this.reconsider(owner);
    this.onForgotten?.(owner, this.records.subject(record));
    this.#delete(record);
  }

  /** Has an agent choose its target again, later in the step. */
  reconsider(slot: number): void {
    this.agents.isUndecided.values[slot] = 1;
  }

  /** The array that holds a record's position and velocity, at `#placeOf` it. */
  #factsOf(record: number): Float64Array {
    return this.records.tag(record) & LIVE ? this.state.poses.glimpses.values : this.facts;
  }

  #placeOf(record: number): number {
    return this.records.tag(record) & LIVE ? GLIMPSE_DOUBLES * this.records.subject(record) : this.factsAt(record);
  }

  #timeOf(record: number): number {
    return this.records.tag(record) & LIVE ? +this.#world.glimpseTime : this.facts[this.factsAt(record) + TIME];
  }

  /** Gives a record a row of facts if it has none, and returns where that starts. */
  #openFacts(record: number): number {
    const tag = this.records.tag(record);
    if (!(tag & ROW_BITS)) this.records.setTag(record, tag | (this.#facts.take() << ROW_SHIFT));
    return this.factsAt(record);
  }

  /** The caller then replaces the record's tag. */
  #dropFacts(record: number): void {
    const row = this.records.tag(record) >>> ROW_SHIFT;
    if (row !== NO_ROW) this.#facts.giveBack(row);
  }

  /** Replaces a record's source and flags. */
  #setFlags(record: number, flags: number): void {
    this.records.setTag(record, (this.records.tag(record) & ROW_BITS) | flags);
  }

  #originOf(record: number): ValuesOf<typeof ORIGIN> | undefined {
    return (this.records.tag(record) & SOURCE_BITS) === OTHER_SOURCE ? this.#world.origins.get(record) : undefined;
  }

  #setOrigin(record: number, source: Source, hops: number, learned: number | undefined): void {
    const common = hops === 0 && learned === undefined ? COMMON_SOURCES.indexOf(source) : -1;
    const old = this.#originOf(record);
    this.#setFlags(record, common < 0 ? OTHER_SOURCE : common);
    if (common >= 0) {
      if (old) this.#world.origins.delete(record);
    } else if (old?.source !== source || old.hops !== hops || old.learned !== learned) {
      this.#world.origins.set(record, { source, hops, learned });
    }
  }

  /** An unseen record has changed, so its expiry and its owner's target may have. */
  #review(record: number): void {
    const owner = this.records.owner(record);
    const expiry = this.facts[this.factsAt(record) + TIME] + this.agents.span.values[owner];
    if (expiry < this.agents.expiry.values[owner]) this.agents.expiry.values[owner] = expiry;
    if (expiry < this.#world.firstExpiry) this.#world.firstExpiry = expiry;
    this.reconsider(owner);
    this.onNews?.(owner, record);
  }

  #forgetExpired(owner: number): void {
    const { records } = this;
    const now = this.state.time + INSTANT;
    let soonest = Infinity;
    for (let record = records.firstHeld(owner), next = NO_ROW; record !== NO_ROW; record = next) {
      next = records.nextHeld(record);
      if (this.isSeen(record)) continue;
      const expiry = this.facts[this.factsAt(record) + TIME] + this.agents.span.values[owner];
      if (expiry <= now) this.forget(record);
      else if (expiry < soonest) soonest = expiry;
    }
    this.agents.expiry.values[owner] = soonest;
  }

  #delete(record: number): void {
    if (this.#originOf(record)) this.#world.origins.delete(record);
    this.#dropFacts(record);
    this.records.delete(record);
  }
}
