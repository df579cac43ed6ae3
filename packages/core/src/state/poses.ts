import { amount, direction, flag, listOf, or, vector, whole } from '../fields/checks.js';
import type { Columns } from '../fields/columns.js';
import { unsaved } from '../fields/field.js';
import { bits, type Column, inKernel, packed, raw, scratch } from '../fields/layouts.js';
import type { Store } from '../fields/store.js';
import { metres, velocity } from '../fields/units.js';
import type { Heap } from '../geometry/heap.js';
import {
  AGENT_INTS,
  GLIMPSE_DOUBLES,
  HAS_BODY,
  HEADING,
  IN_USE,
  MOTION_DOUBLES,
  MOVING,
  POSE_DOUBLES,
  POSITION,
  PREVIOUS,
  TREE_LEAF,
  VELOCITY,
  VELOCITY_GIVEN,
} from '../kernel/layout/agents.js';
import {
  AGENT_FLAGS,
  AGENT_SLOTS,
  AGENT_TAGS,
  GLIMPSES,
  MOTIONS,
  NONE,
  PENDING_PACE,
  POSES,
  STEP_SECONDS,
  STEP_TIME,
} from '../kernel/layout/heap.js';
import { readVector, writeVector } from '../math/arrays.js';
import { ZERO } from '../math/directions.js';
import type { Vector } from '../math/vector.js';

/** Seconds. A shorter step measures no velocity, and its moves count toward the next. */
const SHORTEST_TIMED_STEP = 1e-9;

// V8 folds a module's own constants but not imported ones, which cost `place` a tenth of its time.
const ROW_DOUBLES = POSE_DOUBLES;
const HEADING_AT = HEADING;
const MOVING_BIT = MOVING;
const GIVEN_BIT = VELOCITY_GIVEN;
const BODY_BIT = HAS_BODY;

const unsavedFlag = unsaved(or(flag, false));

const COLUMNS = {
  rows: inKernel(
    POSES,
    packed({ position: vector, forward: direction, bodyReach: unsaved(metres), visibility: unsaved(amount) }),
  ),
  motions: inKernel(MOTIONS, packed({ velocity, previous: vector })),
  glimpses: inKernel(GLIMPSES, raw(Float64Array, GLIMPSE_DOUBLES)),
  flags: inKernel(
    AGENT_FLAGS,
    bits({
      isInUse: unsavedFlag,
      isVelocityGiven: or(flag, false),
      hasBody: unsavedFlag,
      isBodyDirty: unsavedFlag,
      skipsLook: unsavedFlag,
      isMoving: unsavedFlag,
      isGlimpsed: unsavedFlag,
      keepsList: unsavedFlag,
    }),
  ),
  tags: inKernel(AGENT_TAGS, scratch(Int32Array, AGENT_INTS)),
};

/** Hands out slots, and keeps where every agent is. */
export class Poses {
  readonly rows: Column<Float64Array>;
  readonly motions: Column<Float64Array>;
  readonly glimpses: Column<Float64Array>;
  readonly flags: Column<Uint8Array>;
  readonly tags: Column<Int32Array>;
  slotCount = 0;
  readonly #slots: { free: number[] };
  #wasTimed = true;

  constructor(
    private readonly heap: Heap,
    stored: Store,
    private readonly agents: Columns,
  ) {
    ({
      rows: this.rows,
      motions: this.motions,
      glimpses: this.glimpses,
      flags: this.flags,
      tags: this.tags,
    } = agents.declare(COLUMNS));
    this.#slots = stored.declare({ free: unsaved(or(listOf(whole), [])) });
    stored.rollBack(
      () => this.slotCount,
      (count) => this.#setSlotCount(count),
    );
  }

  add(position: Vector, forward: Vector): number {
    const slot = this.#slots.free.pop() ?? this.slotCount;
    this.agents.open(slot);
    if (slot === this.slotCount) this.#setSlotCount(slot + 1);
    this.flags.values[slot] = IN_USE | MOVING;
    this.setTag(slot, TREE_LEAF, NONE);
    writeVector(this.rows.values, POSE_DOUBLES * slot + POSITION, position);
    writeVector(this.rows.values, POSE_DOUBLES * slot + HEADING, forward);
    this.#writeMotion(slot, position, ZERO);
    return slot;
  }

  delete(slot: number): void {
    this.flags.values[slot] = 0;
    this.#slots.free.push(slot);
  }

  /**
   * Writes a pose that is plainly valid, and otherwise does nothing and returns false. It is most of what a step costs
   * when few have a foe near, so it calls no shared helper: one that meets vectors of every kind is far slower.
   * A vector whose square is below 1e17 has every coordinate within the limit, and none that is NaN.
   */
  placeIfPlain(slot: number, position: Vector, forward: Vector | undefined): boolean {
    if (position === undefined || position === null) return false;
    const { x, y, z } = position;
    if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number') return false;
    if (!(x * x + y * y + z * z < 1e17)) return false;
    const rows = this.rows.values;
    const at = ROW_DOUBLES * slot;
    if (forward !== undefined) {
      if (forward === null) return false;
      const { x, y, z } = forward;
      if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number') return false;
      const squared = x * x + y * y + z * z;
      if (!(squared > 0 && squared < 1e17)) return false;
      rows[at + HEADING_AT] = x;
      rows[at + HEADING_AT + 1] = y;
      rows[at + HEADING_AT + 2] = z;
    }
    rows[at] = x;
    rows[at + 1] = y;
    rows[at + 2] = z;
    return true;
  }

  /** Has the next step find its velocity. Returns whether it has a body, which must follow it. */
  markMoved(slot: number, isVelocityGiven: boolean): boolean {
    const flags = this.flags.values;
    const old = flags[slot];
    flags[slot] = MOVING_BIT | (isVelocityGiven ? old | GIVEN_BIT : old & ~GIVEN_BIT);
    return (old & BODY_BIT) !== 0;
  }

  position(slot: number): Vector {
    return readVector(this.rows.values, POSE_DOUBLES * slot + POSITION);
  }

  /** As given, of any length. */
  heading(slot: number): Vector {
    return readVector(this.rows.values, POSE_DOUBLES * slot + HEADING);
  }

  velocity(slot: number): Vector {
    return readVector(this.motions.values, MOTION_DOUBLES * slot + VELOCITY);
  }

  setMotion(slot: number, previous: Vector, velocity: Vector, isGiven: boolean): void {
    this.#writeMotion(slot, previous, velocity);
    this.setFlag(slot, VELOCITY_GIVEN, isGiven);
    this.forgetPace();
  }

  /** Agents have changed by more than the moves that the next step will measure. */
  forgetPace(): void {
    this.heap.doubles[PENDING_PACE] = Infinity;
  }

  hasFlag(slot: number, flag: number): boolean {
    return (this.flags.values[slot] & flag) !== 0;
  }

  setFlag(slot: number, flag: number, isSet: boolean): void {
    const flags = this.flags.values;
    flags[slot] = isSet ? flags[slot] | flag : flags[slot] & ~flag;
  }

  /** The first slot from `slot` on whose byte is 1 in a column of agents' flags, or `NONE`. */
  nextFlagged(flags: Column<Uint8Array>, slot: number): number {
    return this.heap.kernel.nextFlagged(flags.values.byteOffset, 1, slot);
  }

  tag(slot: number, field: number): number {
    return this.tags.values[AGENT_INTS * slot + field];
  }

  setTag(slot: number, field: number, value: number): void {
    this.tags.values[AGENT_INTS * slot + field] = value;
  }

  /** Starts a step, and tells the kernel its times. */
  measureVelocities({ seconds, time }: { seconds: number; time: number }): void {
    this.heap.doubles[STEP_TIME] = time;
    this.heap.doubles[STEP_SECONDS] = seconds;
    const isTimed = seconds > SHORTEST_TIMED_STEP;
    if (isTimed) this.heap.kernel.measureVelocities();
    // Moves are measured from the last timed step, and sight has looked since.
    if (!(isTimed && this.#wasTimed)) this.forgetPace();
    this.#wasTimed = isTimed;
  }

  #writeMotion(slot: number, previous: Vector, velocity: Vector): void {
    writeVector(this.motions.values, MOTION_DOUBLES * slot + PREVIOUS, previous);
    writeVector(this.motions.values, MOTION_DOUBLES * slot + VELOCITY, velocity);
  }

  #setSlotCount(count: number): void {
    // After a rollback the slots beyond are free again, or one still waiting to enter the tree would.
    this.flags.values.fill(0, count, this.slotCount);
    this.slotCount = count;
    this.heap.ints[AGENT_SLOTS] = count;
  }
}
