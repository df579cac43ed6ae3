import type { CommunicatorSettings } from '../alerting/communicator.js';
import type { Vector } from '../math/vector.js';
import type { AwarenessSettings } from '../senses/awareness.js';
import type { Attitude } from '../targeting/teams.js';
import type { Agent, Candidate } from './agent.js';

/** What the sensors that scan for agents share. */
export interface ScanSettings {
  enabled: boolean;
  /** Metres. */
  range: number;
  /** Seconds between checks. Default 0: every step. */
  interval: number;
  /** Whom it reports. Default `['foe']`. */
  detects: readonly Attitude[];
}

export interface SightSettings extends ScanSettings, AwarenessSettings {
  /** Degrees, up to 360: the full opening of a round cone or, with `verticalFov`, of the bearing. Default 110. */
  fov: number;
  /** Degrees, up to 180: the full opening of the elevation. */
  verticalFov: number | undefined;
  /** Metres at which someone already seen is lost. Default: `range`. Changing `range` alone keeps the gap. */
  loseRange: number | undefined;
  /** The eye's offset from the body's centre: x to the side, y up, z ahead. */
  eye: Vector | undefined;
  /** A bit for each layer of obstacles that blocks it. Default: all. */
  layers: number;
  /** Anyone less exposed than this is hidden. Default 0.1. */
  minExposure: number;
}

export interface ProximitySettings extends ScanSettings {
  /** A bit for each layer of obstacles that blocks it. Default 0: it feels through walls. */
  layers: number;
}

export interface HearingSettings {
  enabled: boolean;
  /** Metres at which a sound of loudness 1 is just heard in the open. Default 20. */
  range: number;
  /** A bit for each layer of obstacles that muffles it. Default: all. */
  layers: number;
  /** Whose sounds it heeds. Sounds with no maker always count. Default `['foe']`. */
  detects: readonly Attitude[];
}

/** A sense of your own, such as smell or radar. */
export interface SensorSettings<Data = unknown> extends ScanSettings {
  /** The `source` of the memories that it gives. */
  source: string;
  /** Sensors run cheapest first, and skip whoever was already sensed in this step. Default 1. */
  cost: number;
  /** Asked about each agent in range. Return true for its true position, a point for a guess, or false. Not saved. */
  detect(agent: Agent<Data>, other: Agent<Data>): boolean | Vector | undefined;
}

export interface BodySettings {
  /** Metres. Above 0, the body blocks the sight of others. Default 0. */
  radius: number;
  /** Metres from foot to crown, for a capsule along `up`. Default: a sphere. */
  height: number;
  /** A bit for each layer that it lies on. Default 1. */
  layers: number;
  /** Offsets that others look at: x to the side, y up, z ahead. Default: the centre alone. */
  points: readonly Vector[] | undefined;
}

export interface TargetingSettings<Data = unknown> {
  /** The share by which a rival must outscore the target to replace it. Default 0.2. */
  margin: number;
  /** Scores a remembered foe: the highest wins, and `-Infinity` rules one out. Not saved. */
  score?(candidate: Candidate<Data>): number;
}

/** An agent's settings as they are now, defaults included. Frozen: change them with `configure`. */
export interface AgentSettings {
  team: string;
  /** Default +y. */
  up: Vector;
  /** Multiplies its exposure to others: 1 in the light (the default), 0 for unseeable. */
  visibility: number;
  body: BodySettings | undefined;
  sight: SightSettings | undefined;
  proximity: ProximitySettings | undefined;
  hearing: HearingSettings | undefined;
  /** Whether it learns from being hit. It does by default. */
  hits: { enabled: boolean };
  sensors: readonly SensorSettings[];
  /** `span` is the seconds for which news is kept. Default 10. */
  memory: { span: number };
  targeting: TargetingSettings;
  communicator: CommunicatorSettings | undefined;
}

/** Leave a field out to keep it; `null` takes a part away, or puts a field back to its default. */
type Changes<T> = { [K in keyof T]?: T[K] | null };

export interface AgentChanges<Data = unknown> {
  team?: string;
  up?: Vector;
  visibility?: number;
  body?: Changes<BodySettings> | null;
  sight?: Changes<SightSettings> | null;
  proximity?: Changes<ProximitySettings> | null;
  hearing?: Changes<HearingSettings> | null;
  hits?: Changes<AgentSettings['hits']> | null;
  /** Replaces the whole list. */
  sensors?: readonly (Pick<SensorSettings<Data>, 'source' | 'range' | 'detect'> & Changes<SensorSettings<Data>>)[];
  memory?: Changes<AgentSettings['memory']> | null;
  targeting?: Changes<TargetingSettings<Data>> | null;
  communicator?: Changes<CommunicatorSettings> | null;
}

export interface AgentOptions<Data = unknown> extends AgentChanges<Data> {
  team: string;
  /** The body's centre; the eye too, unless `sight.eye` offsets it. */
  position: Vector;
  /** Any length but zero. Default +z. */
  forward?: Vector;
  /** Anything of yours. Not saved. */
  data?: Data;
}
