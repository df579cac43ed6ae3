import {
  ArgumentError,
  amount,
  assertVector,
  isAbsent,
  object,
  oneOf,
  record,
  refuseKey,
} from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import { Attachment } from '../../state/attachment.js';
import { Listeners } from '../../state/listeners.js';
import { specimenOf } from '../../state/specimens.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { type Floor, graphOf } from '../floor/floor.js';
import { tinyLevel } from '../specimen.js';
import { runAfterWalks } from './after-walks.js';
import { enrol, retune } from './enrolling.js';
import type { CrowdEvents, WalkExplanation } from './events.js';
import { giveFacing, giveGoal, takeGoal } from './orders.js';
import { recordOrders } from './recording.js';
import {
  CROWD_OPTIONS,
  type CrowdOptions,
  GOAL_OPTIONS,
  type GoalOptions,
  WALKER_OPTIONS,
  type WalkerOptions,
} from './settings.js';
import { blockerOf, causeAt, reasonFor, STATUSES, statusAt, type WalkStatus } from './status.js';
import { Tick } from './tick.js';
import { LONGEST_UPDATE, walkFor } from './update.js';

type EventName = keyof CrowdEvents;
type News = { [Name in EventName]: [Name, CrowdEvents[Name]] }[EventName];

const checkOptions = record(CROWD_OPTIONS);
const checkWalker = record(WALKER_OPTIONS);
const checkEvent = oneOf<EventName>('arrived', 'blocked', 'reachedDoor', 'reachedLink');
const NO_OPTIONS = Object.freeze({});

/** Walks agents over a floor: it finds their paths, and keeps them out of walls and of each other. */
export class Crowd<Data = unknown> {
  readonly #attachment: Attachment<Tick>;
  readonly #listeners = {
    arrived: new Listeners(),
    blocked: new Listeners(),
    reachedDoor: new Listeners(),
    reachedLink: new Listeners(),
  };
  readonly #news: News[] = [];
  #isUpdating = false;

  constructor(world: World<Data>, floor: Floor, options: CrowdOptions = {}) {
    const settings = checkOptions(options, '');
    const tick = new Tick(stateOf(world), graphOf(floor));
    specimenOf(makeTinyCrowd);
    Object.assign(tick.facts, settings);
    this.#attachment = new Attachment(tick.state, tick);
  }

  /** @internal `goTo` or, with no pace, `stop`; and `face`. It trusts its arguments, and passes over one who is not a walker. */
  static steer(
    crowd: Crowd,
    agent: Agent,
    goal: Vector,
    within: number,
    pace: number,
    facing: Vector | undefined,
  ): void {
    const row = crowd.#rowOrNone(agent);
    if (row < 0) return;
    const tick = crowd.#attachment.edit();
    if (pace > 0) giveGoal(tick, row, goal, within, pace);
    else takeGoal(tick, row);
    giveFacing(tick, row, facing);
  }

  /** @internal Nothing for one who is not a walker. */
  static radiusIn(crowd: Crowd, agent: Agent): number | undefined {
    return crowd.#tick.walkers.columns.radius[crowd.#rowOrNone(agent)];
  }

  /** Its walkers, in the order in which they joined. */
  get members(): Agent<Data>[] {
    return this.#tick.walkers.present().map(({ agent }) => agent as Agent<Data>);
  }

  /** Whether an agent is one of its walkers. */
  has(agent: Agent): boolean {
    return this.#rowOrNone(agent) >= 0;
  }

  /** Adds a walker, or retunes one field by field. It keeps the height above the floor that it has now. */
  add(agent: Agent, options: WalkerOptions = {}): void {
    const member = this.#tick.state.memberOf(agent, 'agent');
    if (member.removed) throw new ArgumentError('agent', 'was removed');
    const settings = checkWalker(options, '');
    this.#attachment.assertLive('crowd');
    const tick = this.#attachment.edit();
    const row = tick.walkers.rowOf(member);
    if (row >= 0) retune(tick.walkers.columns, row, options);
    else {
      enrol(tick, member, settings);
      this.#attachment.joined(member.id);
    }
  }

  /** Takes a walker out, and returns whether it was one. An agent that is removed from the world leaves by itself. */
  remove(agent: Agent): boolean {
    const row = this.#rowOrNone(agent);
    if (row >= 0) this.#attachment.edit().walkers.columns.hasLeft[row] = 1;
    return row >= 0;
  }

  /**
   * Sends a walker to a point. It is cheap enough to call in every frame. With no way there, the walker goes as near as
   * it can and is then blocked.
   */
  goTo(agent: Agent, point: Vector, options: GoalOptions = NO_OPTIONS): void {
    const row = this.#rowToChange(agent);
    assertVector(point, 'point');
    // Field by field, since checking a record would make a copy of it.
    for (const key in object(options, 'options')) {
      if (key !== 'pace' && key !== 'within') refuseKey('', key, Object.keys(GOAL_OPTIONS));
    }
    const within = isAbsent(options.within) ? 0 : GOAL_OPTIONS.within(options.within, 'within');
    const pace = isAbsent(options.pace) ? 1 : GOAL_OPTIONS.pace(options.pace, 'pace');
    giveGoal(this.#tick, row, point, within, pace);
  }

  /** Takes its goal away. It comes to a halt, and keeps that spot. */
  stop(agent: Agent): void {
    takeGoal(this.#tick, this.#rowToChange(agent));
  }

  /** Has it face a point, wherever it walks. With no point it faces the way that it goes again. */
  face(agent: Agent, point?: Vector): void {
    const row = this.#rowToChange(agent);
    if (!isAbsent(point)) assertVector(point, 'point');
    giveFacing(this.#tick, row, point);
  }

  /** Hands it over to you, as for an animation. It keeps its goal, and others go round it. */
  pause(agent: Agent): void {
    this.#tick.walkers.columns.isPaused[this.#rowToChange(agent)] = 1;
  }

  /** Takes a paused walker back. It goes on from wherever you have left it. */
  resume(agent: Agent): void {
    this.#tick.walkers.columns.isPaused[this.#rowToChange(agent)] = 0;
  }

  /** Walks everyone on, and places their agents. Listeners run last. If one throws, the others still run. */
  update(seconds: number): void {
    let left = Math.min(amount(seconds, 'seconds'), LONGEST_UPDATE);
    this.#attachment.assertLive('crowd');
    this.#tick.state.assertIdle();
    if (this.#isUpdating) throw new Error("A crowd's listener cannot update it");
    let errors: unknown[] | undefined;
    this.#isUpdating = true;
    try {
      while (left > 0) {
        // An empty crowd has been let go of, and updating it is no reason to take it up again.
        if (this.#tick.walkers.count === 0) break;
        left = walkFor(this.#attachment.edit(), left);
        recordOrders(this.#tick);
        this.#gatherNews();
        if (this.#news.length > 0) errors = [...(errors ?? []), ...this.#deliverNews()];
      }
    } finally {
      this.#isUpdating = false;
    }
    runAfterWalks(this.#tick.state);
    if (errors?.length) throw errors[0];
  }

  /** Whether a walker is idle, walking, has arrived or is blocked. */
  statusOf(agent: Agent): WalkStatus {
    return statusAt(this.#tick, this.#rowOf(agent));
  }

  /** Metres a second over the last update: how it moved, or with `moves: false` how it wants to. */
  velocityOf(agent: Agent): Vector {
    const row = this.#rowOf(agent);
    const { wantedX, wantedY, wantedZ } = this.#tick.walkers.columns;
    return { x: wantedX[row], y: wantedY[row], z: wantedZ[row] };
  }

  /** Why it is not moving, or not as you expect. */
  explain(agent: Agent): WalkExplanation<Data> {
    const [tick, row] = [this.#tick, this.#rowOf(agent)];
    const cause = causeAt(tick, row);
    const blocker = cause === 'held-up' || cause === 'giving-way' ? blockerOf(tick, row)?.agent : undefined;
    return { status: statusAt(tick, row), cause, blocker: blocker as Agent<Data>, reason: reasonFor(tick, row, cause) };
  }

  /** Listens for an event. Returns a function that stops the listener. */
  on<Name extends EventName>(event: Name, listener: (event: CrowdEvents<Data>[Name]) => void): () => void {
    return this.#listeners[checkEvent(event, 'event')].add(listener);
  }

  /** Takes it out of its world. Its agents stay where they are. */
  dispose(): void {
    this.#attachment.dispose();
  }

  get #tick(): Tick {
    return this.#attachment.read();
  }

  #rowToChange(agent: Agent): number {
    const row = this.#rowOf(agent);
    this.#attachment.edit();
    return row;
  }

  #rowOrNone(agent: Agent): number {
    return this.#tick.walkers.rowOf(this.#tick.state.memberOf(agent, 'agent'));
  }

  #rowOf(agent: Agent): number {
    const row = this.#rowOrNone(agent);
    if (row >= 0) return row;
    this.#attachment.assertLive('crowd');
    throw new ArgumentError('agent', agent.removed ? 'was removed' : 'is not in this crowd: add it first');
  }

  #gatherNews(): void {
    const tick = this.#tick;
    const { walkers, reached } = tick;
    const { reported } = walkers.columns;
    for (let i = 0; i < reached.length; i++) {
      const { member, ...at } = reached[i];
      const agent = member.agent as Agent;
      if ('door' in at) this.#news.push(['reachedDoor', { agent, ...at }]);
      else this.#news.push(['reachedLink', { agent, ...at }]);
    }
    if (reached.length > 0) reached.length = 0;
    for (let row = 0; row < walkers.count; row++) {
      const status = statusAt(tick, row);
      if (status === STATUSES[reported[row]]) continue;
      reported[row] = STATUSES.indexOf(status);
      if ((status === 'arrived' || status === 'blocked') && this.#listeners[status].hasListeners)
        this.#news.push([status, { agent: walkers.members[row].agent as Agent }]);
    }
  }

  /** Returns what the listeners threw. */
  #deliverNews(): unknown[] {
    const errors: unknown[] = [];
    // An earlier listener may have removed the walker.
    for (const [name, event] of this.#news.splice(0))
      this.#listeners[name].tell(event, errors, () => this.has(event.agent));
    return errors;
  }
}

function makeTinyCrowd(): Crowd {
  const { world, floor, guard, hideout } = tinyLevel();
  const crowd = new Crowd(world, floor);
  crowd.add(guard);
  crowd.goTo(guard, hideout);
  crowd.update(0.01);
  return crowd;
}
