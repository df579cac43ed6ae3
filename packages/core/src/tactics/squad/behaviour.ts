// The interface on which every behaviour is written, ours and a game's alike.

import type { Vector } from '../../math/vector.js';
import type { Floor } from '../../navigation/floor/floor.js';
import type { AttackPhase, Danger, Weapon } from '../fight/fields.js';
import type { FightingOptions, FightingPosition } from '../places/fighting.js';
import type { SearchOrder } from '../search/fields.js';
import type { Ally, Duty, Finding, Foe, Hunt, Intent, SquadHint, Task } from './knowledge.js';

/** A blackboard: plain data that is saved and rolled back. */
// biome-ignore lint/suspicious/noExplicitAny: each behaviour knows the types of its own entries.
export type Notes = Record<string, any>;

/**
 * One concern of a member. In each update its behaviours are asked in order, and the first that has an intent is
 * obeyed. An intent that `lasts` spares them for a moment.
 */
export interface Behaviour<State = Notes, Settings = Notes, Data = unknown> {
  /**
   * It stands for this code in a save, so one squad cannot have two of yours with one name. It is the default `state`
   * of its orders.
   */
  readonly name: string;
  /** Plain data, of which each member gets a copy to change as it likes. It is saved and rolled back. */
  readonly state?: State;
  /** Plain data that `squad.tune` changes, for one member or all. */
  readonly settings?: Settings;
  /**
   * Returns what the member is to do, or nothing to leave that to the next behaviour. It is not asked while an earlier
   * behaviour has an intent.
   */
  decide(me: Self<Data>, state: State, settings: Readonly<Settings>): Intent | undefined;
}

/** A member as its behaviours have it: what it knows, and never the truth. It is good only until `decide` returns. */
export interface Self<Data = unknown> {
  /** Its agent's id. */
  readonly id: number;
  /** Its agent's `data`. */
  readonly data: Data;
  /** Where it is. */
  readonly position: Vector;
  /** The way that it faces. */
  readonly forward: Vector;
  /** Where it looks from. */
  readonly eye: Vector;
  /** Metres: its radius in the squad's crowd, or else that of its `body`, or else {@value DEFAULT_RADIUS}. */
  readonly radius: number;
  /** The world's time, in seconds. */
  readonly time: number;
  /** The squad's floor. */
  readonly floor: Floor;
  /** The squad's `reach`: metres from a goal that count as there. */
  readonly reach: number;
  /** False for one who is fixed or off the floor. */
  readonly canWalk: boolean;
  /** Its stops and its territory. */
  readonly duty: Readonly<Duty>;
  /** What the game has handed it with `assign`. */
  readonly task: Readonly<Task> | undefined;

  /** What the game has armed it with. */
  readonly weapon: Readonly<Weapon> | undefined;
  /** How far it has got with the attack that it asks for. It has the turn while `closing`, `aiming` and `attacking`. */
  readonly attack: AttackPhase | undefined;
  /** The part of its hunt's foe that it could hit now, if it senses that foe. */
  readonly aim: Vector | undefined;
  /** The game has said so, with `markHurt`. */
  readonly isHurt: boolean;
  /** What the game has marked with `markDanger`, and is not over. */
  readonly dangers: readonly Readonly<Danger>[];

  /** The state of its last order. */
  readonly state: string;
  /** The reason of its last order, or what an earlier behaviour has just given to `done`. */
  readonly reason: string;
  /**
   * Whether the last order was this behaviour's. If not, `age`, `hasArrived`, `waited` and `isStuck` are 0 or false.
   */
  readonly isActive: boolean;
  /** Seconds in its present state. */
  readonly age: number;
  /** It has come as near to its goal as it can. */
  readonly hasArrived: boolean;
  /** Seconds since it arrived. */
  readonly waited: number;
  /** It has a goal to walk to, and has not moved for some seconds. */
  readonly isStuck: boolean;

  /** Its own memory of its target. */
  readonly foe: Foe | undefined;
  /** A noise or a glimpse that is new in this update. */
  readonly hint: SquadHint | undefined;
  /** The last change in a thing that it noticed, while it remembers that. */
  readonly discovery: Finding | undefined;
  /** The hunt that it is part of. */
  readonly hunt: Hunt | undefined;
  /** Whether it has a hunt whose foe is in sight. This is cheaper to ask than `hunt`, which is a copy. */
  readonly isFoeInSight: boolean;
  /** Why its hunt is over, in the update in which that happens. */
  readonly gaveUp: string | undefined;
  /** The squad's alert level, from 0 to 1. */
  readonly alert: number;
  /** The other members, nearest first. */
  readonly allies: Ally<Data>[];
  /** The whole squad's blackboard. A hunt has one too. */
  readonly shared: Notes;

  /** Whether it stands within so many metres of a point, by default `reach`, on that storey. */
  isAt(point: Vector, within?: number): boolean;
  /** Whether it can see a point now. */
  canSee(point: Vector): boolean;
  /** Whether its weapon reaches a point from where it stands, with no obstacle or friend in the way. */
  canHit(point: Vector): boolean;
  /** Whether an obstacle would stop a shot at a point from another. */
  isSheltered(point: Vector, from: Vector): boolean;
  /** Asks for the squad's one costly thought of this update. Those who go on asking get it in turn. */
  mayThink(): boolean;
  /** Cover with a peek, or else open ground with a line of fire, and a safe way there. It is costly: ask `mayThink` first. */
  findFightingPosition(options: FightingOptions): FightingPosition | undefined;
  /** Whether there is a way there, through the doors that its team may open. */
  canReach(point: Vector): boolean;
  /** Whether a point is in its territory, or it has none. `margin` makes that so many metres wider. */
  isInTerritory(point: Vector, margin?: number): boolean;
  /** A number from 0 up to 1. It is seeded, and rolls back. */
  random(): number;
  /** Its part in its hunt's search. It counts as a searcher for as long as it asks. */
  searchStep(): SearchOrder | undefined;
  /** Where it can get ahead of the foe, if that is its part in the chase. */
  cutOffPost(): Vector | undefined;

  /** Brings the members within so many metres into its hunt. */
  call(range: number): void;
  /** Drops out of its hunt, until there is newer news. */
  leaveHunt(reason: string): void;
  /** Raises the squad's alert level to at least this. */
  raiseAlarm(level: number): void;
  /** Drops the task that it was given. */
  endTask(): void;
  /**
   * Tells the game, by the event `announced` after the update. Change the world there, and not in `decide`. `detail` is
   * passed on as it is.
   */
  announce(what: string, detail?: unknown): void;
  /**
   * Says what it is about to do, by the event `barked`, unless that would talk over a friend or repeat one. What is
   * urgent waits for no other words. Returns whether it was said.
   */
  bark(what: string, about?: Vector, isUrgent?: boolean): boolean;
  /** Returns nothing, and leaves its reason to the next behaviour: `return me.done('found nothing')`. */
  done(reason: string): undefined;
}
