import { refuse } from '../fields/checks.js';
import type { Columns } from '../fields/columns.js';
import { IdList } from '../fields/id-list.js';
import { Store } from '../fields/store.js';
import { time, wholeBetween } from '../fields/units.js';
import { Obstacles, storeOf } from '../geometry/obstacles.js';
import { Rays, type RayTest } from '../geometry/rays.js';
import { TEAM } from '../kernel/layout/agents.js';
import { ensureCapacity } from '../math/arrays.js';
import { Random } from '../math/random.js';
import type { Vector } from '../math/vector.js';
import { Attachments } from './attachment.js';
import { EventQueue } from './events.js';
import type { Journal } from './journal.js';
import type { Member } from './member.js';
import { Neighbours } from './neighbours.js';
import { Poses } from './poses.js';
import type { CommonSettings } from './settings.js';
import type { System } from './system.js';
import { TeamTable } from './team-table.js';
import type { Ways } from './ways.js';
import { LengthUnit } from './words.js';

/** What all the systems of a world stand on. `Settings` is as much of an agent's settings as its user needs to know. */
export abstract class State<Settings extends CommonSettings = CommonSettings> {
  time = 0;
  /** The length of the step under way. A fraction makes V8 store it unboxed. */
  seconds = 0.5;
  /** True while a step or a call is changing things, and may be calling the user's functions. */
  isBusy = false;
  readonly random: Random;
  readonly obstacles = new Obstacles();
  readonly store = storeOf(this.obstacles);
  readonly heap = this.store.index.heap;
  readonly events = new EventQueue(this.heap);
  readonly rays: Rays;

  /** All that is saved and rolled back. Systems declare what they keep for the whole world here. */
  readonly stored = new Store();
  /** And here what they keep for each agent, by slot. Its numbers lie in the kernel's memory. */
  readonly agents: Columns = this.stored.table(
    () => this.poses.slotCount,
    (type, handle) => this.heap.table(handle, type),
  );
  /** For loading: finds what a saved id names. A system adds its own kinds. */
  readonly lookUp: Record<string, (id: number) => unknown> = {
    agent: (id) => this.members.get(id),
    // A snapshot may have been saved without scenery, and the user then links that again.
    obstacle: (id) => this.obstacles.get(id) ?? null,
  };

  readonly members = new IdList<Member<Settings>>();
  /** A free slot keeps its last member until it is used again. */
  readonly bySlot: Member<Settings>[] = [];
  /** Who is present, and with what settings. It is made again after either changes. */
  roll: { members: readonly Member<Settings>[]; settings: readonly Settings[] } | undefined;
  readonly recentSettings: object[] = [];
  readonly teams = new TeamTable(this.heap, this.stored, () => this.assertIdle());
  readonly poses = new Poses(this.heap, this.stored, this.agents);
  readonly neighbours: Neighbours<Member<Settings>> = new Neighbours(this);

  /** In the order of a step's phases. */
  abstract readonly systemList: readonly System<Settings>[];
  /** Is told when an agent whose body blocks sight has moved. */
  onBodyMoved: ((slot: number) => void) | undefined;
  ways: Ways | undefined;
  journal: Journal | undefined;
  unit = new LengthUnit();
  attachments = new Attachments(this.store.history, (id) => this.members.get(id) !== undefined);

  #order = new Int32Array(0);
  #isOrderStale = false;

  constructor(seed: number, raycast: RayTest<object> | undefined) {
    this.random = new Random(seed);
    this.rays = new Rays(this.store.index, raycast);
    this.stored.adopt('time', time, this, 'time');
    this.stored.adopt('random', wholeBetween(0, 2 ** 32 - 1), this.random, 'state');
  }

  /** The member behind a user's agent of this world, removed or not. */
  abstract readonly memberOf: (agent: unknown, field: string) => Member<Settings>;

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

  setPresent(member: Member<Settings>, isPresent: boolean): void {
    if (isPresent) this.members.add(member);
    else this.members.delete(member);
    this.#isOrderStale = true;
    if (!isPresent) return;
    this.bySlot[member.slot] = member;
    this.events.enroll(member);
  }

  /** For loading: the member that a snapshot names. */
  savedMember(id: number, field: string, apartFrom?: Member): Member<Settings> {
    if (id === apartFrom?.id) refuse(field, 'the id of another agent', id);
    return this.members.get(id) ?? refuse(field, 'the id of a saved agent', id);
  }

  positionOf({ slot }: Member): Vector {
    return this.poses.position(slot);
  }

  poseOf({ slot, settings }: Member): Record<'position' | 'forward' | 'up', Vector> {
    return { position: this.poses.position(slot), forward: this.poses.heading(slot), up: settings.up };
  }

  /** The bit of the attitude that the agent in one slot has to the one in another. */
  attitudeOf(slot: number, other: number): number {
    return this.teams.attitudeOf(this.poses.tag(slot, TEAM), this.poses.tag(other, TEAM));
  }

  /** Runs a change, then tells the listeners. */
  change<T>(work: (state: this) => T): T {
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
