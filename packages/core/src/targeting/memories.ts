import { ensureCapacity, readVector, writeVector } from '../math/arrays.js';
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

// A record's numbers: position, velocity, then the time.
export const TIME = 6;
export const FACTS = 7;

/** What is kept, in place of a source, of news that came at second hand. */
interface Hearsay {
  source: Source;
  hops: number;
  /** When it arrived. */
  learned: number;
}

/** Every agent's memories, as numbered records in flat arrays. Agents are known here by their slots. */
export class Memories {
  facts = new Float64Array(0);
  /** Per record: its owner's chain, and its subject. */
  private tags = new Int32Array(0);
  readonly #sources: (Source | Hearsay)[] = [];
  readonly #freeRecords: number[] = [];
  /** Two chains for each agent: of those it does not see, and of those it does. */
  private readonly byOwner = new Chains();
  readonly #bySubject = new Chains();

  reserve(slots: number): void {
    this.byOwner.reserve(2 * slots);
    this.#bySubject.reserve(slots);
  }

  owner(record: number): number {
    return this.tags[2 * record] >> 1;
  }

  subject(record: number): number {
    return this.tags[2 * record + 1];
  }

  isSeen(record: number): boolean {
    return record !== NONE && (this.tags[2 * record] & 1) === 1;
  }

  /** `record` may be stale, or `NONE`. */
  isSeenBy(record: number, owner: number, subject: number): boolean {
    return record >= 0 && this.tags[2 * record] === 2 * owner + 1 && this.subject(record) === subject;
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
    return this.#bySubject.list(subject);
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
    const record = this.#freeRecords.pop() ?? this.#sources.push('sight') - 1;
    this.facts = ensureCapacity(this.facts, FACTS * (record + 1));
    this.tags = ensureCapacity(this.tags, 2 * record + 2);
    this.tags[2 * record] = 2 * owner;
    this.tags[2 * record + 1] = subject;
    this.byOwner.add(2 * owner, record);
    this.#bySubject.add(subject, record);
    return record;
  }

  delete(record: number): void {
    this.byOwner.delete(this.tags[2 * record], record);
    this.#bySubject.delete(this.subject(record), record);
    this.tags[2 * record] = 0;
    this.#freeRecords.push(record);
  }

  setSeen(record: number, seen: boolean): void {
    this.byOwner.delete(this.tags[2 * record], record);
    this.tags[2 * record] = 2 * this.owner(record) + +seen;
    this.byOwner.add(this.tags[2 * record], record);
    if (seen) this.#sources[record] = 'sight';
  }

  /** When the news arrived, which for a signal is later than its time. */
  learned(record: number): number {
    const source = this.#sources[record];
    return typeof source === 'string' ? this.facts[FACTS * record + TIME] : source.learned;
  }

  read(record: number): Memory {
    const at = FACTS * record;
    const kept = this.#sources[record];
    const { source, hops } = typeof kept === 'string' ? { source: kept, hops: 0 } : kept;
    const { facts } = this;
    return {
      position: readVector(facts, at),
      velocity: readVector(facts, at + 3),
      time: facts[at + TIME],
      source,
      hops,
    };
  }

  write(record: number, { position, velocity, time, source, hops }: Memory, learned: number): void {
    const at = FACTS * record;
    writeVector(this.facts, at, position);
    writeVector(this.facts, at + 3, velocity);
    this.facts[at + TIME] = time;
    this.#sources[record] = hops === 0 && learned === time ? source : { source, hops, learned };
  }
}
