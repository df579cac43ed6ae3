import {
  amountOrInfinity,
  assertVector,
  coordinate,
  flag,
  fraction,
  record,
  text,
  vector,
} from '../../fields/checks.js';
import { briefCopy } from '../../math/directions.js';
import type { Random } from '../../math/random.js';
import { distance, type Vector } from '../../math/vector.js';
import type { Floor } from '../../navigation/floor/floor.js';
import type { Agent } from '../../world/agent.js';
import { aimOf, canHit } from '../fight/aim.js';
import { admitBark } from '../fight/barks.js';
import type { AttackPhase, Danger, Weapon } from '../fight/fields.js';
import { fightingPositionFor, type Thoughts } from '../fight/thinking.js';
import { FIGHTING_OPTIONS, type FightingOptions, type FightingPosition } from '../places/fighting.js';
import { Shooter } from '../places/fire.js';
import type { SearchOrder } from '../search/fields.js';
import type { Notes, Self } from './behaviour.js';
import type { Hunts } from './hunts.js';
import type { Ally, Duty, Finding, Foe, Hunt, SquadHint, Task } from './knowledge.js';
import type { SquadFacts } from './state.js';
import type { Turn } from './turn.js';
import type { Walking } from './walking.js';

/** The update that is under way. */
export interface Round {
  readonly floor: Floor;
  readonly hunts: Hunts;
  readonly thoughts: Thoughts;
  readonly walking: Walking;
  readonly random: Random;
  readonly facts: SquadFacts;
  readonly turns: readonly Turn[];
  /** Of the member whose behaviour is deciding. */
  readonly turn: Turn | undefined;
  readonly announcements: { agent: Agent; what: string; detail: unknown }[];
  readonly barks: { agent: Agent; what: string; about: Vector | undefined }[];
  /** They are made once all have decided, so that the order of the members does not matter. */
  readonly calls: { caller: Turn; range: number }[];
  /** By thing: whether what was found of it at some time is news. A whole horde may pass one open door. */
  readonly discoveries: Map<object, { time: number; state: unknown; isNews: boolean }[]>;
}

const checkFighting = record(FIGHTING_OPTIONS);

/** The `me` that behaviours get. A squad has one, which stands for whichever member is deciding. */
export class Me implements Self {
  readonly #round: Round;

  constructor(round: Round) {
    this.#round = round;
  }

  get #turn(): Turn {
    const { turn } = this.#round;
    if (turn) return turn;
    throw new Error("A behaviour's `me` is good only until `decide` returns");
  }

  get id(): number {
    return this.#turn.member.id;
  }

  get data(): unknown {
    return this.#turn.agent.data;
  }

  get position(): Vector {
    return briefCopy(this.#turn.position);
  }

  get forward(): Vector {
    return this.#turn.agent.forward;
  }

  get eye(): Vector {
    return this.#turn.agent.eye;
  }

  get radius(): number {
    return this.#round.walking.radiusOf(this.#turn.agent);
  }

  get time(): number {
    return this.#turn.now;
  }

  get floor(): Floor {
    return this.#round.floor;
  }

  get reach(): number {
    return this.#round.hunts.grounds.settings.reach;
  }

  get canWalk(): boolean {
    return this.#turn.stance !== undefined;
  }

  get duty(): Readonly<Duty> {
    return this.#turn.member.duty;
  }

  get task(): Readonly<Task> | undefined {
    return this.#turn.member.task;
  }

  get weapon(): Readonly<Weapon> | undefined {
    return this.#turn.member.weapon;
  }

  get attack(): AttackPhase | undefined {
    return this.#turn.member.attack?.phase;
  }

  get aim(): Vector | undefined {
    const [turn, { hunts }] = [this.#turn, this.#round];
    const [{ weapon }, hunt] = [turn.member, hunts.of(turn)];
    if (!weapon || !hunt?.isSensedBy(turn)) return undefined;
    return aimOf(hunts.grounds.world, turn.agent, weapon, hunt.facts.foe, hunt.facts.lead.position);
  }

  get isHurt(): boolean {
    return this.time < (this.#turn.member.hurtUntil ?? 0);
  }

  get dangers(): readonly Readonly<Danger>[] {
    const { facts } = this.#round;
    const { now } = this.#turn;
    return facts.dangers.length > 0 ? facts.dangers.filter(({ until }) => now < until) : facts.dangers;
  }

  get state(): string {
    return this.#turn.member.order.state;
  }

  get reason(): string {
    return this.#turn.reason;
  }

  get isActive(): boolean {
    const { member, slot } = this.#turn;
    return member.author === member.slots[slot].code.name;
  }

  get age(): number {
    return this.isActive ? this.time - this.#turn.member.since : 0;
  }

  get hasArrived(): boolean {
    return this.isActive && this.#turn.member.arrivedAt !== undefined;
  }

  get waited(): number {
    return this.isActive ? this.time - (this.#turn.member.arrivedAt ?? this.time) : 0;
  }

  get isStuck(): boolean {
    return this.isActive && this.#turn.isStuck;
  }

  get foe(): Foe | undefined {
    return this.#turn.foe;
  }

  get hint(): SquadHint | undefined {
    return this.#turn.hint;
  }

  get discovery(): Finding | undefined {
    const { discovery } = this.#turn.agent;
    if (!discovery) return undefined;
    const { thing, state, position, time } = discovery;
    const knewBefore = ({ agent }: Turn): boolean => {
      const other = agent.discovery;
      return thing.stateKnownTo(agent) === state && !(other?.thing === thing && other.time >= time);
    };
    const { discoveries, turns } = this.#round;
    const verdicts = discoveries.get(thing) ?? [];
    let verdict = verdicts.find((each) => each.time === time && each.state === state);
    if (!verdict) {
      verdict = { time, state, isNews: !turns.some(knewBefore) };
      discoveries.set(thing, [...verdicts, verdict]);
    }
    return { position, time, state, tag: thing.tag, isNews: verdict.isNews };
  }

  get hunt(): Hunt | undefined {
    const turn = this.#turn;
    const hunt = this.#round.hunts.of(turn);
    if (!hunt) return undefined;
    const { foe, foeRadius, lead, shared } = hunt.facts;
    return {
      foe,
      position: briefCopy(lead.position),
      velocity: briefCopy(lead.velocity),
      time: lead.time,
      isInSight: hunt.isInSight,
      size: hunt.size,
      radius: foeRadius,
      isSensed: hunt.isSensedBy(turn),
      reason: turn.member.huntReason,
      shared,
    };
  }

  get isFoeInSight(): boolean {
    return this.#round.hunts.of(this.#turn)?.isInSight ?? false;
  }

  get gaveUp(): string | undefined {
    return this.#turn.gaveUp;
  }

  get alert(): number {
    return this.#round.facts.alert;
  }

  get allies(): Ally[] {
    const own = this.#turn;
    return this.#round.turns
      .filter((turn) => turn !== own)
      .map((turn) => ({ turn, metres: distance(turn.position, own.position) }))
      .sort((a, b) => a.metres - b.metres)
      .map(({ turn: { agent, member, position } }) => ({
        id: member.id,
        data: agent.data,
        position: briefCopy(position),
        state: member.order.state,
      }));
  }

  get shared(): Notes {
    return this.#round.facts.shared;
  }

  isAt(point: Vector, within = this.reach): boolean {
    assertVector(point, 'point');
    return this.#turn.isAt(point, amountOrInfinity(within, 'within'));
  }

  canSee(point: Vector): boolean {
    assertVector(point, 'point');
    return this.#round.hunts.grounds.reach.isSeenBy(this.#turn.agent, point);
  }

  canHit(point: Vector): boolean {
    assertVector(point, 'point');
    const { agent, member } = this.#turn;
    return !!member.weapon && canHit(this.#round.hunts.grounds.world, agent, member.weapon, point);
  }

  isSheltered(point: Vector, from: Vector): boolean {
    assertVector(point, 'point');
    assertVector(from, 'from');
    const { agent, member } = this.#turn;
    return new Shooter(this.#round.hunts.grounds.world, agent, member.weapon).isStopped(point, from);
  }

  mayThink(): boolean {
    return this.#round.thoughts.admit(this.#turn);
  }

  findFightingPosition(options: FightingOptions): FightingPosition | undefined {
    const { hunts, floor, facts } = this.#round;
    return fightingPositionFor(hunts.grounds.world, floor, this.#turn, facts, checkFighting(options, ''));
  }

  canReach(point: Vector): boolean {
    assertVector(point, 'point');
    const { stance } = this.#turn;
    const { reach } = this.#round.hunts.grounds;
    return !!stance && reach.leadsTo(stance, reach.locateGoal(point), true);
  }

  isInTerritory(point: Vector, margin = 0): boolean {
    assertVector(point, 'point');
    return this.#turn.isInTerritory(point, coordinate(margin, 'margin'));
  }

  random(): number {
    void this.#turn;
    return this.#round.random.next();
  }

  searchStep(): SearchOrder | undefined {
    return this.#round.hunts.of(this.#turn)?.searchStepFor(this.#turn);
  }

  cutOffPost(): Vector | undefined {
    const post = this.#round.hunts.of(this.#turn)?.postFor(this.#turn);
    return post && briefCopy(post);
  }

  call(range: number): void {
    this.#round.calls.push({ caller: this.#turn, range: amountOrInfinity(range, 'range') });
  }

  leaveHunt(reason: string): void {
    const turn = this.#turn;
    if (turn.member.hunt === undefined) return;
    this.#round.hunts.leave(turn, text(reason, 'reason'));
    turn.member.leftAt = turn.now;
  }

  raiseAlarm(level: number): void {
    this.#round.facts.alert = Math.max(this.alert, fraction(level, 'level'));
  }

  endTask(): void {
    this.#turn.member.task = undefined;
  }

  announce(what: string, detail?: unknown): void {
    this.#round.announcements.push({ agent: this.#turn.agent, what: text(what, 'what'), detail });
  }

  bark(what: string, about?: Vector, isUrgent = false): boolean {
    const { agent, now } = this.#turn;
    const bark = { agent, what: text(what, 'what'), about: about && vector(about, 'about') };
    const isSaid = admitBark(this.#round.facts, agent.id, what, now, flag(isUrgent, 'isUrgent'));
    if (isSaid) this.#round.barks.push(bark);
    return isSaid;
  }

  done(reason: string): undefined {
    this.#turn.reason = text(reason, 'reason');
  }
}
