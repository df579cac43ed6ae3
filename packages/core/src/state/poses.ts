import type { Tape } from '../fields/tape.js';
import type { Heap, Table } from '../geometry/heap.js';
import {
  AGENT_INTS,
  GLIMPSE_DOUBLES,
  HEADING,
  IN_USE,
  MOTION_DOUBLES,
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
  POSES,
  STEP_SECONDS,
} from '../kernel/layout/heap.js';
import { readVector, writeVector } from '../math/arrays.js';
import { ZERO } from '../math/directions.js';
import type { Vector } from '../math/vector.js';

/** Seconds. A shorter step measures no velocity, and its moves count toward the next. */
const SHORTEST_TIMED_STEP = 1e-9;

/** Hands out slots, and keeps where every agent is, in the kernel's tables. */
export class Poses {
  readonly rows: Table<Float64Array>;
  readonly motions: Table<Float64Array>;
  readonly glimpses: Table<Float64Array>;
  readonly flags: Table<Uint8Array>;
  readonly tags: Table<Int32Array>;
  slotCount = 0;
  #freeSlots: number[] = [];

  constructor(private readonly heap: Heap) {
    this.rows = heap.table(POSES, Float64Array);
    this.motions = heap.table(MOTIONS, Float64Array);
    this.glimpses = heap.table(GLIMPSES, Float64Array);
    this.flags = heap.table(AGENT_FLAGS, Uint8Array);
    this.tags = heap.table(AGENT_TAGS, Int32Array);
  }

  add(position: Vector, forward: Vector): number {
    const slot = this.#freeSlots.pop() ?? this.slotCount++;
    const { slotCount } = this;
    this.heap.ints[AGENT_SLOTS] = slotCount;
    this.rows.ensureCapacity(POSE_DOUBLES * slotCount);
    this.motions.ensureCapacity(MOTION_DOUBLES * slotCount);
    this.glimpses.ensureCapacity(GLIMPSE_DOUBLES * slotCount);
    this.flags.ensureCapacity(slotCount)[slot] = IN_USE;
    this.tags.ensureCapacity(AGENT_INTS * slotCount)[AGENT_INTS * slot + TREE_LEAF] = NONE;
    writeVector(this.rows.values, POSE_DOUBLES * slot + POSITION, position);
    writeVector(this.rows.values, POSE_DOUBLES * slot + HEADING, forward);
    this.setMotion(slot, position, ZERO, false);
    return slot;
  }

  delete(slot: number): void {
    this.flags.values[slot] = 0;
    this.#freeSlots.push(slot);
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

  /** Where its velocity will next be measured from. */
  previous(slot: number): Vector {
    return readVector(this.motions.values, MOTION_DOUBLES * slot + PREVIOUS);
  }

  setMotion(slot: number, previous: Vector, velocity: Vector, isGiven: boolean): void {
    writeVector(this.motions.values, MOTION_DOUBLES * slot + PREVIOUS, previous);
    writeVector(this.motions.values, MOTION_DOUBLES * slot + VELOCITY, velocity);
    this.setFlag(slot, VELOCITY_GIVEN, isGiven);
  }

  hasFlag(slot: number, flag: number): boolean {
    return (this.flags.values[slot] & flag) !== 0;
  }

  setFlag(slot: number, flag: number, isSet: boolean): void {
    const flags = this.flags.values;
    flags[slot] = isSet ? flags[slot] | flag : flags[slot] & ~flag;
  }

  tag(slot: number, field: number): number {
    return this.tags.values[AGENT_INTS * slot + field];
  }

  setTag(slot: number, field: number, value: number): void {
    this.tags.values[AGENT_INTS * slot + field] = value;
  }

  measureVelocities({ seconds }: { seconds: number }): void {
    this.heap.doubles[STEP_SECONDS] = seconds;
    if (seconds > SHORTEST_TIMED_STEP) this.heap.kernel.measureVelocities();
  }

  capture(tape: Tape): void {
    const { slotCount } = this;
    tape.write(slotCount);
    tape.write(this.#freeSlots.slice());
    tape.writeArray(this.rows.values, POSE_DOUBLES * slotCount);
    tape.writeArray(this.motions.values, MOTION_DOUBLES * slotCount);
    tape.writeArray(this.glimpses.values, GLIMPSE_DOUBLES * slotCount);
    tape.writeArray(this.flags.values, slotCount);
  }

  restore(tape: Tape): void {
    this.slotCount = tape.read();
    this.heap.ints[AGENT_SLOTS] = this.slotCount;
    this.#freeSlots = tape.read<number[]>().slice();
    for (const table of [this.rows, this.motions, this.glimpses, this.flags]) tape.readArray(table.values);
    // Slots that were first used after the frame are free again, or one still waiting to enter the tree would.
    this.flags.values.fill(0, this.slotCount);
  }
}
