import { listOf, object, refuse } from '../fields/checks.js';
import type { Columns } from '../fields/columns.js';
import type { Field } from '../fields/field.js';
import { type Column, inKernel, raw } from '../fields/layouts.js';
import { loadValue, saveValue } from '../fields/saving.js';
import type { Table } from '../geometry/heap.js';
import {
  CONTACT_FACTS,
  CONTACT_TAGS,
  FACT_TAGS,
  FACTS,
  GLIMPSE_FACTS,
  LEDGER,
  METER_CLUES,
  METER_LEVELS,
  NEWS,
  RUNS,
  STEP_TIME,
  WATCHERS,
} from '../kernel/layout/heap.js';
import {
  CONTACT_FLAGS,
  CONTACT_LIMIT,
  FACT_COUNT,
  FACT_DOUBLES,
  FACT_LIMIT,
  FACTS_PER_CHANGE,
  FIRST_EXPIRY,
  LEDGER_DOUBLES,
  NEWS_INTS,
  NEWS_PER_CHANGE,
  NO_CONTACT,
  NO_FACT,
  ROWS_AT_ONCE,
  RUN_INTS,
  RUN_LENGTH,
  RUN_START,
  RUN_WATCHED,
  SUBJECT_SHIFT,
  WANTED_CHANGES,
  WANTED_ROWS,
  WASTED_CONTACTS,
  WATCHES,
} from '../kernel/layout/knowledge.js';
import { OwnerIndex } from './owner-index.js';
import type { State } from './state.js';

const AGENTS = {
  runs: inKernel(RUNS, raw(Int32Array, RUN_INTS, 0)),
  glimpseFacts: inKernel(GLIMPSE_FACTS, raw(Int32Array, 1, NO_FACT)),
  watchers: inKernel(WATCHERS, raw(Uint8Array, 1, 0)),
};

/** The runs are packed, rather than given more room, once this share of their table is wasted. */
const MOST_WASTE = 1 / 16;
/** So many searches of all the contacts cost about as much as an index of them. */
const MOST_SEARCHES = 32;

/**
 * The tables in which the kernel keeps what each agent holds about others (`kernel/layout/knowledge.ts`). Agents are
 * known here by their slots. A contact's number holds only until another is opened.
 */
export class Contacts {
  readonly ledger: Column<Int32Array>;
  /** The ledger again, for its doubles. */
  readonly times: Table<Float64Array>;
  readonly levels: Column<Float64Array>;
  readonly clues: Column<Int32Array>;
  readonly facts: Column<Float64Array>;
  readonly factTags: Column<Int32Array>;
  readonly news: Table<Int32Array>;
  readonly #tags: Column<Int32Array>;
  readonly #memories: Column<Int32Array>;
  readonly #runs: Column<Int32Array>;
  readonly #watchers: Column<Uint8Array>;
  readonly #rows: Columns;
  readonly #meters: Columns;
  readonly #facts: Columns;
  /** It is made only when many leave between two steps, since keeping it would slow every new contact. */
  #index: OwnerIndex | undefined;
  #searches = 0;
  #rowsAskedFor = ROWS_AT_ONCE;

  constructor(private readonly state: State) {
    const { stored, heap } = state;
    const table = (rowLimit: () => number): Columns => stored.table(rowLimit, (type, name) => heap.table(name, type));
    const ledger = table(() => 1);
    this.ledger = ledger.declare({ ints: inKernel(LEDGER, raw(Int32Array, 2 * LEDGER_DOUBLES)) }).ints;
    ledger.reserve(0);
    this.times = heap.table(LEDGER, Float64Array);
    this.times.values[FIRST_EXPIRY] = Infinity;
    this.ledger.values[CONTACT_LIMIT] = NO_CONTACT + 1;
    this.ledger.values[FACT_LIMIT] = NO_FACT + 1;
    this.news = heap.table(NEWS, Int32Array);
    this.#rows = table(() => this.ledger.values[CONTACT_LIMIT]);
    ({ tags: this.#tags, memories: this.#memories } = this.#rows.declare({
      tags: inKernel(CONTACT_TAGS, raw(Int32Array)),
      memories: inKernel(CONTACT_FACTS, raw(Int32Array)),
    }));
    this.#meters = table(this.#rows.rowLimit);
    ({ levels: this.levels, clues: this.clues } = this.#meters.declare({
      levels: inKernel(METER_LEVELS, raw(Float64Array)),
      clues: inKernel(METER_CLUES, raw(Int32Array)),
    }));
    this.#facts = table(() => this.ledger.values[FACT_LIMIT]);
    ({ facts: this.facts, tags: this.factTags } = this.#facts.declare({
      facts: inKernel(FACTS, raw(Float64Array, FACT_DOUBLES)),
      tags: inKernel(FACT_TAGS, raw(Int32Array)),
    }));
    ({ runs: this.#runs, watchers: this.#watchers } = state.agents.declare(AGENTS));
    this.#rows.reserve(this.#rowsAskedFor);
    this.#facts.reserve(NO_FACT);
  }

  /** Saves an agent's contacts that have a flag as a list under `name`, in the order of their subjects' ids. */
  saveAs<T>(
    name: string,
    flag: number,
    field: Field<T>,
    get: (contact: number) => T,
    set: (owner: number, subject: number, value: T) => void,
  ): void {
    const { state } = this;
    const save = (owner: number): object[] =>
      this.inOrder(owner, flag).map((contact) => ({
        of: this.idOf(contact),
        ...(saveValue(field, get(contact)) as object),
      }));
    const load = (owner: number, list: object[], path: string): void => {
      for (const [i, { of, ...saved }] of (list as { of: number }[]).entries()) {
        const subject = state.savedMember(of, `${path}[${i}].of`, state.bySlot[owner]).slot;
        if (this.find(owner, subject, flag)) refuse(`${path}[${i}].of`, 'the id of an agent not yet listed', of);
        set(owner, subject, loadValue(field, saved, `${path}[${i}]`));
      }
    };
    state.agents.compute(name, listOf<object>(object), save, load);
  }

  has(contact: number, flags: number): boolean {
    return (this.#tags.values[contact] & flags) !== 0;
  }

  setFlag(contact: number, flag: number, isSet: boolean): void {
    const tags = this.#tags.values;
    tags[contact] = isSet ? tags[contact] | flag : tags[contact] & ~flag;
  }

  subject(contact: number): number {
    return (this.#tags.values[contact] >>> SUBJECT_SHIFT) - 1;
  }

  idOf(contact: number): number {
    return this.state.bySlot[this.subject(contact)].id;
  }

  fact(contact: number): number {
    return this.#memories.values[contact];
  }

  /** An agent's contacts lie from here to `endOf` it, among rows that have no flag. */
  firstOf(owner: number): number {
    return this.#runs.values[RUN_INTS * owner + RUN_START];
  }

  endOf(owner: number): number {
    return this.firstOf(owner) + this.#runs.values[RUN_INTS * owner + RUN_LENGTH];
  }

  /** Those that have one of these flags, in any order. */
  heldBy(owner: number, flags: number): number[] {
    const contacts = [];
    for (let contact = this.firstOf(owner), end = this.endOf(owner); contact < end; contact++)
      if (this.has(contact, flags)) contacts.push(contact);
    return contacts;
  }

  /** The same, by their subjects' ids. */
  inOrder(owner: number, flags: number): number[] {
    return this.heldBy(owner, flags).sort((a, b) => this.idOf(a) - this.idOf(b));
  }

  subjectsOf(owner: number, flags: number): number[] {
    return this.heldBy(owner, flags).map((contact) => this.subject(contact));
  }

  /** Those whose contact about a subject has one of these flags, in any order. */
  ownersOf(subject: number, flags: number): number[] {
    if (++this.#searches > MOST_SEARCHES) {
      this.#index ??= this.#buildIndex();
      return this.#index.ownersOf(subject).filter((owner) => this.find(owner, subject, flags));
    }
    const { kernel } = this.state.heap;
    const tags = this.#tags.values;
    const owners = [];
    for (let row = kernel.nextAbout(subject, 0); row !== NO_CONTACT; row = kernel.nextAbout(subject, row + 1)) {
      let head = row;
      while (tags[head] >= 0) head--;
      if (this.has(row, flags)) owners.push(~tags[head]);
    }
    return owners;
  }

  /** Must come before sight adds contacts, and after a rollback. */
  dropIndex(): void {
    this.#index = undefined;
    this.#searches = 0;
  }

  /** A pair's contact if it has one of these flags, or else `NO_CONTACT`. */
  find(owner: number, subject: number, flags: number): number {
    const contact = this.state.heap.kernel.findContact(owner, subject);
    return this.has(contact, flags) ? contact : NO_CONTACT;
  }

  /** A pair's contact. A new one lasts only if it is given a flag. */
  open(owner: number, subject: number): number {
    const { heap } = this.state;
    let contact = heap.kernel.openContact(owner, subject);
    for (; contact === NO_CONTACT; contact = heap.kernel.openContact(owner, subject)) this.makeRoom();
    if (this.#index && !this.has(contact, CONTACT_FLAGS)) this.#index.add(owner, subject);
    return contact;
  }

  /** Gives back the rows of an agent who has forgotten most of those it knew. */
  trim(owner: number): void {
    while (!this.state.heap.kernel.trimRun(owner)) this.makeRoom();
  }

  /** Has sight look after one more of an agent's contacts. */
  watch(owner: number): void {
    this.#runs.values[RUN_INTS * owner + RUN_WATCHED]++;
    this.#watchers.values[owner] |= WATCHES;
  }

  /** An agent leaves. Its contacts must hold no facts, and those about it must be vacant. */
  leave(slot: number): void {
    this.state.heap.kernel.dropRun(slot);
    this.#index?.clear(slot);
    this.#watchers.values[slot] = 0;
  }

  /** Must come before the first meter. */
  allowMeters(): void {
    this.#meters.reserve(this.#rowsAskedFor);
  }

  /** Must come before so many contacts change, and when no news is waiting. */
  prepare(changes: number): void {
    this.#facts.reserve(this.ledger.values[FACT_COUNT] + FACTS_PER_CHANGE * changes);
    this.news.ensureCapacity(NEWS_INTS * NEWS_PER_CHANGE * changes);
    this.state.heap.doubles[STEP_TIME] = this.state.time;
  }

  /** For when the kernel has stopped for want of it. */
  makeRoom(): void {
    const { poses } = this.state;
    const ledger = this.ledger.values;
    const rows = ledger[WANTED_ROWS];
    const changes = ledger[WANTED_CHANGES];
    ledger[WANTED_ROWS] = ledger[WANTED_CHANGES] = 0;
    if (rows > 0 && ledger[WASTED_CONTACTS] > MOST_WASTE * (ledger[CONTACT_LIMIT] + poses.slotCount)) this.#packRuns();
    this.#rowsAskedFor = Math.max(this.#rowsAskedFor, ledger[CONTACT_LIMIT] + rows);
    this.#rows.reserve(this.#rowsAskedFor);
    if (this.levels.values.length > 0) this.allowMeters();
    this.prepare(changes);
  }

  /** Puts the runs together in the order of their owners' slots, which is that in which sight reads most of them. */
  #packRuns(): void {
    const ledger = this.ledger.values;
    const runs = this.#runs.values;
    const slots = this.state.poses.slotCount;
    const limit = ledger[CONTACT_LIMIT];
    const sources = new Int32Array(limit);
    let to = NO_CONTACT + 1;
    for (let run = 0; run < RUN_INTS * slots; run += RUN_INTS) {
      const start = runs[run + RUN_START];
      const length = runs[run + RUN_LENGTH];
      if (length === 0) continue;
      runs[run + RUN_START] = to + 1;
      for (let from = start - 1; from < start + length; from++) sources[to++] = from;
    }
    for (const { values } of [this.#tags, this.#memories, this.clues, this.levels]) {
      const old = values.slice(0, limit);
      for (let row = 0; row < to && row < old.length; row++) values[row] = old[sources[row]];
    }
    ledger[CONTACT_LIMIT] = to;
    ledger[WASTED_CONTACTS] = 0;
  }

  #buildIndex(): OwnerIndex {
    const tags = this.#tags.values;
    const limit = this.ledger.values[CONTACT_LIMIT];
    const index = new OwnerIndex(this.state.poses.slotCount, limit);
    for (let row = 0, owner = 0; row < limit; row++) {
      if (tags[row] < 0) owner = ~tags[row];
      else if (tags[row] & CONTACT_FLAGS) index.add(owner, this.subject(row));
    }
    return index;
  }
}
