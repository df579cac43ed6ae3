// The senses' types as users get them, with each agent an `Agent<Data>`. The fields are declared with each sense.

import type { ValueOf, ValuesOf } from '../fields/field.js';
import type { RayHit as AnyRayHit, RayTest as AnyRayTest } from '../geometry/rays.js';
import type { COMMUNICATOR_SETTINGS } from '../knowledge/alerts/settings.js';
import type { ALERT_EVENTS, SIGNAL } from '../knowledge/alerts/signal.js';
import type { AWARENESS_EVENTS } from '../knowledge/awareness/events.js';
import type { MEMORY_EVENTS } from '../knowledge/memory/memory.js';
import type { CANDIDATE, TARGETING_EVENTS, TARGETING_SETTINGS } from '../knowledge/targeting/settings.js';
import type { HEARING_EXPLANATION } from '../senses/hearing/explain.js';
import type { HEARING_EVENTS } from '../senses/hearing/sound.js';
import type { HIT_EVENTS } from '../senses/hits/report.js';
import type { PROXIMITY_EVENTS } from '../senses/proximity/settings.js';
import type { SIGHT_EXPLANATION } from '../senses/sight/explain.js';
import type { Things as AnyThings, THING_EVENTS, THING_SIGNAL } from '../senses/things/things.js';
import type { PAIR } from '../state/events.js';
import type { Agent, WithData } from './agent.js';
import type { EVENTS } from './systems.js';

/** Answers with the nearest hit that `ignore` does not own, or with every hit in any order, or with nothing. */
export type RayTest<Owner = Agent> = AnyRayTest<Owner>;

/** Where a ray ended. */
export type RayHit<Owner = Agent> = AnyRayHit<Owner>;

export interface TargetingSettings<Data = unknown> extends WithData<ValuesOf<typeof TARGETING_SETTINGS>, Data> {}
export interface CommunicatorSettings<Data = unknown> extends WithData<ValuesOf<typeof COMMUNICATOR_SETTINGS>, Data> {}

/** A remembered foe, as a `targeting.score` function gets it. */
export interface Candidate<Data = unknown> extends WithData<ValueOf<typeof CANDIDATE>, Data> {}

/** A signal on its way, at the moment it was read. */
export interface Signal<Data = unknown> extends WithData<ValueOf<typeof SIGNAL>, Data> {}

/** News of a thing on its way, at the moment it was read. */
export interface ThingSignal<Data = unknown> extends WithData<ValueOf<typeof THING_SIGNAL>, Data> {}

/** A world's things to notice. It iterates over them in the order in which they were added. */
export interface Things<Data = unknown> extends AnyThings {
  /** The news in flight, oldest first. */
  readonly signals: ThingSignal<Data>[];
}

export interface SightExplanation<Data = unknown> extends WithData<ValuesOf<typeof SIGHT_EXPLANATION>, Data> {}

/** What would come of a sound of loudness 1 that the other made where it stands. */
export interface HearingExplanation<Data = unknown> extends WithData<ValueOf<typeof HEARING_EXPLANATION>, Data> {}

/** An event that concerns two agents. */
export interface PairEvent<Data = unknown> extends WithData<ValuesOf<typeof PAIR>, Data> {}

type Events<F, Data> = { [Name in keyof F]: WithData<ValueOf<F[Name]>, Data> };

/** What each listener gets. `agent` is always the one to whom it happened. */
export interface WorldEvents<Data = unknown> extends Events<typeof EVENTS, Data> {}

export interface AwarenessEvents<Data = unknown> extends Events<typeof AWARENESS_EVENTS, Data> {}
export interface HearingEvents<Data = unknown> extends Events<typeof HEARING_EVENTS, Data> {}
export interface ProximityEvents<Data = unknown> extends Events<typeof PROXIMITY_EVENTS, Data> {}
export interface HitEvents<Data = unknown> extends Events<typeof HIT_EVENTS, Data> {}
export interface MemoryEvents<Data = unknown> extends Events<typeof MEMORY_EVENTS, Data> {}
export interface TargetingEvents<Data = unknown> extends Events<typeof TARGETING_EVENTS, Data> {}
export interface AlertEvents<Data = unknown> extends Events<typeof ALERT_EVENTS, Data> {}
export interface ThingEvents<Data = unknown> extends Events<typeof THING_EVENTS, Data> {}
