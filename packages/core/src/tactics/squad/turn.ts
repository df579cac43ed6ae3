import { add, distance, scale, type Vector } from '../../math/vector.js';
import type { FloorGraph, Spot } from '../../navigation/floor/graph.js';
import { flatDistance } from '../../navigation/floor/plane.js';
import type { Discovery } from '../../senses/things/things.js';
import type { Agent } from '../../world/agent.js';
import type { SquadState } from './fields.js';
import { nearestInReach, spotNear } from './reach.js';
import type { Member } from './state.js';

/** Metres ahead at which a member looks when it looks a way, and not at a thing. */
const GAZE = 4;
/** Metres that a point out of reach must move before the nearest place to it is looked for again. */
const SAME_WISH = 1;

/** Something that a member has just noticed, short of spotting a foe. */
export interface Hint {
  position: Vector;
  seemsFrom: Vector;
  time: number;
  reason: string;
}

/** One member during one update: what it senses now, and its mind as the update changes it. */
export class Turn {
  readonly position: Vector;
  readonly spot: Spot | undefined;
  readonly hint: Hint | undefined;
  /** A change in a thing that it has noticed, and has yet to act on. */
  readonly discovery: Discovery | undefined;
  /** How it senses its target at this moment, if it does. */
  readonly contact: 'sees the target' | 'sensed the target' | undefined;

  constructor(
    readonly graph: FloorGraph,
    readonly agent: Agent,
    public member: Member,
    readonly now: number,
  ) {
    this.position = agent.position;
    this.spot = spotNear(graph, this.position);
    const { noise, suspicion, target, discovery } = agent;
    if (discovery?.time !== member.discoveryTime) this.discovery = discovery;
    if (agent.sees(target)) this.contact = 'sees the target';
    else if (target && agent.nearby.includes(target)) this.contact = 'sensed the target';
    if (noise && noise.time !== member.noiseTime) {
      this.hint = {
        position: noise.position,
        seemsFrom: noise.from ?? noise.position,
        time: noise.time,
        reason: 'heard a noise',
      };
    } else if (suspicion && (!member.glimpse || distance(suspicion.position, member.glimpse) > 0)) {
      this.hint = {
        position: suspicion.position,
        seemsFrom: suspicion.position,
        time: now,
        reason: 'glimpsed something',
      };
    }
    this.change({ noiseTime: noise?.time, glimpse: suspicion?.position });
  }

  /** Seconds in its present state. */
  get age(): number {
    return this.now - this.member.since;
  }

  change(changes: Partial<Member>): void {
    this.member = { ...this.member, ...changes };
  }

  become(state: SquadState, reason: string): void {
    this.change(state === this.member.state ? { reason } : { state, reason, since: this.now, arrivedAt: undefined });
  }

  goTo(wanted: Vector): void {
    const { graph, spot, member } = this;
    if (!spot) {
      this.change({ wanted, goal: this.position });
      return;
    }
    const isInReach = (point: Vector): boolean => {
      const other = spotNear(graph, point);
      return !!other && graph.regions.areJoined(spot.place, other.place);
    };
    const isSettled =
      this.age > 0 && distance(wanted, member.wanted) < SAME_WISH && !isInReach(wanted) && isInReach(member.goal);
    if (!isSettled) this.change({ wanted, goal: nearestInReach(graph, spot.place, wanted) });
  }

  standStill(): void {
    this.goTo(this.position);
  }

  isAtGoal(reach: number): boolean {
    const { goal } = this.member;
    return (
      flatDistance(this.position, goal) <= reach && Math.abs((this.spot?.footing.y ?? goal.y) - goal.y) <= 1 + reach / 2
    );
  }

  lookAt(point: Vector): void {
    this.change({ lookAt: point });
  }

  lookAlong(direction: Vector): void {
    this.lookAt(add(this.agent.eye, scale(direction, GAZE)));
  }

  /** The way that it is moving, since its goal may be behind a wall. */
  lookAhead(): void {
    const { velocity, forward } = this.agent;
    const speed = flatDistance(velocity, { x: 0, y: 0, z: 0 });
    const { goal } = this.member;
    if (speed > 0.1) this.lookAlong({ x: velocity.x / speed, y: 0, z: velocity.z / speed });
    else if (flatDistance(goal, this.position) > 0.5) this.lookAt({ ...goal, y: this.agent.eye.y });
    else this.lookAlong(forward);
  }
}
