import type { Agent, Vector } from '@packhunt/core';
import type { SquadOrder } from '@packhunt/core/tactics';
import type { Spot } from '../../../creatures/ground.js';
import { groundDistance } from '../../spots.js';
import type { Mind } from '../mind.js';
import type { HuntContext } from '../state-machine.js';
import type { Conduct, Plan } from '../view.js';
import { isOnTheHunt, type Pack, REACH } from './pack.js';
import { PathFollower } from './path-follower.js';

/** A searcher stands this near its goal, m, which is within what the library's search counts as arrived. */
const SEARCH_REACH = 1.5;
/** It stops this far from a lamp, m, and gives up on one that it has not reached in this long, s. */
const ERRAND = { reach: 4, seconds: 30 };

/** One member of a pack. It walks where the library's squad sends it, round the walls. */
export class PackMind implements Mind {
  conduct: Conduct = 'patrol';
  belief: Vector | undefined;
  isExcited = false;
  isBlind = false;
  lookAt: Spot | undefined;
  private readonly follower: PathFollower;
  private order: SquadOrder | undefined;
  private now = 0;
  /** When its pause at a stop of its round ends. */
  private pauseEndsAt: number;
  /** Something to look at that the squad does not know of, and when to leave off. */
  private errand: { place: Vector; endsAt: number } | undefined;

  constructor(
    private readonly agent: Agent,
    private readonly playerAgent: Agent,
    stops: readonly Spot[],
    private readonly pack: Pack,
    private readonly context: HuntContext,
  ) {
    const { area, settings, balance, random } = context;
    const onFloor = ({ x, z }: Spot) => pack.floor.nearest({ x, y: area.ground.heightAt(x, z), z }, 2 * REACH) ?? [];
    pack.squad.add(agent, { patrol: stops.flatMap(onFloor) });
    this.follower = new PathFollower(pack.floor);
    // A random first wait, so that patrols are timed differently in each game.
    this.pauseEndsAt = random.between(0, Math.min(settings.patrolPause, balance.lingerTime));
  }

  get plan(): Plan {
    return {
      cutsOff: this.order?.state === 'cut-off',
      path: this.follower.corners.map(({ x, z }) => ({ x, z })),
    };
  }

  investigate(place: Vector): void {
    this.errand = { place, endsAt: this.now + ERRAND.seconds };
  }

  update(now: number, isRelentless: boolean): Spot | undefined {
    const before = this.order;
    const order = this.pack.squad.orderFor(this.agent) as SquadOrder;
    this.now = now;
    this.order = order;
    this.isBlind = false;
    this.lookAt = order.lookAt;
    const isOnItsRound = order.state === 'patrol' || order.state === 'return';
    const isFree = isOnItsRound || order.state === 'give-up';
    if (!isFree || now >= (this.errand?.endsAt ?? 0)) this.errand = undefined;
    if (isRelentless || isOnTheHunt(order)) return this.hunt(order, isRelentless);
    this.isExcited = false;
    if (this.errand) return this.runErrand(this.errand);
    if (isOnItsRound) return this.walkRound(order, before);
    this.conduct = order.state === 'investigate' ? 'investigate' : order.state === 'wonder' ? 'suspicious' : 'patrol';
    this.belief = order.state === 'give-up' ? undefined : order.state === 'wonder' ? order.lookAt : order.goal;
    return this.walkTo(order.goal, REACH);
  }

  private hunt({ state, goal }: SquadOrder, isRelentless: boolean): Spot | undefined {
    const { agent, playerAgent, pack } = this;
    const sighting = agent.sees(playerAgent) ? agent.recall(playerAgent)?.position : undefined;
    this.isExcited = isRelentless || pack.isRushing;
    this.conduct = sighting ? 'chase' : this.isExcited ? 'track' : 'search';
    this.belief = sighting ?? pack.ghost;
    if (state === 'cut-off') return this.walkTo(goal, REACH);
    if (!this.isExcited || !this.belief) return this.walkTo(goal, SEARCH_REACH);
    // While the trail is hot, those who were not sent ahead run for the lead itself, and so can be made to meet there.
    const spot = this.walkTo(
      sighting ?? pack.floor.nearest(this.belief, 2 * REACH) ?? goal,
      sighting ? 0 : SEARCH_REACH,
    );
    this.isBlind = this.follower.corners.length === 1;
    return spot;
  }

  private walkRound({ state, goal }: SquadOrder, before: SquadOrder | undefined): Spot | undefined {
    this.conduct = 'patrol';
    this.belief = undefined;
    const hasPassedAStop = state === 'patrol' && before?.state === state && groundDistance(before.goal, goal) > REACH;
    if (hasPassedAStop) this.pauseEndsAt = this.now + this.context.settings.patrolPause;
    const isPausing = this.now < this.pauseEndsAt;
    const spot = isPausing ? this.follower.stop() : this.walkTo(goal, REACH);
    // Only a sentry at its post has a way to face.
    if (isPausing || spot) this.lookAt = undefined;
    return spot;
  }

  private runErrand(errand: { place: Vector; endsAt: number }): Spot | undefined {
    this.conduct = 'investigate';
    this.belief = errand.place;
    const spot = this.walkTo(errand.place, ERRAND.reach);
    this.lookAt = spot ? undefined : errand.place;
    if (!spot) errand.endsAt = Math.min(errand.endsAt, this.now + this.context.balance.lingerTime);
    return spot;
  }

  private walkTo(goal: Vector, reach: number): Spot | undefined {
    const { position } = this.agent;
    return groundDistance(position, goal) <= reach
      ? this.follower.stop()
      : this.follower.toward(goal, position, this.now);
  }
}
