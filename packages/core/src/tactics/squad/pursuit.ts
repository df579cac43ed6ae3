import { Store } from '../../fields/store.js';
import { Random } from '../../math/random.js';
import { INSTANT } from '../../math/time.js';
import { distance, type Vector } from '../../math/vector.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import type { World } from '../../world/world.js';
import type { SearchOrder } from '../search/fields.js';
import { Searching } from '../search/searching.js';
import type { SearchMoment } from '../search/state.js';
import { cutOffPosts } from './cut-off.js';
import type { SquadSettings } from './fields.js';
import { followerOrder, MOST_LEADERS } from './parties.js';
import { type Reach, spotNear } from './reach.js';
import { sampleOf, scatter } from './sample.js';
import type { HuntFacts } from './state.js';
import type { Turn } from './turn.js';

/** Seconds for which a chase runs on after the last sighting, so that a pillar does not end it. */
const CHASE_ON = 0.7;
/** Seconds between choices of who cuts off where, and at least between two clues. */
const ROLES_LIFE = 1;
const CLUE_GAP = 0.5;
const MOST_POSTS = 8;

interface Ranked {
  turn: Turn;
  rank: number;
}

/** Those of the first few who are on the floor, and their places. */
function placed(graph: FloorGraph, ranked: readonly Ranked[]): { turns: Turn[]; places: number[] } {
  const turns: Turn[] = [];
  const places: number[] = [];
  for (const { turn } of ranked.slice(0, MOST_POSTS)) {
    const place = spotNear(graph, turn.position)?.place;
    if (place === undefined) continue;
    turns.push(turn);
    places.push(place);
  }
  return { turns, places };
}

/** What the hunts of one squad stand on. It keeps their searches for reuse, since those are large. */
export class Grounds {
  readonly #spare: Searching[] = [];
  readonly #blank: SearchMoment;

  constructor(
    readonly world: World,
    readonly reach: Reach,
    readonly settings: SquadSettings,
  ) {
    reach.prepare();
    this.#spare.push(this.#make());
    this.#blank = this.#spare[0].moment;
  }

  #make(): Searching {
    return new Searching(this.world, this.reach.graph, this.settings, new Store());
  }

  takeSearch(hunt: number, moment?: SearchMoment): Searching {
    const searching = this.#spare.pop() ?? this.#make();
    searching.moment = moment ?? { ...this.#blank, random: new Random(this.settings.seed, hunt - 1).state };
    return searching;
  }

  giveBack(searching: Searching): void {
    this.#spare.push(searching);
  }
}

/** The pursuit of one foe: who cuts it off where, and the search once it is lost. */
export class Pursuit {
  /** How many hunt it in this update, and all who have done so in it. */
  size = 0;
  readonly #joined: Turn[] = [];
  searching: Searching | undefined;
  /** In this update: the ids of those who asked for a part in the search, and the goals of its leaders. */
  readonly #asking: number[] = [];
  #goals = new Map<number, Vector | undefined>();

  constructor(
    readonly grounds: Grounds,
    readonly facts: HuntFacts,
  ) {}

  /** As a new list. */
  get hunters(): Turn[] {
    return [...new Set(this.#joined)].filter(({ member }) => member.hunt === this.facts.number);
  }

  add(turn: Turn): void {
    this.#joined.push(turn);
    this.size++;
  }

  clear(): void {
    this.#joined.length = this.size = 0;
  }

  get isInSight(): boolean {
    const { lead } = this.facts;
    return lead.isSighting && this.grounds.world.time - lead.time < CHASE_ON + this.facts.lag;
  }

  isSensedBy({ target, contact }: Turn): boolean {
    return contact !== undefined && target?.id === this.facts.foe;
  }

  dropSearch(): void {
    if (this.searching) this.grounds.giveBack(this.searching);
    this.searching = undefined;
  }

  /** Comes before its hunters decide. Returns why the hunt is over, if it is. */
  advance(seconds: number): string | undefined {
    const { facts, searching, grounds } = this;
    const now = grounds.world.time;
    if (this.isInSight) {
      this.dropSearch();
      facts.cluedAt = undefined;
      facts.rolesAt ??= now + facts.lag;
      return undefined;
    }
    facts.rolesAt = undefined;
    if (facts.cluedAt === undefined) {
      facts.cluedAt = now;
      for (const { member } of this.hunters) {
        member.post = undefined;
        if (facts.lead.isSighting && member.order.state !== 'patrol') member.huntReason = 'lost sight of the target';
      }
    }
    if (!searching)
      return now - Math.max(facts.cluedAt, facts.lead.time) >= grounds.settings.giveUpAfter
        ? 'has searched long enough'
        : undefined;
    if (facts.lead.time > searching.facts.clueTime && (searching.isOver || now - facts.cluedAt >= CLUE_GAP))
      this.#begin(searching);
    else searching.update(seconds);
    if (!searching.isOver) return undefined;
    return searching.facts.status === 'timed-out' ? 'has searched long enough' : 'has nowhere left to look';
  }

  /** Comes after they have decided. Those who did not ask for a part in the search have none. */
  dismissIdleSearchers(): void {
    const { searching } = this;
    const asking = this.#asking;
    if (asking.length === 0) this.dropSearch();
    else if (searching) {
      for (const { id } of searching.facts.searchers) {
        const agent = asking.includes(id) ? undefined : this.grounds.world.get(id);
        if (agent) searching.leave(agent);
      }
    }
    asking.length = 0;
    // V8 gives a map that is cleared a new table in its old space, which only a full collection frees.
    if (this.#goals.size > 0) this.#goals = new Map();
  }

  searchStepFor(turn: Turn): SearchOrder | undefined {
    if (this.isInSight || !turn.stance) return undefined;
    const { agent } = turn;
    turn.isSearching = true;
    this.#asking.push(agent.id);
    if (!this.searching) {
      this.searching = this.grounds.takeSearch(this.facts.number);
      // The foe is taken to have fled from them all.
      for (const leader of sampleOf(this.#walkers, MOST_LEADERS)) this.searching.join(leader.agent);
      this.#begin(this.searching);
    }
    const { searching } = this;
    if (searching.facts.searchers.length < MOST_LEADERS) searching.join(agent);
    if (searching.has(agent)) return searching.orderFor(agent);
    const { searchers } = searching.facts;
    const goal = this.#goalOf(searching, searchers[Math.floor(scatter(agent.id) * searchers.length)].id);
    return goal && followerOrder(turn, goal, this.size / searchers.length);
  }

  #goalOf(searching: Searching, leader: number): Vector | undefined {
    if (!this.#goals.has(leader)) {
      const agent = this.grounds.world.get(leader);
      this.#goals.set(leader, agent && searching.orderFor(agent)?.goal);
    }
    return this.#goals.get(leader);
  }

  get #walkers(): Turn[] {
    return this.hunters.filter(({ stance }) => stance);
  }

  #begin(searching: Searching): void {
    const { world, reach } = this.grounds;
    const { position, velocity, time } = this.facts.lead;
    const stance = this.#walkers[0]?.stance;
    let place = spotNear(reach.graph, reach.locate(position) ?? position)?.place;
    // A foe last known on a crate is looked for from the nearest ground in reach. One behind a door is waited for there.
    if (stance && (place === undefined || !searching.canApproach(place)))
      place = spotNear(reach.graph, reach.nearest(stance, position, true))?.place;
    if (place !== undefined) searching.begin(place, velocity, time, this.facts.foeTeam);
    this.facts.cluedAt = world.time;
  }

  postFor({ member }: Turn): Vector | undefined {
    const { facts } = this;
    const now = this.grounds.world.time;
    if (!this.isInSight) return undefined;
    if (now + INSTANT >= (facts.rolesAt ?? Infinity)) {
      facts.rolesAt = now + ROLES_LIFE;
      const ranked = this.#ranked;
      for (const hunter of this.hunters) hunter.member.post = undefined;
      this.#givePosts(ranked);
    }
    return member.post;
  }

  /** Its walkers, the fittest to chase first. Whoever has a role tends to keep it. */
  get #ranked(): Ranked[] {
    const ranked: Ranked[] = [];
    for (const turn of this.#walkers) {
      const metres = distance(turn.position, this.facts.lead.position);
      ranked.push({ turn, rank: metres * (this.isSensedBy(turn) ? 1 : 2) * (turn.member.post ? 1.5 : 1) });
    }
    return ranked.sort((a, b) => a.rank - b.rank);
  }

  /** The nearest chase, and the next get posts on the foe's ways out. */
  #givePosts(ranked: readonly Ranked[]): void {
    const { graph } = this.grounds.reach;
    const { cutOffShare, targetSpeed, searcherSpeed } = this.grounds.settings;
    const { position, velocity } = this.facts.lead;
    const chaserCount = Math.max(1, ranked.length - Math.round(cutOffShare * ranked.length));
    const others = placed(graph, ranked.slice(chaserCount));
    const target = spotNear(graph, position)?.place;
    if (target === undefined || others.turns.length === 0) return;
    const posts = cutOffPosts(graph, {
      target,
      velocity,
      targetSpeed,
      searcherSpeed,
      chasers: placed(graph, ranked.slice(0, chaserCount)).places,
      others: others.places,
    });
    for (let i = 0; i < posts.length; i++) {
      const post = posts[i];
      if (post !== undefined) others.turns[i].member.post = graph.pointOf(post);
    }
  }
}
