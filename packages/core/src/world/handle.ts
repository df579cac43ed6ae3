import { HEADING, POSITION, VELOCITY } from '../geometry/poses.js';
import { copy, unit } from '../math/directions.js';
import { isDue } from '../math/time.js';
import type { Vector } from '../math/vector.js';
import { NONE } from '../targeting/chains.js';
import type { Memory, Source } from '../targeting/memories.js';
import {
  ArgumentError,
  assertDirection,
  assertVector,
  optional,
  or,
  record,
  refuse,
  text,
  vector,
} from '../validate/checks.js';
import type { Agent, Explanation, Noise, Suspicion } from './agent.js';
import { fitBody } from './bodies.js';
import { checkSettings } from './check-settings.js';
import { explain } from './explain.js';
import { awarenessOf, dropMeter, forgetRecord, freshNews, learn, recall, sees } from './knowledge.js';
import { agentsOf, type Member } from './member.js';
import { chooseTarget, setTarget } from './phases/choose.js';
import { applySettings } from './roster.js';
import type { AgentChanges, AgentSettings } from './settings.js';
import type { State } from './state.js';

interface News {
  position?: Vector;
  velocity?: Vector;
  source?: Source;
}

const checkNews = record<News>({ position: optional(vector), velocity: optional(vector), source: or(text, 'order') });

/** The `Agent` that users hold. It checks their arguments and keeps the world's insides private. */
export class AgentHandle implements Agent {
  readonly id: number;
  data: unknown;
  readonly #state: State;
  readonly #member: Member;
  /** Its last pose, once it has been removed and its slot may be another's. */
  #remains: Pick<Agent, 'position' | 'velocity' | 'forward' | 'eye'> | undefined;

  constructor(state: State, member: Member) {
    this.id = member.id;
    this.#state = state;
    this.#member = member;
    member.agent = this;
  }

  /** The member behind an agent of this world, removed or not. */
  static memberOf(state: State, value: unknown, field: string): Member {
    if (typeof value !== 'object' || !value || !(#state in value)) return refuse(field, 'an agent', value);
    if (value.#state !== state) throw new ArgumentError(field, 'is an agent of another world');
    return value.#member;
  }

  static keepPose(agent: Agent): void {
    const { position, velocity, forward, eye } = agent;
    (agent as AgentHandle).#remains = { position, velocity, forward, eye };
  }

  get removed(): boolean {
    return this.#member.removed;
  }

  get team(): string {
    return this.settings.team;
  }

  get settings(): AgentSettings {
    return this.#member.settings;
  }

  get position(): Vector {
    return copy(this.#remains?.position ?? this.#state.positionOf(this.#member));
  }

  get velocity(): Vector {
    return copy(this.#remains?.velocity ?? this.#state.poses.read(this.#member.slot, VELOCITY));
  }

  get forward(): Vector {
    return copy(this.#remains?.forward ?? unit(this.#state.poses.read(this.#member.slot, HEADING)));
  }

  get eye(): Vector {
    return copy(this.#remains?.eye ?? this.#state.eyeOf(this.#member));
  }

  get up(): Vector {
    return unit(this.settings.up);
  }

  place(position: Vector, forward?: Vector): void {
    const state = this.#state;
    const member = this.#living();
    assertVector(position, 'position');
    if (forward !== undefined) assertDirection(forward, 'forward');
    state.poses.write(member.slot, POSITION, position);
    if (forward) state.poses.write(member.slot, HEADING, forward);
    state.isGridStale = true;
    if (member.body) fitBody(state, member);
  }

  teleport(position: Vector, forward?: Vector): void {
    this.place(position, forward);
    this.#state.poses.halt(this.#member.slot);
  }

  configure(changes: AgentChanges): void {
    const member = this.#living();
    const settings = checkSettings(changes, '', member.settings);
    this.#state.change((state) => applySettings(state, member, settings));
  }

  sees(other: Agent | undefined): boolean {
    return this.#ask(other, sees) ?? false;
  }

  get visible(): Agent[] {
    return this.#subjects(true);
  }

  get known(): Agent[] {
    return this.#subjects(false);
  }

  get nearby(): Agent[] {
    return agentsOf(this.#member.scans?.get('proximity')?.inside ?? []);
  }

  awareness(other: Agent | undefined): number {
    return this.#ask(other, awarenessOf) ?? 0;
  }

  get suspicion(): Suspicion | undefined {
    const [fullest] = [...(this.#member.meters ?? [])]
      .filter(([other, meter]) => meter.suspicious && !sees(this.#state, this.#member, other))
      .sort(([a, meterA], [b, meterB]) => meterB.level - meterA.level || a.id - b.id);
    return fullest && { target: fullest[0].agent, awareness: fullest[1].level, position: copy(fullest[1].position) };
  }

  get noise(): Noise | undefined {
    const { noise } = this.#member;
    const isFresh = noise && !isDue(this.#state.time, noise.time, this.settings.memory.span);
    return isFresh ? { ...noise, position: copy(noise.position) } : undefined;
  }

  explain(other: Agent): Explanation {
    return explain(this.#state, this.#member, AgentHandle.memberOf(this.#state, other, 'other'));
  }

  recall(other: Agent | undefined): Memory | undefined {
    return this.#ask(other, recall);
  }

  remember(other: Agent, news: News = {}): void {
    const member = this.#living();
    const subject = this.#someoneElse(other, 'other');
    const { position, velocity, source } = checkNews(news, 'news');
    if (subject.removed) return;
    this.#state.change((state) => {
      const memory = freshNews(state, subject, source as Source, position);
      learn(state, member, subject, { ...memory, velocity: velocity ?? memory.velocity });
      chooseTarget(state, member.slot);
    });
  }

  forget(other: Agent | undefined): void {
    this.#ask(other, (state, member, subject) =>
      state.change(() => {
        const found = state.memories.find(member.slot, subject.slot);
        if (found !== NONE) forgetRecord(state, found);
        dropMeter(state, member, subject);
        state.events.endBatch();
        chooseTarget(state, member.slot);
      }),
    );
  }

  get target(): Agent | undefined {
    return this.#member.target?.agent;
  }

  set target(other: Agent | undefined) {
    const member = this.#living();
    const subject = other === undefined || other === null ? undefined : this.#someoneElse(other, 'target');
    this.#state.change((state) => {
      member.isTargetHeld = false;
      if (!subject || subject.removed) return chooseTarget(state, member.slot);
      learn(state, member, subject, freshNews(state, subject, 'order'));
      setTarget(state, member, subject, true);
    });
  }

  restartAlarm(): void {
    this.#living().alarm = undefined;
  }

  #living(): Member {
    if (this.#remains) throw new Error(`Agent ${this.id} was removed`);
    this.#state.assertIdle();
    return this.#member;
  }

  #someoneElse(other: Agent, field: string): Member {
    if (other === this) throw new ArgumentError(field, 'must be another agent');
    return AgentHandle.memberOf(this.#state, other, field);
  }

  /** Asking about nobody is allowed, so that `guard.recall(guard.target)` needs no guard. */
  #ask<T>(other: Agent | undefined, question: (state: State, member: Member, subject: Member) => T): T | undefined {
    if (other === undefined || other === null) return undefined;
    const subject = AgentHandle.memberOf(this.#state, other, 'other');
    return this.removed || subject.removed ? undefined : question(this.#state, this.#member, subject);
  }

  #subjects(seenOnly: boolean): Agent[] {
    const { memories, bySlot } = this.#state;
    const records = this.removed ? [] : memories.heldBy(this.#member.slot, seenOnly);
    return agentsOf(records.map((found) => bySlot[memories.subject(found)]));
  }
}
