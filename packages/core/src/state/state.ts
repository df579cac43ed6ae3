import { refuse } from '../fields/checks.js';
import { IdList } from '../fields/id-list.js';
import { Obstacles, storeOf } from '../geometry/obstacles.js';
import { Rays, type RayTest } from '../geometry/rays.js';
import { TEAM } from '../kernel/layout/agents.js';
import { ensureCapacity } from '../math/arrays.js';
import { Random } from '../math/random.js';
import type { Vector } from '../math/vector.js';
import { pointsOn } from '../senses/sight/line-of-sight.js';
import type { Pose } from '../senses/sight/view.js';
import { FEATURES, type Systems } from '../world/features.js';
import type { Attachment, SavedAttachment } from './attachment.js';
import { EventQueue } from './events.js';
import type { Feature, System } from './feature.js';
import type { Journal } from './journal.js';
import type { Member } from './member.js';
import { Neighbours } from './neighbours.js';
import { Poses } from './poses.js';
import { TeamTable } from './team-table.js';
import type { Ways } from './ways.js';
import { LengthUnit } from './words.js';

export const EVENT_NAMES = Object.values<Feature>(FEATURES).flatMap(({ events }) => events ?? []);

/** Everything that a world knows: what all its systems share, and the systems themselves. */
export class State {
  time = 0;
  /** The length of the step under way. A fraction makes V8 store it unboxed. */
  seconds = 0.5;
  /** True while a step or a call is changing things, and may be calling the user's functions. */
  isBusy = false;
  readonly random: Random;
  readonly events = new EventQueue(EVENT_NAMES);
  readonly obstacles = new Obstacles();
  readonly store = storeOf(this.obstacles);
  readonly heap = this.store.index.heap;
  readonly rays: Rays;
  readonly teams = new TeamTable(this.heap, () => this.assertIdle());
  readonly poses = new Poses(this.heap);
  readonly neighbours = new Neighbours(this);

  readonly members = new IdList<Member>();
  /** A free slot keeps its last member until it is used again. */
  readonly bySlot: Member[] = [];
  readonly recentSettings: object[] = [];

  readonly systems: Systems;
  /** The same, in the order of a step's phases. */
  readonly systemList: System[];
  ways: Ways | undefined;
  journal: Journal | undefined;
  unit = new LengthUnit();
  attachments: readonly Attachment[] = [];
  /** What a snapshot held of attachments, until each is made again and takes its part. */
  savedAttachments: readonly SavedAttachment[] = [];

  #order = new Int32Array(0);
  #isOrderStale = false;

  constructor(seed: number, raycast: RayTest<object> | undefined) {
    this.random = new Random(seed);
    this.rays = new Rays(this.store.index, raycast);
    const entries = Object.entries<Feature>(FEATURES).map(([name, { create }]) => [name, create(this)] as const);
    this.systems = Object.fromEntries(entries) as Systems;
    this.systemList = entries.map(([, system]) => system);
  }

  /** The first `members.size` are the members' slots, by id. Work that is done in this order is the same everywhere. */
  get order(): Int32Array {
    if (this.#isOrderStale) {
      this.#order = ensureCapacity(this.#order, this.members.size);
      let next = 0;
      for (const { slot } of this.members) this.#order[next++] = slot;
      this.#isOrderStale = false;
    }
    return this.#order;
  }

  setPresent(member: Member, isPresent: boolean): void {
    if (isPresent) this.members.add(member);
    else this.members.delete(member);
    this.#isOrderStale = true;
    if (!isPresent) return;
    this.bySlot[member.slot] = member;
    this.events.enroll(member);
  }

  /** For loading: the member that a snapshot names. */
  savedMember(id: number, field: string, apartFrom?: Member): Member {
    if (id === apartFrom?.id) refuse(field, 'the id of another agent', id);
    return this.members.get(id) ?? refuse(field, 'the id of a saved agent', id);
  }

  positionOf({ slot }: Member): Vector {
    return this.poses.position(slot);
  }

  poseOf({ slot, settings }: Member): Required<Pose> {
    return { position: this.poses.position(slot), forward: this.poses.heading(slot), up: settings.up };
  }

  eyeOf(member: Member): Vector {
    const eye = member.settings.sight?.eye;
    return pointsOn(this.poseOf(member), eye && [eye])[0];
  }

  /** The bit of the attitude that the agent in one slot has to the one in another. */
  attitudeOf(slot: number, other: number): number {
    return this.teams.attitudeOf(this.poses.tag(slot, TEAM), this.poses.tag(other, TEAM));
  }

  /** Runs a change, then tells the listeners. */
  change<T>(work: (state: State) => T): T {
    this.assertIdle();
    this.isBusy = true;
    try {
      return work(this);
    } catch (error) {
      this.journal?.interrupted();
      throw error;
    } finally {
      this.isBusy = false;
      this.events.deliver();
    }
  }

  assertIdle(): void {
    if (this.isBusy) throw new Error('A score, detect, filter or raycast function cannot change or save the world');
  }
}

/** The state behind each world. It is kept here, and not on the world, so that users cannot reach it. */
export const STATES = new WeakMap<object, State>();

/** The `World` behind each face that an adapter puts on one. */
export const INNER_WORLDS = new WeakMap<object, object>();

export const stateOf = (world: object): State => STATES.get(world) ?? refuse('world', 'a World', world);
