import { ArgumentError, object } from '../../fields/checks.js';
import type { Undo } from '../../fields/history.js';
import { copy } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import type { Member } from '../../state/member.js';
import type { State } from '../../state/state.js';
import type { Agent } from '../../world/agent.js';
import { checkState, checkThing, type ThingSettings } from './settings.js';
import type { Discovery, Thing, ThingOptions, ThingState } from './things.js';

/** What one agent has learnt of a thing. It is replaced, never changed, as is a report. */
export type Belief = Readonly<Omit<Discovery, 'thing'>>;

/** The newest state that anyone in a team has learnt. */
export type Report = Pick<Belief, 'state' | 'time'>;

/** All of a thing that a rollback puts back. */
interface Contents {
  settings: ThingSettings;
  /** By agents' ids. Those without one believe what is expected. */
  beliefs: Map<number, Belief>;
  /** By teams' names. */
  reports: Map<string, Report>;
  /** By agents' ids: since when each has had it in sight, without yet noticing. */
  watchers: ReadonlyMap<number, number>;
}

const copyOf = (contents: Contents): Contents => ({
  ...contents,
  beliefs: new Map(contents.beliefs),
  reports: new Map(contents.reports),
});

function undoOf(thing: StoredThing): Undo {
  const { contents, removed } = thing;
  const kept = copyOf(contents);
  return () => {
    thing.contents = copyOf(kept);
    thing.setPresent(!removed);
  };
}

export class StoredThing implements Thing {
  /** Change it through `edit`. */
  contents: Contents;
  readonly #state: State;

  constructor(
    state: State,
    readonly id: number,
    options: unknown,
  ) {
    this.#state = state;
    this.contents = { settings: this.#check(options), beliefs: new Map(), reports: new Map(), watchers: new Map() };
  }

  /** The thing behind a handle of this world, removed or not. */
  static of(state: State, thing: StoredThing, field: string): StoredThing {
    if (thing.#state !== state) throw new ArgumentError(field, 'is a thing of another world');
    return thing;
  }

  get state(): ThingState {
    return this.contents.settings.state;
  }

  set state(state: ThingState) {
    this.update({ state: checkState(state, 'state') });
  }

  get position(): Vector {
    return copy(this.contents.settings.position);
  }

  get tag(): string | undefined {
    return this.contents.settings.tag ?? undefined;
  }

  get options(): ThingSettings {
    const { settings } = this.contents;
    const { points, teams } = settings;
    return { ...settings, position: this.position, points: points?.map(copy) ?? null, teams: teams && [...teams] };
  }

  get data(): unknown {
    return this.contents.settings.data;
  }

  get removed(): boolean {
    return !this.#state.systems.things.listed.has(this);
  }

  update(changes: Partial<ThingOptions>): void {
    this.#assertChangeable();
    const settings = this.#check(object(changes, 'changes'), this.contents.settings);
    this.#state.journal?.called('setThing', this.id, settings);
    const contents = this.edit();
    if (settings.state !== contents.settings.state) contents.watchers = new Map();
    contents.settings = settings;
  }

  stateKnownTo(agent: Agent): ThingState | null {
    const member = this.#state.systems.things.memberOf(agent, 'agent');
    return member.removed || this.removed ? null : this.believedBy(member);
  }

  tell(who: Agent | string): void {
    const world = this.#state;
    const isTeam = typeof who === 'string';
    const members = isTeam
      ? [...world.members].filter(({ settings }) => settings.team === who)
      : [world.systems.things.memberOf(who, 'who')].filter(({ removed }) => !removed);
    this.#assertChangeable();
    if (isTeam || members.length > 0) world.journal?.called('tell', this.id, isTeam ? who : who.id);
    const { beliefs, reports, settings } = this.edit();
    const news = { state: settings.state, time: world.time };
    if (isTeam) reports.set(who, news);
    for (const member of members) {
      const was = this.believedBy(member);
      beliefs.set(member.id, { ...news, was, position: settings.position, source: 'order', hops: 0 });
      reports.set(member.settings.team, news);
    }
  }

  toJSON(): object {
    return { id: this.id, tag: this.tag, state: this.state, data: this.data };
  }

  believedBy({ id }: Member): ThingState | null {
    return this.contents.beliefs.get(id)?.state ?? this.contents.settings.expected;
  }

  isHeededBy({ settings }: Member): boolean {
    return this.contents.settings.teams?.includes(settings.team) ?? true;
  }

  /** Its contents, once what a rollback needs of them has been kept. */
  edit(): Contents {
    this.#state.store.history.record<StoredThing>(this, undoOf);
    return this.contents;
  }

  setPresent(isPresent: boolean): void {
    const { listed } = this.#state.systems.things;
    if (isPresent) listed.add(this);
    else listed.delete(this);
  }

  #check(options: unknown, before?: ThingSettings): ThingSettings {
    const settings = checkThing(options, before);
    const { obstacle } = settings;
    if (obstacle && obstacle !== before?.obstacle && this.#state.obstacles.get(obstacle.id) !== obstacle) {
      throw new ArgumentError('obstacle', 'was removed, or is an obstacle of another world');
    }
    return settings;
  }

  #assertChangeable(): void {
    if (this.removed) throw new Error(`Thing ${this.id} was removed`);
    this.#state.assertIdle();
  }
}
