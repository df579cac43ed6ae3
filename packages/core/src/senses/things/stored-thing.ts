import { ArgumentError, object, record, reference, text } from '../../fields/checks.js';
import { copyOf } from '../../fields/copying.js';
import { shared, type ValuesOf } from '../../fields/field.js';
import type { Undo } from '../../fields/history.js';
import type { IdList } from '../../fields/id-list.js';
import { mapOf } from '../../fields/saving.js';
import { time } from '../../fields/units.js';
import { copy } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import type { AgentBase } from '../../state/member.js';
import { MEMBER, type Member, type State } from '../state.js';
import { checkState, checkThing, type ThingOptions, type ThingSettings, type ThingState } from './settings.js';
import { BELIEF, type Thing } from './things.js';

/** What one agent has learnt of a thing. */
export type Belief = Readonly<ValuesOf<typeof BELIEF>>;

/** All of a thing that is saved and rolled back. */
export const CONTENTS = {
  options: shared(checkThing),
  /** Those without one believe what is expected. */
  beliefs: mapOf('of', MEMBER, BELIEF),
  /** The newest state that anyone in each team has learnt. */
  reports: mapOf('team', text, { state: checkState, time }),
  /** Since when each agent has had it in sight, without yet noticing. */
  watchers: mapOf('of', MEMBER, { since: time }),
};

type Contents = ValuesOf<typeof CONTENTS>;
const contentsField = record(CONTENTS);

function undoOf(thing: StoredThing): Undo {
  const { contents, removed } = thing;
  const kept = copyOf(contentsField, contents);
  return () => {
    thing.contents = copyOf(contentsField, kept);
    thing.setPresent(!removed);
  };
}

export class StoredThing implements Thing {
  /** Change it through `edit`. */
  contents: Contents;
  readonly #state: State;
  readonly #listed: IdList<StoredThing>;

  constructor(
    state: State,
    listed: IdList<StoredThing>,
    readonly id: number,
    options: unknown,
  ) {
    this.#state = state;
    this.#listed = listed;
    this.contents = { options: this.#check(options), beliefs: new Map(), reports: new Map(), watchers: new Map() };
  }

  /** The thing behind a handle of this world, removed or not. */
  static of(state: State, thing: StoredThing, field: string): StoredThing {
    if (thing.#state !== state) throw new ArgumentError(field, 'is a thing of another world');
    return thing;
  }

  get state(): ThingState {
    return this.contents.options.state;
  }

  set state(state: ThingState) {
    this.update({ state: checkState(state, 'state') });
  }

  get position(): Vector {
    return copy(this.contents.options.position);
  }

  get tag(): string | undefined {
    return this.contents.options.tag ?? undefined;
  }

  get options(): ThingSettings {
    return copyOf(checkThing, this.contents.options);
  }

  get data(): unknown {
    return this.contents.options.data;
  }

  get removed(): boolean {
    return !this.#listed.has(this);
  }

  update(changes: Partial<ThingOptions>): void {
    this.#assertChangeable();
    const settings = this.#check(object(changes, 'changes'), this.contents.options);
    this.#state.journal?.called('setThing', this.id, settings);
    const contents = this.edit();
    if (settings.state !== contents.options.state) contents.watchers = new Map();
    contents.options = settings;
  }

  stateKnownTo(agent: AgentBase): ThingState | null {
    const member = this.#state.memberOf(agent, 'agent');
    return member.removed || this.removed ? null : this.believedBy(member);
  }

  tell(who: AgentBase | string): void {
    const world = this.#state;
    const isTeam = typeof who === 'string';
    const members = isTeam
      ? [...world.members].filter(({ settings }) => settings.team === who)
      : [world.memberOf(who, 'who')].filter(({ removed }) => !removed);
    this.#assertChangeable();
    if (isTeam || members.length > 0) world.journal?.called('tell', this.id, isTeam ? who : who.id);
    const { beliefs, reports, options: settings } = this.edit();
    const news = { state: settings.state, time: world.time };
    if (isTeam) reports.set(who, news);
    for (const member of members) {
      const was = this.believedBy(member);
      beliefs.set(member, { ...news, was, position: settings.position, source: 'order', hops: 0 });
      reports.set(member.settings.team, news);
    }
  }

  toJSON(): object {
    return { id: this.id, tag: this.tag, state: this.state, data: this.data };
  }

  believedBy(member: Member): ThingState | null {
    return this.contents.beliefs.get(member)?.state ?? this.contents.options.expected;
  }

  isHeededBy({ settings }: Member): boolean {
    return this.contents.options.teams?.includes(settings.team) ?? true;
  }

  /** Its contents, once what a rollback needs of them has been kept. */
  edit(): Contents {
    this.#state.store.history.record<StoredThing>(this, undoOf);
    return this.contents;
  }

  setPresent(isPresent: boolean): void {
    if (isPresent) this.#listed.add(this);
    else this.#listed.delete(this);
  }

  #check(options: unknown, before?: ThingSettings): ThingSettings {
    const settings = checkThing(options, '', before);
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

export const STORED_THING = reference<StoredThing>('thing');
