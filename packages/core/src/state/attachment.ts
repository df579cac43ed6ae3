// How something outside the senses, such as a squad, belongs to a world: it is saved and rolled back with it.

import type { History, Undo } from '../fields/history.js';
import type { Store } from '../fields/store.js';
import { Tape } from '../fields/tape.js';
import type { Vector } from '../math/vector.js';
import type { Order } from './journal.js';

/** A snapshot holds the parts under this name, with a version of their own. */
export const KIND = 'tactics';
export const VERSION = 2;

export interface SavedAttachment {
  kind: string;
  state: unknown;
}

export interface Line {
  role: 'walker' | 'held-walker' | 'route' | 'goal' | 'unreachable-goal';
  points: Vector[];
}

export interface Part {
  /** Tells `loadTactics` what to make. */
  readonly kind: string;
  /** All of its state and settings. */
  readonly stored: Store;
  /** The world lets go of it once none of these is left, or all have joined newer parts of its kind. */
  memberIds?(): readonly number[];
  /** The world lets go of it then too. */
  isOver?(): boolean;
  /** How many searches it has under way. Those of one world share a budget. */
  searchCount?(): number;
  /** Runs at the end of each step, before the listeners. */
  step?(): void;
  /** It was loaded or rolled back, so whatever was worked out from its state may be wrong. */
  refresh?(): void;
  /** What `debugShapes` draws of it for one agent. */
  linesOf?(agent: number): Line[];
  /** What it has told one agent to do. */
  orderOf?(agent: number): Order | undefined;
}

/** A part that may be older than its place in the world, such as a floor's doors. No rollback ends it. */
export interface Fixture extends Pick<Part, 'kind' | 'stored'> {
  /** Whether it is to be saved. */
  readonly isInUse: boolean;
  /** Goes back to a frame that was captured before it joined. */
  restoreEarlier(frameNumber: number): void;
}

/** A world went back to a frame. `at` is a number of the same series, taken then. */
export interface Restore {
  at: number;
  frameNumber: number;
}

const MOST_RESTORES = 1000;

let frameCount = 0;

/** The number of the last capture or restore of any world. It orders changes that no world has seen, and nothing else. */
export const lastFrameNumber = (): number => frameCount;

const HELD = {};
const DISPOSED = {};

/**
 * All that the world's history knows of an attachment, so that an old frame keeps none of it alive. `stage` is `HELD`,
 * `DISPOSED`, or stands for the state in which the world let go of it.
 */
class Life {
  stage: object = DISPOSED;

  get removed(): boolean {
    return this.stage === DISPOSED;
  }
}

function undoOf(life: Life): Undo {
  const { stage } = life;
  return () => {
    life.stage = stage;
  };
}

/** A part's place in a world. Make it while the part is still empty, since that is what it is once disposed of. */
export class Attachment<P extends Part = Part> {
  /** Higher for a later one. */
  readonly order: number;
  readonly #all: Attachments;
  readonly #part: P;
  readonly #life = new Life();
  /** Its state at each stage at which the world does not hold it. */
  readonly #states = new WeakMap<object, Tape>();
  /** The stage that the part is at. It catches up with a rollback when it is next used. */
  #shown: object = HELD;

  constructor({ attachments }: { attachments: Attachments }, part: P) {
    this.#all = attachments;
    this.#part = part;
    this.order = attachments.made++;
    this.#keepState(DISPOSED);
    attachments.sweep();
    this.#enter(HELD);
  }

  /** Also after a rollback to before it was made. */
  get isDisposed(): boolean {
    return this.#life.removed;
  }

  assertLive(name: string): void {
    if (this.isDisposed) throw new Error(`This ${name} was disposed of, or was made after the frame that was restored`);
  }

  /** For a call that changes nothing. */
  read(): P {
    const { stage } = this.#life;
    if (this.#shown !== stage) {
      const tape = this.#states.get(stage) as Tape;
      tape.rewind();
      this.restore(tape);
    }
    return this.#part;
  }

  /** For a call that changes the part. If the world had let go of it, it holds it again. */
  edit(): P {
    const part = this.read();
    if (this.#shown !== HELD && !this.isDisposed) this.#enter(HELD);
    return part;
  }

  /** Call it once agents have joined. The world lets go of the older parts that are left with nobody of their own. */
  joined(...ids: number[]): void {
    const kin = this.#all.held.filter((other) => other.#part.kind === this.#part.kind);
    const membersOf = (attachment: Attachment): readonly number[] => attachment.#part.memberIds?.() ?? [];
    for (const [i, older] of kin.entries()) {
      if (older.order >= this.order) return;
      if (!membersOf(older).some((id) => ids.includes(id))) continue;
      const taken = new Set(kin.slice(i + 1).flatMap(membersOf));
      if (membersOf(older).every((id) => taken.has(id) || !this.#all.isPresent(id))) older.letGo();
    }
  }

  /** It is no longer saved, and can be collected. It keeps its state, in case the game still uses it. */
  letGo(): void {
    const stage = {};
    this.#keepState(stage);
    this.#enter(stage);
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.#enter(DISPOSED);
    this.#shown = HELD;
  }

  restore(tape: Tape): void {
    this.#shown = this.#life.stage;
    this.#part.stored.restore(tape);
    this.#part.refresh?.();
  }

  #keepState(stage: object): void {
    const tape = new Tape();
    this.#part.stored.capture(tape);
    this.#states.set(stage, tape);
  }

  #enter(stage: object): void {
    const all = this.#all;
    const others = all.held.filter((other) => other !== this);
    all.history.record(this.#life, undoOf);
    all.held = stage === HELD ? [...others, this].sort((a, b) => a.order - b.order) : others;
    this.#life.stage = this.#shown = stage;
  }
}

/** All the parts of one world. */
export class Attachments {
  /** Oldest first. The list is replaced and never changed. */
  held: readonly Attachment[] = [];
  readonly fixtures: Fixture[] = [];
  /** What a snapshot held, until `loadTactics` takes it. */
  unloaded: readonly SavedAttachment[] = [];
  made = 0;
  /** The latest, for a fixture that joins later to catch up with. */
  readonly restores: Restore[] = [];

  constructor(
    readonly history: History,
    readonly isPresent: (agent: number) => boolean,
  ) {}

  /** Lets go of those that are over or have nobody left. Before a capture, it must come before the history's mark. */
  sweep(): void {
    for (const attachment of this.held) {
      const part = attachment.read();
      if (part.isOver?.() || part.memberIds?.().some(this.isPresent) === false) attachment.letGo();
    }
  }

  step(): void {
    const { held } = this;
    for (let i = 0; i < held.length; i++) held[i].read().step?.();
  }

  save(): readonly SavedAttachment[] {
    this.sweep();
    // What was never loaded is out of date once the game has begun afresh. Asking a floor something does not count.
    if (this.held.length === 0 && this.unloaded.length > 0) return this.unloaded;
    const parts = [...this.fixtures.filter(({ isInUse }) => isInUse), ...this.held.map((each) => each.read())];
    const saved = parts.map(({ kind, stored }) => ({ kind, ...stored.save() }));
    return saved.length === 0 ? [] : [{ kind: KIND, state: { version: VERSION, parts: saved } }];
  }

  capture(tape: Tape): void {
    tape.write([this.held, this.unloaded, this.fixtures.length, ++frameCount]);
    for (const { stored } of this.fixtures) stored.capture(tape);
    for (const attachment of this.held) attachment.read().stored.capture(tape);
  }

  /** The history must have been rewound already. */
  restore(tape: Tape): void {
    const [held, unloaded, fixtureCount, frameNumber] = tape.read<[Attachment[], SavedAttachment[], number, number]>();
    if (this.restores.push({ at: ++frameCount, frameNumber }) > MOST_RESTORES) this.restores.shift();
    this.held = held;
    this.unloaded = unloaded;
    for (const [i, fixture] of this.fixtures.entries()) {
      if (i < fixtureCount) fixture.stored.restore(tape);
      else fixture.restoreEarlier(frameNumber);
    }
    for (const attachment of held) attachment.restore(tape);
  }
}
