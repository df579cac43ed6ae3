// Who hunts whom. There is a hunt for each foe, which members join by what they sense, are told, or are called to.

import { copy, ZERO } from '../../math/directions.js';
import { INSTANT } from '../../math/time.js';
import { distance } from '../../math/vector.js';
import { DEFAULT_RADIUS } from '../../navigation/crowd/settings.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import { FloorWays } from '../../navigation/route-sound.js';
import { stateOf } from '../../world/state.js';
import { type Grounds, Pursuit } from './pursuit.js';
import { sampleOf, scatter } from './sample.js';
import type { Lead, SavedHunts, SquadFacts } from './state.js';
import type { Turn } from './turn.js';
import type { Walking } from './walking.js';

/** Seconds before one who was called calls on, and between a hunter's calls. */
const RELAY_TIME = 0.5;
const CALL_GAP = 1;
/** Calls that a squad makes in one update. The rest wait for the next. */
const MOST_CALLS = 2;
/** Members to whom one such call is measured along the floor. In a horde the word spreads over a few frames. */
const MOST_HEARERS = 32;

/** The squads of a world take turns, a frame apart, in rounds of so many. */
const TURN = { seconds: 1 / 60, round: 24 };

const CONTACTS = ['sees the target', 'sensed the target'];
const REASONS = new Map([
  ['sight', 'lost sight of the target'],
  ['hit', 'was hit'],
  ['sound', 'heard the target'],
  ['signal', 'was told of the target'],
  ['order', 'was told of the target'],
]);

/** A behaviour gets the hint that a lead came from, and might change it. */
const kept = (lead: Lead): Lead => ({ ...lead, position: copy(lead.position), velocity: copy(lead.velocity) });

/** Those in range who are not in the caller's hunt, or an even sample of them that differs from call to call. */
function hearersOf({ member, position, now }: Turn, range: number, turns: readonly Turn[]): Turn[] {
  const near = turns.filter((turn) => turn.member.hunt !== member.hunt && distance(position, turn.position) <= range);
  return sampleOf(near, MOST_HEARERS, scatter(member.id + Math.floor(now / CALL_GAP)));
}

/** The squads of a floor share one, since a search for a way keeps much memory. */
const callWays = new WeakMap<FloorGraph, FloorWays>();

function callWaysOn(graph: FloorGraph): FloorWays {
  const ways = callWays.get(graph) ?? new FloorWays(graph, false);
  callWays.set(graph, ways);
  return ways;
}

export class Hunts {
  /** Oldest first. */
  all: Pursuit[] = [];
  readonly #ways: FloorWays;

  constructor(
    readonly grounds: Grounds,
    readonly owner: { facts: SquadFacts; walking: Walking },
  ) {
    this.#ways = callWaysOn(grounds.reach.graph);
  }

  get saved(): SavedHunts {
    return this.all.map(({ facts, searching }) => ({ ...facts, search: searching?.moment }));
  }

  set saved(saved: SavedHunts) {
    for (const hunt of this.all) hunt.dropSearch();
    this.all = saved.map(({ search, ...facts }) => {
      const hunt = new Pursuit(this.grounds, facts);
      hunt.searching = search && this.grounds.takeSearch(facts.number, search);
      return hunt;
    });
  }

  of({ member }: Turn): Pursuit | undefined {
    const { all } = this;
    for (let i = 0; i < all.length; i++) if (all[i].facts.number === member.hunt) return all[i];
    return undefined;
  }

  /** Brings each hunt up to date, before the members decide. */
  update(turns: readonly Turn[], awake: readonly Turn[], seconds: number): void {
    const { facts } = this.owner;
    for (const hunt of this.all) hunt.clear();
    for (const turn of turns) this.of(turn)?.add(turn);
    for (const hunt of this.all) if (hunt.size === 0) this.#end(hunt, '');
    for (const { foe } of facts.callOffs) {
      for (const hunt of this.all) if (foe === undefined || foe === hunt.facts.foe) this.#end(hunt, 'was called off');
    }
    for (const report of facts.reports) this.#takeReport(turns, report);
    if (facts.callOffs.length + facts.reports.length > 0) facts.callOffs = facts.reports = [];
    // Sightings come first, so that a noise in the same update does not pass for fresher news.
    for (const turn of awake) if (turn.contact) this.#takeNews(turn);
    for (const turn of awake) if (!turn.contact) this.#takeNews(turn);
    if (this.all.length === 0) return;
    this.#makeCalls(turns);
    for (const hunt of this.all) {
      const ending = hunt.size > 0 ? hunt.advance(seconds) : '';
      if (ending !== undefined) this.#end(hunt, ending);
    }
  }

  /** After they have decided. */
  finish(): void {
    for (const hunt of this.all) {
      if (hunt.size === 0) this.#end(hunt, '');
      else hunt.dismissIdleSearchers();
    }
  }

  leave(turn: Turn, reason: string | undefined): void {
    const hunt = this.of(turn);
    if (!hunt) return;
    hunt.size--;
    turn.member.hunt = turn.member.post = undefined;
    turn.gaveUp = reason;
  }

  /** Brings in those within `range` who are free, and evens out a chase with a larger hunt that has lost its foe. */
  call(caller: Turn, range: number, turns: readonly Turn[]): void {
    const hunt = this.of(caller);
    if (!hunt) return;
    const { lead } = hunt.facts;
    const isStraight = range === Infinity || this.grounds.settings.callsThroughWalls;
    for (const turn of turns) {
      if (turn.member.hunt === hunt.facts.number || distance(caller.position, turn.position) > range) continue;
      const own = this.of(turn);
      const isSpare = !own || (hunt.isInSight && !own.isInSight && own.size > hunt.size + 1);
      if (!isSpare || !this.#isWilling(turn, lead)) continue;
      if (!isStraight && (this.#ways.find(caller.position, turn.position, range)?.metres ?? 0) > range) continue;
      this.#join(turn, hunt, 'was called');
      if (!isStraight) turn.member.callsAt += RELAY_TIME;
    }
  }

  #isWilling(turn: Turn, { position, time }: Lead): boolean {
    return time > (turn.member.leftAt ?? -Infinity) && turn.isInTerritory(position);
  }

  /** Those who have waited longest call first, so that in a horde the newest hunters still get to pass it on. */
  #makeCalls(turns: readonly Turn[]): void {
    const { callRange, callsThroughWalls } = this.grounds.settings;
    if (this.all.some(({ size }) => size === turns.length)) return;
    const rangeOf = ({ member }: Turn): number => member.callRange ?? callRange;
    const isDue = (turn: Turn): boolean =>
      turn.member.hunt !== undefined && rangeOf(turn) > 0 && turn.now + INSTANT >= turn.member.callsAt;
    const others = this.all.length > 1 ? turns : turns.filter(({ member }) => member.hunt === undefined);
    // Through walls, those who are called call on in the same update.
    for (let due = turns.filter(isDue); due.length > 0; due = callsThroughWalls ? turns.filter(isDue) : []) {
      due.sort((a, b) => a.member.callsAt - b.member.callsAt);
      for (const caller of callsThroughWalls ? due : due.slice(0, MOST_CALLS)) {
        caller.member.callsAt = caller.now + CALL_GAP;
        const range = rangeOf(caller);
        this.call(caller, range, callsThroughWalls || range === Infinity ? others : hearersOf(caller, range, others));
      }
    }
  }

  #join(turn: Turn, hunt: Pursuit, reason: string): void {
    const { member } = turn;
    if (member.hunt !== hunt.facts.number) {
      this.leave(turn, undefined);
      hunt.add(turn);
      member.hunt = hunt.facts.number;
      member.callsAt = turn.now + hunt.facts.lag;
      turn.gaveUp = undefined;
    }
    member.huntReason = reason;
  }

  #start(foe: number | undefined, lead: Lead): Pursuit {
    const number = this.owner.facts.nextHunt++;
    const hunt = new Pursuit(this.grounds, {
      number,
      foe,
      foeTeam: this.#teamOf(foe),
      foeRadius: DEFAULT_RADIUS,
      lead: kept(lead),
      lag: this.#lag,
      rolesAt: undefined,
      cluedAt: undefined,
      shared: {},
    });
    this.all = [...this.all, hunt];
    return hunt;
  }

  /** Squads with nobody left do not count, since the world drops those whenever it is saved. */
  get #lag(): number {
    const { attachments } = stateOf(this.grounds.world);
    const squads: object[] = attachments.held
      .map((attachment) => attachment.read())
      .filter((part) => part.kind === 'squad' && part.memberIds?.().some(attachments.isPresent));
    return TURN.seconds * (Math.max(0, squads.indexOf(this.owner)) % TURN.round);
  }

  #teamOf(foe: number | undefined): string | undefined {
    return foe === undefined ? undefined : this.grounds.world.get(foe)?.team;
  }

  #end(hunt: Pursuit, reason: string): void {
    const { facts } = this.owner;
    const { foe, lead } = hunt.facts;
    for (const turn of hunt.hunters) {
      turn.member.hunt = turn.member.post = undefined;
      turn.gaveUp = reason;
    }
    hunt.clear();
    hunt.dropSearch();
    this.all = this.all.filter((other) => other !== hunt);
    if (foe === undefined) return;
    const others = facts.coldTrails.filter((trail) => trail.foe !== foe && this.grounds.world.get(trail.foe));
    facts.coldTrails = [...others, { foe, time: lead.time }];
  }

  #huntFor(foe: number | undefined): Pursuit | undefined {
    const { all } = this;
    for (let i = 0; i < all.length; i++) if (all[i].facts.foe === foe) return all[i];
    return undefined;
  }

  /** Footsteps behind a pillar do not end a chase. Of two sightings at one time, the first stands. */
  #offer(hunt: Pursuit, lead: Lead): boolean {
    const old = hunt.facts.lead;
    const isBetter = lead.isSighting
      ? lead.time > old.time || !old.isSighting
      : lead.time > old.time && !hunt.isInSight;
    if (isBetter) hunt.facts.lead = kept(lead);
    return isBetter;
  }

  #takeReport(turns: readonly Turn[], { foe, lead, range }: SquadFacts['reports'][number]): void {
    const hunt = this.#huntFor(foe) ?? this.#start(foe, lead);
    this.#offer(hunt, lead);
    for (const turn of turns) {
      if (!this.of(turn) && distance(turn.position, lead.position) <= range && this.#isWilling(turn, lead))
        this.#join(turn, hunt, 'was told of the target');
    }
  }

  /** It reads memories only, and never where the foe really is. */
  #takeNews(turn: Turn): void {
    const { member, hearsay, hint, contact } = turn;
    const foe = (contact || turn.hasNews ? turn.foe : undefined) ?? hearsay;
    let own = this.of(turn);
    if (own?.facts.lead.isSighting && !contact && CONTACTS.includes(member.huntReason))
      member.huntReason = 'lost sight of the target';
    if (foe && (contact || foe.memory.time !== member.leadTime)) own = this.#takeMemory(turn, foe, own);
    if (!own || !hint || contact) return;
    if (this.#offer(own, { position: hint.position, velocity: ZERO, time: hint.time, isSighting: false }))
      member.huntReason = hint.reason;
  }

  /** Returns the hunt that it is in afterwards. */
  #takeMemory(turn: Turn, { id, memory }: NonNullable<Turn['foe']>, own: Pursuit | undefined): Pursuit | undefined {
    const { member, contact } = turn;
    const { position, velocity, time, source } = memory;
    const lead = { position, velocity, time, isSighting: contact !== undefined };
    const reason = contact ?? REASONS.get(source) ?? 'sensed the target';
    let hunt = this.#huntFor(id);
    if (!contact) {
      // A sound alone is cause to go and look, and not to raise the alarm.
      if (source === 'sound' && (!hunt || hunt !== own)) return own;
      // A hunter drops its foe only for one that it meets itself. Other news keeps until it is free.
      const isBusy = own?.facts.foe !== undefined && own !== hunt && (own.isInSight || source !== 'hit');
      if (isBusy) return own;
      member.leadTime = time;
      const isCold = !hunt && this.owner.facts.coldTrails.some((trail) => trail.foe === id && time <= trail.time);
      if (isCold || ((!hunt || own !== hunt) && !this.#isWilling(turn, lead))) return own;
    }
    member.leadTime = time;
    if (own && own.facts.foe === undefined) hunt = this.#identify(own, id, hunt);
    const isNew = !hunt;
    hunt ??= this.#start(id, lead);
    const isFresh = this.#offer(hunt, lead);
    if ((isFresh || isNew) && contact && turn.target) hunt.facts.foeRadius = this.owner.walking.radiusOf(turn.target);
    // A signal takes time, so what is news to one member may be old to the hunt. It still brings that one in.
    if (isFresh || contact || member.hunt !== hunt.facts.number) this.#join(turn, hunt, reason);
    return hunt;
  }

  /** A hunt for nobody in particular has turned someone up. If that one is hunted already, the two hunts merge. */
  #identify(hunt: Pursuit, foe: number, known: Pursuit | undefined): Pursuit {
    if (!known) Object.assign(hunt.facts, { foe, foeTeam: this.#teamOf(foe) });
    else for (const turn of hunt.hunters) this.#join(turn, known, 'was called');
    return known ?? hunt;
  }
}
