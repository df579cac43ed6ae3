import { IdList } from '../../fields/id-list.js';
import type { Tape } from '../../fields/tape.js';
import { SKIPS_LOOK } from '../../kernel/layout/agents.js';
import { copy } from '../../math/directions.js';
import { isDue } from '../../math/time.js';
import { distance, length } from '../../math/vector.js';
import type { System } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import type { State } from '../../state/state.js';
import type { AgentSettings } from '../../world/features.js';
import { longestRangeOf, type SightSettings } from '../sight/settings.js';
import { ThingLook } from './look.js';
import { Rumours } from './rumours.js';
import { type Belief, StoredThing } from './stored-thing.js';
import type { Discovery } from './things.js';

export interface Finding {
  readonly thing: StoredThing;
  readonly belief: Belief;
  /** Later than the belief's own time, if a signal brought it. */
  readonly learntAt: number;
}

const discoveryOf = ({ thing, belief }: Finding): Discovery => ({ thing, ...belief, position: copy(belief.position) });

/** Metres from an agent's centre to the farthest point that it can spot. */
const reachOf = (sight: SightSettings): number => longestRangeOf(sight) + (sight.eye ? length(sight.eye) : 0);

/** Has agents look at the things that they are wrong about. A thing that nobody is wrong about costs no ray. */
export class Noticing implements System {
  readonly listed = new IdList<StoredThing>();
  readonly rumours: Rumours;
  /** By agents' ids: what each noticed last. */
  latest = new Map<number, Finding>();
  /** Checks a user's agent. `ThingsHandle` sets it, since importing the agents' handle here would make a cycle. */
  memberOf!: (agent: unknown, field: string) => Member;
  /** The longest reach of anyone's sight, unless that may have changed. */
  #reach: number | undefined;

  constructor(private readonly state: State) {
    this.rumours = new Rumours(state, this);
  }

  create(options: unknown, id = this.listed.nextId): StoredThing {
    const thing = new StoredThing(this.state, id, options);
    this.setPresent(thing, true);
    return thing;
  }

  setPresent(thing: StoredThing, isPresent: boolean): void {
    this.state.assertIdle();
    this.state.journal?.called('setThing', thing.id, isPresent ? thing.contents.settings : undefined);
    thing.edit();
    thing.setPresent(isPresent);
  }

  derive(_: Member, before: AgentSettings | undefined, after: AgentSettings | undefined): void {
    if (before?.sight !== after?.sight) this.#reach = undefined;
  }

  leave({ id }: Member): void {
    this.latest.delete(id);
    for (const thing of this.listed) if (thing.contents.beliefs.has(id)) thing.edit().beliefs.delete(id);
  }

  step(): void {
    if (this.listed.size > 0) for (const thing of this.listed) if (this.#isMistaken(thing)) this.#lookAt(thing);
    this.rumours.step();
  }

  /** What an agent noticed last, for as long as its memory span. */
  discoveryOf({ id, settings }: Member): Discovery | undefined {
    const finding = this.latest.get(id);
    const isFresh =
      finding && !finding.thing.removed && !isDue(this.state.time, finding.learntAt, settings.memory.span);
    return isFresh ? discoveryOf(finding) : undefined;
  }

  /** The news must differ from what the agent believes. */
  learn(member: Member, thing: StoredThing, news: Omit<Belief, 'was'>): void {
    const { events, time } = this.state;
    const { team } = member.settings;
    const finding = { thing, belief: { ...news, was: thing.believedBy(member) }, learntAt: time };
    const { beliefs, reports, settings } = thing.edit();
    beliefs.set(member.id, finding.belief);
    this.latest.set(member.id, finding);
    this.rumours.start(member, thing, news.time);
    events.emit('noticed', { agent: member.agent, ...discoveryOf(finding) });

    const last = reports.get(team);
    if (last && last.time > news.time) return;
    reports.set(team, { state: news.state, time: news.time });
    const isNews = news.state !== (last?.state ?? settings.expected);
    if (isNews) events.emit('reported', { agent: member.agent, ...discoveryOf(finding) });
  }

  capture(tape: Tape): void {
    tape.write(this.listed.nextId);
    tape.write(this.latest.size > 0 ? [...this.latest] : undefined);
    this.rumours.capture(tape);
  }

  restore(tape: Tape): void {
    this.listed.nextId = tape.read();
    this.latest = new Map(tape.read<[number, Finding][] | undefined>());
    this.rumours.restore(tape);
  }

  /** Whether anyone may believe other than the truth. */
  #isMistaken({ contents: { settings, beliefs, watchers } }: StoredThing): boolean {
    if (settings.state !== settings.expected || watchers.size > 0) return true;
    if (beliefs.size > 0) for (const { state } of beliefs.values()) if (state !== settings.state) return true;
    return false;
  }

  #lookAt(thing: StoredThing): void {
    const { state } = this;
    const { settings, watchers } = thing.contents;
    const { position, noticeTime } = settings;
    const look = new ThingLook(state, settings);
    const size = Math.max(...look.points.map((point) => distance(point, position)));
    const stillWatching = new Map<number, number>();
    // The margin keeps rounding from dropping someone at the very end of their range.
    for (const member of state.neighbours.within(position, 1.00001 * (this.#longestReach() + size))) {
      const { id, slot } = member;
      if (!member.settings.sight?.enabled || thing.believedBy(member) === settings.state) continue;
      if (!thing.isHeededBy(member)) continue;
      const since = watchers.get(id);
      if (state.poses.hasFlag(slot, SKIPS_LOOK)) {
        if (since !== undefined) stillWatching.set(id, since);
      } else if (look.from(member) === 'shows') {
        const start = since ?? Math.max(0, state.time - state.seconds);
        if (!isDue(state.time, start, noticeTime)) stillWatching.set(id, start);
        else this.learn(member, thing, { state: settings.state, position, time: state.time, source: 'sight', hops: 0 });
      }
    }
    if (watchers.size + stillWatching.size > 0) thing.edit().watchers = stillWatching;
  }

  #longestReach(): number {
    if (this.#reach !== undefined) return this.#reach;
    let reach = 0;
    for (const { settings } of this.state.members) if (settings.sight) reach = Math.max(reach, reachOf(settings.sight));
    this.#reach = reach;
    return reach;
  }
}
