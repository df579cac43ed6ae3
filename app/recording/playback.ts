import type { Moment, RecordedEvent, Recording } from 'packhunt/recorder';
import { Value } from '../store/value.js';

export interface PlaybackState {
  moment: Moment;
  /** The id of the agent that is being looked into. */
  chosen: number | undefined;
  isPlaying: boolean;
}

/** Where the user is in a recording. */
export class Playback {
  readonly state: Value<PlaybackState>;
  readonly eventsByAgent = new Map<number, RecordedEvent[]>();
  readonly #names: Map<number, string>;
  /** While it plays, this runs on between moments. */
  #time: number;

  /** It opens at its start, or at a time with an agent chosen. It throws if the recording cannot be played to its end. */
  constructor(
    readonly recording: Recording,
    opening?: { time: number; agent: number },
  ) {
    this.#names = new Map(recording.agents.map(({ id, name, team }) => [id, name ?? `${team} ${id}`]));
    for (const { id } of recording.agents) this.eventsByAgent.set(id, []);
    for (const event of recording.events()) this.eventsByAgent.get(event.agent)?.push(event);
    recording.at(recording.end).world;
    const first = recording.agents.find(({ id }) => this.eventsOf(id).length > 0) ?? recording.agents[0];
    const moment = opening ? recording.at(opening.time) : recording.atStep(0);
    this.state = new Value<PlaybackState>({ moment, chosen: opening?.agent ?? first?.id, isPlaying: false });
    this.#time = moment.time;
  }

  get isOver(): boolean {
    return this.state.get().moment.step === this.recording.stepCount - 1;
  }

  nameOf(id: number): string {
    return this.#names.get(id) ?? `agent ${id}`;
  }

  eventsOf(id: number | undefined): RecordedEvent[] {
    return this.eventsByAgent.get(id ?? 0) ?? [];
  }

  choose(chosen: number): void {
    this.#change({ chosen });
  }

  /** Pauses there. */
  seek(step: number): void {
    const moment = this.recording.atStep(Math.max(0, Math.min(step, this.recording.stepCount - 1)));
    this.#time = moment.time;
    this.#change({ moment, isPlaying: false });
  }

  /** The chosen agent's nearest event before or after this moment. */
  eventToward(direction: -1 | 1): RecordedEvent | undefined {
    const { moment, chosen } = this.state.get();
    const events = this.eventsOf(chosen);
    return direction > 0
      ? events.find(({ step }) => step > moment.step)
      : events.findLast(({ step }) => step < moment.step);
  }

  toggle(): void {
    const { isPlaying } = this.state.get();
    if (!isPlaying && this.isOver) this.seek(0);
    this.#change({ isPlaying: !isPlaying });
  }

  /** Returns whether it is still playing. */
  advance(seconds: number): boolean {
    if (!this.state.get().isPlaying) return false;
    this.#time += seconds;
    const moment = this.recording.at(this.#time);
    const isPlaying = this.#time < this.recording.end;
    if (!isPlaying || moment.step !== this.state.get().moment.step) this.#change({ moment, isPlaying });
    return isPlaying;
  }

  #change(changes: Partial<PlaybackState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }
}
