import {
  ArgumentError,
  assertDirection,
  assertVector,
  coordinateList,
  fraction,
  optional,
  or,
  output,
  record,
  refuse,
  text,
  vector,
  type WritableArray,
} from '../fields/checks.js';
import type { Field, ValueOf } from '../fields/field.js';
import { displacement } from '../fields/units.js';
import { HEADING, MOTION_DOUBLES, POSE_DOUBLES, POSITION, VELOCITY } from '../kernel/layout/agents.js';
import type { Memory, Source } from '../knowledge/memory/memory.js';
import { writeVector } from '../math/arrays.js';
import { copy, unit, ZERO } from '../math/directions.js';
import type { Vector } from '../math/vector.js';
import { copyNoise, type Noise } from '../senses/hearing/sound.js';
import { checkSettings } from '../senses/settings.js';
import { canSee, canSeeMany } from '../senses/sight/can-see.js';
import { eyeOf } from '../senses/sight/eye.js';
import type { Member } from '../senses/state.js';
import { explainThing } from '../senses/things/explain.js';
import { StoredThing } from '../senses/things/stored-thing.js';
import type { Discovery, Thing } from '../senses/things/things.js';
import { agentsOf } from '../state/member.js';
import { configure, noteMove } from '../state/roster.js';
import type { Agent, AgentChanges, AgentSettings, Explanation, Suspicion, ThingExplanation } from './agent.js';
import { explain } from './explain.js';
import type { WorldState } from './state.js';

/** What a game can tell an agent of another. */
export const NEWS = record({
  position: optional(vector),
  velocity: optional(displacement),
  source: or(text as Field<Source>, 'order'),
});

/** The `Agent` that users hold. It checks their arguments and keeps the world's insides private. */
export class AgentHandle implements Agent {
  readonly id: number;
  data: unknown;
  readonly #state: WorldState;
  readonly #member: Member;

  constructor(state: WorldState, member: Member) {
    this.id = member.id;
    this.#state = state;
    this.#member = member;
    member.agent = this;
  }

  /** The member behind an agent of this world, removed or not. */
  static memberOf(state: WorldState, value: unknown, field: string): Member {
    if (typeof value !== 'object' || !value || !(#state in value)) return refuse(field, 'an agent', value);
    if (value.#state !== state) throw new ArgumentError(field, 'is an agent of another world');
    return value.#member;
  }

  static stateOf(value: unknown, field: string): WorldState {
    return typeof value === 'object' && value && #state in value ? value.#state : refuse(field, 'an agent', value);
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
    const { lastPose, slot } = this.#member;
    return lastPose ? copy(lastPose.position) : this.#state.poses.position(slot);
  }

  get velocity(): Vector {
    const { lastPose, slot } = this.#member;
    return lastPose ? copy(lastPose.velocity) : this.#state.poses.velocity(slot);
  }

  get forward(): Vector {
    const { lastPose, slot } = this.#member;
    return lastPose ? copy(lastPose.forward) : unit(this.#state.poses.heading(slot));
  }

  get eye(): Vector {
    const { lastPose } = this.#member;
    return lastPose ? copy(lastPose.eye) : eyeOf(this.#state, this.#member);
  }

  get up(): Vector {
    return unit(this.settings.up);
  }

  get light(): number {
    return this.removed ? 0 : this.#state.systems.light.on(this.#member);
  }

  set light(light: number | undefined) {
    const { slot } = this.#living();
    const given = optional(fraction)(light, 'light');
    this.#state.journal?.called('light', this.id, given);
    this.#state.systems.light.give(slot, given);
  }

  place(position: Vector, forward?: Vector, velocity?: Vector): void {
    const state = this.#state;
    const { slot } = this.#living();
    const hasVelocity = velocity !== undefined && velocity !== null;
    if (hasVelocity || !state.poses.placeIfPlain(slot, position, forward))
      this.#checkAndPlace(position, forward, velocity);
    noteMove(state, slot, hasVelocity);
  }

  teleport(position: Vector, forward?: Vector, velocity?: Vector): void {
    this.place(position, forward, velocity);
    this.#state.journal?.called('teleport', this.id, copy(position), velocity ? copy(velocity) : undefined);
    this.#state.poses.setMotion(this.#member.slot, position, velocity ?? ZERO, !!velocity);
  }

  configure(changes: AgentChanges): void {
    const member = this.#living();
    const settings = checkSettings(changes, '', member.settings);
    this.#state.journal?.called('configure', this.id, member.settings, settings);
    this.#state.change((state) => configure(state, member, settings));
  }

  sees(other: Agent | undefined): boolean {
    const subject = this.#askedAbout(other);
    return !!subject && this.#state.systems.awareness.sees(this.#member.slot, subject.slot);
  }

  canSee(point: Vector): boolean {
    assertVector(point, 'point');
    return canSee(this.#state, this.#member, point);
  }

  canSeeMany(points: ArrayLike<number>, results: WritableArray): number {
    coordinateList(points, 'points', 3);
    return canSeeMany(this.#state, this.#member, points, output(results, 'results', points.length / 3));
  }

  get visible(): Agent[] {
    return this.removed ? [] : this.#agentsIn(this.#state.systems.awareness.seenBy(this.#member.slot));
  }

  get known(): Agent[] {
    return this.removed ? [] : this.#agentsIn(this.#state.systems.memory.knownBy(this.#member.slot));
  }

  get nearby(): Agent[] {
    const scans = this.removed ? [] : this.#state.systems.proximity.scansOf(this.#member.slot);
    return agentsOf(scans.find(({ source }) => source === 'proximity')?.inside ?? []) as Agent[];
  }

  awareness(other: Agent | undefined): number {
    const subject = this.#askedAbout(other);
    return subject ? this.#state.systems.awareness.levelOf(this.#member.slot, subject.slot) : 0;
  }

  get suspicion(): Suspicion | undefined {
    return this.removed
      ? undefined
      : (this.#state.systems.awareness.suspicionOf(this.#member.slot) as Suspicion | undefined);
  }

  get noise(): Noise | undefined {
    const noise = this.removed ? undefined : this.#state.systems.hearing.noiseOf(this.#member);
    return noise && copyNoise(noise);
  }

  get discovery(): Discovery | undefined {
    return this.removed ? undefined : this.#state.systems.things.discoveryOf(this.#member);
  }

  explain(thing: Thing): ThingExplanation;
  explain(other: Agent): Explanation;
  explain(other: Agent | Thing): Explanation | ThingExplanation {
    if (other instanceof StoredThing) {
      return explainThing(this.#state, this.#member, StoredThing.of(this.#state, other, 'thing')) as ThingExplanation;
    }
    return explain(this.#state, this.#member, AgentHandle.memberOf(this.#state, other, 'other')) as Explanation;
  }

  recall(other: Agent | undefined): Memory | undefined {
    const subject = this.#askedAbout(other);
    return subject && this.#state.systems.memory.recall(this.#member.slot, subject.slot);
  }

  remember(other: Agent, news: Partial<ValueOf<typeof NEWS>> = {}): void {
    const { slot } = this.#living();
    const subject = this.#someoneElse(other, 'other');
    const { position, velocity, source } = NEWS(news, 'news');
    if (subject.removed) return;
    this.#state.journal?.called('remember', this.id, subject.id, { position, velocity, source });
    this.#state.change(({ systems, time }) => {
      systems.memory.learn(slot, subject.slot, {
        position: position ?? other.position,
        velocity: velocity ?? (position ? ZERO : other.velocity),
        time,
        source,
        hops: 0,
      });
      systems.targeting.choose(slot);
    });
  }

  forget(other: Agent | undefined): void {
    const { slot } = this.#member;
    const subject = this.#askedAbout(other);
    if (!subject) return;
    this.#state.journal?.called('forget', this.id, subject.id);
    this.#state.change(({ systems: { awareness, targeting }, events }) => {
      awareness.forget(slot, subject.slot);
      awareness.dropMeter(slot, subject.slot);
      events.endBatch();
      targeting.choose(slot);
    });
  }

  get target(): Agent | undefined {
    return this.removed
      ? undefined
      : (this.#state.systems.targeting.targetOf(this.#member.slot)?.agent as Agent | undefined);
  }

  set target(other: Agent | undefined) {
    const member = this.#living();
    const subject = other === undefined || other === null ? undefined : this.#someoneElse(other, 'target');
    this.#state.journal?.called('target', this.id, subject?.removed ? undefined : subject?.id);
    this.#state.change(({ systems: { memory, targeting } }) => {
      if (!subject || subject.removed) return targeting.release(member.slot);
      memory.sense(member.slot, subject.slot, 'order');
      targeting.set(member, subject, true);
    });
  }

  restartAlarm(): void {
    const { slot } = this.#living();
    this.#state.journal?.called('restartAlarm', this.id);
    this.#state.systems.alerts.restart(slot);
  }

  #checkAndPlace(position: Vector, forward: Vector | undefined, velocity: Vector | undefined): void {
    const { rows, motions } = this.#state.poses;
    const { slot } = this.#member;
    assertVector(position, 'position');
    if (forward !== undefined) assertDirection(forward, 'forward');
    if (velocity !== undefined && velocity !== null) {
      assertVector(velocity, 'velocity');
      writeVector(motions.values, MOTION_DOUBLES * slot + VELOCITY, velocity);
    }
    writeVector(rows.values, POSE_DOUBLES * slot + POSITION, position);
    if (forward) writeVector(rows.values, POSE_DOUBLES * slot + HEADING, forward);
  }

  #living(): Member {
    const member = this.#member;
    if (member.removed || this.#state.isBusy) this.#refuseChange();
    return member;
  }

  #refuseChange(): void {
    if (this.removed) throw new Error(`Agent ${this.id} was removed`);
    this.#state.assertIdle();
  }

  #someoneElse(other: Agent, field: string): Member {
    if (other === this) throw new ArgumentError(field, 'must be another agent');
    return AgentHandle.memberOf(this.#state, other, field);
  }

  /** Nothing if either has been removed. Asking about nobody is allowed, so `guard.recall(guard.target)` is safe. */
  #askedAbout(other: Agent | undefined): Member | undefined {
    if (other === undefined || other === null) return undefined;
    const subject = AgentHandle.memberOf(this.#state, other, 'other');
    return this.removed || subject.removed ? undefined : subject;
  }

  #agentsIn(slots: number[]): Agent[] {
    return agentsOf(slots.map((slot) => this.#state.bySlot[slot])) as Agent[];
  }
}
