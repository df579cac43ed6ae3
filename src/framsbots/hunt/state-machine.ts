import { type Agent, type Memory, Patrol, Search, type Vector } from '@packhunt/core';
import type { Random } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import { direction, dot, groundDistance } from '../spots.js';
import { canWalk, type WalkableArea } from './avoidance.js';
import type { HuntBalance } from './balance.js';
import type { Mind } from './mind.js';
import type { HuntSettings } from './settings.js';
import { type Conduct, isHunting } from './view.js';

/** The cosine of the angle within which it counts as facing something. */
const FACING_COSINE = 0.9;
/** Coming this much nearer to a place is progress, m. */
const MIN_PROGRESS = 1;
const ZERO: Vector = { x: 0, y: 0, z: 0 };

/** What all the hunters of a game share. */
export interface HuntContext {
  area: WalkableArea;
  settings: HuntSettings;
  balance: HuntBalance;
  random: Random;
}

/**
 * What one enemy makes of its senses, and where it wants to go. It has no way to the player's true position: all that
 * it knows of `playerAgent` it asks of its own agent.
 */
export class HunterStateMachine implements Mind {
  conduct: Conduct = 'patrol';
  belief: Vector | undefined;
  private readonly patrol: Patrol;
  private search: Search | undefined;
  /** The newest memory of the player that it has acted on. */
  private lastMemory: Memory | undefined;
  /** The time of the last noise that it acted on, so that each counts once. */
  private lastNoiseTime = -1;
  /** At the last update. A rise since then is a glimpse. */
  private lastAwareness = 0;
  private now = 0;
  /** When its present stare, wait or search ends, once that has begun. */
  private waitEndsAt: number | undefined;
  /** The nearest that it has come to where it is going, and when. */
  private progress = { distance: Infinity, time: 0 };

  /** By state: one update, which gives where to go. */
  private readonly states: Record<Conduct, () => Spot | undefined> = {
    patrol: () => this.updatePatrol(),
    suspicious: () => this.updateSuspicious(),
    investigate: () => this.updateInvestigate(),
    chase: () => this.updateChase(),
    track: () => this.updateTrack(),
    search: () => this.updateSearch(),
  };

  constructor(
    private readonly agent: Agent,
    private readonly playerAgent: Agent,
    private readonly radius: number,
    private readonly stops: Spot[],
    private readonly context: HuntContext,
  ) {
    // Only the order of the stops is left to `Patrol`. Arrival is judged here, where it can also time out.
    this.patrol = new Patrol({ points: stops.map(({ x, z }) => ({ x, y: 0, z })), reach: 0 });
    // A random first wait, so that patrols are timed differently in each game.
    const { random, settings, balance } = context;
    this.waitEndsAt = random.between(0, Math.min(settings.patrolPause, balance.lingerTime));
  }

  get isExcited(): boolean {
    return isHunting(this.conduct);
  }

  get isBlind(): boolean {
    return this.conduct !== 'search';
  }

  investigate(place: Vector): void {
    this.enter('investigate', place);
  }

  update(now: number, isRelentless: boolean): Spot | undefined {
    this.now = now;
    this.reactToNoise();
    this.reactToKnowledge();
    if (!isRelentless) return this.states[this.conduct]();
    this.enter(this.agent.sees(this.playerAgent) ? 'chase' : 'track', this.belief);
    return this.belief;
  }

  /** Returns `undefined`, so that a state can end with `return this.enter(…)` and stand for that update. */
  private enter(conduct: Conduct, belief?: Vector): undefined {
    this.conduct = conduct;
    this.belief = belief;
    this.resetTimers();
  }

  private resetTimers(): void {
    this.waitEndsAt = undefined;
    this.progress = { distance: Infinity, time: this.now };
  }

  /** A hunter takes any sound for the player. A calm enemy only grows suspicious, or goes to look. */
  private reactToNoise(): void {
    const { agent, playerAgent } = this;
    const { noise } = agent;
    if (!noise || noise.time === this.lastNoiseTime) return;
    this.lastNoiseTime = noise.time;
    if (agent.sees(playerAgent)) return;
    if (isHunting(this.conduct))
      agent.remember(playerAgent, { position: noise.position, velocity: ZERO, source: 'sound' });
    else if (noise.tag === 'thrown' || this.conduct === 'investigate') this.enter('investigate', noise.position);
    else this.suspect(noise.position);
  }

  private reactToKnowledge(): void {
    const { agent, playerAgent } = this;
    const memory = agent.recall(playerAgent);
    const awareness = agent.awareness(playerAgent);
    const { suspicion } = agent;
    const glimpse = awareness > this.lastAwareness ? suspicion?.position : undefined;
    this.lastAwareness = awareness;
    if (memory && (!this.lastMemory || memory.time > this.lastMemory.time)) {
      this.lastMemory = memory;
      this.enter(agent.sees(playerAgent) ? 'chase' : 'track', memory.position);
    } else if (glimpse && isHunting(this.conduct)) this.enter('track', glimpse);
    else if (glimpse) this.suspect(glimpse);
  }

  private suspect(position: Vector): void {
    const isLingering = this.conduct === 'investigate' && this.waitEndsAt !== undefined;
    if (this.conduct === 'patrol' || isLingering) this.enter('suspicious');
    this.belief = position;
  }

  /** Whether it has come within `reach` of a place, or has stopped getting nearer. */
  private hasArrivedOrStalled(place: Spot, reach = this.context.balance.arrivalRadius): boolean {
    const distance = groundDistance(this.agent.position, place);
    if (distance <= this.progress.distance - MIN_PROGRESS) this.progress = { distance, time: this.now };
    return distance <= reach || this.now - this.progress.time > this.context.balance.errandPatience;
  }

  /** Starts a wait unless one has begun, and tells whether it is over. */
  private hasWaited(seconds: number): boolean {
    this.waitEndsAt ??= this.now + seconds;
    return this.now >= this.waitEndsAt;
  }

  private updatePatrol(): Spot | undefined {
    const stop = this.stops[this.patrol.leg];
    if (this.waitEndsAt === undefined && !this.hasArrivedOrStalled(stop)) return stop;
    if (!this.hasWaited(this.context.settings.patrolPause)) return undefined;
    this.patrol.skip();
    this.resetTimers();
    return undefined;
  }

  private updateSuspicious(): Spot | undefined {
    const place = this.belief as Vector;
    const faces = dot(this.agent.forward, direction(this.agent.position, place)) >= FACING_COSINE;
    if (this.waitEndsAt === undefined && !faces && !this.hasArrivedOrStalled(place)) return place;
    return this.hasWaited(this.context.balance.stareTime) ? this.enter('investigate', place) : undefined;
  }

  private updateInvestigate(): Spot | undefined {
    const { arrivalRadius, berth, lingerTime } = this.context.balance;
    const place = this.belief as Vector;
    // It stops short, which leaves room for others who come to look.
    if (this.waitEndsAt === undefined && !this.hasArrivedOrStalled(place, arrivalRadius + berth + this.radius))
      return place;
    return this.hasWaited(lingerTime) ? this.giveUp() : undefined;
  }

  private updateChase(): Spot | undefined {
    if (!this.agent.sees(this.playerAgent)) this.enter('track', this.belief);
    return this.belief;
  }

  private updateTrack(): Spot | undefined {
    const place = this.belief as Vector;
    if (!this.hasArrivedOrStalled(place, this.context.balance.ghostRadius)) return place;
    this.search = undefined;
    return this.enter('search', place);
  }

  private updateSearch(): Spot | undefined {
    const { settings, balance } = this.context;
    // It first stands at the last known place, where those who follow crash into it.
    if (!this.search && !this.hasWaited(balance.sniffTime)) return undefined;
    if (!this.search) this.resetTimers();
    if (this.hasWaited(settings.searchTime)) return this.giveUp();
    if (!this.search?.places.length) this.search = this.planSearch();
    const place = this.search.places[0];
    if (this.hasArrivedOrStalled(place)) {
      this.search.skip();
      this.progress = { distance: Infinity, time: this.now };
    }
    return place;
  }

  private planSearch(): Search {
    const { area, balance, random } = this.context;
    const position = this.belief as Vector;
    return new Search(
      { position, velocity: this.lastMemory?.velocity },
      {
        radius: Math.max(0, balance.searchRadius),
        seed: random.index(1e9),
        allows: (place) => canWalk(area, { ...position, radius: this.radius }, place),
      },
    );
  }

  private giveUp(): undefined {
    if (isHunting(this.conduct)) this.agent.forget(this.playerAgent);
    this.patrol.rejoin(this.agent.position);
    this.enter('patrol');
  }
}
