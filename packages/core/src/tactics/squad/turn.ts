import { distance, type Vector } from '../../math/vector.js';
import type { Footing } from '../../navigation/floor/mesh.js';
import { flatDistance } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import type { Foe, Hint, Intent } from './knowledge.js';
import type { Reach, Stance } from './reach.js';
import type { Member } from './state.js';

/** A member is stuck once it has moved less than so many metres in so many seconds. */
const HEADWAY = { metres: 0.25, seconds: 4 };

function hearsayOf(world: World, agent: Agent): Foe | undefined {
  const state = stateOf(world);
  const news = state.systems.alerts.lateNewsOf(state.memberOf(agent, 'agent'));
  return news && { id: news.target, memory: news.memory, isSensed: false };
}

/** One member during one update: what it senses now, and how far its behaviours have got. */
export class Turn {
  readonly position: Vector;
  readonly footing: Footing | undefined;
  /** Absent for one who cannot walk. */
  readonly stance: Stance | undefined;
  readonly foe: Foe | undefined;
  /** What it was told of a foe, too long after the sighting for its memory to keep. */
  readonly hearsay: Foe | undefined;
  /** How it senses its target at this moment, if it does. */
  readonly contact: 'sees the target' | 'sensed the target' | undefined;
  readonly hint: Hint | undefined;
  readonly #noiseTime: number | undefined;
  readonly #glimpse: Vector | undefined;

  /** The index of the behaviour that is being asked, or whose intent stands. */
  slot = 0;
  intent: Intent | undefined;
  reason: string;
  gaveUp: string | undefined;

  constructor(
    readonly agent: Agent,
    readonly member: Member,
    readonly now: number,
    reach: Reach,
  ) {
    this.position = agent.position;
    this.footing = reach.footingOf(this.position);
    this.stance = this.footing && !member.isFixed ? { footing: this.footing, team: agent.team } : undefined;
    this.reason = member.order.reason;
    const { target } = agent;
    const memory = agent.recall(target);
    if (target && memory) {
      if (agent.sees(target)) this.contact = 'sees the target';
      else if (agent.nearby.includes(target)) this.contact = 'sensed the target';
      this.foe = { id: target.id, memory, isSensed: this.contact !== undefined };
    }
    this.hearsay = this.foe ? undefined : hearsayOf(reach.world, agent);
    const { noise, suspicion } = agent;
    this.#noiseTime = noise?.time;
    this.#glimpse = suspicion?.position;
    if (noise && noise.time !== member.noiseTime) {
      const { position, from = position, time, tag } = noise;
      this.hint = { position, seemsFrom: from, time, reason: 'heard a noise', tag };
    } else if (suspicion && (!member.glimpse || distance(suspicion.position, member.glimpse) > 0)) {
      const { position } = suspicion;
      this.hint = { position, seemsFrom: position, time: now, reason: 'glimpsed something', tag: undefined };
    }
  }

  /** Notes what it has taken in, and how it gets on with its last order. */
  begin(reach: number): void {
    const { member, now, position } = this;
    member.noiseTime = this.#noiseTime;
    member.glimpse = this.#glimpse;
    const { trip, within, order, headway } = member;
    // One who has arrived may be jostled a little.
    const slack = member.arrivedAt === undefined ? 0 : reach;
    const hasArrived = trip && this.isAt(trip.end, Math.max(reach, within) + slack);
    member.arrivedAt = hasArrived ? (member.arrivedAt ?? now) : undefined;
    if (hasArrived || order.pace === 0) member.headway = undefined;
    else if (!headway || distance(headway.position, position) > HEADWAY.metres)
      member.headway = { position, time: now };
  }

  get isStuck(): boolean {
    return this.now - (this.member.headway?.time ?? this.now) >= HEADWAY.seconds;
  }

  /** The point may be on the floor, or as high above it as a head. */
  isAt(point: Vector, within: number): boolean {
    const rise = point.y - (this.footing ?? this.position).y;
    return flatDistance(this.position, point) <= within && Math.abs(rise - 0.5) <= 1.5 + within / 2;
  }

  isInTerritory(point: Vector, margin = 0): boolean {
    const { territory } = this.member.duty;
    return !territory || distance(territory.center, point) <= territory.radius + margin;
  }
}
