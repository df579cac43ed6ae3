import { copy } from '../../math/directions.js';
import { INSTANT } from '../../math/time.js';
import { distance, type Vector } from '../../math/vector.js';
import { flatDistance } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { HeldIntent, setPoint } from './intent.js';
import type { Foe, Intent, SquadHint } from './knowledge.js';
import type { Reach, Stance } from './reach.js';
import type { Member } from './state.js';

/** A member is stuck once it has moved less than so many metres in so many seconds. */
const HEADWAY = { metres: 0.25, seconds: 4 };

function hearsayOf(world: World, agent: Agent): Foe | undefined {
  const state = stateOf(world);
  const news = state.systems.alerts.lateNewsOf(state.memberOf(agent, 'agent'));
  return news && { id: news.target, memory: news.memory, isSensed: false };
}

/**
 * One member during an update: what it senses now, and how far its behaviours have got. It is written over in the next,
 * its points too, so copy what is to be kept. Were they made afresh, a horde's would live just long enough for V8 to
 * make all points in its old space, which trebles the cost of an update.
 */
export class Turn {
  now = 0.5;
  /** Its last intent still stands, so it senses nothing and its behaviours are not asked. */
  isDozing = false;
  /** Its target, if it remembers that. */
  target: Agent | undefined;
  /** What it was told of a foe, too long after the sighting for its memory to keep. */
  hearsay: Foe | undefined;
  /** How it senses its target at this moment, if it does. */
  contact: 'sees the target' | 'sensed the target' | undefined;
  hint: SquadHint | undefined;

  /** The index of the behaviour that is being asked, or whose intent stands. */
  slot = 0;
  intent: Intent | undefined;
  reason = '';
  gaveUp: string | undefined;
  /** Whether its behaviours have asked for its part in a search. */
  isSearching = false;

  readonly held = new HeldIntent();
  readonly #position = { x: 0.5, y: 0.5, z: 0.5 };
  readonly #stance: Stance = { footing: { x: 0.5, y: 0.5, z: 0.5, polygon: -1 }, team: '' };
  #hasPosition = false;
  #hasFooting = false;

  constructor(
    readonly agent: Agent,
    readonly member: Member,
    readonly reach: Reach,
  ) {
    this.now = reach.world.time;
  }

  get position(): Vector {
    if (!this.#hasPosition) setPoint(this.#position, this.agent.position);
    this.#hasPosition = true;
    return this.#position;
  }

  /** The floor under it, or else its position. */
  get here(): Vector {
    return this.#isOnFloor ? this.#stance.footing : this.position;
  }

  /** Absent for one who cannot walk. */
  get stance(): Stance | undefined {
    return !this.member.isFixed && this.#isOnFloor ? this.#stance : undefined;
  }

  get #isOnFloor(): boolean {
    const stance = this.#stance;
    if (!this.#hasFooting) {
      const footing = this.reach.footingOf(this.position);
      if (footing) setPoint(stance.footing, footing);
      stance.footing.polygon = footing ? footing.polygon : -1;
      stance.team = this.agent.team;
      this.#hasFooting = true;
    }
    return stance.footing.polygon >= 0;
  }

  /** Made afresh, since a behaviour may change it. */
  get foe(): Foe | undefined {
    const { agent, target, contact } = this;
    const memory = agent.recall(target);
    return target && memory && { id: target.id, memory, isSensed: contact !== undefined };
  }

  /** Forgets the last update. */
  begin(now: number): void {
    this.now = now;
    this.slot = 0;
    this.intent = this.gaveUp = this.target = this.contact = undefined;
    this.#hasPosition = this.#hasFooting = this.isSearching = false;
    this.isDozing = now + INSTANT < this.member.dozesUntil;
  }

  /** Takes in its senses. `within` is the metres from a goal that count as there. */
  wake(within: number): void {
    this.isDozing = false;
    this.reason = this.member.order.reason;
    this.#senseTarget(this.reach.world);
    this.#takeHint();
    this.#followTrip(within);
  }

  #senseTarget(world: World): void {
    const { agent } = this;
    const { target } = agent;
    this.target = target;
    if (agent.sees(target)) this.contact = 'sees the target';
    else if (target && !agent.recall(target)) this.target = undefined;
    else if (target && agent.nearby.includes(target)) this.contact = 'sensed the target';
    this.hearsay = this.target ? undefined : hearsayOf(world, agent);
  }

  #takeHint(): void {
    const { member, now } = this;
    const { noise, suspicion } = this.agent;
    this.hint = undefined;
    if (noise && noise.time !== member.noiseTime) {
      const { position, from = position, time, tag } = noise;
      this.hint = { position, seemsFrom: from, time, reason: 'heard a noise', tag };
    } else if (suspicion && (!member.glimpse || distance(suspicion.position, member.glimpse) > 0)) {
      const { position } = suspicion;
      this.hint = { position, seemsFrom: position, time: now, reason: 'glimpsed something', tag: undefined };
    }
    member.noiseTime = noise?.time;
    member.glimpse = suspicion && copy(suspicion.position);
  }

  /** Notes how it gets on with its last order. */
  #followTrip(reach: number): void {
    const { member, now, position } = this;
    const { trip, within, order, headway } = member;
    // One who has arrived may be jostled a little.
    const slack = member.arrivedAt === undefined ? 0 : reach;
    const hasArrived = trip && this.isAt(trip.end, Math.max(reach, within) + slack);
    member.arrivedAt = hasArrived ? (member.arrivedAt ?? now) : undefined;
    if (hasArrived || order.pace === 0) member.headway = undefined;
    else if (!headway) member.headway = { position: copy(position), time: now };
    else if (distance(headway.position, position) > HEADWAY.metres) {
      setPoint(headway.position, position);
      headway.time = now;
    }
  }

  get isStuck(): boolean {
    return this.now - (this.member.headway?.time ?? this.now) >= HEADWAY.seconds;
  }

  /** The point may be on the floor, or as high above it as a head. */
  isAt(point: Vector, within: number): boolean {
    const rise = point.y - this.here.y;
    return flatDistance(this.position, point) <= within && Math.abs(rise - 0.5) <= 1.5 + within / 2;
  }

  isInTerritory(point: Vector, margin = 0): boolean {
    const { territory } = this.member.duty;
    return !territory || distance(territory.center, point) <= territory.radius + margin;
  }
}
