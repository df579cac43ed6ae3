import type { ValuesOf } from '../../fields/field.js';
import type { Store } from '../../fields/store.js';
import { briefCopy, copy, unit } from '../../math/directions.js';
import { Random } from '../../math/random.js';
import { add, scale, type Vector } from '../../math/vector.js';
import type { Crowd } from '../../navigation/crowd/crowd.js';
import { type Floor, graphOf } from '../../navigation/floor/floor.js';
import type { Part } from '../../state/attachment.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { Attacks } from '../fight/attacks.js';
import { Thoughts } from '../fight/thinking.js';
import { storeOfGroup } from '../group.js';
import { Claims, claimOf } from './claims.js';
import { type MEMBER_OPTIONS, SQUAD_TUNING, type SquadOrder, type SquadSettings } from './fields.js';
import { Hunts } from './hunts.js';
import type { Intent, Stop } from './knowledge.js';
import { GAZE, giveOrder } from './orders.js';
import { Grounds } from './pursuit.js';
import { Reach } from './reach.js';
import { Me, type Round } from './self.js';
import { freshCopy, type Slot } from './slots.js';
import { type Member, SAVED_HUNTS, type SavedHunts, SQUAD_FACTS, type SquadFacts } from './state.js';
import { Turn } from './turn.js';
import { Walking } from './walking.js';

const NOTHING_TO_DO: Intent = { reason: 'has nothing to do' };

type Posting = Omit<ValuesOf<typeof MEMBER_OPTIONS>, 'behaviours'>;

/** What an update has for the game. */
export interface Outcome {
  changes: { agent: Agent; state: string; previous: string; reason: string }[];
  announcements: Round['announcements'];
  /** What behaviours threw. Each was passed over, so that the others still got their orders. */
  errors: unknown[];
}

function stopsOf({ position, forward }: Agent, { patrol, isFixed }: Posting): Stop[] {
  const level = unit({ x: forward.x, y: isFixed ? forward.y : 0, z: forward.z });
  const facing = level.x || level.y || level.z ? level : { x: 0, y: 0, z: 1 };
  const stops = (patrol.length > 0 ? patrol : [position]).map(
    (stop: Vector | Stop): Stop => ('position' in stop ? stop : { position: stop, wait: 0, facing: undefined }),
  );
  return stops.length > 1 ? stops : [{ ...stops[0], facing: stops[0].facing ?? facing }];
}

/** The workings of a `Squad`, which trust their arguments. */
export class SquadMind implements Part, Round {
  readonly kind = 'squad';
  readonly stored: Store;
  readonly hunts: Hunts;
  readonly walking: Walking;
  readonly attacks = new Attacks(this);
  readonly thoughts = new Thoughts(this);
  readonly random: Random;
  facts: SquadFacts;

  turns: Turn[] = [];
  turn: Turn | undefined;
  announcements: Round['announcements'] = [];
  calls: Round['calls'] = [];
  readonly barks: Round['barks'] = [];
  discoveries: Round['discoveries'] = new Map();
  #errors: unknown[] = [];
  #byId = new Map<number, Member>();
  readonly #reach: Reach;
  readonly #me = new Me(this);

  constructor(
    readonly world: World,
    readonly floor: Floor,
    readonly settings: SquadSettings,
    slots: Slot[],
    crowd: Crowd | undefined,
  ) {
    const graph = graphOf(floor);
    this.random = new Random(settings.seed, -1);
    const random = this.random.state;
    this.facts = {
      members: [],
      slots,
      shared: {},
      alert: 0,
      random,
      nextHunt: 1,
      coldTrails: [],
      callOffs: [],
      reports: [],
      queues: [],
      lapsesAt: 0,
      nextThinker: undefined,
      dangers: [],
      barks: [],
    };
    this.#reach = new Reach(world, graph);
    this.hunts = new Hunts(new Grounds(world, this.#reach, settings), this);
    this.stored = storeOfGroup(world, graph, SQUAD_TUNING, settings);
    this.stored.adopt<'facts', SquadFacts>('squad', SQUAD_FACTS, this, 'facts');
    this.stored.adopt<'saved', SavedHunts>('hunts', SAVED_HUNTS, this.hunts, 'saved');
    this.walking = new Walking(crowd, this.stored);
  }

  searchCount(): number {
    let count = 0;
    for (const { searching } of this.hunts.all) if (searching?.isUnderWay) count++;
    return count;
  }

  memberIds(): number[] {
    return this.facts.members.map(({ id }) => id);
  }

  refresh(): void {
    this.turns = [];
    this.#byId = new Map(this.facts.members.map((member) => [member.id, member]));
  }

  memberOf({ id }: Agent): Member | undefined {
    return this.#byId.get(id);
  }

  /** A copy of a member's order, with its attack as that now stands. */
  orderOf(id: number): SquadOrder<string> | undefined {
    const member = this.#byId.get(id);
    if (!member) return undefined;
    const { state, goal, lookAt, pace, reason, crouch, cover } = member.order;
    const order: SquadOrder<string> = { state, goal: briefCopy(goal), lookAt: briefCopy(lookAt), pace, reason };
    if (cover) order.cover = copy(cover);
    if (crouch) order.crouch = true;
    return member.attack ? Object.assign(order, this.attacks.orderFor(this.world.get(id) as Agent, member)) : order;
  }

  /** Adds a member, or gives one a new duty. Without `slots` it keeps its mind, or else gets the squad's. */
  join(agent: Agent, posting: Posting, slots: Slot[] | undefined): void {
    const { isFixed, callRange, territory, weapon } = posting;
    const now = this.world.time;
    const duty = { stops: stopsOf(agent, posting), territory, since: now };
    if (isFixed) this.walking.release(agent);
    else this.walking.enrol(agent);
    const known = this.memberOf(agent);
    if (known) {
      Object.assign(
        known,
        { duty, isFixed, callRange, weapon },
        !weapon && { attack: undefined },
        slots && { slots, author: undefined },
      );
      return;
    }
    const [{ position: goal, facing = agent.forward }] = duty.stops;
    const reason = duty.stops.length > 1 ? 'walks its round' : 'keeps its post';
    const member: Member = {
      id: agent.id,
      duty,
      isFixed,
      callRange,
      task: undefined,
      slots: slots ?? this.facts.slots.map(freshCopy),
      weapon,
      attack: undefined,
      thoughtAt: undefined,
      hurtUntil: undefined,
      order: {
        state: 'patrol',
        // `giveOrder` writes over both below.
        goal: { x: 0.5, y: 0.5, z: 0.5 },
        lookAt: { x: 0.5, y: 0.5, z: 0.5 },
        pace: 0,
        reason,
        cover: undefined,
        crouch: undefined,
      },
      author: undefined,
      since: now,
      trip: undefined,
      within: 0,
      arrivedAt: undefined,
      headway: undefined,
      claim: undefined,
      dozesUntil: 0,
      hunt: undefined,
      huntReason: '',
      callsAt: 0,
      post: undefined,
      leftAt: undefined,
      leadTime: undefined,
      noiseTime: undefined,
      glimpse: undefined,
    };
    this.#reach.forget();
    const lookAt = add(agent.eye, scale(unit(facing), GAZE));
    const turn = new Turn(agent, member, this.#reach);
    if (this.turns.length === this.facts.members.length) turn.seat = this.turns.push(turn) - 1;
    giveOrder(turn, { reason, goal, lookAt, pace: 0.5, oneWay: true }, undefined, this.#reach);
    this.facts.members.push(member);
    this.#byId.set(member.id, member);
  }

  leave(agent: Agent): boolean {
    if (!this.#byId.delete(agent.id)) return false;
    this.facts.members = this.facts.members.filter(({ id }) => id !== agent.id);
    this.walking.release(agent);
    return true;
  }

  update(seconds: number): Outcome {
    const { hunts, facts, settings } = this;
    let awake = this.#beginTurns();
    const before = hunts.all;
    hunts.update(this.turns, awake, seconds);
    if (hunts.all !== before) awake = awake.concat(this.#wakeThoseWhoGaveUp());
    facts.alert =
      hunts.all.length > 0 ? 1 : Math.max(0, facts.alert - (settings.calmTime > 0 ? seconds / settings.calmTime : 1));
    this.#decideAll(awake);
    for (const { caller, range } of this.calls.splice(0)) hunts.call(caller, range, this.turns);
    hunts.finish();
    const changes: Outcome['changes'] = [];
    for (const turn of awake) {
      const previous = turn.member.order.state;
      this.#obey(turn, seconds);
      const { state, reason } = turn.member.order;
      if (state !== previous) changes.push({ agent: turn.agent, state, previous, reason });
    }
    this.thoughts.finish();
    this.attacks.update(awake, seconds);
    return { changes, announcements: this.announcements.splice(0), errors: this.#errors.splice(0) };
  }

  /** Returns those who do not doze. */
  #beginTurns(): Turn[] {
    if (!this.#hasSameMembers) this.#listTurns();
    this.#reach.forget();
    if (this.discoveries.size > 0) this.discoveries = new Map();
    const { turns } = this;
    const { time } = this.world;
    let isAnyDozing = false;
    for (const turn of turns) {
      turn.begin(time);
      if (turn.isDozing) isAnyDozing = true;
      else turn.wake(this.settings.reach);
    }
    return isAnyDozing ? turns.filter(({ isDozing }) => !isDozing) : turns;
  }

  get #hasSameMembers(): boolean {
    const { turns } = this;
    const { members } = this.facts;
    let same = 0;
    while (same < turns.length && turns[same].member === members[same] && !turns[same].agent.removed) same++;
    return same === turns.length && same === members.length;
  }

  /** They are told why in this update only. */
  #wakeThoseWhoGaveUp(): Turn[] {
    const roused = this.turns.filter(({ isDozing, gaveUp }) => isDozing && gaveUp !== undefined);
    for (const turn of roused) turn.wake(this.settings.reach);
    return roused;
  }

  /** Those who were removed from the world leave. */
  #listTurns(): void {
    const old = new Map(this.turns.map((turn) => [turn.member, turn]));
    const members: Member[] = [];
    this.turns = [];
    for (const member of this.facts.members) {
      const agent = this.world.get(member.id);
      if (!agent) {
        this.#byId.delete(member.id);
        continue;
      }
      const turn = old.get(member) ?? new Turn(agent, member, this.#reach);
      turn.seat = this.turns.push(turn) - 1;
      members.push(member);
    }
    this.facts.members = members;
  }

  /** One who is refused a claim goes on to its next behaviour, in the same update. */
  #decideAll(awake: Turn[]): void {
    this.random.state = this.facts.random;
    let claims: Claims | undefined;
    for (let deciding = awake; deciding.length > 0; ) {
      const claiming = deciding.filter((turn) => this.#decide(turn)?.claim !== undefined);
      if (claiming.length === 0) break;
      claims ??= new Claims(this.floor);
      deciding = claims.settle(claiming);
      for (const turn of deciding) {
        turn.slot++;
        turn.reason = 'leaves it to another';
      }
    }
    this.turn = undefined;
    this.facts.random = this.random.state;
  }

  #decide(turn: Turn): Intent | undefined {
    const { slots } = turn.member;
    this.turn = turn;
    turn.intent = undefined;
    for (; turn.slot < slots.length; turn.slot++) {
      const { code, state, settings } = slots[turn.slot];
      try {
        const intent = code.decide(this.#me, state, settings);
        // A script may well end on `condition && intent`.
        if (!intent) continue;
        turn.intent = turn.held.take(intent, code.name);
        break;
      } catch (error) {
        this.#errors.push(error);
      }
    }
    return turn.intent;
  }

  #obey(turn: Turn, seconds: number): void {
    const { agent, member, intent = NOTHING_TO_DO } = turn;
    member.claim = claimOf(intent);
    giveOrder(turn, intent, member.slots[turn.slot]?.code.name, this.#reach);
    const mustAsk = member.isFixed || turn.isSearching || intent.claim !== undefined || !!intent.attack;
    member.dozesUntil = intent.lasts && !mustAsk ? turn.now + intent.lasts : 0;
    if (member.isFixed) this.walking.swivel(agent, member.order.lookAt, seconds);
    else this.walking.walk(turn, intent.lookAt);
  }
}
