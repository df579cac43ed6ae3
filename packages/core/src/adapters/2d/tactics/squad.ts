import { coordinate, data, direction, flag, fraction, listOf, record, text, vector } from '../../../fields/checks.js';
import { floorPoint, id, inMetres, metres, metresOrInfinity, seconds, time } from '../../../fields/units.js';
import { CLUE } from '../../../navigation/steering/clue.js';
import { AGENT } from '../../../state/member.js';
import { builtInBehaviours as builtIn3D } from '../../../tactics/behaviours/index.js';
import { DANGER_OPTIONS, MARKED_DANGER, WEAPON } from '../../../tactics/fight/fields.js';
import { FIGHTING_OPTIONS, FIGHTING_POSITION } from '../../../tactics/places/fighting.js';
import { SEARCH_ORDER } from '../../../tactics/search/fields.js';
import type { Behaviour, Notes, Self } from '../../../tactics/squad/behaviour.js';
import {
  type AnyBehaviour,
  ARMED_ORDER,
  MEMBER_OPTIONS,
  type MemberOptions,
  NAMED_BEHAVIOUR,
  PLACING,
  type Placing,
  REPORT,
  SQUAD_EVENTS,
  SQUAD_OPTIONS,
  type SquadEvents,
  type SquadOptions,
} from '../../../tactics/squad/fields.js';
import {
  ALLY,
  type Ally,
  DUTY,
  FINDING,
  FOE,
  GIVEN_TASK,
  HINT,
  HUNT,
  type Hunt,
  INTENT,
  type Intent,
  OWN_HUNT,
  TASK,
} from '../../../tactics/squad/knowledge.js';
import { Squad } from '../../../tactics/squad/squad.js';
import { CORE, Face, UNITS } from '../face/face.js';
import { flatten, formOf } from '../face/forms.js';
import { construct, defineFace, listening, method } from '../face/members.js';
import type { Agent2D, Flat, FlatMembers } from '../types.js';
import type { Heading, Vector2D } from '../units.js';
import { unitsOf, WORLD, type World2D } from '../world.js';
import { FLOOR, type Floor2D } from './floor.js';
import { CHANCES } from './groups.js';

/** A member as its behaviours have it: what it knows, and never the truth. It is good only until `decide` returns. */
export interface Self2D<Data = unknown> extends FlatMembers<Self<Data>, 'shared' | 'hunt' | 'allies'> {
  /** The whole squad's blackboard. A hunt has one too. */
  readonly shared: Notes;
  /** The hunt that it is part of. */
  readonly hunt:
    | (FlatMembers<Hunt, 'shared'> & {
        /** A blackboard for those in this hunt. It is saved and rolled back, and ends with the hunt. */
        readonly shared: Notes;
      })
    | undefined;
  /** The other members, nearest first. */
  readonly allies: FlatMembers<Ally<Data>>[];
}

class SelfFace extends Face<Self> {}

defineFace(SelfFace, 'self', {
  id,
  data,
  position: vector,
  forward: direction,
  eye: vector,
  radius: metres,
  time,
  floor: FLOOR,
  reach: metres,
  canWalk: flag,
  duty: record(DUTY),
  task: record(GIVEN_TASK),
  weapon: WEAPON,
  attack: text,
  aim: vector,
  isHurt: flag,
  dangers: listOf(record(MARKED_DANGER)),
  state: text,
  reason: text,
  isActive: flag,
  age: seconds,
  hasArrived: flag,
  waited: seconds,
  isStuck: flag,
  foe: record(FOE),
  hint: record(HINT),
  discovery: record(FINDING),
  hunt: record(OWN_HUNT),
  isFoeInSight: flag,
  gaveUp: text,
  alert: fraction,
  allies: listOf(record(ALLY)),
  shared: data,
  isAt: method({ point: floorPoint, within: metresOrInfinity }),
  canSee: method({ point: vector }),
  canHit: method({ point: vector }),
  isSheltered: method({ point: vector, from: vector }),
  mayThink: method(),
  findFightingPosition: method({ options: record(FIGHTING_OPTIONS) }, FIGHTING_POSITION),
  canReach: method({ point: floorPoint }),
  isInTerritory: method({ point: vector, margin: inMetres(coordinate) }),
  random: method(),
  searchStep: method({}, record(SEARCH_ORDER)),
  cutOffPost: method({}, floorPoint),
  call: method({ range: metresOrInfinity }),
  leaveHunt: method(),
  raiseAlarm: method(),
  endTask: method(),
  announce: method(),
  bark: method({ what: text, about: vector }),
  done: method(),
});

/** One concern of a member. Its state and settings are yours, and are not converted. */
export interface Behaviour2D<State = Notes, Settings = Notes, Data = unknown>
  extends Omit<Behaviour<State, Settings>, 'decide'> {
  /** Returns what the member is to do, or nothing to leave that to the next behaviour. */
  decide(me: Self2D<Data>, state: State, settings: Readonly<Settings>): Flat<Intent> | undefined;
}
// biome-ignore lint/suspicious/noExplicitAny: a list holds behaviours with states and settings of any type.
export type AnyBehaviour2D<Data = any> = Behaviour2D<any, any, Data>;

const INTENT_FORM = formOf(record(INTENT));

function onPlane(behaviour: AnyBehaviour): AnyBehaviour2D {
  return {
    ...behaviour,
    decide(me, state, settings) {
      const face = me as unknown as SelfFace;
      return flatten(INTENT_FORM, behaviour.decide(face[CORE], state, settings), face[UNITS]);
    },
  };
}

/** For a behaviour of your own to build on. In a list of behaviours, give their names. */
export const builtInBehaviours = /* @__PURE__ */ Object.fromEntries(
  Object.entries(builtIn3D).map(([key, behaviour]) => [key, onPlane(behaviour)]),
) as Record<keyof typeof builtIn3D, Behaviour2D>;

interface Mind2D<Data> {
  /** The most urgent first. A name stands for a built-in one. */
  behaviours?: readonly (string | AnyBehaviour2D<Data>)[];
}

interface MemberOptions2D<Data> extends FlatMembers<MemberOptions, 'behaviours' | 'patrol'>, Mind2D<Data> {
  /** A loop of points, or of stops with a wait and a facing. With none it keeps the post where it stands. */
  patrol?: readonly (
    | Vector2D
    | {
        /** Where it stands. */
        position: Vector2D;
        /** Seconds for which it stands there. Default: {@value STOP.wait}. */
        wait?: number;
        /** The way that it faces meanwhile. */
        facing?: Heading;
      }
  )[];
}

export interface Squad2D<Data = unknown, Own extends string = never>
  extends FlatMembers<Squad<Data, Own>, 'on' | 'add' | 'addBehaviour' | 'tune'> {
  /** Adds a member, or gives one a new duty. With no `patrol` it keeps the post where it stands. */
  add(agent: Agent2D, options?: MemberOptions2D<Data>): void;
  /** Adds a behaviour, or replaces the one of the same name. It starts from its first state. */
  addBehaviour(behaviour: string | AnyBehaviour2D<Data>, options?: Flat<Placing>): void;
  /** Changes some of a behaviour's settings, for one member or else for all. */
  tune(name: string, settings: Notes, member?: Agent2D): void;
  /** Listens for an event. Returns a function that stops the listener. */
  on<Name extends keyof SquadEvents>(
    event: Name,
    listener: (event: Flat<SquadEvents<Data, Own>[Name]>) => void,
  ): () => void;
}

const PARAMETERS = { world: WORLD, floor: FLOOR, options: record(SQUAD_OPTIONS) };

/** The minds of a group of guards. They act only on what they sensed or were told. Given a crowd, it walks them. */
// biome-ignore lint/correctness/noUnusedVariables: the interface of the same name uses `Own`.
export class Squad2D<Data = unknown, Own extends string = never> extends Face<Squad> {
  constructor(
    world: World2D<Data>,
    floor: Floor2D,
    options: FlatMembers<SquadOptions, 'behaviours'> & Mind2D<Data> = {},
  ) {
    super(...construct(unitsOf(world), Squad, PARAMETERS, [world, floor, options]));
  }
}

export const SQUAD_FACE = defineFace(Squad2D, 'squad', {
  members: listOf(AGENT),
  hunts: listOf(record({ ...HUNT, hunters: listOf(AGENT) })),
  alert: fraction,
  ruledOut: fraction,
  add: method({ agent: AGENT, options: record(MEMBER_OPTIONS) }),
  remove: method({ agent: AGENT }),
  behavioursOf: method({ member: AGENT }, listOf(text)),
  addBehaviour: method({ behaviour: NAMED_BEHAVIOUR, options: record(PLACING) }),
  removeBehaviour: method({ name: text, member: AGENT }),
  tune: method({ name: text, settings: data, member: AGENT }),
  assign: method({ member: AGENT, task: record(TASK) }),
  report: method({ clue: CLUE, options: record(REPORT) }),
  markHurt: method({ member: AGENT }),
  markDanger: method({ danger: record(DANGER_OPTIONS) }),
  raiseAlarm: method(),
  callOff: method({ foe: AGENT }),
  update: method(),
  orderFor: method({ agent: AGENT }, record(ARMED_ORDER)),
  chances: method({}, CHANCES),
  dispose: method(),
  on: listening(SQUAD_EVENTS),
});
