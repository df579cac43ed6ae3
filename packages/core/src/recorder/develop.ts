// Turns what a recorder holds, which refers to the live world, into a reel of plain data.

import { Tape } from '../fields/tape.js';
import type { Material } from '../geometry/obstacle-index.js';
import type { TilesOptions } from '../geometry/obstacle-options.js';
import { Triangles } from '../geometry/triangles.js';
import type { Vector } from '../math/vector.js';
import { bake } from '../navigation/floor/bake.js';
import { recipeOf } from '../navigation/floor/floor.js';
import type { FloorGraph } from '../navigation/floor/graph.js';
import type { Member } from '../senses/state.js';
import type { ThingSettings } from '../senses/things/settings.js';
import { Attachments } from '../state/attachment.js';
import type { Agent, AgentSettings } from '../world/agent.js';
import type { Snapshot } from '../world/snapshot/format.js';
import { saveWorld } from '../world/snapshot/save.js';
import { refresh, stateOf, type WorldState } from '../world/state.js';
import { EVENT_NAMES } from '../world/systems.js';
import type { World } from '../world/world.js';
import { labelOf } from './labels.js';
import { CALL, MOMENT, takesValue, walk } from './log.js';
import type { Reel, Run } from './reel.js';
import type { Segment } from './segment.js';

type Call = [name: string, ...args: unknown[]];

/** Marks where the game's functions were. A replay puts their recorded answers there. */
function withoutFunctions({ targeting, communicator, sensors }: AgentSettings): object {
  return {
    targeting: { ...targeting, score: targeting.score && true },
    communicator: communicator && { ...communicator, filter: communicator.filter && true },
    sensors: sensors.map((sensor) => ({ ...sensor, detect: undefined })),
  };
}

const plainSettings = (settings: AgentSettings): Record<string, unknown> => ({
  ...settings,
  ...withoutFunctions(settings),
});

function plainMaterial(material: Material): object {
  const { isSolid: _, ...options } = material as Partial<TilesOptions>;
  return { ...options, owner: (material.owner as Agent | undefined)?.id, data: labelOf(material.data) };
}

function indexIn<T>(indices: Map<T, number>, item: T): number {
  if (!indices.has(item)) indices.set(item, indices.size);
  return indices.get(item) as number;
}

class CallEncoder {
  readonly meshes = new Map<Triangles, number>();
  readonly bakedFloors = new Map<FloorGraph, number>();
  readonly followingFloors = new Map<FloorGraph, number>();
  /** The meshes that the run's snapshot holds already, each as minus the id of an obstacle that has it. */
  inSnapshot = new Map<unknown, number>();

  constructor(private readonly store: object) {}

  /** For the calls whose arguments are not plain already. */
  readonly #encoders: Record<string, (...args: never[]) => unknown[]> = {
    add: ({ id, agent }: Member, settings: AgentSettings, position: Vector, forward: Vector) => [
      id,
      labelOf(agent.data),
      { ...plainSettings(settings), position, forward },
    ],
    configure(id: number, before: AgentSettings, after: AgentSettings) {
      const plain = plainSettings(after);
      const changed = (Object.keys(after) as (keyof AgentSettings)[]).filter((key) => before[key] !== after[key]);
      return [id, Object.fromEntries(changed.map((key) => [key, plain[key] ?? null]))];
    },
    sound: (maker: number, sound: object) => [maker, { ...sound, maker: undefined }],
    setThing: (id: number, settings?: ThingSettings) => [
      id,
      settings && { ...settings, obstacle: settings.obstacle?.id, data: undefined },
    ],
    setLamp: (id: number, settings?: object) => [id, settings && { ...settings, data: undefined }],
    setObstacle: (id: number, shape: string, material: Material, contents?: Triangles | Uint8Array) => [
      id,
      shape,
      plainMaterial(material),
      contents instanceof Triangles
        ? (this.inSnapshot.get(contents) ?? indexIn(this.meshes, contents))
        : contents?.join(''),
    ],
    routeSound: (graph: FloorGraph | undefined, ...rest: never[]) => [graph && this.#indexOf(graph), ...rest],
  };

  #indexOf(graph: FloorGraph): number {
    return recipeOf(graph, this.store) ? -1 - indexIn(this.followingFloors, graph) : indexIn(this.bakedFloors, graph);
  }

  encode([name, ...args]: Call): Call {
    return [name, ...(this.#encoders[name]?.(...(args as never[])) ?? args)];
  }
}

/** Runs `look` while the world is as it was at a segment's start, and then puts everything back. */
function atKeyframe<T>(state: WorldState, { keyframe, members }: Segment, look: () => T): T {
  const { attachments } = state;
  const gone = members.filter(({ removed }) => removed).map((member) => [member, { ...member }] as const);
  const present = new Tape();
  state.stored.capture(present);
  try {
    keyframe.rewind();
    state.stored.restore(keyframe);
    refresh(state);
    state.attachments = new Attachments(attachments.history, attachments.isPresent);
    return look();
  } finally {
    present.rewind();
    state.stored.restore(present);
    refresh(state);
    state.attachments = attachments;
    for (const [member, before] of gone) Object.assign(member, before);
  }
}

/** A snapshot, and the calls that bring back what it leaves out. */
function beginning(world: World, encoder: CallEncoder): { snapshot: Snapshot; calls: Call[] } {
  const { members, store } = stateOf(world);
  encoder.inSnapshot = new Map(Array.from(store.listed, ({ id, contents }) => [contents, -id]));
  const agents = Array.from(
    members,
    ({ id, agent, settings }): Call => ['adopt', id, labelOf(agent.data), settings.team, withoutFunctions(settings)],
  );
  const labelled = [...store.listed].filter(({ data }) => labelOf(data));
  const obstacles = labelled.map(({ id, data }): Call => ['labelObstacle', id, labelOf(data)]);
  return { snapshot: saveWorld(world), calls: [...agents, ...obstacles] };
}

function runOf(world: World, segments: Segment[], encoder: CallEncoder, ending: number[]): Run {
  const { snapshot, calls } = atKeyframe(stateOf(world), segments[0], () => beginning(world, encoder));
  const values: unknown[] = calls;
  const numbers = new Float64Array(segments.reduce((sum, { length }) => sum + length, calls.length + ending.length));
  let end = calls.length;
  numbers.fill(CALL, 0, end);
  for (const segment of segments) {
    numbers.set(segment.numbers.subarray(0, segment.length), end);
    end += segment.length;
    walk(segment, { at: 0, value: 0 }, segment.length, (kind, _, value) => {
      if (takesValue(kind)) values.push(kind === CALL ? encoder.encode(value as Call) : value);
    });
  }
  numbers.set(ending, end);
  return { snapshot, numbers, values };
}

/** `isInStep` says that the last segment ends in a step whose listeners are still running. */
export function develop(world: World, segments: Segment[], isInStep: boolean): Omit<Reel, 'is2D'> {
  const { unit, time, store } = stateOf(world);
  const stretches: Segment[][] = [];
  for (const segment of segments) {
    if (segment.follows && stretches.length > 0) stretches[stretches.length - 1].push(segment);
    else stretches.push([segment]);
  }
  const encoder = new CallEncoder(store);
  const runs = stretches.map((stretch, i) =>
    runOf(world, stretch, encoder, isInStep && i === stretches.length - 1 ? [MOMENT, time, 0] : []),
  );
  return {
    unit: { perMetre: unit.perMetre, name: unit.name },
    eventNames: EVENT_NAMES,
    meshes: Array.from(encoder.meshes.keys(), (mesh) => mesh.corners()),
    floors: Array.from(encoder.bakedFloors.keys(), ({ parts }) => bake(parts)),
    recipes: Array.from(encoder.followingFloors.keys(), (graph) => recipeOf(graph, store) as object),
    runs,
  };
}
