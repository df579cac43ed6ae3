import type { Store } from '../../fields/store.js';
import { ZERO } from '../../math/directions.js';
import { hypot } from '../../math/scalar.js';
import { distance, type Vector } from '../../math/vector.js';
import type { Crowd } from '../../navigation/crowd/crowd.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import type { Part } from '../../state/attachment.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { storeOfGroup } from '../group.js';
import { Searching } from '../search/searching.js';
import { cutOffPosts } from './cut-off.js';
import { SQUAD_TUNING, type SquadSettings } from './fields.js';
import { nearestInReach, spotNear } from './reach.js';
import { followRoutine } from './routine.js';
import { isHunting, type Lead, type Member, SQUAD_FACTS, type SquadFacts } from './state.js';
import { Turn } from './turn.js';
import { Walking } from './walking.js';

/** Seconds for which a chase runs on after the last sighting, so that a pillar does not end it. */
const CHASE_ON = 0.7;
/** Seconds between choices of who cuts off where, and at least between two clues. */
const ROLES_LIFE = 1;
const CLUE_GAP = 0.5;
/** Metres within which anyone who sees the target goes straight for it. */
const POUNCE = 4;

const REASONS: Record<string, string> = {
  sight: 'lost sight of the target',
  hit: 'was hit',
  sound: 'heard the target',
  signal: 'was told of the target',
  order: 'was told of the target',
};

/** What one member knows. It reads memories only, and never where the target really is. */
function leadOf({ agent, hint, contact }: Turn, isHuntOn: boolean): Lead | undefined {
  const memory = agent.recall(agent.target);
  const isSighting = contact !== undefined;
  // A sound alone is cause to go and look, and not to raise the alarm.
  if (memory && (isSighting || (isHuntOn ? memory.time >= (hint?.time ?? -Infinity) : memory.source !== 'sound'))) {
    const { position, velocity, time, source } = memory;
    const reason = contact ?? (Object.hasOwn(REASONS, source) ? REASONS[source] : 'sensed the target');
    return { position, velocity, time, isSighting, finder: agent.id, reason };
  }
  if (!hint || !isHuntOn) return undefined;
  return {
    position: hint.position,
    velocity: ZERO,
    time: hint.time,
    isSighting: false,
    finder: agent.id,
    reason: hint.reason,
  };
}

/** The workings of a `Squad`, which trust their arguments. */
export class SquadMind implements Part {
  readonly kind = 'squad';
  readonly stored: Store;
  readonly searching: Searching;
  readonly walking: Walking;
  facts: SquadFacts = { members: [], lead: undefined, rolesAt: undefined, cluedAt: undefined, isCalledOff: false };

  constructor(
    readonly world: World,
    readonly graph: FloorGraph,
    readonly settings: SquadSettings,
    crowd: Crowd | undefined,
  ) {
    this.stored = storeOfGroup(world, graph, SQUAD_TUNING, settings);
    this.stored.adopt<'facts', SquadFacts>('squad', SQUAD_FACTS, this, 'facts');
    this.searching = new Searching(world, graph, settings, this.stored);
    this.walking = new Walking(crowd, this.stored);
  }

  memberIds(): number[] {
    return this.facts.members.map(({ id }) => id);
  }

  #change(changes: Partial<SquadFacts>): void {
    this.facts = { ...this.facts, ...changes };
  }

  /** Adds a member, or gives one a new round. */
  join(agent: Agent, patrol: readonly Vector[]): void {
    this.walking.enrol(agent);
    const { position, forward, eye, id } = agent;
    const route = patrol.length > 0 ? patrol : [position];
    const level = hypot(forward.x, forward.z);
    const facing = level > 0 ? { x: forward.x / level, y: 0, z: forward.z / level } : { x: 0, y: 0, z: 1 };
    const members = this.facts.members.filter((member) => this.world.get(member.id));
    if (members.some((member) => member.id === id)) {
      this.#change({
        members: members.map((member) => (member.id === id ? { ...member, route, facing, leg: 0 } : member)),
      });
      return;
    }
    const member: Member = {
      id,
      state: 'patrol',
      reason: route.length > 1 ? 'walks its round' : 'keeps its post',
      goal: position,
      lookAt: eye,
      route,
      leg: 0,
      facing,
      since: this.world.time,
      arrivedAt: undefined,
      wanted: position,
      interest: position,
      seemsFrom: position,
      leadTime: undefined,
      noiseTime: undefined,
      glimpse: undefined,
      discoveryTime: undefined,
    };
    const turn = new Turn(this.graph, agent, member, this.world.time);
    turn.goTo(route[0]);
    turn.lookAlong(facing);
    // What it has noticed so far is left for the first update.
    this.#change({ members: [...members, { ...turn.member, noiseTime: undefined, glimpse: undefined }] });
  }

  leave(agent: Agent): boolean {
    const { members } = this.facts;
    this.searching.leave(agent);
    if (members.some(({ id }) => id === agent.id)) this.walking.release(agent);
    this.#change({ members: members.filter(({ id }) => id !== agent.id) });
    return this.facts.members.length < members.length;
  }

  callOff(): void {
    this.#change({ isCalledOff: true });
  }

  update(seconds: number): void {
    const { world, graph } = this;
    const turns = this.facts.members.flatMap((member) => {
      const agent = world.get(member.id);
      return agent ? new Turn(graph, agent, member, world.time) : [];
    });
    if (this.facts.isCalledOff) this.#standDown(turns);
    const hunters = this.#gatherHunters(turns);
    const { lead } = this.facts;
    if (!lead || hunters.length === 0) this.searching.stop();
    else if (lead.isSighting && (hunters.some(({ contact }) => contact) || world.time - lead.time < CHASE_ON))
      this.#chase(hunters, lead);
    else this.#search(hunters, lead, seconds);
    for (const turn of turns) if (!isHunting(turn.member)) followRoutine(turn, turns, this.settings);
    this.#change({ members: turns.map(({ member }) => member) });
    if (this.walking.crowd) for (const turn of turns) this.#walk(turn);
  }

  #walk(turn: Turn): void {
    const { agent, member, contact } = turn;
    const { state, goal, lookAt, route } = member;
    const isStrolling =
      (state === 'patrol' || state === 'return') && (route.length > 1 || !turn.isAtGoal(this.settings.reach));
    const pace = state === 'wonder' || state === 'give-up' ? 0 : isHunting(member) ? 1 : 0.5;
    const within = state === 'chase' && contact ? this.settings.reach : 0;
    this.walking.walk(agent, { goal, facing: isStrolling ? undefined : lookAt, pace, within });
  }

  /** The lead is kept, so only newer news starts another hunt. */
  #standDown(turns: Turn[]): void {
    for (const turn of turns) {
      if (!isHunting(turn.member)) continue;
      this.searching.leave(turn.agent);
      turn.become('give-up', 'was called off');
    }
    this.#change({ isCalledOff: false });
  }

  /** Takes in the freshest lead. Returns those who hunt already, those with news, and those within their call. */
  #gatherHunters(turns: Turn[]): Turn[] {
    const hunters = new Set(turns.filter(({ member }) => isHunting(member)));
    const isHuntOn = hunters.size > 0;
    const old = this.facts.lead;
    let best: Lead | undefined;
    for (const turn of turns) {
      const lead = leadOf(turn, hunters.has(turn));
      if (!lead) continue;
      // A signal takes time, so what is news to one member may be old to the squad. It still brings that one in.
      if (isHuntOn && lead.time !== turn.member.leadTime) hunters.add(turn);
      turn.change({ leadTime: lead.time });
      if (!lead.isSighting && old && lead.time <= old.time) continue;
      hunters.add(turn);
      const isBetter = !best || (lead.isSighting === best.isSighting ? lead.time > best.time : lead.isSighting);
      if (isBetter) best = lead;
    }
    // Footsteps behind a pillar do not end a chase.
    const isChaseOn = isHuntOn && old?.isSighting && this.world.time - old.time < CHASE_ON;
    if (best && (best.isSighting || !isChaseOn)) this.#change({ lead: best });
    for (const { position } of hunters) {
      for (const turn of turns) if (distance(turn.position, position) <= this.settings.callRange) hunters.add(turn);
    }
    return turns.filter((turn) => hunters.has(turn));
  }

  #chase(hunters: Turn[], lead: Lead): void {
    this.searching.stop();
    const { rolesAt } = this.facts;
    const now = this.world.time;
    const isNew = hunters.some(({ member }) => member.state !== 'chase' && member.state !== 'cut-off');
    const posts =
      isNew || rolesAt === undefined || now - rolesAt >= ROLES_LIFE ? this.#giveRoles(hunters, lead) : undefined;
    for (const turn of hunters) {
      const { agent, member, contact } = turn;
      const sighting = contact ? agent.recall(agent.target)?.position : undefined;
      const post = posts ? posts.get(turn) : member.state === 'cut-off' ? member.wanted : undefined;
      if (post && !(sighting && distance(sighting, turn.position) < POUNCE)) {
        turn.become('cut-off', 'can get ahead of the target');
        turn.goTo(post);
      } else {
        turn.become('chase', contact ?? (lead.finder === member.id ? REASONS.sight : 'was called'));
        turn.goTo(sighting ?? lead.position);
      }
      if (sighting || turn.isAtGoal(POUNCE)) turn.lookAt(sighting ?? lead.position);
      else turn.lookAhead();
    }
  }

  /** The nearest chase, and the rest get posts on the target's ways out. */
  #giveRoles(hunters: Turn[], { position, velocity }: Lead): Map<Turn, Vector> {
    const { graph } = this;
    const { cutOffShare, targetSpeed, searcherSpeed } = this.settings;
    this.#change({ rolesAt: this.world.time });
    const rank = (turn: Turn): number => distance(turn.position, position) * (turn.contact ? 1 : 2);
    const ranked = hunters.filter(({ spot }) => spot).sort((a, b) => rank(a) - rank(b));
    const chaserCount = Math.max(1, ranked.length - Math.round(cutOffShare * ranked.length));
    const others = ranked.slice(chaserCount);
    const target = spotNear(graph, position)?.place;
    if (target === undefined || others.length === 0) return new Map();
    const placesOf = (turns: Turn[]): number[] => turns.flatMap(({ spot }) => spot?.place ?? []);
    const posts = cutOffPosts(graph, {
      target,
      velocity,
      targetSpeed,
      searcherSpeed,
      chasers: placesOf(ranked.slice(0, chaserCount)),
      others: placesOf(others),
    });
    return new Map(posts.flatMap((post, i) => (post === undefined ? [] : [[others[i], graph.pointOf(post)] as const])));
  }

  #search(hunters: Turn[], lead: Lead, seconds: number): void {
    const { searching, graph } = this;
    const now = this.world.time;
    for (const { agent } of hunters) searching.join(agent);
    const isStarting = !hunters.some(({ member }) => member.state === 'search');
    const isNews =
      lead.time > searching.facts.clueTime && (searching.isOver || now - (this.facts.cluedAt ?? -Infinity) >= CLUE_GAP);
    if (isStarting || isNews) {
      // A target last known on a crate, or behind a locked door, is looked for from the nearest ground in reach.
      const places = hunters.flatMap(({ spot }) => spot?.place ?? []);
      const exact = spotNear(graph, lead.position)?.place;
      const isInReach = exact !== undefined && places.some((place) => graph.regions.areJoined(place, exact));
      const place =
        isInReach || places.length === 0 ? exact : graph.locate(nearestInReach(graph, places[0], lead.position))?.place;
      if (place !== undefined) searching.begin(place, lead.velocity, lead.time);
      this.#change({ cluedAt: now });
    } else {
      searching.update(seconds);
    }
    for (const turn of hunters) {
      const order = searching.orderFor(turn.agent);
      if (!order) {
        searching.leave(turn.agent);
        turn.become(
          'give-up',
          searching.facts.status === 'timed-out' ? 'has searched long enough' : 'has nowhere left to look',
        );
        continue;
      }
      const isFinder = lead.finder === turn.member.id;
      const reason =
        lead.isSighting && (isFinder || isHunting(turn.member)) ? REASONS.sight : isFinder ? lead.reason : 'was called';
      if (turn.member.state !== 'search' || (isNews && isFinder)) turn.become('search', reason);
      turn.change({ ...order, wanted: order.goal });
    }
  }
}
