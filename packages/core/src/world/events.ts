import type { Vector } from '../math/vector.js';
import type { HitReport } from '../senses/hit.js';
import { callback, oneOf } from '../validate/checks.js';
import type { Agent, Noise, Signal } from './agent.js';

interface About<Data> {
  agent: Agent<Data>;
  target: Agent<Data>;
}

/** What each listener gets. `agent` is always the one to whom it happened. */
export interface WorldEvents<Data = unknown> {
  /** `agent` began to see `target`. */
  spotted: About<Data>;
  /** `agent` no longer sees `target`, or `target` was removed. */
  lost: About<Data>;
  /** A memory ran out, or `target` was removed. */
  forgotten: About<Data>;
  /** A meter passed `sight.suspiciousAt`. `position` is where the glimpse was. */
  suspicious: About<Data> & { position: Vector };
  /** That meter is empty again. */
  calmed: About<Data>;
  /** `target` came within reach of the proximity sensor, or of a sensor of your own. */
  entered: About<Data> & { source: string };
  left: About<Data> & { source: string };
  hit: { agent: Agent<Data> } & HitReport<Agent<Data>>;
  heard: { agent: Agent<Data>; maker: Agent<Data> | undefined } & Noise;
  targetChanged: { agent: Agent<Data>; target: Agent<Data> | undefined; previous: Agent<Data> | undefined };
  /** `agent` sent a signal. */
  signalSent: About<Data> & { signal: Signal<Data> };
  /** A signal reached `agent`. It is not `accepted` if its news is too old. */
  signalReceived: About<Data> & { signal: Signal<Data>; accepted: boolean };
}

export type EventName = keyof WorldEvents;
type Listener = (event: never) => void;

export const EVENT_NAMES: EventName[] = [
  'spotted',
  'lost',
  'forgotten',
  'suspicious',
  'calmed',
  'entered',
  'left',
  'hit',
  'heard',
  'targetChanged',
  'signalSent',
  'signalReceived',
];
const checkName = oneOf(...EVENT_NAMES);

interface Queued {
  name: EventName;
  event: unknown;
  agentId: number;
  targetId: number;
}

const byIds = (a: Queued, b: Queued): number => a.agentId - b.agentId || a.targetId - b.targetId;

/** Holds events back until the world is consistent, so that listeners may do as they like. */
export class EventQueue {
  isDelivering = false;
  readonly #listeners = new Map<EventName, readonly Listener[]>();
  readonly #queue: Queued[] = [];
  readonly #batch: Queued[] = [];

  on(name: EventName, listener: Listener): () => void {
    const list = this.#listeners.get(checkName(name, 'event')) ?? [];
    if (!list.includes(callback<Listener>()(listener, 'listener'))) this.#listeners.set(name, [...list, listener]);
    return () => this.off(name, listener);
  }

  off(name: EventName, listener: Listener): void {
    const rest = this.#listeners.get(checkName(name, 'event'))?.filter((other) => other !== listener);
    if (rest?.length) this.#listeners.set(name, rest);
    else this.#listeners.delete(name);
  }

  emit<N extends EventName>(name: N, event: WorldEvents[N]): void {
    const { agent, target } = event as { agent: Agent; target?: Agent };
    if (this.#listeners.has(name)) this.#batch.push({ name, event, agentId: agent.id, targetId: target?.id ?? 0 });
  }

  /** Orders the events since the last call by their agents' ids, which hides the order that the work was done in. */
  endBatch(): void {
    if (this.#batch.length === 0) return;
    for (const queued of this.#batch.sort(byIds)) this.#queue.push(queued);
    this.#batch.length = 0;
  }

  /** A listener that throws does not rob the others; its error is thrown at the end. */
  deliver(): void {
    this.endBatch();
    if (this.isDelivering || this.#queue.length === 0) return;
    this.isDelivering = true;
    const errors = [];
    for (const { name, event } of this.#queue) {
      for (const listener of this.#listeners.get(name) ?? []) {
        try {
          listener(event as never);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.#queue.length = 0;
    this.isDelivering = false;
    if (errors.length > 0) throw errors[0];
  }
}
