import type { Spot } from '../../creatures/ground.js';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Agent, World } from '../../index.js';
import { hypot } from '../../math/scalar.js';
import { type Actor, type Arena, placeOf } from '../arena.js';
import { groundDistance, MIDDLE } from '../spots.js';
import { eyeOver } from './commotion.js';
import { Mind, type Surroundings } from './mind.js';
import type { Post } from './posts.js';
import { isHunting, type Watcher } from './view.js';
import { along, clearWay, type Disc, wayBetween } from './ways.js';

/** Less than this in a second shows no heading, m. */
const SHORTEST_WALK = 0.3;
/** A careful enemy steps aside from where another will be this long from now, s. */
const FORESIGHT = 1;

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
    const { actor, mind, arena } = this;
    const { walker } = actor;
    const before = mind.conduct;
    const wish = mind.think(now);
    const hunting = isHunting(mind.conduct);
    actor.heedless = hunting && (actor.heedless || provoked);
    walker.resting = !wish;
    walker.goal = wish && (actor.heedless && mind.conduct !== 'search' ? wish : this.stepToward(wish));
    if (mind.conduct !== 'patrol' ? before === 'patrol' && !hunting : isHunting(before)) {
      const type = mind.conduct === 'patrol' ? 'gave-up' : 'suspicious';
      arena.events.push({ type, actor: walker.index, position: placeOf(actor) });
    }
  }

  /** A goal that leads toward a place round the walls and, unless it is heedless, round the others. */
  private stepToward(place: Spot): Spot {
    const { position, body } = this.actor.walker;
    const { lookAhead } = this.arena.balance;
    const traveller = { x: position.x, z: position.z, radius: body.radius, heading: this.look, lookAhead };
    const way = clearWay(this.surroundings.land, traveller, place, this.actor.heedless ? [] : this.othersNear());
    return along(position, way, lookAhead);
  }

  private othersNear(): Disc[] {
    const { walker } = this.actor;
    const { lookAhead, berth } = this.arena.balance;
    const discs: Disc[] = [];
    for (const { walker: other } of this.arena.enemies) {
      const radius = other.body.radius + berth;
      if (other === walker || other.state === 'gone') continue;
      if (groundDistance(walker.position, other.position) > lookAhead + radius + walker.body.radius) continue;
      discs.push({ x: other.position.x, z: other.position.z, radius });
      if (other.state === 'alive' && !other.resting) {
        discs.push({ ...along(other.position, other.steering.walk, FORESIGHT), radius });
      }
    }
    return discs;
  }
}
