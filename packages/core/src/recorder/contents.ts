// What a reel says without being played: its moments, its agents, their events and their orders.

import { amount, flag, optional, record, refuse, text, vector, whole } from '../fields/checks.js';
import type { ValueOf } from '../fields/field.js';
import { floorPoint } from '../fields/units.js';
import { nameIn } from '../state/words.js';
import type { WorldEvents } from '../world/types.js';
import { CALL, type Cursor, DETAILED_EVENT, EVENT, MOMENT, STEP, walk } from './log.js';
import type { Reel, Run } from './reel.js';

export const RECORDED_ORDER = record({
  /** Where it was told to go. */
  goal: floorPoint,
  /** Where it was told to look. */
  lookAt: vector,
  /** Its state in the squad. */
  state: optional(text),
  /** Why it was in that state. */
  reason: optional(text),
  /** The share of its top speed that it was to go at. */
  pace: optional(amount),
  /** The place of cover that it was to use. */
  cover: optional(floorPoint),
  /** Whether it was to keep low. */
  crouch: optional(flag),
  /** How far it had got with an attack. */
  attack: optional(text),
  /** The point that it was about to attack. */
  aimAt: optional(vector),
  /** The point that it was to attack. */
  attackAt: optional(vector),
});

/** What a squad or a search told an agent to do. Only a squad gives more than `goal` and `lookAt`. */
export interface RecordedOrder extends ValueOf<typeof RECORDED_ORDER> {}

/**
 * Something that happened in a recording. Agents are named by their ids. An event between two steps belongs to the
 * later.
 */
export interface RecordedEvent {
  /** The first moment that shows it. */
  readonly step: number;
  /** The world's time, in seconds. */
  readonly time: number;
  /** One of the world's; `order` for a new state in a squad, or a wind-up or an attack; or `note`, which a bark is too. */
  readonly name: keyof WorldEvents | 'order' | 'note';
  /** To whom it happened. */
  readonly agent: number;
  /** Whom it is about: the target, the attacker or the maker of a sound. */
  readonly other: number | undefined;
  /** Whom a signal went to or came from. */
  readonly ally: number | undefined;
  /** A sound's tag, a sensor's source, a thing and its state, an order's state and reason, or a note's text. */
  readonly detail: string | undefined;
}

/** Someone who appears in a recording. */
export interface RecordedAgent {
  /** The agent's id. */
  readonly id: number;
  /** Its `data` or `data.name`, if that is a string. */
  readonly name: string | undefined;
  /** Its team, as it first appears. */
  readonly team: string;
}

/** A step, with the calls that came before it and those that its listeners made. */
export interface Passage {
  readonly run: Run;
  readonly from: Cursor;
  readonly end: number;
  readonly time: number;
  /** Sums up its events, in any order. Absent if not all of them were recorded. */
  readonly digest: number | undefined;
}

export function addToDigest(digest: number, name: number, agent: number, other: number): number {
  const mixed = Math.imul(Math.imul(Math.imul(name + 1, 0x9e3779b1) ^ agent, 0x85ebca6b) ^ other, 0xc2b2ae35);
  return (digest + (mixed ^ (mixed >>> 15))) | 0;
}

const checkOrder = optional(RECORDED_ORDER);

type Untimed = Omit<RecordedEvent, 'time'>;

export class Contents {
  readonly passages: Passage[] = [];
  readonly agents = new Map<number, RecordedAgent>();
  readonly events: RecordedEvent[] = [];
  /** By agent, oldest first. */
  readonly orders = new Map<number, { step: number; order: RecordedOrder | undefined }[]>();

  constructor(private readonly reel: Reel) {
    for (const run of reel.runs) this.#read(run);
  }

  #read(run: Run): void {
    const { passages } = this;
    const { numbers } = run;
    const events: Untimed[] = [];
    let from = { at: 0, value: 0 };
    let digest = 0;
    // Orders and notes belong to the step that they follow.
    let latestStep = passages.length;
    walk(run, from, numbers.length, (kind, at, value, nextValue) => {
      if (kind === STEP) latestStep = passages.length;
      else if (kind === CALL) this.#readCall(value as unknown[], latestStep, events);
      else if (kind === EVENT || kind === DETAILED_EVENT) {
        const [index, agent, other, ally] = numbers.subarray(at, at + 4);
        const name = (this.reel.eventNames[index] ?? refuse('event', 'the index of a name', index)) as 'spotted';
        const detail = optional(text)(value, 'detail');
        events.push({ step: passages.length, name, agent, other: other || undefined, ally: ally || undefined, detail });
        digest = addToDigest(digest, index, agent, other);
      } else if (kind === MOMENT) {
        const time = numbers[at];
        if (!(time >= (passages.at(-1)?.time ?? 0) && time < Infinity)) refuse('time', 'later than the last', time);
        passages.push({ run, from, end: at + 2, time, digest: numbers[at + 1] ? digest : undefined });
        from = { at: at + 2, value: nextValue };
        digest = 0;
      }
    });
    for (const event of events.sort((a, b) => a.step - b.step)) {
      const passage = passages[event.step];
      if (passage) this.events.push(Object.freeze({ ...event, time: passage.time }));
    }
  }

  #readCall([name, id, first, second]: unknown[], step: number, events: Untimed[]): void {
    if (name !== 'add' && name !== 'adopt' && name !== 'note' && name !== 'order') return;
    const agent = whole(id, 'agent');
    const tell = (kind: 'note' | 'order', detail: string): number =>
      events.push({ step, name: kind, agent, other: undefined, ally: undefined, detail });
    if (name === 'note') tell(name, text(first, 'note'));
    else if (name === 'order') {
      const order = checkOrder(first, 'order');
      const history = this.orders.get(agent) ?? [];
      const last = history.at(-1)?.order;
      if (order?.state && (order.state !== last?.state || order.reason !== last.reason)) {
        tell(name, order.reason ? `${order.state}: ${order.reason}` : order.state);
      }
      if (order?.attack !== last?.attack && (order?.attack === 'aiming' || order?.attack === 'attacking'))
        tell(name, order.attack);
      history.push({ step, order: order && (first as RecordedOrder) });
      this.orders.set(agent, history);
    } else if (!this.agents.has(agent)) {
      const team = text(name === 'add' ? (second as { team?: unknown } | undefined)?.team : second, 'team');
      this.agents.set(agent, Object.freeze({ id: agent, name: nameIn(first), team }));
    }
  }
}
