import { copy } from '../math/directions.js';
import type { Vector } from '../math/vector.js';
import type { Member } from './member.js';

/** The calls that change a world, with their checked arguments. Agents and things are named by their ids. */
export interface Calls {
  add: [member: Member, settings: object, position: Vector, forward: Vector];
  remove: [agent: number];
  configure: [agent: number, before: object, after: object];
  teleport: [agent: number, position: Vector, velocity: Vector | undefined];
  light: [agent: number, light: number | undefined];
  remember: [agent: number, other: number, news: object];
  forget: [agent: number, other: number];
  target: [agent: number, other: number | undefined];
  restartAlarm: [agent: number];
  hit: [victim: number, attacker: number | undefined, position: Vector];
  sound: [maker: number | undefined, sound: object];
  setThing: [thing: number, settings: object | undefined];
  tell: [thing: number, agentOrTeam: number | string];
}

/** The functions of the game's own that a world asks about a pair of agents. */
export type Question = 'score' | 'detect' | 'filter';

export interface Order {
  goal: Vector;
  lookAt: Vector;
  /** A squad's orders have these three. */
  state?: string | undefined;
  reason?: string | undefined;
  pace?: number | undefined;
  /** And in a fight, these. */
  cover?: Vector | undefined;
  crouch?: boolean | undefined;
  attack?: string | undefined;
  aimAt?: Vector | undefined;
  attackAt?: Vector | undefined;
}

export function copyOrder<T extends Pick<Order, 'goal' | 'lookAt' | 'cover' | 'aimAt' | 'attackAt'>>(order: T): T {
  const result = { ...order, goal: copy(order.goal), lookAt: copy(order.lookAt) };
  if (order.cover) result.cover = copy(order.cover);
  if (order.aimAt) result.aimAt = copy(order.aimAt);
  if (order.attackAt) result.attackAt = copy(order.attackAt);
  return result;
}

/** Is told all that goes into a world, which is enough to play it again. A recorder gives a world one. */
export interface Journal {
  /** Comes before the call takes effect. Nobody may change the arguments afterwards. */
  called<Name extends keyof Calls>(name: Name, ...args: Calls[Name]): void;
  moved(slot: number, isVelocityGiven: boolean): void;
  answered(question: Question, agent: number, other: number, answer: unknown): void;
  ordered(agent: number, order: Order | undefined): void;
  noted(agent: number, line: string): void;
  beforeStep(): void;
  /** The step's listeners have run too. */
  afterStep(): void;
  /** A function of the game's threw, and left a change half done. */
  interrupted(): void;
  /** Where it has got to, for a captured frame. */
  mark(): unknown;
  /** The world was restored to a frame, which may be older than this journal. */
  rewind(mark: unknown): void;
}
