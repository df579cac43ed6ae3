import type { Vector } from '../../math/vector.js';
import { SOUND_CHECKS } from '../../senses/hearing.js';
import type { Memory } from '../../targeting/memories.js';
import { checkAttitude } from '../../targeting/teams.js';
import {
  amount,
  amountOrInfinity,
  anything,
  between,
  type Check,
  direction,
  finite,
  flag,
  fraction,
  listOf,
  object,
  oneOf,
  optional,
  record,
  text,
  vector,
  whole,
} from '../../validate/checks.js';

export const FORMAT = 'packhunt-world';
export const VERSION = 1;

/** A saved world: plain data that survives JSON. Every later release can load it. Its other fields are private. */
export interface Snapshot {
  format: string;
  version: number;
}

/** JSON has no infinity, so it is saved as a word. */
export const INFINITY = 'Infinity';

const time = between(0, Number.MAX_VALUE);
const velocity = record<Vector>({ x: finite, y: finite, z: finite });
const hops: Check<number> = (value, field) => between(0, 2 ** 31 - 2)(whole(value, field), field);
const memory = record<Memory>({ position: vector, velocity, time, source: text, hops });
const counter: Check<number> = (value, field) => between(1, 2 ** 52)(whole(value, field), field);

// Agents, obstacles and meshes refer to each other by id.
const agent = record({
  id: counter,
  settings: object,
  position: vector,
  forward: direction,
  previous: vector,
  velocity,
  target: optional(whole),
  isTargetHeld: flag,
  isUndecided: flag,
  lookedAt: optional(time),
  memories: listOf(record({ of: whole, memory, learned: time, seen: flag })),
  meters: listOf(record({ of: whole, level: fraction, position: vector, suspicious: flag })),
  scans: listOf(record({ source: text, checkedAt: optional(time), inside: listOf(whole) })),
  noise: optional(record({ position: vector, volume: fraction, tag: optional(text), time })),
  alarm: optional(record({ sent: whole, told: listOf(whole), triedAt: optional(time), clearedAt: time })),
});

const obstacle = record({
  id: counter,
  shape: oneOf('box', 'sphere', 'capsule', 'mesh'),
  options: object,
  owner: optional(whole),
  mesh: optional(whole),
});

const signal = record({
  id: counter,
  from: optional(whole),
  to: whole,
  target: whole,
  memory,
  position: vector,
  speed: (value, field) => amountOrInfinity(value === INFINITY ? Infinity : value, field),
  reach: amount,
  secondsLeft: amount,
});

export const checkSaved = record({
  format: text,
  version: whole,
  time,
  random: between(0, 2 ** 32 - 1),
  nextAgentId: counter,
  nextObstacleId: counter,
  nextSignalId: counter,
  teams: listOf(record({ team: text, other: text, attitude: checkAttitude })),
  haveTeamsChanged: flag,
  hasRaycast: optional(flag),
  agents: listOf(agent),
  meshes: listOf(record({ positions: anything })),
  obstacles: listOf(obstacle),
  signals: listOf(signal),
  sounds: listOf(record({ ...SOUND_CHECKS, maker: optional(whole) })),
});

export type Saved = ReturnType<typeof checkSaved>;
export type SavedAgent = Saved['agents'][number];
