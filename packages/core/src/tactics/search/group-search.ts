import { amount, record } from '../../fields/checks.js';
import { type Floor, graphOf } from '../../navigation/floor/floor.js';
import { tinyLevel } from '../../navigation/specimen.js';
import { CLUE, type Clue } from '../../navigation/steering/clue.js';
import { Attachment, type Part } from '../../state/attachment.js';
import { specimenOf } from '../../state/specimens.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { assertRoomFor, livingAgentIn, walkerIn } from '../agents.js';
import { storeOfGroup } from '../group.js';
import {
  type Chance,
  type GroupSearchOptions,
  SEARCH_OPTIONS,
  SEARCH_TUNING,
  type SearchOrder,
  type SearchSettings,
} from './fields.js';
import { Searching } from './searching.js';
import type { SearchStatus } from './state.js';

const checkOptions = record(SEARCH_OPTIONS);
/** In place of options, for a search that is about to be loaded. */
const EMPTY = {} as GroupSearchOptions;

interface SearchPart extends Part {
  readonly searching: Searching;
}

function attach(world: World, floor: Floor, settings: SearchSettings): Attachment<SearchPart> {
  const graph = graphOf(floor);
  const stored = storeOfGroup(world, graph, SEARCH_TUNING, settings);
  const searching = new Searching(world, graph, settings, stored);
  return new Attachment(stateOf(world), {
    kind: 'search',
    stored,
    searching,
    memberIds: () => searching.facts.searchers.map(({ id }) => id),
    isOver: () => searching.isOver,
    searchCount: () => +searching.isUnderWay,
  });
}

export function chancesOf(searching: Searching): Chance[] {
  const { belief, graph, isOver } = searching;
  const { particles } = belief;
  if (isOver || graph.placeCount === 0) return [];
  // In particles.
  const weights = new Map<number, number>();
  let total = 0;
  const add = (own: number, weight: number): void => {
    // Drawing must not change the search, which follows the floor at its own beats.
    const place = searching.placeNowOf(own);
    weights.set(place, (weights.get(place) ?? 0) + weight);
    total += weight;
  };
  for (let particle = 0; particle < particles.count; particle++) add(particles.placeOf(particle), 1);
  const { suspects, remaining } = belief.facts;
  for (const { place, odds } of suspects) add(place, (odds * (particles.count || 1)) / Math.max(remaining, 1e-9));
  return Array.from(weights, ([place, weight]) => ({ position: graph.pointOf(place), chance: weight / total }));
}

/** Several agents' search for one target that they have lost. It is never told where the target is, and moves nobody. */
export class GroupSearch {
  readonly #attachment: Attachment<SearchPart>;

  constructor(world: World, floor: Floor, options: GroupSearchOptions) {
    stateOf(world);
    specimenOf(makeTinySearch);
    if (options === EMPTY) {
      this.#attachment = attach(world, floor, record(SEARCH_TUNING)({}, ''));
      return;
    }
    const { searchers, clue, ...settings } = checkOptions(options, '');
    for (const [i, agent] of searchers.entries()) walkerIn(world, agent, `searchers[${i}]`);
    this.#attachment = attach(world, floor, settings);
    for (const agent of searchers) this.#searching.join(agent);
    this.addClue(clue);
    this.#attachment.joined(...searchers.map(({ id }) => id));
  }

  get #searching(): Searching {
    return this.#attachment.read().searching;
  }

  /** Anything but `searching` gives no orders. */
  get status(): SearchStatus {
    return this.#searching.facts.status;
  }

  /** The share of the last clue's chance that the searchers have seen to be empty, from 0 to 1. */
  get ruledOut(): number {
    return 1 - this.#searching.belief.facts.remaining;
  }

  /** The agents who take part. */
  get searchers(): Agent[] {
    const { world, facts } = this.#searching;
    return facts.searchers.flatMap(({ id }) => world.get(id) ?? []);
  }

  /** Thinks on. Call it after `world.step`. It works ten times a second, however often it is called. */
  update(seconds: number): void {
    amount(seconds, 'seconds');
    if (!this.#searching.isOver) this.#attachment.edit().searching.update(seconds);
  }

  /**
   * What a searcher is to do now. It is `undefined` for one who is not a searcher, and once the search has given up.
   */
  orderFor(agent: Agent): SearchOrder | undefined {
    const searching = this.#searching;
    const { world } = searching;
    if (!livingAgentIn(world, agent, 'agent')) return undefined;
    const order = searching.facts.status === 'searching' ? searching.orderFor(agent) : undefined;
    stateOf(world).journal?.ordered(agent.id, order);
    return order;
  }

  /** Starts afresh from newer news, even after giving up. Returns false for an older clue, or the same one again. */
  addClue(clue: Clue): boolean {
    const searching = this.#searching;
    const { world, graph } = searching;
    const { position, velocity, time: givenTime = world.time } = CLUE(clue, 'clue');
    const { place } = graph.require(position, 'clue.position');
    const time = Math.min(world.time, givenTime);
    searching.followFloor();
    const { facts } = searching;
    const isKnown =
      facts.cluePlace >= 0 && (time < facts.clueTime || (time === facts.clueTime && place === facts.cluePlace));
    if (isKnown || this.#attachment.isDisposed) return false;
    this.#attachment.edit().searching.begin(place, velocity, time);
    // The chances of an old clue have spread already.
    if (time < world.time) searching.setOff();
    return true;
  }

  /** Adds a searcher. */
  add(agent: Agent): void {
    this.#attachment.assertLive('search');
    const { searchers } = this;
    assertRoomFor(walkerIn(this.#searching.world, agent, 'agent'), searchers);
    this.#attachment.edit().searching.join(agent);
    if (!searchers.includes(agent)) this.#attachment.joined(agent.id);
  }

  /** Takes a searcher out, and returns whether it was one. An agent that is removed from the world leaves by itself. */
  remove(agent: Agent): boolean {
    return !!livingAgentIn(this.#searching.world, agent, 'agent') && this.#attachment.edit().searching.leave(agent);
  }

  /** Where the target may be now, for drawing. The chances add up to 1, and there are none once the search is over. */
  chances(): Chance[] {
    return chancesOf(this.#searching);
  }

  /** Ends it. A search does not know when the target is found, so call this then. */
  stop(): void {
    this.#attachment.edit().searching.stop();
  }

  /** Ends it for good, and takes it out of its world. Only a rollback brings it back. */
  dispose(): void {
    this.#attachment.dispose();
  }
}

export const emptySearch = (world: World, floor: Floor): GroupSearch => new GroupSearch(world, floor, EMPTY);

function makeTinySearch(): GroupSearch {
  const { world, floor, guard, hideout } = tinyLevel();
  return new GroupSearch(world, floor, { searchers: [guard], clue: { position: hideout } });
}
