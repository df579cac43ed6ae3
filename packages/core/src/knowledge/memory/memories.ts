import type { Tape } from '../../fields/tape.js';
import { GLIMPSE_DOUBLES, MOTION_DOUBLES, POSE_DOUBLES, VELOCITY } from '../../kernel/layout/agents.js';
import { copyVector, ensureCapacity, readVector, writeVector } from '../../math/arrays.js';
import { ZERO } from '../../math/directions.js';
import { INSTANT } from '../../math/time.js';
import type { Vector } from '../../math/vector.js';
import type { System } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import { NO_ROW, PairTable } from '../../state/pair-table.js';
import type { State } from '../../state/state.js';
import type { AgentSettings } from '../../world/features.js';

/** How something became known. Sensors of your own bring their own names. */
export type Source = 'sight' | 'proximity' | 'hit' | 'sound' | 'signal' | 'order' | (string & {});

/** What an agent last knew of another. */
export interface Memory {
  position: Vector;
  /** Metres per second. Zero when the source cannot tell, as with a hit or a sound. */
  velocity: Vector;
  /** The world's time when this was true. A signal does not make it newer. */
  time: number;
  source: Source;
  /** How many signals carried it here; 0 at first hand. */
  hops: number;
}

// A record's facts: position, velocity, then the time.
export const TIME = 6;
export const FACTS = 7;

// A record's tag: an index into `COMMON_SOURCES`, and flags.
const COMMON_SOURCES: Source[] = ['sight', 'proximity', 'hit', 'sound', 'order'];
const SOURCE_BITS = 7;
/** In place of an index: its source is among the `#origins`. */
const OTHER_SOURCE = 7;
const SEEN = 8;
/** It was seen in the last step. Its facts are then its subject's glimpse, which spares a copy in every step. */
const LIVE = 16;

/** Where news came from, if that takes more than a common source to tell. */
interface Origin {
  readonly source: Source;
  readonly hops: number;
  /** When it arrived, if that was later than its time. */
  readonly learned: number | undefined;
}

/** Every agent's memories, as numbered records. Agents are known here by their slots. */
export class Memories implements System {
  readonly records = new PairTable();
  facts = new Float64Array(FACTS);
  /** When the glimpses were kept. A fraction makes V8 store it unboxed. */
  #glimpseTime = 0.5;
  #origins = new Map<number, Origin>();
  #spans = new Float64Array(0);
  /** Per slot: no later than the time at which its oldest memory runs out. */
  #expiries = new Float64Array(0);
  #firstExpiry = Infinity;

  constructor(private readonly state: State) {}

  join({ slot }: Member): void {
    this.records.reserve(slot + 1);
    this.#spans = ensureCapacity(this.#spans, slot + 1);
    this.#expiries = ensureCapacity(this.#expiries, slot + 1);
    this.#expiries[slot] = Infinity;
  }

  derive({ slot }: Member, _: unknown, after: AgentSettings | undefined): void {
    if (after) this.#spans[slot] = after.memory.span;
  }

  configured({ slot, settings }: Member, before: AgentSettings): void {
    if (settings.memory === before.memory) return;
    this.#expiries[slot] = 0;
    this.#firstExpiry = 0;
  }

  leave({ slot }: Member): void {
    for (const record of this.records.heldBy(slot)) this.#delete(record);
  }

  /** Drops the memories that have outlived their span. */
  step(): void {
    const now = this.state.time + INSTANT;
    if (this.#firstExpiry > now) return;
    const expiries = this.#expiries;
    let first = Infinity;
    for (let slot = 0, { slotCount } = this.state.poses; slot < slotCount; slot++) {
      if (expiries[slot] <= now) this.#forgetExpired(slot);
      if (expiries[slot] < first) first = expiries[slot];
    }
    this.#firstExpiry = first;
  }

  recall(owner: number, subject: number): Memory | undefined {
    const record = this.records.find(owner, subject);
    return record === NO_ROW ? undefined : this.read(record);
  }

  read(record: number): Memory {
    const tag = this.records.tag(record);
    const facts = tag & LIVE ? this.state.poses.glimpses.values : this.facts;
    const at = tag & LIVE ? GLIMPSE_DOUBLES * this.records.subject(record) : FACTS * record;
    const origin = (tag & SOURCE_BITS) === OTHER_SOURCE ? this.#origins.get(record) : undefined;
    return {
      position: readVector(facts, at),
      velocity: readVector(facts, at + 3),
      time: tag & LIVE ? this.#glimpseTime : facts[at + TIME],
      source: origin?.source ?? COMMON_SOURCES[tag & SOURCE_BITS],
      hops: origin?.hops ?? 0,
    };
  }

  isSeen(record: number): boolean {
    return (this.records.tag(record) & SEEN) !== 0;
  }

  /** When the news arrived, which for a signal is later than its time. */
  learned(record: number): number {
    const tag = this.records.tag(record);
    if (tag & LIVE) return this.#glimpseTime;
    const learned = (tag & SOURCE_BITS) === OTHER_SOURCE ? this.#origins.get(record)?.learned : undefined;
    return learned ?? this.facts[FACTS * record + TIME];
  }

  isFromHit(record: number): boolean {
    return COMMON_SOURCES[this.records.tag(record) & SOURCE_BITS] === 'hit';
  }

  /** Takes news that arrived at the time `learned`. Sight outranks it: nothing is learned of someone who is seen. */
  learn(owner: number, subject: number, memory: Memory, learned = this.state.time): number {
    const record = this.#open(owner, subject);
    if (this.isSeen(record)) return record;
    const { position, velocity, time, source, hops } = memory;
    writeVector(this.facts, FACTS * record, position);
    writeVector(this.facts, FACTS * record + 3, velocity);
    this.facts[FACTS * record + TIME] = time;
    this.#setOrigin(record, source, hops, learned === time ? undefined : learned);
    this.#review(record);
    return record;
  }

  /** First-hand news that someone is at `position` now or, without it, of where and how fast they truly go. */
  sense(owner: number, subject: number, source: Source, position?: Vector): void {
    const record = this.#open(owner, subject);
    if (this.isSeen(record)) return;
    this.writeTruth(record);
    if (position) {
      writeVector(this.facts, FACTS * record, position);
      writeVector(this.facts, FACTS * record + 3, ZERO);
    }
    this.#setOrigin(record, source, 0, undefined);
    this.#review(record);
  }

  /** Returns the record, whose facts the caller then makes live or writes. */
  startSeeing(owner: number, subject: number): number {
    const record = this.#open(owner, subject);
    this.#setOrigin(record, 'sight', 0, undefined);
    this.records.setTag(record, SEEN);
    return record;
  }

  stopSeeing(record: number): void {
    this.records.setTag(record, this.records.tag(record) & ~SEEN);
    this.#review(record);
  }

  makeLive(record: number): void {
    this.records.setTag(record, SEEN | LIVE);
  }

  /** Leaves a live record with the last glimpse of its subject. */
  freeze(record: number): void {
    const { facts } = this;
    const glimpses = this.state.poses.glimpses.values;
    const from = GLIMPSE_DOUBLES * this.records.subject(record);
    copyVector(glimpses, from, facts, FACTS * record);
    copyVector(glimpses, from + 3, facts, FACTS * record + 3);
    facts[FACTS * record + TIME] = this.#glimpseTime;
    this.records.setTag(record, SEEN);
  }

  /** Writes where a record's subject truly is now, and how fast it goes. */
  writeTruth(record: number): void {
    const { poses, time } = this.state;
    const subject = this.records.subject(record);
    copyVector(poses.rows.values, POSE_DOUBLES * subject, this.facts, FACTS * record);
    copyVector(poses.motions.values, MOTION_DOUBLES * subject + VELOCITY, this.facts, FACTS * record + 3);
    this.facts[FACTS * record + TIME] = time;
  }

  /** Brings every live record up to date at once. Sight calls it when it has frozen those whose subjects are hidden. */
  keepGlimpses(): void {
    this.state.heap.kernel.keepGlimpses();
    this.#glimpseTime = this.state.time;
  }

  forget(record: number): void {
    const { events, systems } = this.state;
    const owner = this.records.owner(record);
    const subject = this.records.subject(record);
    if (this.isSeen(record)) systems.awareness.loseSight(systems.awareness.contacts.find(owner, subject));
    events.emitPair('forgotten', owner, subject);
    systems.targeting.reconsider(owner);
    this.#delete(record);
  }

  /** Returns the slots of those who remembered it. */
  forgetEverywhere({ slot }: Member): number[] {
    return this.records.about(slot).map((record) => {
      const knower = this.records.owner(record);
      this.forget(record);
      return knower;
    });
  }

  capture(tape: Tape): void {
    this.records.capture(tape);
    tape.write(this.#glimpseTime);
    tape.write(this.#firstExpiry);
    tape.write(new Map(this.#origins));
    tape.writeArray(this.facts, FACTS * this.records.rowLimit);
    tape.writeArray(this.#expiries, this.state.poses.slotCount);
  }

  restore(tape: Tape): void {
    this.records.restore(tape);
    this.#glimpseTime = tape.read();
    this.#firstExpiry = tape.read();
    this.#origins = new Map(tape.read<Map<number, Origin>>());
    tape.readArray(this.facts);
    tape.readArray(this.#expiries);
  }

  #open(owner: number, subject: number): number {
    const record = this.records.open(owner, subject);
    if (FACTS * (record + 1) > this.facts.length) this.facts = ensureCapacity(this.facts, FACTS * (record + 1));
    return record;
  }

  #setOrigin(record: number, source: Source, hops: number, learned: number | undefined): void {
    const common = hops === 0 && learned === undefined ? COMMON_SOURCES.indexOf(source) : -1;
    const old = this.records.tag(record) === OTHER_SOURCE ? this.#origins.get(record) : undefined;
    this.records.setTag(record, common < 0 ? OTHER_SOURCE : common);
    if (common >= 0) {
      if (old) this.#origins.delete(record);
    } else if (old?.source !== source || old.hops !== hops || old.learned !== learned) {
      this.#origins.set(record, { source, hops, learned });
    }
  }

  /** An unseen record has changed, so its expiry and its owner's target may have. */
  #review(record: number): void {
    const owner = this.records.owner(record);
    const expiry = this.facts[FACTS * record + TIME] + this.#spans[owner];
    if (expiry < this.#expiries[owner]) this.#expiries[owner] = expiry;
    if (expiry < this.#firstExpiry) this.#firstExpiry = expiry;
    this.state.systems.targeting.reconsider(owner);
  }

  #forgetExpired(owner: number): void {
    const { records } = this;
    const now = this.state.time + INSTANT;
    let soonest = Infinity;
    for (let record = records.firstHeld(owner), next = NO_ROW; record !== NO_ROW; record = next) {
      next = records.nextHeld(record);
      if (this.isSeen(record)) continue;
      const expiry = this.facts[FACTS * record + TIME] + this.#spans[owner];
      if (expiry <= now) this.forget(record);
      else if (expiry < soonest) soonest = expiry;
    }
    this.#expiries[owner] = soonest;
  }

  #delete(record: number): void {
    if (this.records.tag(record) === OTHER_SOURCE) this.#origins.delete(record);
    this.records.delete(record);
  }
}
