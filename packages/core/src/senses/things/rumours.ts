import type { Tape } from '../../fields/tape.js';
import { type Flight, launch } from '../../knowledge/alerts/signal.js';
import { isDue } from '../../math/time.js';
import { distance } from '../../math/vector.js';
import type { Member } from '../../state/member.js';
import type { State } from '../../state/state.js';
import type { Noticing } from './noticing.js';
import type { Belief, StoredThing } from './stored-thing.js';

/** An agent's duty to pass on what it has learnt of a thing. It is replaced, never changed. */
export interface Errand {
  readonly from: Member;
  readonly thing: StoredThing;
  /** That of the belief to pass on. A newer belief ends the errand. */
  readonly time: number;
  /** The ids of the allies signalled so far. */
  readonly told: readonly number[];
  readonly triedAt: number | undefined;
}

export type News = Pick<Belief, 'state' | 'position' | 'time' | 'hops'>;

export interface Rumour extends Flight {
  from: Member | undefined;
  to: Member;
  thing: StoredThing;
  news: News;
}

export const isInFlight = ({ to, thing }: Rumour): boolean => !to.removed && !thing.removed;

export const isOpen = ({ from, thing }: Errand): boolean => !from.removed && !thing.removed;

/** Whether news would change what an agent believes. */
export function isNewsTo(member: Member, thing: StoredThing, { state, time }: News): boolean {
  const own = thing.contents.beliefs.get(member.id);
  return thing.isHeededBy(member) && thing.believedBy(member) !== state && !(own && own.time >= time);
}

/** Carries news of things from ally to ally, by the settings of their communicators. */
export class Rumours {
  /** Oldest first, as are the errands. */
  flying: Rumour[] = [];
  errands: Errand[] = [];

  constructor(
    private readonly state: State,
    private readonly noticing: Noticing,
  ) {}

  start(from: Member, thing: StoredThing, time: number): void {
    if (!from.settings.communicator) return;
    this.errands = this.errands.filter((errand) => errand.from !== from || errand.thing !== thing);
    this.errands.push({ from, thing, time, told: [], triedAt: undefined });
  }

  step(): void {
    if (this.flying.length + this.errands.length > 0) this.#advance();
  }

  #advance(): void {
    if (this.flying.length > 0) this.flying = this.flying.filter((rumour) => this.#fly(rumour));
    if (this.errands.length > 0) this.errands = this.errands.flatMap((errand) => this.#run(errand) ?? []);
  }

  capture(tape: Tape): void {
    tape.write(this.flying.map((rumour) => ({ ...rumour })));
    tape.write(this.errands.slice());
  }

  restore(tape: Tape): void {
    this.flying = tape.read<Rumour[]>().map((rumour) => ({ ...rumour }));
    this.errands = tape.read<Errand[]>().slice();
  }

  /** Returns whether it is still on its way. */
  #fly(rumour: Rumour): boolean {
    if (!isInFlight(rumour)) return false;
    const { to, thing, news } = rumour;
    const outcome = this.state.systems.alerts.advance(rumour, to);
    if (outcome === 'arrived' && isNewsTo(to, thing, news))
      this.noticing.learn(to, thing, { ...news, source: 'signal' });
    return outcome === 'flying';
  }

  /** Signals the nearest ally who does not know, if it is time to. Returns what is left of the errand. */
  #run(errand: Errand): Errand | undefined {
    if (!isOpen(errand)) return undefined;
    const { state } = this;
    const { from, thing, told } = errand;
    const { communicator, memory } = from.settings;
    const belief = thing.contents.beliefs.get(from.id);
    if (!communicator || belief?.time !== errand.time || isDue(state.time, belief.time, memory.span)) return undefined;
    if (told.length >= communicator.maxSignals || belief.hops >= communicator.maxHops) return undefined;
    if (!communicator.enabled || !isDue(state.time, errand.triedAt, communicator.interval)) return errand;

    const news = { state: belief.state, position: belief.position, time: belief.time, hops: belief.hops + 1 };
    const isOnItsWay = (ally: Member): boolean =>
      this.flying.some((rumour) => rumour.to === ally && rumour.thing === thing && rumour.news.time >= news.time);
    const allies = state.systems.alerts.alliesOf(
      from,
      communicator,
      (ally) => !told.includes(ally.id) && isNewsTo(ally, thing, news) && !isOnItsWay(ally),
    );
    if (allies.length === 0) return { ...errand, triedAt: state.time };
    const position = state.positionOf(from);
    const away = (ally: Member): number => distance(position, state.positionOf(ally));
    const to = allies.reduce((nearest, ally) => (away(ally) < away(nearest) ? ally : nearest));
    this.flying.push({ from, to, thing, news, ...launch(position, communicator) });
    return { ...errand, told: [...told, to.id], triedAt: state.time };
  }
}
