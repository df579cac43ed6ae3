import { readVector, withRoom, writeVector } from '../math/arrays.js';
import type { Vector } from '../math/vector.js';
import { Chains, NONE } from './chains.js';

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

// A record's numbers: position, velocity, then these.
export const TIME = 6;
/** When the news arrived, which for a signal is later than `TIME`. */
export const LEARNED = 7;
export const FACTS = 8;

// A record's integers.
const OWNER = 0;
const SUBJECT = 1;
const HOPS = 2;
const SEEN = 3;
const TAGS = 4;

/** Every agent's memories, as numbered records in flat arrays. Agents are known here by their slots. */
export class Memories {
  facts = new Float64Array(0);
  private tags = new Int32Array(0);
  private readonly sources: Source[] = [];
  private readonly freeRecords: number[] = [];
  /** Two chains for each agent: of those it does not see, and of those it does. */
  private readonly byOwner = new Chains();
  private readonly bySubject = new Chains();

  reserve(slots: number): void {
    this.byOwner.reserve(2 * slots);
    this.bySubject.reserve(slots);
  }

  owner(record: number): number {
    return this.tags[TAGS * record + OWNER];
  }

  subject(record: number): number {
    return this.tags[TAGS * record + SUBJECT];
  }

  isSeen(record: number): boolean {
    return record !== NONE && this.tags[TAGS * record + SEEN] === 1;
  }

  /** `record` may be any number at all. */
  isSeenBy(record: number, owner: number, subject: number): boolean {
    const { tags } = this;
    const at = TAGS * record;
    return (
      at >= 0 &&
      at < tags.length &&
      tags[at + OWNER] === owner &&
      tags[at + SUBJECT] === subject &&
      tags[at + SEEN] === 1
    );
  }

  firstSeen(owner: number): number {
    return this.byOwner.first(2 * owner + 1);
  }

  firstUnseen(owner: number): number {
    return this.byOwner.first(2 * owner);
  }

  next(record: number): number {
    return this.byOwner.next(record);
  }

  heldBy(owner: number, seenOnly = false): number[] {
    const seen = this.byOwner.list(2 * owner + 1);
    return seenOnly ? seen : seen.concat(this.byOwner.list(2 * owner));
  }

  about(subject: number): number[] {
    return this.bySubject.list(subject);
  }

  find(owner: number, subject: number): number {
    for (let chain = 2 * owner + 1; chain >= 2 * owner; chain--) {
      for (let record = this.byOwner.first(chain); record !== NONE; record = this.next(record)) {
        if (this.subject(record) === subject) return record;
      }
    }
    return NONE;
  }

  /** The owner's record of the subject; a new, unseen one if there is none. */
  open(owner: number, subject: number): number {
    const record = this.find(owner, subject);
    return record === NONE ? this.create(owner, subject) : record;
  }

  create(owner: number, subject: number): number {
    const record = this.freeRecords.pop() ?? this.sources.push('sight') - 1;
    this.facts = withRoom(this.facts, FACTS * (record + 1));
    this.tags = withRoom(this.tags, TAGS * (record + 1));
    this.tags[TAGS * record + OWNER] = owner;
    this.tags[TAGS * record + SUBJECT] = subject;
    this.byOwner.add(2 * owner, record);
    this.bySubject.add(subject, record);
    return record;
  }

  delete(record: number): void {
    this.byOwner.delete(this.#chainOf(record), record);
    this.bySubject.delete(this.subject(record), record);
    this.tags[TAGS * record + SEEN] = 0;
    this.freeRecords.push(record);
  }

  setSeen(record: number, seen: boolean): void {
    this.byOwner.delete(this.#chainOf(record), record);
    this.tags[TAGS * record + SEEN] = +seen;
    this.byOwner.add(this.#chainOf(record), record);
  }

  setSource(record: number, source: Source, hops: number): void {
    this.sources[record] = source;
    this.tags[TAGS * record + HOPS] = hops;
  }

  read(record: number): Memory {
    const at = FACTS * record;
    return {
      position: readVector(this.facts, at),
      velocity: readVector(this.facts, at + 3),
      time: this.facts[at + TIME],
      source: this.sources[record],
      hops: this.tags[TAGS * record + HOPS],
    };
  }

  write(record: number, { position, velocity, time, source, hops }: Memory, learned: number): void {
    const at = FACTS * record;
    writeVector(this.facts, at, position);
    writeVector(this.facts, at + 3, velocity);
    this.facts[at + TIME] = time;
    this.facts[at + LEARNED] = learned;
    this.setSource(record, source, hops);
  }

  #chainOf(record: number): number {
    return 2 * this.owner(record) + this.tags[TAGS * record + SEEN];
  }
}
