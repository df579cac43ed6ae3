import {
  amount,
  between,
  coordinate,
  finite,
  flag,
  listOf,
  object,
  optional,
  or,
  refuse,
  whole,
} from '../../fields/checks.js';
import type { Columns, ColumnsOf } from '../../fields/columns.js';
import { raw } from '../../fields/layouts.js';
import { type LookUp, loadValue } from '../../fields/saving.js';
import type { Store } from '../../fields/store.js';
import { time, wholeBetween } from '../../fields/units.js';
import { ensureCapacity, type NumberArray } from '../../math/arrays.js';
import { MEMBER, type Member } from '../../senses/state.js';
import { ACCELERATION, GOAL_OPTIONS, MOST_WALKERS, RADIUS, SPEED, WALKER_OPTIONS } from './settings.js';

/** What a walker is doing. */
export const RESTING = 0;
export const STOPPING = 1;
export const GOING = 2;
export const CROSSING = 3;

/** What a route leads to. An unfinished one has more corners than a walker keeps. */
export const TO_END = 0;
export const TO_LINK = 1;
export const UNFINISHED = 2;

/** The points that a walker keeps of its route, the start included. */
export const ROUTE_POINTS = 32;
/** The headings that it can bear off at. */
export const SWERVES = 13;

/** Seconds after which it no longer matters how long ago it made way. */
export const LONG_CALM = 2;

const isSet = or(flag, false);
const number = or(finite, 0);
const place = or(coordinate, 0);
const timer = or(amount, 0);

/** All that is kept of a walker. One that is optional is NaN while it is absent. */
const FIELDS = {
  ...WALKER_OPTIONS,
  radius: RADIUS,
  speed: SPEED,
  acceleration: ACCELERATION,
  ...GOAL_OPTIONS,
  /** It has been removed, and its row goes at the next update. */
  hasLeft: isSet,

  /** Where it stands on the floor. Its agent is `lift` above that, and may be a little to the side. */
  x: place,
  y: place,
  z: place,
  lift: optional(coordinate),
  isOffFloor: isSet,
  offsetX: number,
  offsetZ: number,
  velocityX: number,
  velocityZ: number,
  /** Its mean velocity over the last update. */
  wantedX: number,
  wantedY: number,
  wantedZ: number,

  /** Without a goal of the game's, its goal is the spot that it keeps. */
  hasGoal: isSet,
  goalX: place,
  goalY: place,
  goalZ: place,
  faceX: optional(coordinate),
  faceZ: optional(coordinate),
  isPaused: isSet,

  phase: or(wholeBetween(RESTING, CROSSING), RESTING),
  /** When it set out, or came to rest. */
  since: or(time, 0),
  /** It rests short of its goal, behind others who are there. */
  isGathered: isSet,
  /** The status of which the listeners last heard. */
  reported: or(wholeBetween(0, 3), 0),

  needsPlan: isSet,
  /** It has lost sight of the point that it is heading for. */
  needsDetour: isSet,
  /** Looks until it next checks that. */
  checkIn: or(whole, 0),
  plannedAt: or(time, 0),
  /** The goal that its route was planned for, and where on the floor that ends. */
  plannedX: place,
  plannedY: place,
  plannedZ: place,
  endX: place,
  endZ: place,
  /** Its route only gets as near to the goal as it can. */
  hasNoWay: isSet,
  routeLength: or(wholeBetween(0, ROUTE_POINTS), 0),
  routeEnd: or(wholeBetween(TO_END, UNFINISHED), TO_END),
  /** The point of its route that it is heading for. */
  cursor: or(wholeBetween(1, ROUTE_POINTS - 1), 1),
  /** The link that its route leads to, and the metres that this counts as. */
  link: or(whole, 0),
  linkMetres: timer,
  /** The listeners have heard that it stands before a shut door, so it may open that. */
  isAtDoor: isSet,

  /** Seconds until it next looks about it. */
  lookIn: number,
  swerve: or(wholeBetween(0, SWERVES - 1), 0),
  /** Round those who have gathered at its goal: the side that it takes or 0, how far out, and the metres so far. */
  skirtSide: or(between(-1, 1), 0),
  skirtAt: timer,
  skirted: timer,
  /** Seconds for which it has been held up, and since it last made way. */
  heldFor: timer,
  calmFor: or(amount, LONG_CALM),
  /** The id of the agent that holds it up, or that it makes way for; or 0. */
  blocker: or(whole, 0),
  isGivingWay: isSet,
  /** While it changes places with another in single file: the way that it walks, and the metres left of that. */
  escapeX: or(between(-1.001, 1.001), 0),
  escapeZ: or(between(-1.001, 1.001), 0),
  escapeLeft: timer,
  /** It is on its way back to a spot that it left for another, and the seconds that it waits first. */
  isReturning: isSet,
  waitFor: timer,

  /** x, y and z for each point. */
  route: raw(Float64Array, 3 * ROUTE_POINTS),
};

type Declared = ColumnsOf<typeof FIELDS>;
export type WalkerColumns = { readonly [Name in keyof Declared]: Declared[Name]['values'] };

/** The walkers of a crowd, each a row of its columns, in the order in which they joined. */
export class Walkers {
  members: Member[] = [];
  /** Read them afresh after adding a walker. */
  columns: WalkerColumns;
  readonly table: Columns;
  readonly #declared: Declared;
  /** By slot. It is never cleared, so the member in that row must agree. */
  #rows = new Int32Array(0);

  constructor(store: Store) {
    this.table = store.table(() => this.members.length);
    this.#declared = this.table.declare(FIELDS);
    this.columns = this.#arrays();
    const startOf = (row: number): number => 3 * ROUTE_POINTS * row;
    this.table.compute(
      'points',
      listOf(coordinate, 3 * ROUTE_POINTS),
      (row) => Array.from(this.columns.route.subarray(startOf(row), startOf(row) + 3 * this.columns.routeLength[row])),
      (row, points) => this.columns.route.set(points, startOf(row)),
    );
    store.rollBack(
      () => this.members.slice(),
      (members) => {
        this.members = members.slice();
        for (let row = 0; row < members.length; row++) this.#rows[members[row].slot] = row;
      },
    );
  }

  /** Saves the rows of those who are present. */
  declareSaved(store: Store, lookUp: LookUp): void {
    store.compute(
      'walkers',
      listOf(object, MOST_WALKERS),
      () => this.present().map((member) => ({ agent: member.id, ...this.table.cells.save(this.rowOf(member)) })),
      (saved, path) => {
        for (const [i, { agent, ...fields }] of saved.entries()) {
          const member = loadValue(MEMBER, agent, `${path}[${i}].agent`, lookUp);
          if (this.rowOf(member) >= 0) refuse(`${path}[${i}].agent`, 'the id of an agent who is not listed yet', agent);
          this.table.cells.load(this.add(member), fields, `${path}[${i}]`, lookUp);
        }
      },
    );
  }

  present(): Member[] {
    return this.members.filter((_, row) => !this.#isGone(row));
  }

  get count(): number {
    return this.members.length;
  }

  /** -1 for one who is not a walker. */
  rowOf(member: Member): number {
    if (member.slot >= this.#rows.length) return -1;
    const row = this.#rows[member.slot];
    return this.members[row] === member && !this.#isGone(row) ? row : -1;
  }

  add(member: Member): number {
    const row = this.members.push(member) - 1;
    this.#rows = ensureCapacity(this.#rows, member.slot + 1);
    this.#rows[member.slot] = row;
    this.table.open(row);
    const declared = this.#declared;
    if (NAMES.some((name) => declared[name].values !== this.columns[name])) this.columns = this.#arrays();
    return row;
  }

  /** Closes up the rows of those who have left. The rest keep their order, on which their walking depends. */
  dropThoseGone(): void {
    const { members } = this;
    let kept = 0;
    for (let start = 0, end = 0; start < members.length; start = end + 1) {
      for (end = start; end < members.length && !this.#isGone(end); ) end++;
      if (kept < start) this.#moveRows(start, end, kept);
      kept += end - start;
    }
    if (kept < members.length) members.length = kept;
  }

  #isGone(row: number): boolean {
    return this.columns.hasLeft[row] === 1 || this.members[row].removed;
  }

  #moveRows(start: number, end: number, to: number): void {
    for (const name of NAMES) {
      const width = name === 'route' ? 3 * ROUTE_POINTS : 1;
      (this.columns[name] as NumberArray).copyWithin(width * to, width * start, width * end);
    }
    this.members.copyWithin(to, start, end);
    for (let row = to; row < to + end - start; row++) this.#rows[this.members[row].slot] = row;
  }

  #arrays(): WalkerColumns {
    return Object.fromEntries(NAMES.map((name) => [name, this.#declared[name].values])) as WalkerColumns;
  }
}

const NAMES = /* @__PURE__ */ Object.keys(FIELDS) as (keyof Declared)[];
