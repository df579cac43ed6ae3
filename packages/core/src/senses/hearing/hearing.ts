import { FARTHEST, listOf, optional, or, record } from '../../fields/checks.js';
import type { ColumnsOf } from '../../fields/columns.js';
import { shared, type ValuesOf } from '../../fields/field.js';
import { inKernel, scratch } from '../../fields/layouts.js';
import { LazyColumns } from '../../fields/lazy-columns.js';
import { HEARING_RANGES } from '../../kernel/layout/heap.js';
import { suspiciousAtOf } from '../../knowledge/awareness/settings.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { copy, FORWARD } from '../../math/directions.js';
import { Frame } from '../../math/frame.js';
import { cos, sin } from '../../math/portable.js';
import { clamp } from '../../math/scalar.js';
import { isDue } from '../../math/time.js';
import { distance, type Vector } from '../../math/vector.js';
import type { Channels } from '../../state/events.js';
import type { System } from '../../state/system.js';
import { attitudeMask } from '../../state/teams.js';
import type { SenseSettings } from '../settings.js';
import { MEMBER, type Member, type State } from '../state.js';
import { type Arrival, Ear, loudestAt } from './routed.js';
import { type HearingSettings, isTelling, TELLING_VOLUME } from './settings.js';
import { HEARING_EVENTS, heardEventOf, NOISE, type Noise, SOUND_FIELDS, volumeAt } from './sound.js';

const DEAF = -1;

const WORLD = {
  /** Made since the last step. A maker may have been removed since. */
  sounds: or(listOf(shared(record({ ...SOUND_FIELDS, maker: optional(MEMBER) }))), []),
};

const HEARD = {
  /** The sound that it heeds. */
  noise: optional(shared(record(NOISE))),
};

const AGENTS = {
  range: inKernel(HEARING_RANGES, scratch(Float64Array)),
};

/** Plays the sounds made since the last step. A listener learns where the sound was, never where its maker is. */
export class Hearing implements System<SenseSettings> {
  readonly world: ValuesOf<typeof WORLD>;
  readonly #agents: ColumnsOf<typeof AGENTS>;
  readonly #heard: LazyColumns<typeof HEARD>;
  readonly #events: Channels<typeof HEARING_EVENTS>;

  constructor(private readonly state: State<Knowledge>) {
    this.world = state.stored.declare(WORLD);
    this.#agents = state.agents.declare(AGENTS);
    this.#heard = new LazyColumns(state.agents, HEARD);
    this.#events = state.events.declare(HEARING_EVENTS);
  }

  derive({ slot }: Member, before: SenseSettings | undefined, after: SenseSettings | undefined): void {
    if (before && before.hearing === after?.hearing) return;
    this.#agents.range.values[slot] = after?.hearing?.enabled ? after.hearing.range : DEAF;
    this.state.neighbours.retuned(slot);
  }

  step(): void {
    if (this.world.sounds.length === 0) return;
    const { state } = this;
    const { ways } = state;
    const ears = new Map<Member, Ear>();
    /** Those who heed a sound of this step, and how it came. Where it seems to come from takes rays, and so can wait. */
    const heeded = new Map<Member, Arrival | undefined>();
    const { heard } = this.#events;
    const sounds = this.world.sounds.splice(0);
    for (const made of sounds) {
      const maker = made.maker?.removed ? undefined : made.maker;
      const sound = { ...made, maker: maker?.agent };
      const start = ways?.endAt(sound.position);
      for (const member of state.neighbours.hearers(sound.position, sound.loudness)) {
        const { hearing } = member.settings;
        if (!hearing?.enabled || member === maker) continue;
        if (maker && !(state.attitudeOf(member.slot, maker.slot) & attitudeMask(hearing.detects))) continue;
        // A sound with no maker to blame counts only if it is heeded, and the loudest that it can be often settles that.
        const isNews = maker || heard.hasListeners || hearing.blur > 0;
        if (!isNews && !this.#displaces(sound.rank, loudestAt(state, member, sound), member, heeded.has(member)))
          continue;
        let ear = ways && ears.get(member);
        if (ways && !ear) {
          ear = new Ear(state, ways, member);
          ears.set(member, ear);
        }
        const arrival = ear?.arrivalOf(sound, start, sounds.length);
        const volume = ear ? arrival?.volume : volumeAt(state.rays, hearing, member.agent, sound);
        if (volume === undefined) continue;
        const position = hearing.blur > 0 ? this.#misplace(member, sound.position, hearing.blur) : sound.position;
        const noise: Noise = { position, volume, tag: sound.tag, time: state.time };
        if (arrival) noise.from = (heard.hasListeners && ear?.openingOf(arrival)) || position;
        if (sound.rank !== undefined) noise.rank = sound.rank;
        if (this.#displaces(sound.rank, volume, member, heeded.has(member))) {
          this.#heard.use().noise.values[member.slot] = noise;
          heeded.set(member, arrival);
        }
        if (maker) this.#blame(member, maker, noise, hearing);
        if (heard.hasListeners) heard.emit(heardEventOf(member.agent, sound.maker, noise));
      }
    }
    if (heard.hasListeners || !ways) return;
    for (const [member, arrival] of heeded) {
      const opening = arrival && ears.get(member)?.openingOf(arrival);
      if (opening) (this.#heard.use().noise.values[member.slot] as Noise).from = opening;
    }
  }

  /** Its last noise, for as long as its memory span. */
  noiseOf({ slot, settings }: Member): Noise | undefined {
    const noise = this.#heard.ifUsed?.noise.values[slot];
    return noise && !isDue(this.state.time, noise.time, settings.memory.span) ? noise : undefined;
  }

  /** A higher rank wins for a while. Among equals the louder wins, but the earlier fades. */
  #displaces(rank = 0, volume: number, member: Member, isSameStep: boolean): boolean {
    const old = isSameStep ? this.#heard.use().noise.values[member.slot] : this.noiseOf(member);
    if (!old || rank > (old.rank ?? 0)) return true;
    if (isSameStep) return rank === (old.rank ?? 0) && volume >= old.volume;
    const { time } = this.state;
    const { holdTime, fadeTime } = member.settings.hearing as HearingSettings;
    if (rank < (old.rank ?? 0)) return isDue(time, old.time, holdTime);
    return isDue(time, old.time, fadeTime) || volume >= old.volume * (1 - (time - old.time) / fadeTime);
  }

  #blame(member: Member, maker: Member, { position, volume }: Noise, { noticeVolume }: HearingSettings): void {
    const { awareness, memory } = this.state.systems;
    const isSure =
      noticeVolume === undefined
        ? this.#recognizes(member, maker, volume, position)
        : noticeVolume === 0 || awareness.suspect(member, maker.slot, volume / noticeVolume, position);
    if (isSure) memory.sense(member.slot, maker.slot, 'sound', position);
  }

  /** With no `noticeVolume`: a sound that is not certain is always a suspicion, however faint. */
  #recognizes(member: Member, maker: Member, volume: number, position: Vector): boolean {
    const { awareness, memory } = this.state.systems;
    const level = awareness.levelOf(member.slot, maker.slot);
    const isSure = isTelling(volume) || !!memory.find(member.slot, maker.slot);
    if (isSure && level === 0) return true;
    // A threshold of 1 asks for no suspicion short of certainty. The margin outlasts the rounding of the sum.
    const threshold = suspiciousAtOf(member.settings);
    const least = threshold < 1 ? threshold - level + Number.EPSILON : 0;
    return awareness.suspect(member, maker.slot, isSure ? 1 : Math.max(least, volume / TELLING_VOLUME), position);
  }

  /** Anywhere on a level disc round the true place, so that a sound stays on its storey. */
  #misplace(member: Member, position: Vector, blur: number): Vector {
    const { random } = this.state;
    const radius = blur * distance(this.state.positionOf(member), position) * Math.sqrt(random.next());
    const angle = random.between(0, 2 * Math.PI);
    const offset = { x: radius * sin(angle), y: 0, z: radius * cos(angle) };
    const { x, y, z } = new Frame().set(FORWARD, member.settings.up).shift(copy(position), offset);
    return { x: clamp(x, -FARTHEST, FARTHEST), y: clamp(y, -FARTHEST, FARTHEST), z: clamp(z, -FARTHEST, FARTHEST) };
  }
}
