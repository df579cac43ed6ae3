import { oneOf, record } from '../fields/checks.js';
import type { Fields, ValueOf } from '../fields/field.js';
import { ensureCapacity } from '../math/arrays.js';
import { type Listener, Listeners } from './listeners.js';
import { AGENT, type AgentBase, type Member } from './member.js';

/** What an event that concerns two agents holds. */
export const PAIR = {
  /** The one to whom it happened. */
  agent: AGENT,
  /** The other agent. */
  target: AGENT,
};
export const PAIR_EVENT = record(PAIR);

/** An event of a world, which goes through its queue. */
export class Channel<Event = unknown> extends Listeners {
  constructor(
    private readonly queue: EventQueue,
    private readonly number: number,
  ) {
    super();
  }

  emit(event: Event): void {
    if (this.hasListeners) this.queue.add(this.number, event as ValueOf<typeof PAIR_EVENT>);
  }

  /** The event is made only as it is delivered, so that thousands in one step die young and cost the collector little. */
  emitPair(slot: number, subject: number): void {
    if (this.hasListeners) this.queue.addPair(this.number, slot, subject);
  }
}

export type Channels<F> = { readonly [Name in keyof F]: Channel<ValueOf<F[Name]>> };

const MADE = -1;
const FEW_EVENTS = 32;
/** The queue is never trimmed to less than room for so many events. */
const KEPT_ROOM = 4096;

/** Holds events back until the world is consistent, so that listeners may do as they like. */
export class EventQueue {
  isDelivering = false;
  readonly #names: string[] = [];
  readonly #channels: Channel[] = [];
  /** Per event: its channel's number; then its two agents' slots, or else `MADE` and its place in `#made`. */
  #queue = new Int32Array(0);
  readonly #made: unknown[] = [];
  /** All the events before this one have been made. */
  #madeUpTo = 0;
  /** Per event: the ids of its agent and its target. */
  #ids = new Float64Array(0);
  /** The events' numbers, in the order of delivery. */
  #order = new Int32Array(0);
  #merging = new Int32Array(0);
  #places = new Int32Array(0);
  #count = 0;
  #batchStart = 0;
  /** Per slot. With these an event need not visit its agents, who lie all over memory. */
  readonly #agents: AgentBase[] = [];
  #agentIds = new Float64Array(0);

  declare<F extends Fields>(events: F): Channels<F> {
    const channels = Object.keys(events).map((name) => [name, new Channel(this, this.#names.push(name) - 1)] as const);
    for (const [, channel] of channels) this.#channels.push(channel);
    return Object.fromEntries(channels) as Channels<F>;
  }

  on(name: string, listener: Listener): () => void {
    return this.#channelOf(name).add(listener);
  }

  off(name: string, listener: Listener): void {
    this.#channelOf(name).remove(listener);
  }

  /** Must come before a pair event names a member's slot. */
  enroll({ slot, agent, id }: Member): void {
    // A listener may have given this slot to a newcomer, while events about its last agent are still waiting.
    for (; this.#madeUpTo < this.#count; this.#madeUpTo++) {
      const at = 3 * this.#madeUpTo;
      this.#queue[at + 2] = this.#made.push(this.#eventAt(at)) - 1;
      this.#queue[at + 1] = MADE;
    }
    this.#agents[slot] = agent;
    this.#agentIds = ensureCapacity(this.#agentIds, slot + 1);
    this.#agentIds[slot] = id;
  }

  add(channel: number, event: { agent: AgentBase; target?: AgentBase }): void {
    this.#push(channel, MADE, this.#made.push(event) - 1, event.agent.id, event.target?.id ?? 0);
  }

  addPair(channel: number, slot: number, subject: number): void {
    this.#push(channel, slot, subject, this.#agentIds[slot], this.#agentIds[subject]);
  }

  /**
   * Orders the events since the last call by their agents' ids, which hides the order that the work was done in.
   * Once they are nearly sorted, this merge sort touches only those that are out of place.
   */
  endBatch(): void {
    const start = this.#batchStart;
    const end = this.#count;
    // Both passes are made, whatever the first returns.
    const isSorted =
      end - start > FEW_EVENTS &&
      +this.#sortRoughly(1, this.#order, this.#merging) & +this.#sortRoughly(0, this.#merging, this.#order);
    for (let width = 1; !isSorted && width < end - start; width *= 2) {
      for (let middle = start + width; middle < end; middle += 2 * width) {
        this.#merge(middle - width, middle, Math.min(end, middle + width));
      }
    }
    this.#batchStart = end;
  }

  /** A listener that throws does not rob the others; its error is thrown at the end. */
  deliver(): void {
    this.endBatch();
    if (this.isDelivering || this.#count === 0) return;
    this.isDelivering = true;
    const errors: unknown[] = [];
    for (let i = 0; i < this.#count; i++) {
      const at = 3 * this.#order[i];
      this.#channels[this.#queue[at]].tell(this.#eventAt(at), errors);
    }
    this.#made.length = 0;
    this.#madeUpTo = 0;
    this.#count = 0;
    this.#batchStart = 0;
    this.isDelivering = false;
    if (errors.length > 0) throw errors[0];
  }

  /** Gives back the room that a burst took, such as a crowd's first sight of each other, if those in hand need far less. */
  trim(): void {
    const room = Math.max(KEPT_ROOM, this.#count);
    if (this.#order.length <= 4 * room) return;
    this.#queue = this.#queue.slice(0, 3 * room);
    this.#ids = this.#ids.slice(0, 2 * room);
    this.#order = this.#order.slice(0, room);
    this.#merging = new Int32Array(room);
    this.#places = new Int32Array(0);
  }

  #channelOf(name: string): Channel {
    return this.#channels[this.#names.indexOf(oneOf(...this.#names)(name, 'event'))];
  }

  #eventAt(at: number): unknown {
    const first = this.#queue[at + 1];
    const second = this.#queue[at + 2];
    return first === MADE ? this.#made[second] : { agent: this.#agents[first], target: this.#agents[second] };
  }

  #push(channel: number, first: number, second: number, agentId: number, targetId: number): void {
    const event = this.#count++;
    if (event === this.#order.length) {
      this.#order = ensureCapacity(this.#order, 1.5 * event + 1);
      this.#merging = ensureCapacity(this.#merging, this.#order.length);
      this.#queue = ensureCapacity(this.#queue, 3 * this.#order.length);
      this.#ids = ensureCapacity(this.#ids, 2 * this.#order.length);
    }
    this.#queue[3 * event] = channel;
    this.#queue[3 * event + 1] = first;
    this.#queue[3 * event + 2] = second;
    this.#ids[2 * event] = agentId;
    this.#ids[2 * event + 1] = targetId;
    this.#order[event] = event;
  }

  /**
   * A counting sort of the batch by the first or the second of its events' ids, into as many ranges as there are events.
   * Returns whether each id had a range of its own.
   */
  #sortRoughly(key: number, from: Int32Array, to: Int32Array): boolean {
    const start = this.#batchStart;
    const end = this.#count;
    const ids = this.#ids;
    let lowest = Infinity;
    let highest = 0;
    for (let event = start; event < end; event++) {
      const id = ids[2 * event + key];
      if (id < lowest) lowest = id;
      if (id > highest) highest = id;
    }
    const ranges = Math.min(end - start, highest - lowest + 1) | 0;
    const scale = ranges > highest - lowest ? 1 : (ranges - 1) / (highest - lowest);
    this.#places = ensureCapacity(this.#places, ranges);
    const places = this.#places.fill(0, 0, ranges);
    for (let event = start; event < end; event++) places[((ids[2 * event + key] - lowest) * scale) | 0]++;
    for (let range = 0, place = start; range < ranges; range++) {
      const count = places[range];
      places[range] = place;
      place += count;
    }
    for (let i = start; i < end; i++) to[places[((ids[2 * from[i] + key] - lowest) * scale) | 0]++] = from[i];
    return scale === 1;
  }

  #isBefore(event: number, other: number): boolean {
    const ids = this.#ids;
    return ids[2 * event] === ids[2 * other]
      ? ids[2 * event + 1] < ids[2 * other + 1]
      : ids[2 * event] < ids[2 * other];
  }

  #merge(start: number, middle: number, end: number): void {
    const order = this.#order;
    const merging = this.#merging;
    let to = middle;
    let displaced = 0;
    while (to > start && this.#isBefore(order[middle], order[to - 1])) merging[displaced++] = order[--to];
    for (let right = middle; displaced > 0; to++) {
      const takesRight = right < end && this.#isBefore(order[right], merging[displaced - 1]);
      order[to] = takesRight ? order[right++] : merging[--displaced];
    }
  }
}
