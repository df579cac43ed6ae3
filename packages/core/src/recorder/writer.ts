import type { RayAnswer, RayContext, RayQuery, RayTest } from '../geometry/rays.js';
import { TileFlip } from '../geometry/stored-obstacle.js';
import { HEADING, MOTION_DOUBLES, POSE_DOUBLES, POSITION, VELOCITY } from '../kernel/layout/agents.js';
import { copyVector, writeVector } from '../math/arrays.js';
import { copy } from '../math/directions.js';
import type { Vector } from '../math/vector.js';
import type { Hint } from '../senses/proximity/settings.js';
import { type Calls, copyOrder, type Journal, type Order, type Question } from '../state/journal.js';
import type { Agent } from '../world/agent.js';
import type { WorldState } from '../world/state.js';
import { EVENT_NAMES } from '../world/systems.js';
import { type AnyEvent, detailOf, otherOf } from './events.js';
import { labelOf } from './labels.js';
import {
  ANSWER,
  CALL,
  DETAILED_EVENT,
  EVENT,
  MOMENT,
  PLACE,
  PLACE_MOVING,
  QUESTIONS,
  RAY,
  RICH_ANSWER,
  STEP,
} from './log.js';
import { SceneryWatch } from './scenery-watch.js';
import type { Mark, Segment } from './segment.js';
import type { Segments } from './segments.js';

// Bytes that a value takes, with a margin.
const VALUE_BYTES = 300;
const SETTINGS_BYTES = 1000;

const isSamePoint = (a: Vector | undefined, b: Vector | undefined): boolean =>
  a?.x === b?.x && a?.y === b?.y && a?.z === b?.z;

const isSameOrder = (a: Order | undefined, b: Order | undefined): boolean =>
  a && b
    ? a.state === b.state &&
      a.reason === b.reason &&
      a.pace === b.pace &&
      a.crouch === b.crouch &&
      a.attack === b.attack &&
      isSamePoint(a.cover, b.cover) &&
      isSamePoint(a.aimAt, b.aimAt) &&
      isSamePoint(a.attackAt, b.attackAt) &&
      isSamePoint(a.goal, b.goal) &&
      isSamePoint(a.lookAt, b.lookAt)
    : a === b;

/** A sensor's point or hint. The game may go on to change the object that it gave. */
function copyAnswer(answer: Vector | Hint): Vector | Hint {
  if (!('strength' in answer) || 'x' in answer) return copy(answer as Vector);
  return { strength: answer.strength, position: answer.position && copy(answer.position) };
}

interface WriterMark {
  mark: Mark | undefined;
  wasOpen: boolean;
  wasInStep: boolean;
}

/** Writes what goes into a world to the open segment. It does the least that it can, and leaves the rest to reading. */
export class Writer implements Journal {
  /** From the start of a step until its listeners have run. */
  isInStep = false;
  readonly #scenery: SceneryWatch;
  /** By agent: the last order in the open segment. */
  readonly #orders = new Map<number, Order | undefined>();

  constructor(
    private readonly state: WorldState,
    private readonly segments: Segments,
  ) {
    this.#scenery = new SceneryWatch(state, (call, bytes = 0) => this.write(call, bytes));
  }

  /** Returns a function that undoes it. */
  attach(): () => void {
    const { state } = this;
    const { test } = state.rays;
    state.journal = this;
    state.store.history.watcher = (key) => this.#willChange(key);
    state.rays.test = test && ((query, context) => this.#cast(test, query, context));
    const stops = EVENT_NAMES.map((name, index) =>
      state.events.on(name, (event: AnyEvent) => this.#writeEvent(index, event)),
    );
    return () => {
      for (const stop of stops) stop();
      state.journal = undefined;
      state.store.history.watcher = undefined;
      state.rays.test = test;
    };
  }

  write(call: unknown[], extraBytes: number): void {
    const segment = this.segments.writable();
    if (segment) this.#appendWith(segment, CALL, call, extraBytes);
  }

  /** Writes the changes to scenery that are still waiting. */
  flush(): void {
    this.#scenery.flush();
  }

  called<Name extends keyof Calls>(name: Name, ...args: Calls[Name]): void {
    // A busy world is about to refuse the call.
    if (this.state.isBusy) return;
    this.flush();
    this.write([name, ...args], name === 'add' || name === 'configure' ? SETTINGS_BYTES : 0);
  }

  moved(slot: number, isVelocityGiven: boolean): void {
    const segment = this.segments.writable();
    if (!segment) return;
    const { poses, bySlot } = this.state;
    const at = segment.append(isVelocityGiven ? PLACE_MOVING : PLACE);
    const { numbers } = segment;
    numbers[at] = bySlot[slot].id;
    const rows = poses.rows.values;
    copyVector(rows, POSE_DOUBLES * slot + POSITION, numbers, at + 1);
    copyVector(rows, POSE_DOUBLES * slot + HEADING, numbers, at + 4);
    if (isVelocityGiven) copyVector(poses.motions.values, MOTION_DOUBLES * slot + VELOCITY, numbers, at + 7);
  }

  answered(question: Question, agent: number, other: number, answer: unknown): void {
    const segment = this.state.isBusy && this.segments.writable();
    if (!segment) return;
    const isRich = typeof answer === 'object' && answer !== null;
    const at = isRich ? this.#appendWith(segment, RICH_ANSWER, copyAnswer(answer as Hint)) : segment.append(ANSWER);
    const { numbers } = segment;
    numbers[at] = QUESTIONS.indexOf(question);
    numbers[at + 1] = agent;
    numbers[at + 2] = other;
    if (!isRich) numbers[at + 3] = typeof answer === 'number' ? answer : +!!answer;
  }

  ordered(agent: number, order: Order | undefined): void {
    if (this.#orders.has(agent) && isSameOrder(this.#orders.get(agent), order)) return;
    const kept = order && copyOrder(order);
    if (this.segments.open) this.#orders.set(agent, kept);
    this.write(['order', agent, kept], 0);
  }

  noted(agent: number, line: string): void {
    this.write(['note', agent, line], 2 * line.length);
  }

  beforeStep(): void {
    this.flush();
    if (this.segments.turnOver()) this.#forgetWhatWasWritten();
    this.flush();
    const segment = this.segments.open;
    if (segment) {
      const at = segment.append(STEP);
      segment.numbers[at] = this.state.seconds;
    }
    this.isInStep = true;
  }

  afterStep(): void {
    this.isInStep = false;
    this.flush();
    this.#writeMoment(true);
  }

  interrupted(): void {
    this.segments.open = undefined;
  }

  mark(): WriterMark {
    this.flush();
    const { list, open } = this.segments;
    return { mark: list.at(-1)?.mark(), wasOpen: !!open, wasInStep: this.isInStep };
  }

  rewind(given: unknown): void {
    const { mark, wasOpen, wasInStep } = (given ?? {}) as Partial<WriterMark>;
    this.segments.cutTo(mark);
    if (!wasOpen) this.segments.open = undefined;
    this.#forgetWhatWasWritten();
    if (wasInStep) this.#writeMoment(false);
  }

  #forgetWhatWasWritten(): void {
    this.#scenery.reset();
    this.#orders.clear();
  }

  #appendWith(segment: Segment, kind: number, value: unknown, extraBytes = 0): number {
    segment.values.push(value);
    segment.valueBytes += VALUE_BYTES + extraBytes;
    return segment.append(kind);
  }

  #writeMoment(isWhole: boolean): void {
    const segment = this.segments.open;
    if (!segment) return;
    const at = segment.append(MOMENT);
    segment.numbers[at] = this.state.time;
    segment.numbers[at + 1] = +isWhole;
  }

  #writeEvent(index: number, event: AnyEvent): void {
    const segment = this.segments.writable();
    if (!segment) return;
    const detail = detailOf(event);
    const at = detail === undefined ? segment.append(EVENT) : this.#appendWith(segment, DETAILED_EVENT, detail);
    const { numbers } = segment;
    const { agent, signal } = event;
    numbers[at] = index;
    numbers[at + 1] = agent.id;
    numbers[at + 2] = otherOf(event);
    numbers[at + 3] = (signal?.to === agent ? signal.from : signal?.to)?.id ?? 0;
  }

  #willChange(key: unknown): void {
    if (key instanceof TileFlip) {
      this.flush();
      this.write(['setSolid', key.map.id, key.column, key.row, key.solid], 0);
    } else if (this.segments.open) this.#scenery.willChange(key);
  }

  #cast(test: RayTest<object>, query: RayQuery<object>, context?: RayContext): ReturnType<RayTest<object>> {
    const { state } = this;
    // The game's own queries between steps change nothing.
    if (!state.isBusy) return test(query, context);
    const [from, to, layers, ignored] = [copy(query.from), copy(query.to), query.layers, this.#idOf(query.ignore)];
    const result = test(query, context);
    const segment = this.segments.writable();
    if (!segment) return result;
    const hits = ([result || []].flat() as RayAnswer<object>[]).map((hit) => this.#copyHit(hit));
    const at = this.#appendWith(segment, RAY, hits, (VALUE_BYTES / 2) * (hits.length - 1));
    writeVector(segment.numbers, at, from);
    writeVector(segment.numbers, at + 3, to);
    segment.numbers[at + 6] = layers;
    segment.numbers[at + 7] = ignored;
    return result;
  }

  #copyHit(hit: RayAnswer<object>): object {
    // A hit that is no object is the world's to refuse, by name.
    const { distance, owner, passes, passesSound, data } = hit ?? {};
    return { distance, owner: this.#idOf(owner), passes, passesSound, data: labelOf(data) };
  }

  /** 0 for whatever is not an agent of this world. */
  #idOf(owner: object | null | undefined): number {
    const member = this.state.members.get((owner as Agent | undefined)?.id as number);
    return member && member.agent === owner ? member.id : 0;
  }
}
