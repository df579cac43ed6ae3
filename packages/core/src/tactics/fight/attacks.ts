// Taking turns. A turn goes to whoever has gone longest without one, among all the squads of a world.

import { copy } from '../../math/directions.js';
import { INSTANT } from '../../math/time.js';
import type { Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import type { Hunts } from '../squad/hunts.js';
import type { Member, SquadFacts } from '../squad/state.js';
import type { Turn } from '../squad/turn.js';
import { aimOf, canHit } from './aim.js';
import type { Attack, AttackPhase, Queue, Weapon } from './fields.js';

/** Seconds without asking after which a foe is met anew, and needs a moment's reaction. */
const FRESH = 5;
/** Seconds for which an attack outlasts its line of fire. */
const GRACE = 0.3;
/** Seconds, beyond two updates, for which a squad that is not updated keeps its turns. */
const LAPSE = 1;
/** The least seconds over which the starts of turns are counted, so that many may start in one update. */
const LEAST_SPAN = 0.25;
const NEVER = -1;

interface Owner {
  readonly world: World;
  readonly hunts: Hunts;
  readonly facts: SquadFacts;
  readonly settings: { maxAttackers: number };
  memberOf(agent: Agent): Member | undefined;
}

export interface AttackNews {
  name: 'aimed' | 'attacked';
  event: { agent: Agent; at: Vector; seconds: number };
}

const hasTurn = ({ phase }: Attack): boolean => phase === 'closing' || phase === 'aiming' || phase === 'attacking';
const isArmed = ({ member }: Turn): boolean => member.weapon !== undefined;
const attackOf = ({ member }: Turn): Attack => member.attack as Attack;

/** Below 0 if the first is ahead in the queue. */
const inOrder = (a: Member, b: Member): number =>
  (a.attack as Attack).servedAt - (b.attack as Attack).servedAt || a.id - b.id;
const firstOf = (turns: readonly Turn[]): Turn | undefined =>
  turns.length > 0 ? turns.reduce((a, b) => (inOrder(b.member, a.member) < 0 ? b : a)) : undefined;

/** Turns start `gap` seconds apart. Those that began together would end together, with a lull after them. */
function isTooSoon(now: number, holders: readonly Turn[], gap: number): boolean {
  const span = Math.max(gap, LEAST_SPAN);
  return gap * holders.filter((holder) => now - attackOf(holder).servedAt < span).length > span - INSTANT;
}

/** One squad's attacks. */
export class Attacks {
  readonly news: AttackNews[] = [];

  constructor(readonly owner: Owner) {}

  /** Comes after the members have decided. */
  update(turns: readonly Turn[], seconds: number): void {
    const { world, facts } = this.owner;
    if (facts.queues.length === 0 && !turns.some(isArmed)) return;
    const hasLapsed = this.#hasLapsed;
    const byFoe = new Map<number | undefined, { holders: Turn[]; ready: Turn[] }>();
    for (const turn of turns) {
      const attack = turn.member.weapon && this.#follow(turn, turn.member.weapon, hasLapsed);
      if (!attack || !(hasTurn(attack) || (attack.phase === 'waiting' && turn.now + INSTANT >= attack.until))) continue;
      const line = byFoe.get(attack.foe) ?? { holders: [], ready: [] };
      if (line.holders.length + line.ready.length === 0) byFoe.set(attack.foe, line);
      (hasTurn(attack) ? line.holders : line.ready).push(turn);
    }
    if (byFoe.size + facts.queues.length === 0) return;
    facts.queues = [...byFoe].map(([foe, { holders, ready }]) => this.#serve(foe, holders, ready));
    facts.lapsesAt = world.time + LAPSE + 2 * seconds;
  }

  /** What the game is told. Everybody may have moved since the update, so the line of fire is tried again. */
  orderFor(agent: Agent, { attack, weapon }: Member): { attack?: AttackPhase; aimAt?: Vector; attackAt?: Vector } {
    if (!attack?.phase || !weapon || (hasTurn(attack) && this.#hasLapsed)) return {};
    const { phase, at } = attack;
    if (at && phase === 'aiming') return { attack: phase, aimAt: copy(at) };
    return at && canHit(this.owner.world, agent, weapon, at)
      ? { attack: phase, attackAt: copy(at) }
      : { attack: phase };
  }

  get #hasLapsed(): boolean {
    return this.owner.world.time > this.owner.facts.lapsesAt;
  }

  /** Brings one member's attack up to date with its intent. */
  #follow(turn: Turn, weapon: Weapon, hasLapsed: boolean): Attack | undefined {
    const { member, intent, now } = turn;
    const isAsking = !!intent?.attack && (intent.attack !== true || member.hunt !== undefined);
    if (!isAsking && !member.attack?.phase) return undefined;
    const foe = this.owner.hunts.of(turn)?.facts.foe;
    member.attack ??= { phase: undefined, foe, until: 0, askedAt: -FRESH, servedAt: NEVER, clearAt: 0, at: undefined };
    const { attack } = member;
    if (hasTurn(attack)) {
      if (!isAsking || foe !== attack.foe || hasLapsed) this.#end(turn, weapon);
      else this.#advance(turn, weapon);
    }
    if (isAsking) {
      if (foe !== attack.foe || now - attack.askedAt >= FRESH)
        attack.until = Math.max(attack.until, now + weapon.reaction);
      attack.foe = foe;
      attack.askedAt = now;
    }
    const isResting = attack.phase === 'resting' && now + INSTANT < attack.until;
    if (!hasTurn(attack) && !isResting) attack.phase = isAsking ? 'waiting' : undefined;
    return attack;
  }

  #markOf(turn: Turn, weapon: Weapon): Vector | undefined {
    const { world, hunts } = this.owner;
    const [asked, hunt] = [turn.intent?.attack, hunts.of(turn)];
    if (typeof asked === 'object') return aimOf(world, turn.agent, weapon, undefined, asked);
    const foe = hunt?.isSensedBy(turn) ? hunt.facts.foe : undefined;
    return hunt && aimOf(world, turn.agent, weapon, foe, hunt.facts.lead.position);
  }

  #advance(turn: Turn, weapon: Weapon): void {
    const { agent, now } = turn;
    const attack = attackOf(turn);
    const isDue = now + INSTANT >= attack.until;
    const at = attack.phase === 'attacking' && isDue ? undefined : this.#markOf(turn, weapon);
    attack.at = at;
    if (!at) {
      // One who aims has announced it, and holds on until the blow is due.
      const isLost = now - attack.clearAt >= GRACE;
      if (attack.phase === 'attacking' ? isDue || isLost : isDue && isLost) this.#end(turn, weapon);
      return;
    }
    attack.clearAt = now;
    if (attack.phase === 'attacking' || (attack.phase === 'aiming' && !isDue)) return;
    const isAiming = attack.phase === 'closing';
    const seconds = isAiming ? weapon.windUp : weapon.burst;
    attack.phase = isAiming ? 'aiming' : 'attacking';
    attack.until = now + seconds;
    this.news.push({ name: isAiming ? 'aimed' : 'attacked', event: { agent, at: copy(at), seconds } });
  }

  /** A turn that came to nothing needs no rest, though it goes to the back of the queue. */
  #end(turn: Turn, { rest }: Weapon): void {
    const attack = attackOf(turn);
    attack.until = turn.now + (attack.phase === 'closing' ? 0 : rest);
    attack.phase = 'resting';
    attack.at = undefined;
  }

  /** Hands out the turns that are free. One is kept for each other squad whose next is further ahead. */
  #serve(foe: number | undefined, holders: Turn[], ready: Turn[]): Queue {
    const { maxAttackers } = this.owner.settings;
    if (ready.length > 0 && holders.length < maxAttackers) {
      const { most, taken, waiting } = this.#othersAfter(foe);
      const limit = Math.min(most, maxAttackers);
      const room = limit - taken - holders.length;
      const first = room === 1 ? [firstOf(ready) as Turn] : ready.sort((a, b) => inOrder(a.member, b.member));
      for (const [i, turn] of first.entries()) {
        if (i + waiting.filter((other) => inOrder(other, turn.member) < 0).length >= room) break;
        const weapon = turn.member.weapon as Weapon;
        if (isTooSoon(turn.now, holders, (weapon.windUp + weapon.burst) / limit)) break;
        Object.assign(attackOf(turn), { phase: 'closing', until: turn.now + weapon.patience, clearAt: turn.now });
        // Those who are served together keep their order.
        attackOf(turn).servedAt = turn.now + i * INSTANT;
        this.#advance(turn, weapon);
        holders.push(turn);
      }
    }
    const next = firstOf(ready.filter((turn) => !hasTurn(attackOf(turn))))?.member.id;
    return { foe, most: maxAttackers, holders: holders.map(({ member }) => member.id), next };
  }

  /** Of the other squads that attack a foe: their least limit, their turns, and the next of each. */
  #othersAfter(foe: number | undefined): { most: number; taken: number; waiting: Member[] } {
    const { world } = this.owner;
    const others = { most: Infinity, taken: 0, waiting: [] as Member[] };
    for (const attachment of stateOf(world).attachments.held) {
      const { attacks } = attachment.read() as { attacks?: Attacks };
      if (!attacks || attacks === this || attacks.#hasLapsed) continue;
      const queue = attacks.owner.facts.queues.find((each) => each.foe === foe);
      if (!queue) continue;
      const present = (id: number | undefined): Member | [] => {
        const agent = id === undefined ? undefined : world.get(id);
        const member = agent && attacks.owner.memberOf(agent);
        return member?.attack ? member : [];
      };
      const [holders, next] = [queue.holders.flatMap(present), [queue.next].flatMap(present)];
      if (holders.length + next.length > 0) others.most = Math.min(others.most, queue.most);
      others.taken += holders.length;
      others.waiting.push(...next);
    }
    return others;
  }
}
