import {
  ArgumentError,
  anything,
  isAbsent,
  listOf,
  numberList,
  object,
  record,
  refuse,
  vector,
  type WritableArray,
} from '../../fields/checks.js';
import type { Field, Fields } from '../../fields/field.js';
import { id, metresOrInfinity, time } from '../../fields/units.js';
import { SIGNAL } from '../../knowledge/alerts/signal.js';
import { SENSE_SETTINGS } from '../../senses/settings.js';
import { RAY_HIT } from '../../senses/sight/line-of-sight.js';
import type { Teams } from '../../state/teams.js';
import { LengthUnit } from '../../state/words.js';
import { INNER_WORLDS, stateOf } from '../../world/state.js';
import { EVENTS } from '../../world/systems.js';
import type { WorldEvents } from '../../world/types.js';
import {
  HIT,
  LINE_OPTIONS,
  type LineOfSightOptions,
  RAYCAST_OPTIONS,
  SOUND,
  WORLD_OPTIONS,
  World,
  type WorldOptions,
} from '../../world/world.js';
import { AGENT_FACE } from './agent.js';
import { LiftedList, type VectorList2D } from './bulk.js';
import { CORE, Face, faceOf, UNITS } from './face/face.js';
import { formOf, lift, withForm } from './face/forms.js';
import { byHand, caller, construct, defineFace, fixed, listening, method } from './face/members.js';
import { LIGHTS } from './lights.js';
import { OBSTACLES, type Obstacles2D } from './obstacles.js';
import { THINGS } from './things.js';
import type { Agent2D, AgentOptions2D, Flat, FlatMembers, Lights2D, Things2D } from './types.js';
import { forwardOf, PLANE_HEIGHT, splitUnits, type Units } from './units.js';

/** What `new World2D` takes. */
export interface WorldOptions2D<Data = unknown> extends FlatMembers<WorldOptions<Data>> {
  /**
   * How many of your units, such as pixels, make a metre. Choose it so that a person is about half a metre across.
   * Every length and speed is then in your units, and every default is scaled. Default: {@value splitUnits.usual}.
   */
  unitsPerMetre?: number;
}

type Parts = 'obstacles' | 'lights' | 'things' | 'teams';
type Listener<Data, N extends keyof WorldEvents> = (event: Flat<WorldEvents<Data>[N]>) => void;

export interface World2D<Data = unknown>
  extends FlatMembers<World<Data>, Parts | 'add' | 'on' | 'off' | 'hasLineOfSightMany' | 'placeMany'> {
  /** What blocks sight, sound and walking. */
  readonly obstacles: Obstacles2D;
  /** Its ambient light and its lamps. */
  readonly lights: Lights2D;
  /** The things that agents can notice, such as doors and bodies. */
  readonly things: Things2D<Data>;
  /** How its teams regard each other. */
  readonly teams: Teams;
  /**
   * Adds an agent, and returns it. It has only the senses that you give it, and `{}` takes all of a sense's defaults.
   */
  add(options: AgentOptions2D<Data> & (undefined extends Data ? unknown : { data: Data })): Agent2D<Data>;
  /**
   * Listens for an event. Listeners run once the step or call that caused it is complete. Returns a function that stops
   * the listener.
   */
  on<N extends keyof WorldEvents>(event: N, listener: Listener<Data, N>): () => void;
  /** Stops a listener. */
  off<N extends keyof WorldEvents>(event: N, listener: Listener<Data, N>): void;
}

const LINE = record(LINE_OPTIONS);
const LISTS = new WeakMap<object, Record<'positions' | 'forwards' | 'velocities', LiftedList>>();

/** A `World` in `{ x, y }` and the game's own units. `Data` is the type of each agent's `data`. */
export class World2D<Data = unknown> extends Face<World> {
  constructor(options: WorldOptions2D<Data> = {}) {
    const [units, rest] = splitUnits(options);
    super(...construct(units, World, { options: WORLD_OPTIONS }, [rest]));
    flatWorldOf(this[CORE], units);
  }

  /** How many of your units make a metre. */
  get unitsPerMetre(): number {
    return this[UNITS].perMetre;
  }

  /** Like `hasLineOfSight`, for many lines, each the x, y of both ends. Writes 1 or 0 for each, and counts the clear. */
  hasLineOfSightMany(lines: ArrayLike<number>, results: WritableArray, options?: Flat<LineOfSightOptions>): number {
    const { positions } = listsOf(this);
    const lifted = positions.points(this[UNITS], lines, 'lines', 2);
    const count = this[CORE].hasLineOfSightMany(lifted, results, lift(formOf(LINE), options, this[UNITS], ''));
    positions.release(lifted);
    return count;
  }

  /** Like `place`, for each of the agents with these ids. `rotations` are in radians. */
  placeMany(
    ids: ArrayLike<number>,
    positions: VectorList2D,
    rotations?: ArrayLike<number>,
    velocities?: VectorList2D,
  ): void {
    const units = this[UNITS];
    const lists = listsOf(this);
    const { length } = numberList(ids, 'ids');
    const places = lists.positions.vectors(units, positions, 'positions', length, PLANE_HEIGHT);
    const forwards = isAbsent(rotations) ? undefined : lists.forwards.forwards(rotations, 'rotations', length);
    const motions = isAbsent(velocities)
      ? undefined
      : lists.velocities.vectors(units, velocities, 'velocities', length, 0);
    this[CORE].placeMany(ids, places, forwards, motions);
    lists.positions.release(places);
    lists.forwards.release(forwards);
    lists.velocities.release(motions);
  }
}

/** A 2D world, whatever the type of its agents' `data`. */
export type AnyWorld2D = Omit<World2D, 'add'>;

const listsOf = (world: object) => LISTS.get(world) ?? refuse('world', 'a World2D', world);

/** The 2D face of a world of the core, which from then on speaks in these units. */
export function flatWorldOf<Data>(core: World, units: Units): World2D<Data> {
  const world = faceOf<World2D<Data>>('world', core, units);
  if (LISTS.has(world)) return world;
  if (units.perMetre !== 1) stateOf(core).unit = new LengthUnit(units.perMetre, 'units');
  INNER_WORLDS.set(world, core);
  LISTS.set(world, { positions: new LiftedList(), forwards: new LiftedList(), velocities: new LiftedList() });
  return world;
}

const PLACED = record({ ...SENSE_SETTINGS, position: vector });
const NEWCOMER = withForm(PLACED, {
  lift(options, units, path) {
    const { rotation, ...rest } = object(options, 'options');
    if (rest.forward !== undefined) throw new ArgumentError('forward', 'is not known in 2D; give rotation');
    return { ...lift<object>(formOf(PLACED), rest, units, path), forward: forwardOf(rotation ?? 0, 'rotation') };
  },
});
const AGENTS = listOf(AGENT_FACE);
const LISTENING = listening(EVENTS);

export const WORLD = defineFace(World2D, 'world', {
  obstacles: fixed(OBSTACLES),
  lights: fixed(LIGHTS),
  things: fixed(THINGS),
  teams: fixed(anything),
  kernel: anything,
  time,
  agents: AGENTS,
  signals: listOf(SIGNAL),
  add: method({ options: NEWCOMER }, AGENT_FACE),
  remove: method({ agent: AGENT_FACE }),
  get: method({ id }, AGENT_FACE),
  step: method(),
  beforeStep: method(),
  hit: method({ options: record(HIT) }),
  sound: method({ options: SOUND }),
  raycast: method({ from: vector, to: vector, options: record(RAYCAST_OPTIONS) }, RAY_HIT),
  hasLineOfSight: method({ from: vector, to: vector, options: LINE }),
  hasLineOfSightMany: byHand,
  placeMany: byHand,
  readTargets: method(),
  readSightings: method(),
  within: method({ center: vector, radius: metresOrInfinity }, AGENTS),
  on: LISTENING,
  off: LISTENING,
});

export const unitsOf = (world: unknown): Units =>
  world instanceof World2D ? world[UNITS] : refuse('world', 'a World2D', world);

/** The 2D form of a function that takes a world, and then these parameters. */
export function inWorld<Rest extends unknown[], Result>(
  run: (world: World, ...rest: Rest) => Result,
  parameters: Fields,
  ...[result]: [Extract<Result, object>] extends [() => void] ? [Field?] : [Field]
): (world: AnyWorld2D, ...rest: { [K in keyof Rest]: Flat<Rest[K]> }) => Flat<Result> {
  const call = caller<Flat<Result>>({ world: WORLD, ...parameters }, result);
  return ((...values: unknown[]) => call(unitsOf(values[0]), run, values)) as never;
}
