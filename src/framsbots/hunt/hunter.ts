import type { Agent, World } from '@packhunt/core';
import { hypot } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import { uprightness } from '../../creatures/habit.js';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Walker } from '../../creatures/walker.js';
import type { Actor } from '../actor.js';
import type { Arena } from '../arena.js';
import { FLIPPED } from '../rules/right-player.js';
import { groundDistance, MIDDLE, SHORTEST_WALK } from '../spots.js';
import { eyeOver } from './commotion.js';
import { Mind, type Surroundings } from './mind.js';
import type { Post } from './posts.js';
import { isHunting, type Watcher } from './view.js';
import { agreement, along, clearWay, type Disc, wayBetween } from './ways.js';

/** A careful enemy steps aside from where another will be this long from now, s. */
const FORESIGHT = 1;

const isWalking = ({ state, resting, steering: { walk } }: Walker): boolean =>
  state === 'alive' && !resting && hypot(walk.x, walk.z) >= SHORTEST_WALK;

const gapBetween = (a: Walker, b: Walker): number =>
  groundDistance(a.position, b.position) - a.body.radius - b.body.radius;

function groundTakenBy(walker: Walker, berth: number): Disc[] {
  const spots = [
    walker.position,
    ...(isWalking(walker) ? [along(walker.position, walker.steering.walk, FORESIGHT)] : []),
  ];
  return spots.map(({ x, z }) => ({ x, z, radius: walker.body.radius + berth }));
}

/** Moves an agent to its creature. Crossing a teleport edge is not speed. */
export function keepUp(agent: Agent, { walker }: Actor, arena: Arena, look?: Spot): void {
  const jumped = groundDistance(agent.position, walker.position) > arena.level.size / 2;
  agent[jumped ? 'teleport' : 'place'](eyeOver(walker.position, arena), look && { x: look.x, y: 0, z: look.z });
}

/** An enemy of a hunt: a walking creature, with an agent for its senses and a mind to choose its goals. */
export class Hunter {
  readonly agent: Agent;
  readonly mind: Mind;
  private look: Spot;

  constructor(
    readonly actor: Actor,
    post: Post,
    world: World,
    private readonly prey: Agent,
    private readonly arena: Arena,
    private readonly surroundings: Surroundings,
  ) {
    const { settings } = surroundings;
    this.look = wayBetween(MIDDLE, post.facing);
    this.agent = world.add({
      team: 'pack',
      data: actor.walker.index,
      position: eyeOver(actor.walker.position, arena),
      forward: { ...this.look, y: 0 },
      sight: {
        range: settings.sightRange,
        loseRange: settings.sightRange * Math.max(1, arena.balance.sightHold),
        fov: settings.fov,
        verticalFov: 180,
        noticeTime: settings.noticeTime,
      },
      // So that a sound's loudness is its range in metres.
      hearing: { range: 1 },
      communicator: {
        range: settings.alarmRange,
        interval: settings.alarmInterval,
        maxSignals: settings.alarmSignals,
        maxHops: settings.alarmHops,
        signalSpeed: settings.signalSpeed,
        signalLifetime: 10,
      },
    });
    this.mind = new Mind(this.agent, prey, actor.walker.body.radius, post.stops, surroundings);
  }

  get watcher(): Watcher {
    const { walker, heedless } = this.actor;
    const { conduct, belief } = this.mind;
    return {
      actor: walker.index,
      eye: eyeOver(walker.position, this.arena),
      look: { ...this.look },
      conduct,
      heedless,
      awareness: this.agent.awareness(this.prey),
      belief: belief && { ...belief },
    };
  }

  /** Once a tick: its gaze follows its walk. */
  gaze(): void {
    const { walk } = this.actor.walker.steering;
    if (hypot(walk.x, walk.z) < SHORTEST_WALK) return;
    const share = 1 / Math.max(1, this.arena.balance.gazeLag * TICKS_PER_SECOND);
    this.look = wayBetween(MIDDLE, along(this.look, wayBetween(MIDDLE, walk), share));
  }

  keepUp(): void {
    keepUp(this.agent, this.actor, this.arena, this.look);
  }

  /** Thinks, and gives its walker a goal or a rest. */
  decide(now: number, provoked: boolean): void {
    const { actor, mind } = this;
    const before = mind.conduct;
    // One that a chase has put on its back would never patrol again, so it struggles on, and tires.
    const wish = mind.think(now, actor.heedless && uprightness(actor.habit, actor.walker) < FLIPPED);
    actor.heedless = isHunting(mind.conduct) && (actor.heedless || provoked);
    actor.walker.goal = wish && this.goalToward(wish);
    actor.walker.resting = !actor.walker.goal;
    if (before === 'patrol' && mind.conduct !== before && !isHunting(mind.conduct)) this.report('suspicious');
    if (mind.conduct === 'patrol' && isHunting(before)) this.report('gave-up');
  }

  private report(type: 'suspicious' | 'gave-up'): void {
    this.arena.events.push({ type, actor: this.actor.walker.index, position: this.actor.position });
  }

  /** A heedless enemy minds no one, and walls only when it searches. A careful one goes round both, or gives way. */
  private goalToward(place: Spot): Spot | undefined {
    const { walker, heedless } = this.actor;
    if (heedless && this.mind.conduct !== 'search') return place;
    const others = heedless ? [] : this.othersNear();
    if (others.some((other) => this.mustGiveWayTo(other))) return undefined;
    const { lookAhead, berth } = this.arena.balance;
    const { x, z } = walker.position;
    const traveller = { x, z, radius: walker.body.radius, heading: this.look, lookAhead };
    const discs = others.flatMap((other) => groundTakenBy(other, berth));
    return along(traveller, clearWay(this.surroundings.land, traveller, place, discs), lookAhead);
  }

  private othersNear(): Walker[] {
    const { walker } = this.actor;
    const { lookAhead, berth } = this.arena.balance;
    const isNear = (other: Walker): boolean => other.state !== 'gone' && gapBetween(walker, other) < lookAhead + berth;
    return this.arena.enemies.map((enemy) => enemy.walker).filter((other) => other !== walker && isNear(other));
  }

  /** Of two who walk close together, the one that has the other ahead stands; if both do, the later of the two. */
  private mustGiveWayTo(other: Walker): boolean {
    const { walker } = this.actor;
    if (!isWalking(other) || gapBetween(walker, other) > this.arena.balance.giveWayGap) return false;
    const toOther = wayBetween(walker.position, other.position);
    const isAheadOfIt = agreement(other.steering.walk, toOther) < 0;
    return agreement(this.look, toOther) > 0 && (!isAheadOfIt || other.index < walker.index);
  }
}
