import { listOf, optional, or, record, vector, whole } from '../../fields/checks.js';
import { shared, type ValueOf, type ValuesOf } from '../../fields/field.js';
import { time } from '../../fields/units.js';
import { FLIGHT, launch } from '../../knowledge/alerts/signal.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { isDue } from '../../math/time.js';
import { distance } from '../../math/vector.js';
import { MEMBER, type Member, type State } from '../state.js';
import { type Belief, STORED_THING, type StoredThing } from './stored-thing.js';
import { BELIEF } from './things.js';

const ERRAND = record({
  from: MEMBER,
  thing: STORED_THING,
  /** That of the belief to pass on. A newer belief ends the errand. */
  time,
  /** The ids of the allies signalled so far. */
  told: listOf(whole),
  triedAt: optional(time),
});

/** An agent's duty to pass on what it has learnt of a thing. It is replaced, never changed. */
type Errand = Readonly<ValueOf<typeof ERRAND>>;

const NEWS = record({ state: BELIEF.state, position: vector, time, hops: whole });
type News = ValueOf<typeof NEWS>;

const RUMOUR = record({ from: optional(MEMBER), to: MEMBER, thing: STORED_THING, news: shared(NEWS), ...FLIGHT });
type Rumour = ValueOf<typeof RUMOUR>;

/** Both are oldest first. */
const WORLD = { thingErrands: or(listOf(shared(ERRAND)), []), thingSignals: or(listOf(RUMOUR), []) };

export const isInFlight = ({ to, thing }: Rumour): boolean => !to.removed && !thing.removed;

const isOpen = ({ from, thing }: Errand): boolean => !from.removed && !thing.removed;

/** Whether news would change what an agent believes. */
export function isNewsTo(member: Member, thing: StoredThing, { state, time }: News): boolean {
  const own = thing.contents.beliefs.get(member);
  return thing.isHeededBy(member) && thing.believedBy(member) !== state && !(own && own.time >= time);
}

/** Carries news of things from ally to ally, by the settings of their communicators. */
export class Rumours {
  readonly world: ValuesOf<typeof WORLD>;

  constructor(
    private readonly state: State<Knowledge>,
    private readonly deliver: (to: Member, thing: StoredThing, news: Omit<Belief, 'was'>) => void,
  ) {
    this.world = state.stored.declare(WORLD);
  }

  start(from: Member, thing: StoredThing, time: number): void {
    if (!from.settings.communicator) return;
    this.world.thingErrands = this.world.thingErrands.filter(
      (errand) => errand.from !== from || errand.thing !== thing,
    );
    this.world.thingErrands.push({ from, thing, time, told: [], triedAt: undefined });
  }

  step(): void {
    if (this.world.thingSignals.length + this.world.thingErrands.length > 0) this.#advance();
  }

  #advance(): void {
    if (this.world.thingSignals.length > 0)
      this.world.thingSignals = this.world.thingSignals.filter((rumour) => this.#fly(rumour));
    if (this.world.thingErrands.length > 0)
      this.world.thingErrands = this.world.thingErrands.flatMap((errand) => this.#run(errand) ?? []);
  }

  /** Returns whether it is still on its way. */
  #fly(rumour: Rumour): boolean {
    if (!isInFlight(rumour)) return false;
    const { to, thing, news } = rumour;
    const outcome = this.state.systems.alerts.advance(rumour, to);
    if (outcome === 'arrived' && isNewsTo(to, thing, news)) this.deliver(to, thing, { ...news, source: 'signal' });
    return outcome === 'flying';
  }

  /** Signals the nearest ally who does not know, if it is time to. Returns what is left of the errand. */
  #run(errand: Errand): Errand | undefined {
    if (!isOpen(errand)) return undefined;
    const { state } = this;
    const { from, thing, told } = errand;
    const { communicator, memory } = from.settings;
    const belief = thing.contents.beliefs.get(from);
    if (!communicator || belief?.time !== errand.time || isDue(state.time, belief.time, memory.span)) return undefined;
    if (told.length >= communicator.maxSignals || belief.hops >= communicator.maxHops) return undefined;
    if (!communicator.enabled || !isDue(state.time, errand.triedAt, communicator.interval)) return errand;

    const news = { state: belief.state, position: belief.position, time: belief.time, hops: belief.hops + 1 };
    const isOnItsWay = (ally: Member): boolean =>
      this.world.thingSignals.some(
        (rumour) => rumour.to === ally && rumour.thing === thing && rumour.news.time >= news.time,
      );
    const allies = state.systems.alerts.alliesOf(
      from,
      communicator,
      (ally) => !told.includes(ally.id) && isNewsTo(ally, thing, news) && !isOnItsWay(ally),
    );
    if (allies.length === 0) return { ...errand, triedAt: state.time };
    const position = state.positionOf(from);
    const away = (ally: Member): number => distance(position, state.positionOf(ally));
    const to = allies.reduce((nearest, ally) => (away(ally) < away(nearest) ? ally : nearest));
    this.world.thingSignals.push({ from, to, thing, news, ...launch(position, communicator) });
    return { ...errand, told: [...told, to.id], triedAt: state.time };
  }
}
