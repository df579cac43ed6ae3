import { copy } from '../../math/directions.js';
import { distance, type Vector } from '../../math/vector.js';
import { flatDistance } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { HeldIntent, setPoint } from './intent.js';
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

/**
 * One member during an update: what it senses now, and how far its behaviours have got. It is written over in the next,
 * its points too, so copy what is to be kept. Were they made afresh, a horde's would live just long enough for V8 to
 * make all points in its old space, which trebles the cost of an update.
 */
export class Turn {
  now = 0.5;
  readonly position = { x: 0.5, y: 0.5, z: 0.5 };
  /** The floor under it, or else its position. */
  here: Vector = this.position;
  /** Absent for one who cannot walk. */
  stance: Stance | undefined;
  /** Its target, if it remembers that. */
  target: Agent | undefined;
  /** What it was told of a foe, too long after the sighting for its memory to keep. */
  hearsay: Foe | undefined;
  /** How it senses its target at this moment, if it does. */
  contact: 'sees the target' | 'sensed the target' | undefined;
  hint: Hint | undefined;

  /** The index of the behaviour that is being asked, or whose intent stands. */
  slot = 0;
  intent: Intent | undefined;
  reason = '';
  gaveUp: string | undefined;

  readonly held = new HeldIntent();
  readonly #stance: Stance = { footing: { x: 0.5, y: 0.5, z: 0.5, polygon: -1 }, team: '' };

  constructor(
    readonly agent: Agent,
    readonly member: Member,
  ) {}

  /** Made afresh, since a behaviour may change it. */
  get foe(): Foe | undefined {
    const { agent, target, contact } = this;
    const memory = agent.recall(target);
    return target && memory && { id: target.id, memory, isSensed: contact !== undefined };
  }

  /** Finds where it stands. */
  place(reach: Reach): void {
    const { agent, position } = this;
    const stance = this.#stance;
    const footing = reach.footingOf(setPoint(position, agent.position));
    this.now = reach.world.time;
    this.here = footing ? setPoint(stance.footing, footing) : position;
    stance.footing.polygon = footing ? footing.polygon : -1;
    stance.team = agent.team;
    this.stance = footing && !this.member.isFixed ? stance : undefined;
  }

  /** `within` is the metres from a goal that count as there. */
  begin(reach: Reach, within: number): void {
    this.slot = 0;
    this.intent = this.gaveUp = undefined;
    this.reason = this.member.order.reason;
    this.place(reach);
    this.#senseTarget(reach.world);
    this.#takeHint();
    this.#followTrip(within);
  }

  #senseTarget(world: World): void {
    const { agent } = this;
    const { target } = agent;
    this.target = target && agent.recall(target) && target;
    this.contact = undefined;
    if (this.target && agent.sees(target)) this.contact = 'sees the target';
    else if (this.target && agent.nearby.includes(this.target)) this.contact = 'sensed the target';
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
