import { flag, listOf, record, text } from '../fields/checks.js';
import { shared, type ValueOf } from '../fields/field.js';
import type { Store } from '../fields/store.js';
import type { Heap, Table } from '../geometry/heap.js';
import { EXCEPTION_INTS, FOE, FRIEND, LAST_TEAM_BIT, TEAM_MASK_INTS } from '../kernel/layout/agents.js';
import { HAS_TEAM_EXCEPTIONS, TEAM_EXCEPTIONS, TEAM_MASKS } from '../kernel/layout/heap.js';
import { type Attitude, attitudeBit, checkAttitude, type Teams } from './teams.js';

const EXCEPTION = record({ team: text, other: text, attitude: checkAttitude });
export type TeamException = ValueOf<typeof EXCEPTION>;

/** Numbers the teams in use, so that a step compares integers. */
export class TeamTable implements Teams {
  /** Set by any change of attitude, until targets have been chosen again. */
  changed = false;
  readonly #exceptions = new Map<string, Map<string, Attitude>>();
  /** The same as a list, kept until they change, so that a captured frame can share it. */
  #list: readonly TeamException[] | undefined;
  readonly #teams = new Map<string, { number: number; members: number }>();
  readonly #names: string[] = [];
  readonly #freeNumbers: number[] = [];
  readonly #heap: Heap;
  readonly #masks: Table<Int32Array>;
  readonly #hashTable: Table<Int32Array>;
  readonly #checkIdle: () => void;
  #isKernelStale = false;

  constructor(heap: Heap, stored: Store, checkIdle: () => void) {
    stored.adopt('teams', shared(listOf(EXCEPTION)), this, 'exceptions');
    stored.adopt('haveTeamsChanged', flag, this, 'changed');
    this.#heap = heap;
    this.#masks = heap.table(TEAM_MASKS, Int32Array);
    this.#hashTable = heap.table(TEAM_EXCEPTIONS, Int32Array);
    this.#checkIdle = checkIdle;
  }

  set(team: string, other: string, attitude: Attitude, options?: { mutual?: boolean }): void {
    text(team, 'team');
    text(other, 'other');
    checkAttitude(attitude, 'attitude');
    this.#checkIdle();
    this.#setOneWay(team, other, attitude);
    if (options?.mutual ?? true) this.#setOneWay(other, team, attitude);
  }

  get(team: string, other: string): Attitude {
    return this.#exceptions.get(team)?.get(other) ?? (team === other ? 'friend' : 'foe');
  }

  get exceptions(): readonly TeamException[] {
    this.#list ??= [...this.#exceptions].flatMap(([team, row]) =>
      Array.from(row, ([other, attitude]) => ({ team, other, attitude })),
    );
    return this.#list;
  }

  set exceptions(list: readonly TeamException[]) {
    if (list === this.#list) return;
    this.#exceptions.clear();
    for (const { team, other, attitude } of list) this.#setOneWay(team, other, attitude);
    this.#list = list;
    this.#isKernelStale = true;
  }

  /** The attitude's bit, between numbered teams. */
  attitudeOf(team: number, other: number): number {
    if (this.#exceptions.size === 0) return team === other ? FRIEND : FOE;
    return attitudeBit(this.get(this.#names[team], this.#names[other]));
  }

  /** Returns the team's number. */
  join(name: string): number {
    let team = this.#teams.get(name);
    if (!team) {
      team = { number: this.#freeNumbers.pop() ?? this.#names.length, members: 0 };
      this.#teams.set(name, team);
      this.#names[team.number] = name;
      this.#masks.ensureCapacity(TEAM_MASK_INTS * this.#names.length);
      this.#isKernelStale = true;
    }
    team.members++;
    return team.number;
  }

  leave(name: string): void {
    const team = this.#teams.get(name);
    if (!team || --team.members > 0) return;
    this.#teams.delete(name);
    this.#freeNumbers.push(team.number);
  }

  /** Brings the kernel's tables up to date, and returns whether that changed them. */
  settle(): boolean {
    if (!this.#isKernelStale) return false;
    this.#writeTables();
    return true;
  }

  /** Apart from `settle`, since a function that holds closures allocates on every call. */
  #writeTables(): void {
    this.#isKernelStale = false;
    const inUse = this.exceptions.filter(({ team, other }) => this.#teams.has(team) && this.#teams.has(other));
    // A power of two, at most half full.
    const length = EXCEPTION_INTS << (33 - Math.clz32(inUse.length));
    if (length > this.#hashTable.values.length) this.#hashTable.resize(length);
    this.#hashTable.values.fill(0);
    const heap = this.#heap;
    heap.ints[HAS_TEAM_EXCEPTIONS] = +(inUse.length > 0);

    const masks = this.#masks.values;
    for (let team = 0; team < this.#names.length; team++) {
      masks[TEAM_MASK_INTS * team] = 1 << Math.min(team, LAST_TEAM_BIT);
      masks[TEAM_MASK_INTS * team + 1] = 0;
      masks[TEAM_MASK_INTS * team + 2] = team < LAST_TEAM_BIT ? ~(1 << team) : -1;
    }
    for (const exception of inUse) {
      const [team, other] = [exception.team, exception.other].map((name) => this.#teams.get(name)?.number as number);
      const attitude = attitudeBit(exception.attitude);
      heap.ints.set([team, other, attitude], heap.kernel.findException(team, other));
      for (let i = 0; i < TEAM_MASK_INTS; i++) {
        if (attitude === 1 << i) masks[TEAM_MASK_INTS * team + i] |= 1 << Math.min(other, LAST_TEAM_BIT);
        else if (other < LAST_TEAM_BIT) masks[TEAM_MASK_INTS * team + i] &= ~(1 << other);
      }
    }
  }

  #setOneWay(team: string, other: string, attitude: Attitude): void {
    const row = this.#exceptions.get(team) ?? new Map<string, Attitude>();
    if (row.get(other) === attitude) return;
    this.#exceptions.set(team, row.set(other, attitude));
    this.#list = undefined;
    this.#isKernelStale = true;
    this.changed = true;
  }
}
