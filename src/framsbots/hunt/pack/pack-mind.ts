import type { Agent, Vector } from '@packhunt/core';
import type { SquadOrder } from '@packhunt/core/tactics';
import type { Spot } from '../../../creatures/ground.js';
import { direction, groundDistance, MIDDLE } from '../../spots.js';
import type { Mind } from '../mind.js';
import type { HuntContext } from '../state-machine.js';
import type { Conduct, Plan } from '../view.js';
import type { PackState } from './behaviours.js';
import { type Pack, REACH } from './pack.js';
import { PathFollower } from './path-follower.js';

type Order = SquadOrder<PackState>;

/** A searcher stands this near its goal, m, which is within what the library's search counts as arrived. */
const SEARCH_REACH = 1.5;
/** It stops this far from a lamp, m, and gives up on one that it has not reached in this long, s. */
const ERRAND = { within: 4, timeLimit: 30 };

const HUNTING: Order['state'][] = ['chase', 'cut-off', 'track', 'search'];
const CONDUCTS: Partial<Record<Order['state'], Conduct>> = {
  wonder: 'suspicious',
  investigate: 'investigate',
  task: 'investigate',
};

/** One member of a pack. It walks where the library's squad sends it, round the walls. */
export class PackMind implements Mind {
  conduct: Conduct = 'patrol';
  belief: Vector | undefined;
  isExcited = false;
  isBlind = false;
  lookAt: Spot | undefined;
  private readonly follower: PathFollower;
  private order: Order | undefined;
  private now = 0;

  constructor(
    private readonly agent: Agent,
    stops: readonly Spot[],
    private readonly pack: Pack,
    private readonly context: HuntContext,
  ) {
    const { area, settings, balance, random } = context;
    const onFloor = ({ x, z }: Spot) => pack.floor.nearest({ x, y: area.ground.heightAt(x, z), z }, 2 * REACH) ?? [];
    // At each stop it looks toward the middle, so that a player who wants to be seen need not wait a whole round.
    const patrol = stops.flatMap(onFloor).map((position) => ({
      position,
      wait: settings.patrolPause,
      facing: stops.length > 1 ? { ...direction(position, MIDDLE), y: 0 } : agent.forward,
    }));
    pack.squad.add(agent, { patrol });
    pack.squad.tune('dawdle', { until: random.between(0, Math.min(settings.patrolPause, balance.lingerTime)) }, agent);
    this.follower = new PathFollower(pack.floor);
  }

  get plan(): Plan {
    return {
      cutsOff: this.order?.state === 'cut-off',
      path: this.follower.corners.map(({ x, z }) => ({ x, z })),
    };
  }

  investigate(place: Vector): void {
    const wait = Math.max(0, this.context.balance.lingerTime);
    this.pack.squad.assign(this.agent, { goal: place, lookAt: place, wait, ...ERRAND });
  }

  update(now: number, isRelentless: boolean): Spot | undefined {
    const order = this.pack.squad.orderFor(this.agent) as Order;
    const { state, goal, lookAt, pace } = order;
    this.now = now;
    this.order = order;
    this.isBlind = false;
    this.lookAt = lookAt;
    if (isRelentless || HUNTING.includes(state)) return this.hunt(order, isRelentless);
    this.isExcited = false;
    this.conduct = CONDUCTS[state] ?? 'patrol';
    this.belief = this.conduct === 'patrol' ? undefined : state === 'wonder' || pace === 0 ? lookAt : goal;
    const spot = pace === 0 ? this.follower.stop() : this.walkTo(goal, REACH);
    // On its round it looks the way that it walks.
    if ((state === 'patrol' || state === 'return') && spot) this.lookAt = undefined;
    return spot;
  }

  private hunt({ state, goal, pace }: Order, isRelentless: boolean): Spot | undefined {
    const sees = this.agent.sees(this.agent.target);
    this.isExcited = isRelentless || state !== 'search';
    this.conduct = sees ? 'chase' : this.isExcited ? 'track' : 'search';
    this.belief = this.pack.ghost ?? this.belief;
    if (pace === 0 && !isRelentless) return this.follower.stop();
    if (state === 'cut-off') return this.walkTo(goal, REACH);
    if (!this.isExcited || !this.belief) return this.walkTo(goal, SEARCH_REACH);
    // The floor stops short of walls, where the player may stand.
    const spot = sees ? this.walkTo(this.belief, 0) : this.walkTo(isRelentless ? this.belief : goal, SEARCH_REACH);
    this.isBlind = this.follower.corners.length === 1;
    return spot;
  }

  private walkTo(goal: Vector, reach: number): Spot | undefined {
    const { position } = this.agent;
    return groundDistance(position, goal) <= reach
      ? this.follower.stop()
      : this.follower.toward(goal, position, this.now);
  }
}
