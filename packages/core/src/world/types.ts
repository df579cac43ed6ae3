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

/** How an agent chooses among the foes that it remembers. */
export interface TargetingSettings<Data = unknown> extends WithData<ValuesOf<typeof TARGETING_SETTINGS>, Data> {}
/** How an agent passes its target on to allies. */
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

/** The part of an explanation that is about sight. */
export interface SightExplanation<Data = unknown> extends WithData<ValuesOf<typeof SIGHT_EXPLANATION>, Data> {}

/** What would come of a sound of loudness 1 that the other made where it stands. */
export interface HearingExplanation<Data = unknown> extends WithData<ValueOf<typeof HEARING_EXPLANATION>, Data> {}

/** An event that concerns two agents. */
export interface PairEvent<Data = unknown> extends WithData<ValuesOf<typeof PAIR>, Data> {}

type Events<F, Data> = { [Name in keyof F]: WithData<ValueOf<F[Name]>, Data> };

/**
 * What each listener gets. Listeners run in the order of the step's phases and then of agents' ids, and may do anything
 * but step. If one removes an agent, events already due about that agent still arrive. If one throws, the others still
 * run, and then the error is thrown.
 */
export interface WorldEvents<Data = unknown> extends Events<typeof EVENTS, Data> {}

/** The events of sight and of the meter. */
export interface AwarenessEvents<Data = unknown> extends Events<typeof AWARENESS_EVENTS, Data> {}
/** The event of hearing. */
export interface HearingEvents<Data = unknown> extends Events<typeof HEARING_EVENTS, Data> {}
/** The events of the proximity sensor, and of your own. */
export interface ProximityEvents<Data = unknown> extends Events<typeof PROXIMITY_EVENTS, Data> {}
/** The event of being hit. */
export interface HitEvents<Data = unknown> extends Events<typeof HIT_EVENTS, Data> {}
/** The event of memory. */
export interface MemoryEvents<Data = unknown> extends Events<typeof MEMORY_EVENTS, Data> {}
/** The event of choosing a target. */
export interface TargetingEvents<Data = unknown> extends Events<typeof TARGETING_EVENTS, Data> {}
/** The events of communicators. */
export interface AlertEvents<Data = unknown> extends Events<typeof ALERT_EVENTS, Data> {}
/** The events of things. */
export interface ThingEvents<Data = unknown> extends Events<typeof THING_EVENTS, Data> {}
