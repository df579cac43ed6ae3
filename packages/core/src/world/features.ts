// The one list of what a world is made of. A new sense adds its folder, and a line to each part of this file.
import { ALERTS, type AlertEvents, type CommunicatorSettings } from '../knowledge/alerts/index.js';
import { AWARENESS, type AwarenessEvents, type MeterSettings } from '../knowledge/awareness/index.js';
import { MEMORY, type MemoryEvents, type MemorySettings } from '../knowledge/memory/index.js';
import { TARGETING, type TargetingEvents, type TargetingSettings } from '../knowledge/targeting/index.js';
import { BODIES, type BodySettings } from '../senses/bodies/index.js';
import { HEARING, type HearingEvents, type HearingSettings } from '../senses/hearing/index.js';
import { HITS, type HitEvents, type HitSettings } from '../senses/hits/index.js';
import { LIGHT } from '../senses/light/index.js';
import {
  PROXIMITY,
  type ProximityEvents,
  type ProximitySettings,
  type SensorOptions,
  type SensorSettings,
} from '../senses/proximity/index.js';
import { SIGHT, type SightChanges, type SightSettings } from '../senses/sight/index.js';
import { THINGS, type ThingEvents } from '../senses/things/index.js';
import type { Changes, CommonSettings } from './settings.js';

/** A step runs their phases in this order. */
export const FEATURES = {
  bodies: BODIES,
  light: LIGHT,
  awareness: AWARENESS,
  sight: SIGHT,
  hearing: HEARING,
  proximity: PROXIMITY,
  hits: HITS,
  memory: MEMORY,
  targeting: TARGETING,
  alerts: ALERTS,
  things: THINGS,
};

export type Systems = { [Name in keyof typeof FEATURES]: ReturnType<(typeof FEATURES)[Name]['create']> };

/** An agent's settings as they are now, defaults included. Frozen: change them with `configure`. */
export interface AgentSettings extends CommonSettings {
  body: BodySettings | undefined;
  awareness: MeterSettings | undefined;
  sight: SightSettings | undefined;
  hearing: HearingSettings | undefined;
  proximity: ProximitySettings | undefined;
  sensors: readonly SensorSettings[];
  hits: HitSettings;
  memory: MemorySettings;
  targeting: TargetingSettings;
  communicator: CommunicatorSettings | undefined;
}

export interface AgentChanges<Data = unknown> extends Partial<CommonSettings> {
  body?: Changes<BodySettings> | null;
  awareness?: Changes<MeterSettings> | null;
  sight?: SightChanges | null;
  hearing?: Changes<HearingSettings> | null;
  proximity?: Changes<ProximitySettings> | null;
  /** Replaces the whole list. */
  sensors?: readonly SensorOptions<Data>[];
  hits?: Changes<HitSettings> | null;
  memory?: Changes<MemorySettings> | null;
  targeting?: Changes<TargetingSettings<Data>> | null;
  communicator?: Changes<CommunicatorSettings<Data>> | null;
}

/** What each listener gets. `agent` is always the one to whom it happened. */
export interface WorldEvents<Data = unknown>
  extends AwarenessEvents<Data>,
    HearingEvents<Data>,
    ProximityEvents<Data>,
    HitEvents<Data>,
    MemoryEvents<Data>,
    TargetingEvents<Data>,
    AlertEvents<Data>,
    ThingEvents<Data> {}
