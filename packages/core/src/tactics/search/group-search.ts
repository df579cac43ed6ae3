import {
  amount,
  amountOrInfinity,
  anything,
  between,
  finite,
  fraction,
  listOf,
  object,
  or,
  record,
  vector,
} from '../../fields/checks.js';
import { ZERO } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import { type Floor, graphOf } from '../../navigation/floor/floor.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { agentIn, assertRoomFor, livingAgentIn, MOST_MEMBERS } from '../agents.js';
import { inUse, tacticsOf } from '../world-tactics.js';
import { Searching, type SearchSettings, type SearchStatus } from './searching.js';

/** What is known of the target. A memory, a noise and a suspicion all serve. */
export interface Clue {
  position: Vector;
  velocity?: Vector | undefined;
  /** The world's time at which it was true. Default: now. */
  time?: number | undefined;
}

export interface SearchTuning {
  /** Metres per second at which the target can run. Default 4. */
  targetSpeed?: number;
  /** Metres per second at which the searchers move. Default 3. */
  searcherSpeed?: number;
  /** Metres above a place at which it must be seen to be ruled out. Default 1. */
  height?: number;
  /** The difficulty, from 0 to 1 (the default). Lower, searchers look about less, think less far ahead and overlap more. */
  thoroughness?: number;
  /** Seconds after the last clue. Default: not while a place is left to look. */
  giveUpAfter?: number;
  /** Default 1. */
  seed?: number;
}

export interface GroupSearchOptions extends SearchTuning {
  searchers: readonly Agent[];
  clue: Clue;
}

export interface SearchOrder {
  /** A place on the floor that the searcher can walk to. */
  goal: Vector;
  lookAt: Vector;
}

export interface Chance {
  /** A place on the floor. */
  position: Vector;
  chance: number;
}

/** Metres per second. */
export const FASTEST = 1000;
export const SLOWEST_SEARCHER = 0.01;

export const TUNING_CHECKS = {
  targetSpeed: or(between(0, FASTEST), 4),
  searcherSpeed: or(between(SLOWEST_SEARCHER, FASTEST), 3),
  height: or(amount, 1),
  thoroughness: or(fraction, 1),
  giveUpAfter: or(amountOrInfinity, Infinity),
  seed: or(finite, 1),
};
const checkOptions = record<SearchSettings & { searchers: unknown[]; clue: unknown }>({
  searchers: listOf(anything, MOST_MEMBERS),
  clue: anything,
  ...TUNING_CHECKS,
});

export function chancesOf(searching: Searching): Chance[] {
  if (!searching.isOver) searching.followFloor();
  const { belief, graph, isOver } = searching;
  const { particles } = belief;
  const counts = new Map<number, number>();
  for (let particle = 0; particle < particles.count && !isOver; particle++) {
    const place = particles.placeOf(particle);
    counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return Array.from(counts, ([place, count]) => ({ position: graph.pointOf(place), chance: count / particles.count }));
}

/** Several agents' search for one target that they have lost. It is never told where the target is, and moves nobody. */
export class GroupSearch {
  readonly #searching: Searching;

  constructor(world: World, floor: Floor, options: GroupSearchOptions) {
    if (options instanceof Searching) {
      this.#searching = options;
      return;
    }
    tacticsOf(world);
    const { searchers, clue, ...settings } = checkOptions(options, '');
    this.#searching = new Searching(world, graphOf(floor), settings);
    for (const [i, agent] of searchers.entries()) this.#searching.join(agentIn(world, agent, `searchers[${i}]`));
    this.addClue(clue as Clue);
  }

  /** Anything but `searching` gives no orders. An `unreachable` search goes on if a way opens. */
  get status(): SearchStatus {
    return this.#searching.facts.status;
  }

  /** The share of the last clue's chance that the searchers have seen to be empty, from 0 to 1. */
  get ruledOut(): number {
    return 1 - this.#searching.belief.facts.remaining;
  }

  get searchers(): Agent[] {
    const { world, facts } = this.#searching;
    return facts.searchers.flatMap(({ id }) => world.get(id) ?? []);
  }

  /** Call it after `world.step`. */
  update(seconds: number): void {
    inUse(this.#searching).update(amount(seconds, 'seconds'));
  }

  /** `undefined` for one who is not a searcher, and once the search has given up. */
  orderFor(agent: Agent): SearchOrder | undefined {
    const { world } = this.#searching;
    if (!livingAgentIn(world, agent, 'agent')) return undefined;
    const order = this.#searching.orderFor(agent);
    stateOf(world).journal?.ordered(agent.id, order);
    return order;
  }

  /** Starts afresh from newer news, even after giving up. Returns false for an older clue, or the same one again. */
  addClue(clue: Clue): boolean {
    const searching = this.#searching;
    const { world, graph, facts } = searching;
    const given = object(clue, 'clue');
    const { place } = graph.require(vector(given.position, 'clue.position'), 'clue.position');
    const velocity = or(vector, ZERO)(given.velocity, 'clue.velocity');
    const time = Math.min(world.time, or(finite, world.time)(given.time, 'clue.time'));
    const isKnown =
      facts.cluePlace >= 0 && (time < facts.clueTime || (time === facts.clueTime && place === facts.cluePlace));
    if (isKnown) return false;
    inUse(searching).begin(place, velocity, time);
    return true;
  }

  /** An agent that is removed from the world leaves by itself. */
  add(agent: Agent): void {
    assertRoomFor(agentIn(this.#searching.world, agent, 'agent'), this.searchers);
    inUse(this.#searching).join(agent);
  }

  /** Returns whether it was a searcher. */
  remove(agent: Agent): boolean {
    return !!livingAgentIn(this.#searching.world, agent, 'agent') && inUse(this.#searching).leave(agent);
  }

  /** Where the target may be now, for drawing. The chances add up to 1, and there are none once the search is over. */
  chances(): Chance[] {
    return chancesOf(this.#searching);
  }

  /** Ends it, as when the target is found. */
  stop(): void {
    inUse(this.#searching).stop();
  }
}

/** A handle on workings that exist already: a squad's, or loaded ones. */
export const handleOf = (searching: Searching, floor: Floor): GroupSearch =>
  new GroupSearch(searching.world, floor, searching as unknown as GroupSearchOptions);
