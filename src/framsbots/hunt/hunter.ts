import { type Agent, turnToward, type World } from '@packhunt/core';
import { hypot } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import { uprightness } from '../../creatures/habit.js';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Walker } from '../../creatures/walker.js';
import type { Actor } from '../actor.js';
import type { Arena } from '../arena.js';
import type { Post } from '../pursuit.js';
import { FLIPPED } from '../rules/right-player.js';
import { direction, dot, groundDistance, MIDDLE, offsetBetween, pointAlong, SHORTEST_WALK } from '../spots.js';
import { avoidObstacles, type Disc } from './avoidance.js';
import { eyePosition } from './eye.js';
import type { Mind } from './mind.js';
import type { Pack } from './pack/pack.js';
import { PackMind } from './pack/pack-mind.js';
import { sightOf } from './senses.js';
import type { HuntSettings } from './settings.js';
import { type HuntContext, HunterStateMachine } from './state-machine.js';
import { isHunting, type Watcher } from './view.js';

/** A careful enemy steps aside from where another will be this long from now, s. */
const PREDICTION_SECONDS = 1;
/** How fast a member of a pack turns its head, degrees a second. */
const HEAD_TURN_RATE = 150;

const isWalking = ({ state, resting, steering: { walk } }: Walker): boolean =>
  state === 'alive' && !resting && hypot(walk.x, walk.z) >= SHORTEST_WALK;

const gapBetween = (a: Walker, b: Walker): number =>
  groundDistance(a.position, b.position) - a.body.radius - b.body.radius;

/** Discs to keep out of: where a walker is and, if it is walking, where it is about to be. */
function discsOf(walker: Walker, berth: number): Disc[] {
  const spots = [
    walker.position,
    ...(isWalking(walker) ? [pointAlong(walker.position, walker.steering.walk, PREDICTION_SECONDS)] : []),
  ];
  return spots.map(({ x, z }) => ({ x, z, radius: walker.body.radius + berth }));
}

const communicatorOf = (settings: HuntSettings) => ({
  range: settings.alarmRange,
  interval: settings.alarmInterval,
  maxSignals: settings.alarmSignals,
  maxHops: settings.alarmHops,
  signalSpeed: settings.signalSpeed,
  signalLifetime: 10,
  // A level's `alarmSignals` is all that an enemy sends, and luring depends on stale news.
  sendsUpdates: false,
});

/** Moves an agent to its creature. A jump across a teleport edge must not be measured as velocity. */
export function syncAgent(agent: Agent, { walker }: Actor, arena: Arena, look?: Spot): void {
  const jumped = groundDistance(agent.position, walker.position) > arena.level.size / 2;
  agent[jumped ? 'teleport' : 'place'](eyePosition(walker.position, arena), look && { x: look.x, y: 0, z: look.z });
}

/** An enemy of a hunt: a walking creature, with an agent for its senses and a mind to choose its goals. */
export class Hunter {
  readonly agent: Agent;
  readonly mind: Mind;
  // Unit vectors: the way it walks, and the middle of its view.
  private heading: Spot;
  private look: Spot;

  constructor(
    readonly actor: Actor,
    post: Post,
    world: World,
    private readonly playerAgent: Agent,
    private readonly arena: Arena,
    private readonly context: HuntContext,
    private readonly pack: Pack | undefined,
  ) {
    const { settings } = context;
    this.heading = direction(MIDDLE, post.facing);
    this.look = this.heading;
    this.agent = world.add({
      team: 'pack',
      data: actor.walker.index,
      position: eyePosition(actor.walker.position, arena),
      forward: { ...this.look, y: 0 },
      sight: sightOf(settings, arena.balance),
      // So that a sound's loudness is its range in metres.
      hearing: { range: 1 },
      // The library's squad does a pack's calling.
      ...(!pack && { communicator: communicatorOf(settings) }),
    });
    this.mind = pack
      ? new PackMind(this.agent, post.stops, pack, context)
      : new HunterStateMachine(this.agent, playerAgent, actor.walker.body.radius, post.stops, context);
  }

  get watcher(): Watcher {
    const { walker, heedless } = this.actor;
    const { conduct, belief, plan } = this.mind;
    return {
      actor: walker.index,
      eye: eyePosition(walker.position, this.arena),
      look: { ...this.look },
      conduct,
      heedless,
      awareness: this.agent.awareness(this.playerAgent),
      belief: belief && { ...belief },
      ...(plan && { plan }),
    };
  }

  /** Once a tick: its heading eases toward its walk, which smooths out the sway of its gait, and its head turns. */
  updateGaze(): void {
    const { walk } = this.actor.walker.steering;
    if (hypot(walk.x, walk.z) >= SHORTEST_WALK) {
      const t = 1 / Math.max(1, this.arena.balance.gazeLag * TICKS_PER_SECOND);
      this.heading = direction(MIDDLE, pointAlong(this.heading, direction(MIDDLE, walk), t));
    }
    if (!this.pack) this.look = this.heading;
  }

  /** A member of a pack can look one way and walk another. One that stands with nothing to look at keeps its gaze. */
  private turnHead(seconds: number): void {
    const { walker } = this.actor;
    const { lookAt } = this.mind;
    if (!lookAt && walker.resting) return;
    const wanted = lookAt ? offsetBetween(walker.position, lookAt) : this.heading;
    const { x, z } = turnToward({ ...this.look, y: 0 }, { ...wanted, y: 0 }, HEAD_TURN_RATE * seconds);
    this.look = { x, z };
  }

  /** Before a step of the world that is `seconds` long. */
  syncAgent(seconds: number): void {
    if (this.pack) this.turnHead(seconds);
    syncAgent(this.agent, this.actor, this.arena, this.look);
  }

  /** Thinks, and gives its walker a goal or a rest. */
  decide(now: number, provoked: boolean): void {
    const { actor, mind } = this;
    const before = mind.conduct;
    // One that a chase has put on its back could never patrol again, so it keeps chasing until it tires to death.
    const isRelentless = actor.heedless && uprightness(actor.habit, actor.walker) < FLIPPED;
    const destination = mind.update(now, isRelentless);
    actor.heedless = mind.isExcited && (actor.heedless || provoked);
    actor.walker.goal = destination && this.goalToward(destination);
    actor.walker.resting = !actor.walker.goal;
    if (before === 'patrol' && mind.conduct !== before && !isHunting(mind.conduct)) this.report('suspicious');
    if (mind.conduct === 'patrol' && isHunting(before)) this.report('gave-up');
    if (this.pack && !isHunting(before) && mind.conduct === 'track') this.report('alerted');
  }

  private report(type: 'suspicious' | 'gave-up' | 'alerted'): void {
    this.arena.events.push({ type, actor: this.actor.walker.index, position: this.actor.position });
  }

  /** A heedless enemy minds no one, and walls only if its mind does. A careful one goes round both, or gives way. */
  private goalToward(place: Spot): Spot | undefined {
    const { walker, heedless } = this.actor;
    if (heedless && this.mind.isBlind) return place;
    const others = heedless ? [] : this.othersNear();
    if (others.some((other) => this.mustGiveWayTo(other))) return undefined;
    const { lookAhead, berth } = this.arena.balance;
    const { x, z } = walker.position;
    const mover = { x, z, radius: walker.body.radius, heading: this.heading, lookAhead };
    const discs = others.flatMap((other) => discsOf(other, berth));
    return pointAlong(mover, avoidObstacles(this.context.area, mover, place, discs), lookAhead);
  }

  private othersNear(): Walker[] {
    const { walker } = this.actor;
    const { lookAhead, berth } = this.arena.balance;
    const isNear = (other: Walker): boolean => other.state !== 'gone' && gapBetween(walker, other) < lookAhead + berth;
    return this.arena.enemies.map((enemy) => enemy.walker).filter((other) => other !== walker && isNear(other));
  }

  /** Of two who walk close together, the one that has the other ahead stands. Head on, the higher index does. */
  private mustGiveWayTo(other: Walker): boolean {
    const { walker } = this.actor;
    if (!isWalking(other) || gapBetween(walker, other) > this.arena.balance.giveWayGap) return false;
    const toOther = direction(walker.position, other.position);
    const isAheadOfOther = dot(other.steering.walk, toOther) < 0;
    return dot(this.heading, toOther) > 0 && (!isAheadOfOther || other.index < walker.index);
  }
}
