import { ArgumentError, amountOrInfinity, between, or, record, text } from '../fields/checks.js';
import { INNER_WORLDS, stateOf } from '../world/state.js';
import type { World } from '../world/world.js';
import { Contents } from './contents.js';
import { develop } from './develop.js';
import { type AgentRef, idOf } from './moment.js';
import { type Recording, ReelRecording } from './recording.js';
import { Segments } from './segments.js';
import { Writer } from './writer.js';

export interface RecorderOptions {
  /** How much of the world's time it keeps, at least. Default 30. */
  seconds?: number;
  /** The most memory that it holds. It keeps fewer seconds rather than pass this. Default 64. */
  megabytes?: number;
}

const checkOptions = record<Required<RecorderOptions>>({
  seconds: or(amountOrInfinity, 30),
  megabytes: or(between(0.01, 2000), 64),
});

/** Keeps the last seconds of a world, so that any moment of them can be asked what its agents knew, and why. */
export class Recorder {
  readonly #world: World;
  readonly #segments: Segments;
  readonly #writer: Writer;
  #detach: (() => void) | undefined;
  /** What it held when it was stopped. */
  #last: Recording | undefined;

  /** It records from the next step on. A world has one recorder at a time. A 2D world is recorded as its 3D twin. */
  constructor(world: Pick<World, 'time' | 'step'>, options: RecorderOptions = {}) {
    this.#world = (INNER_WORLDS.get(world) ?? world) as World;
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
    this.#writer.write(['note', idOf(agent, 'agent'), text(line, 'line')], 2 * line.length);
  }

  /** All that it holds now. It costs about as much as `saveWorld`, and the recorder goes on. */
  read(): Recording {
    const recording = this.#detach ? this.#develop() : this.#last;
    if (recording) return recording;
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

  #develop(): Recording | undefined {
    stateOf(this.#world).assertIdle();
    this.#writer.flush();
    const { list, open } = this.#segments;
    const reel = develop(this.#world, list, this.#writer.isInStep && !!open);
    const contents = new Contents(reel);
    return contents.passages.length > 0 ? new ReelRecording(reel, contents) : undefined;
  }
}
