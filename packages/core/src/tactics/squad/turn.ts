import { copy } from '../../math/directions.js';
import { hypot } from '../../math/scalar.js';
import { INSTANT } from '../../math/time.js';
import { distance, type Vector } from '../../math/vector.js';
import { blankFooting } from '../../navigation/floor/mesh.js';
import { copyNoise } from '../../senses/hearing/sound.js';
import type { Member as Senser } from '../../senses/state.js';
import type { Agent } from '../../world/agent.js';
import { stateOf, type WorldState } from '../../world/state.js';
import { HeldIntent, setPoint } from './intent.js';
import type { Foe, Intent, SquadHint } from './knowledge.js';
import type { Reach, Stance } from './reach.js';
import type { Member } from './state.js';

/** A member is stuck once it has moved less than so many metres in so many seconds. */
const HEADWAY = { metres: 0.25, seconds: 4 };

/**
 * One member during an update: what it senses now, and how far its behaviours have got. It is written over in the next,
 * its points too, so copy what is to be kept. Were they made afresh, a horde's would live just long enough for V8 to
 * make all points in its old space, which trebles the cost of an update.
 */
export class Turn {
  now = 0.5;
  /** Its index among its squad's turns. */
  seat = 0;
  /** Its last intent still stands, so it senses nothing and its behaviours are not asked. */
  isDozing = false;
  /** Its target, if it remembers that. */
  target: Agent | undefined;
  /** Whether its memory of its target is another than the last that it took as a lead. */
  hasNews = false;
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
  readonly #state: WorldState;
  readonly #senser: Senser;
  readonly #position = { x: 0.5, y: 0.5, z: 0.5 };
  readonly #stance: Stance = { footing: blankFooting(), team: '' };
  #hasPosition = false;
  #hasFooting = false;

  constructor(
    readonly agent: Agent,
    readonly member: Member,
    readonly reach: Reach,
  ) {
    this.now = reach.world.time;
    this.#state = stateOf(reach.world);
    this.#senser = this.#state.memberOf(agent, 'agent');
  }

  get position(): Vector {
    if (!this.#hasPosition) this.#readPosition();
    return this.#position;
  }

  #readPosition(): void {
    const { removed, slot } = this.#senser;
    if (removed) setPoint(this.#position, this.agent.position);
    else setPoint(this.#position, this.#state.poses.position(slot));
    this.#hasPosition = true;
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
      const footing = this.reach.footingOf(this.position, this.seat);
      // `setPoint` would box the numbers, once it had written to points of two shapes.
      if (footing) {
        stance.footing.x = footing.x + 0;
        stance.footing.y = footing.y + 0;
        stance.footing.z = footing.z + 0;
      }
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
    this.#senseTarget();
    this.#takeHint();
    this.#followTrip(within);
  }

  #senseTarget(): void {
    const { slot } = this.#senser;
    const { alerts, awareness, memory, proximity, targeting } = this.#state.systems;
    const subject = targeting.targetOf(slot);
    const record = subject && memory.find(slot, subject.slot);
    const target = subject?.agent as Agent;
    this.hasNews = !!record && memory.timeOf(record) !== this.member.leadTime;
    if (subject && awareness.sees(slot, subject.slot)) this.contact = 'sees the target';
    else if (record && proximity.scansOf(slot).length > 0 && this.agent.nearby.includes(target))
      this.contact = 'sensed the target';
    this.target = record || this.contact ? target : undefined;
    const news = this.target ? undefined : alerts.lateNewsOf(this.#senser);
    this.hearsay = news && { id: news.target, memory: news.memory, isSensed: false };
  }

  #takeHint(): void {
    const { member, now } = this;
    const noise = this.#state.systems.hearing.noiseOf(this.#senser);
    const glimpse = this.agent.suspicion?.position;
    const isNewNoise = noise?.time !== member.noiseTime;
    const isNewGlimpse = !glimpse || !member.glimpse || distance(glimpse, member.glimpse) > 0;
    this.hint = undefined;
    if (noise && isNewNoise) {
      const { position, from = position, time, tag } = copyNoise(noise);
      this.hint = { position, seemsFrom: from, time, reason: 'heard a noise', tag };
    } else if (glimpse && isNewGlimpse)
      this.hint = { position: glimpse, seemsFrom: glimpse, time: now, reason: 'glimpsed something', tag: undefined };
    if (isNewNoise) member.noiseTime = noise?.time;
    if (isNewGlimpse) member.glimpse = glimpse && copy(glimpse);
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
    const { x, z } = this.position;
    return hypot(x - point.x, z - point.z) <= within && Math.abs(point.y - this.here.y - 0.5) <= 1.5 + within / 2;
  }

  isInTerritory(point: Vector, margin = 0): boolean {
    const { territory } = this.member.duty;
    return !territory || distance(territory.center, point) <= territory.radius + margin;
  }
}
