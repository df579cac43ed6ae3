import { oneOf, record } from '../fields/checks.js';
import type { Fields, ValueOf } from '../fields/field.js';
import type { Heap } from '../geometry/heap.js';
import { EventRows } from './event-rows.js';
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

/** Holds events back until the world is consistent, so that listeners may do as they like. */
export class EventQueue {
  isDelivering = false;
  readonly #names: string[] = [];
  readonly #channels: Channel[] = [];
  /** The stand-in of an event that has been made is numbered by its place in `#made`. */
  readonly #rows: EventRows;
  readonly #made: unknown[] = [];
  /** All the events before this one have been made. */
  #madeUpTo = 0;
  #batchStart = 0;
  /** Per slot. With this an event need not visit its members, who lie all over memory. */
  readonly #agents: AgentBase[] = [];

  constructor(heap: Heap) {
    this.#rows = new EventRows(heap);
  }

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
    const rows = this.#rows;
    this.endBatch();
    for (; this.#madeUpTo < rows.count; this.#madeUpTo++)
      rows.replace(this.#madeUpTo, this.#made.push(this.#eventAt(this.#madeUpTo)) - 1);
    this.#agents[slot] = agent;
    rows.setId(slot, id);
  }

  add(channel: number, event: { agent: AgentBase; target?: AgentBase }): void {
    this.#rows.addStandIn(channel, this.#made.push(event) - 1, event.agent.id, event.target?.id ?? 0);
  }

  addPair(channel: number, slot: number, subject: number): void {
    this.#rows.add(channel, slot, subject);
  }

  /** Orders the events since the last call by their agents' ids, which hides the order that the work was done in. */
  endBatch(): void {
    if (this.#rows.count > this.#batchStart + 1) this.#rows.sortFrom(this.#batchStart, this.#made.length);
    this.#batchStart = this.#rows.count;
  }

  /** A listener that throws does not rob the others; its error is thrown at the end. */
  deliver(): void {
    const rows = this.#rows;
    this.endBatch();
    if (this.isDelivering || rows.count === 0) return;
    this.isDelivering = true;
    const errors: unknown[] = [];
    for (let row = 0; row < rows.count; row++) this.#channels[rows.channelOf(row)].tell(this.#eventAt(row), errors);
    this.#made.length = 0;
    this.#madeUpTo = 0;
    rows.count = 0;
    this.#batchStart = 0;
    this.isDelivering = false;
    if (errors.length > 0) throw errors[0];
  }

  /** Gives back the room that a burst took, such as a crowd's first sight of each other, if those in hand need far less. */
  trim(): void {
    this.#rows.trim();
  }

  #channelOf(name: string): Channel {
    return this.#channels[this.#names.indexOf(oneOf(...this.#names)(name, 'event'))];
  }

  #eventAt(row: number): unknown {
    const slot = this.#rows.agentOf(row);
    if (slot < 0) return this.#made[~slot];
    return { agent: this.#agents[slot], target: this.#agents[this.#rows.targetOf(row)] };
  }
}
