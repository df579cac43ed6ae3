import { type Agent, type Memory, Patrol, Search, type Vector } from '@packhunt/core';
import type { Random } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import { groundDistance } from '../spots.js';
import type { HuntBalance } from './balance.js';
import type { HuntSettings } from './settings.js';
import { type Conduct, isHunting } from './view.js';
import { agreement, canWalk, type Land, wayBetween } from './ways.js';

/** The cosine of the angle within which it counts as facing something. */
const FACING = 0.9;
/** Coming this much nearer to a place is progress, m. */
const PROGRESS = 1;
const STILL: Vector = { x: 0, y: 0, z: 0 };

export interface Surroundings {
  land: Land;
  settings: HuntSettings;
  balance: HuntBalance;
  random: Random;
}

/**
 * What one enemy makes of its senses, and where it wants to go. It has no way to the player's true position: all that
 * it knows of `prey` it asks of its own agent.
 */
export class Mind {
  conduct: Conduct = 'patrol';
  /** Where it takes the player, or what it noticed, to be. */
  belief: Vector | undefined;
  private readonly patrol: Patrol;
  private search: Search | undefined;
  private clue: Memory | undefined;
  private heardAt = -1;
  private awareness = 0;
  private now = 0;
  /** When its present stare, wait or search ends, once that has begun. */
  private until: number | undefined;
  /** The nearest that it has come to where it is going, and when. */
  private progress = { distance: Infinity, time: 0 };

  private readonly wishes: Record<Conduct, () => Spot | undefined> = {
    patrol: () => this.walkRound(),
    suspicious: () => this.turnAndStare(),
    investigate: () => this.goAndLook(),
    chase: () => this.chase(),
    track: () => this.track(),
    search: () => this.castAbout(),
  };

  constructor(
    private readonly agent: Agent,
    private readonly prey: Agent,
    private readonly radius: number,
    private readonly stops: Spot[],
    private readonly surroundings: Surroundings,
  ) {
    this.patrol = new Patrol({ points: stops.map(({ x, z }) => ({ x, y: 0, z })), reach: 0 });
    // So that no two games find the patrols in step.
    const { random, settings, balance } = surroundings;
    this.until = random.between(0, Math.min(settings.patrolPause, balance.lingerTime));
  }

  /** Where to go at `now` seconds into the game, or `undefined` to stand. A `dogged` hunter never lets up. */
  think(now: number, dogged: boolean): Spot | undefined {
    this.now = now;
    this.listen();
    this.takeNews();
    if (!dogged) return this.wishes[this.conduct]();
    this.begin(this.agent.sees(this.prey) ? 'chase' : 'track', this.belief);
    return this.belief;
  }

  private begin(conduct: Conduct, belief?: Vector): undefined {
    this.conduct = conduct;
    this.belief = belief;
    this.setOff();
  }

  private setOff(): void {
    this.until = undefined;
    this.progress = { distance: Infinity, time: this.now };
  }

  /** A hunter takes any sound for its prey. A calm enemy only wonders. */
  private listen(): void {
    const { agent, prey } = this;
    const { noise } = agent;
    if (!noise || noise.time === this.heardAt) return;
    this.heardAt = noise.time;
    if (agent.sees(prey)) return;
    if (isHunting(this.conduct)) agent.remember(prey, { position: noise.position, velocity: STILL, source: 'sound' });
    else if (noise.tag === 'thrown' || this.conduct === 'investigate') this.begin('investigate', noise.position);
    else this.suspect(noise.position);
  }

  private takeNews(): void {
    const { agent, prey } = this;
    const memory = agent.recall(prey);
    const awareness = agent.awareness(prey);
    const { suspicion } = agent;
    const glimpse = awareness > this.awareness ? suspicion?.position : undefined;
    this.awareness = awareness;
    if (memory && (!this.clue || memory.time > this.clue.time)) {
      this.clue = memory;
      this.begin(agent.sees(prey) ? 'chase' : 'track', memory.position);
    } else if (glimpse && isHunting(this.conduct)) this.begin('track', glimpse);
    else if (glimpse) this.suspect(glimpse);
  }

  private suspect(position: Vector): void {
    const isLingering = this.conduct === 'investigate' && this.until !== undefined;
    if (this.conduct === 'patrol' || isLingering) this.begin('suspicious');
    this.belief = position;
  }

  /** Whether it has come within `reach` of a place, or has stopped getting nearer. */
  private isDoneWith(place: Spot, reach = this.surroundings.balance.arrivalRadius): boolean {
    const distance = groundDistance(this.agent.position, place);
    if (distance <= this.progress.distance - PROGRESS) this.progress = { distance, time: this.now };
    return distance <= reach || this.now - this.progress.time > this.surroundings.balance.errandPatience;
  }

  /** Starts a wait unless one has begun, and tells whether it is over. */
  private hasWaited(seconds: number): boolean {
    this.until ??= this.now + seconds;
    return this.now >= this.until;
  }

  private walkRound(): Spot | undefined {
    const stop = this.stops[this.patrol.leg];
    if (this.until === undefined && !this.isDoneWith(stop)) return stop;
    if (!this.hasWaited(this.surroundings.settings.patrolPause)) return undefined;
    this.patrol.skip();
    this.setOff();
    return undefined;
  }

  private turnAndStare(): Spot | undefined {
    const place = this.belief as Vector;
    const faces = agreement(this.agent.forward, wayBetween(this.agent.position, place)) >= FACING;
    if (this.until === undefined && !faces && !this.isDoneWith(place)) return place;
    return this.hasWaited(this.surroundings.balance.stareTime) ? this.begin('investigate', place) : undefined;
  }

  private goAndLook(): Spot | undefined {
    const { arrivalRadius, berth, lingerTime } = this.surroundings.balance;
    const place = this.belief as Vector;
    // It stops short, which leaves room for others who come to look.
    if (this.until === undefined && !this.isDoneWith(place, arrivalRadius + berth + this.radius)) return place;
    return this.hasWaited(lingerTime) ? this.giveUp() : undefined;
  }

  private chase(): Spot | undefined {
    if (!this.agent.sees(this.prey)) this.begin('track', this.belief);
    return this.belief;
  }

  private track(): Spot | undefined {
    const place = this.belief as Vector;
    if (!this.isDoneWith(place, this.surroundings.balance.ghostRadius)) return place;
    this.search = undefined;
    return this.begin('search', place);
  }

  private castAbout(): Spot | undefined {
    const { settings, balance } = this.surroundings;
    if (!this.search && !this.hasWaited(balance.sniffTime)) return undefined;
    if (!this.search) this.setOff();
    if (this.hasWaited(settings.searchTime)) return this.giveUp();
    if (!this.search?.places.length) this.search = this.planSearch();
    const place = this.search.places[0];
    if (this.isDoneWith(place)) {
      this.search.skip();
      this.progress = { distance: Infinity, time: this.now };
    }
    return place;
  }

  private planSearch(): Search {
    const { land, balance, random } = this.surroundings;
    const position = this.belief as Vector;
    return new Search(
      { position, velocity: this.clue?.velocity },
      {
        radius: Math.max(0, balance.searchRadius),
        seed: random.index(1e9),
        allows: (place) => canWalk(land, { ...position, radius: this.radius }, place),
      },
    );
  }

  private giveUp(): undefined {
    if (isHunting(this.conduct)) this.agent.forget(this.prey);
    this.patrol.rejoin(this.agent.position);
    this.begin('patrol');
  }
}
