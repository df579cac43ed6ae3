import { between, refuse, whole } from '../fields/checks.js';
import { INSTANT } from '../math/time.js';
import type { Contents, RecordedAgent, RecordedEvent } from './contents.js';
import { blamingFile, writeReel } from './file.js';
import { type AgentRef, idOf, type Moment, momentOf } from './moment.js';
import type { Reel } from './reel.js';
import { Replay } from './replay.js';

/** A stretch of play that can be looked at from any moment. It never changes, and needs nothing of the game. */
export interface Recording {
  /** The world's time at its first moment, in seconds. */
  readonly start: number;
  /** The world's time at its last moment, in seconds. */
  readonly end: number;
  /** How many steps it holds. It has a moment for each. */
  readonly stepCount: number;
  /** Whether it answers in `{ x, y }`, as that of a `World2D` does. */
  readonly is2D: false;
  /** The scale of the `World2D` that was recorded, or else 1. */
  readonly unitsPerMetre: number;
  /** Everyone who appears in it, in the order of their ids. */
  readonly agents: readonly RecordedAgent[];
  /** Its events, oldest first. Given an agent, only those that happened to it. */
  events(agent?: AgentRef): RecordedEvent[];
  /** The last moment at or before a time of the world's, or else the first. */
  at(time: number): Moment;
  /** The moment after a step, counted from 0. */
  atStep(step: number): Moment;
  /** For a viewer of both kinds: the same recording in metres, with a 2D world's y as z and its plane at a height of 1. */
  in3D(): Recording;
  /** A file that `loadRecording` and the lab open. */
  save(): Uint8Array;
}

const anyTime = between(-Infinity, Infinity);

export class ReelRecording implements Recording {
  readonly start: number;
  readonly end: number;
  readonly stepCount: number;
  readonly is2D = false;
  readonly unitsPerMetre: number;
  readonly agents: readonly RecordedAgent[];
  readonly #reel: Reel;
  readonly #contents: Contents;
  /** The run that was last looked at, and the number of its first step. */
  #playing: { replay: Replay; first: number } | undefined;

  constructor(reel: Reel, contents: Contents) {
    const { passages, agents } = contents;
    this.#reel = reel;
    this.#contents = contents;
    this.start = passages[0].time;
    this.end = passages[passages.length - 1].time;
    this.stepCount = passages.length;
    this.unitsPerMetre = reel.unit.perMetre;
    this.agents = Object.freeze([...agents.values()].sort((a, b) => a.id - b.id));
  }

  events(agent?: AgentRef): RecordedEvent[] {
    const id = agent === undefined ? undefined : idOf(agent, 'agent');
    return this.#contents.events.filter((event) => id === undefined || event.agent === id);
  }

  at(time: number): Moment {
    const { passages } = this.#contents;
    const latest = anyTime(time, 'time') + INSTANT;
    let [low, high] = [0, passages.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (passages[middle].time <= latest) low = middle;
      else high = middle - 1;
    }
    return this.atStep(low);
  }

  atStep(step: number): Moment {
    if (whole(step, 'step') >= this.stepCount) refuse('step', `at most ${this.stepCount - 1}`, step);
    return momentOf(this.#contents, step, () => blamingFile(() => this.#seek(step)));
  }

  in3D(): Recording {
    return this;
  }

  save(): Uint8Array {
    return writeReel(this.#reel);
  }

  #seek(step: number): [Replay, number] {
    const { passages } = this.#contents;
    const { run } = passages[step];
    let playing = this.#playing;
    // A replay that fails half way is not used again.
    this.#playing = undefined;
    if (playing?.replay.passages[0].run !== run) {
      const own = passages.filter((passage) => passage.run === run);
      playing = { replay: new Replay(this.#reel, own), first: passages.indexOf(own[0]) };
    }
    playing.replay.seek(step - playing.first);
    this.#playing = playing;
    return [playing.replay, step - playing.first];
  }
}
