import { optional, record } from '../../fields/checks.js';
import { shared, type ValueOf } from '../../fields/field.js';
import { IdList } from '../../fields/id-list.js';
import { LazyColumns } from '../../fields/lazy-columns.js';
import { id, time } from '../../fields/units.js';
import { SKIPS_LOOK } from '../../kernel/layout/agents.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { copy } from '../../math/directions.js';
import { isDue } from '../../math/time.js';
import { distance, length } from '../../math/vector.js';
import type { Channels } from '../../state/events.js';
import type { System } from '../../state/system.js';
import type { Lighting } from '../light/lighting.js';
import type { SenseSettings } from '../settings.js';
import { longestRangeOf, type SightSettings } from '../sight/settings.js';
import type { Member, State } from '../state.js';
import { ThingLook } from './look.js';
import { Rumours } from './rumours.js';
import { type Belief, CONTENTS, STORED_THING, StoredThing } from './stored-thing.js';
import { BELIEF, type Discovery, THING_EVENTS } from './things.js';

/** `learntAt` is later than the belief's own time, if a signal brought it. */
const FINDING = record({ thing: STORED_THING, learntAt: time, ...BELIEF });

const AGENTS = {
  /** What it noticed last. */
  discovery: optional(shared(FINDING)),
};

function discoveryOf({ thing, state, position, time, source, hops, was }: ValueOf<typeof FINDING>): Discovery {
  return { thing, state, position: copy(position), time, source, hops, was };
}

/** Metres from an agent's centre to the farthest point that it can spot. */
const reachOf = (sight: SightSettings): number => longestRangeOf(sight) + (sight.eye ? length(sight.eye) : 0);

/** Has agents look at the things that they are wrong about. A thing that nobody is wrong about costs no ray. */
export class Noticing implements System<SenseSettings> {
  readonly listed = new IdList<StoredThing>();
  readonly rumours: Rumours;
  readonly #agents: LazyColumns<typeof AGENTS>;
  readonly #events: Channels<typeof THING_EVENTS>;
  /** The longest reach of anyone's sight, unless that may have changed. */
  #reach: number | undefined;

  constructor(private readonly state: State<Knowledge & { light: Lighting }>) {
    const { listed } = this;
    state.lookUp.thing = (id) => listed.get(id);
    listed.declareItems(
      state.stored,
      'things',
      record({ id, ...CONTENTS }),
      ({ id, contents }) => ({ id, ...contents }),
      ({ id, ...contents }) => Object.assign(this.create(contents.options, id), { contents }),
    );
    listed.declareNextId(state.stored, 'nextThingId');
    this.#agents = new LazyColumns(state.agents, AGENTS);
    this.#events = state.events.declare(THING_EVENTS);
    this.rumours = new Rumours(state, (to, thing, news) => this.#learn(to, thing, news));
  }

  create(options: unknown, id = this.listed.nextId): StoredThing {
    const thing = new StoredThing(this.state, this.listed, id, options);
    this.setPresent(thing, true);
    return thing;
  }

  setPresent(thing: StoredThing, isPresent: boolean): void {
    this.state.assertIdle();
    this.state.journal?.called('setThing', thing.id, isPresent ? thing.contents.options : undefined);
    thing.edit();
    thing.setPresent(isPresent);
  }

  derive(_: Member, before: SenseSettings | undefined, after: SenseSettings | undefined): void {
    if (before?.sight !== after?.sight) this.#reach = undefined;
  }

  leave(member: Member): void {
    for (const thing of this.listed) if (thing.contents.beliefs.has(member)) thing.edit().beliefs.delete(member);
  }

  step(): void {
    if (this.listed.size > 0) for (const thing of this.listed) if (this.#isMistaken(thing)) this.#lookAt(thing);
    this.rumours.step();
  }

  /** What an agent noticed last, for as long as its memory span. */
  discoveryOf({ slot, settings }: Member): Discovery | undefined {
    const finding = this.#agents.ifUsed?.discovery.values[slot];
    const isFresh =
      finding && !finding.thing.removed && !isDue(this.state.time, finding.learntAt, settings.memory.span);
    return isFresh ? discoveryOf(finding) : undefined;
  }

  /** The news must differ from what the agent believes. */
  #learn(member: Member, thing: StoredThing, news: Omit<Belief, 'was'>): void {
    const { team } = member.settings;
    const belief = { ...news, was: thing.believedBy(member) };
    const finding = { thing, learntAt: this.state.time, ...belief };
    const { beliefs, reports, options } = thing.edit();
    beliefs.set(member, belief);
    this.#agents.use().discovery.values[member.slot] = finding;
    this.rumours.start(member, thing, news.time);
    this.#events.noticed.emit({ agent: member.agent, ...discoveryOf(finding) });

    const last = reports.get(team);
    if (last && last.time > news.time) return;
    reports.set(team, { state: news.state, time: news.time });
    const isNews = news.state !== (last?.state ?? options.expected);
    if (isNews) this.#events.reported.emit({ agent: member.agent, ...discoveryOf(finding) });
  }

  /** Whether anyone may believe other than the truth. */
  #isMistaken({ contents: { options: settings, beliefs, watchers } }: StoredThing): boolean {
    if (settings.state !== settings.expected || watchers.size > 0) return true;
    if (beliefs.size > 0) for (const { state } of beliefs.values()) if (state !== settings.state) return true;
    return false;
  }

  #lookAt(thing: StoredThing): void {
    const { state } = this;
    const { options: settings, watchers } = thing.contents;
    const { position, noticeTime } = settings;
    const look = new ThingLook(state, settings);
    const size = Math.max(...look.points.map((point) => distance(point, position)));
    const stillWatching = new Map<Member, { since: number }>();
    // The margin keeps rounding from dropping someone at the very end of their range.
    for (const member of state.neighbours.within(position, 1.00001 * (this.#longestReach() + size))) {
      if (!member.settings.sight?.enabled || thing.believedBy(member) === settings.state) continue;
      if (!thing.isHeededBy(member)) continue;
      const watch = watchers.get(member);
      if (state.poses.hasFlag(member.slot, SKIPS_LOOK)) {
        if (watch) stillWatching.set(member, watch);
      } else if (look.from(member) === 'shows') {
        const since = watch?.since ?? Math.max(0, state.time - state.seconds);
        if (!isDue(state.time, since, noticeTime)) stillWatching.set(member, { since });
        else
          this.#learn(member, thing, { state: settings.state, position, time: state.time, source: 'sight', hops: 0 });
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
