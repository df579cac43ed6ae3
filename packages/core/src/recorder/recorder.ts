import { ArgumentError, between, or, record, text } from '../fields/checks.js';
import type { OptionsOf } from '../fields/field.js';
import { secondsOrInfinity } from '../fields/units.js';
import { INNER_WORLDS, stateOf } from '../world/state.js';
import type { World } from '../world/world.js';
import { develop } from './develop.js';
import type { Recording2D } from './flat.js';
import { type AgentRef, idOf } from './moment.js';
import { recordingOf } from './open.js';
import type { Recording } from './recording.js';
import { Segments } from './segments.js';
import { Writer } from './writer.js';

const RECORDER_OPTIONS = {
  /** How many seconds of the world's time it keeps. It holds up to a quarter more. */
  seconds: or(secondsOrInfinity, 30),
  /** The most memory that it holds. It keeps fewer seconds rather than pass this, but always one keyframe. */
  megabytes: or(between(0.01, 2000), 64),
};

/** How much a recorder keeps. */
export interface RecorderOptions extends OptionsOf<typeof RECORDER_OPTIONS> {}

const checkOptions = record(RECORDER_OPTIONS);

/** Keeps the last seconds of a world, so that any moment of them can be asked what its agents knew, and why. */
export class Recorder<Of extends Pick<World, 'time' | 'step'> = World> {
  readonly #world: World;
  readonly #is2D: boolean;
  readonly #segments: Segments;
  readonly #writer: Writer;
  #detach: (() => void) | undefined;
  /** What it held when it was stopped. */
  #last: Recording | Recording2D | undefined;

  /** It records from the next step on. A world has one recorder at a time. */
  constructor(world: Of, options: RecorderOptions = {}) {
    this.#world = (INNER_WORLDS.get(world) ?? world) as World;
    this.#is2D = INNER_WORLDS.has(world);
    const state = stateOf(this.#world);
    const { seconds, megabytes } = checkOptions(options, '');
    state.assertIdle();
    if (state.journal) throw new ArgumentError('world', 'has a recorder already; stop that one first');
    this.#segments = new Segments(state, seconds, 1e6 * megabytes);
    this.#writer = new Writer(state, this.#segments);
    this.#detach = this.#writer.attach();
  }

  /** The memory that it holds while it records. Arrays are counted exactly, and small objects by an estimate. */
  get bytes(): number {
    return this.#segments.bytes;
  }

  /** Puts a line of your own on an agent's timeline, at the last step. */
  note(agent: AgentRef, line: string): void {
    this.#writer.noted(idOf(agent, 'agent'), text(line, 'line'));
  }

  /**
   * All that it holds now. It costs about as much as `saveWorld`, and the recorder goes on. Called from a listener, its
   * last step lacks the events that have yet to reach the recorder.
   */
  read(): Of extends { unitsPerMetre: number } ? Recording2D : Recording {
    const recording = this.#detach ? this.#develop() : this.#last;
    if (recording) return recording as never;
    throw new Error('Nothing is recorded: the world has not been stepped, or one step does not fit in `megabytes`');
  }

  /** Leaves the world as if it had never been recorded. `read` still gives what was held. */
  stop(): void {
    if (!this.#detach) return;
    this.#last = this.#develop();
    this.#detach();
    this.#detach = undefined;
    this.#segments.cutTo(undefined);
  }

  #develop(): Recording | Recording2D | undefined {
    stateOf(this.#world).assertIdle();
    this.#writer.flush();
    const { list, open } = this.#segments;
    const reel = develop(this.#world, list, this.#writer.isInStep && !!open);
    return recordingOf({ ...reel, is2D: this.#is2D });
  }
}
