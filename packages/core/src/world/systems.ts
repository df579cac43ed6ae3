// The one list of what a world is made of. A new sense adds a line to each part of this file that it needs.

import { Alerts } from '../knowledge/alerts/alerts.js';
import { ALERT_EVENTS } from '../knowledge/alerts/signal.js';
import { Awareness } from '../knowledge/awareness/awareness.js';
import { AWARENESS_EVENTS } from '../knowledge/awareness/events.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { Memories } from '../knowledge/memory/memories.js';
import { MEMORY_EVENTS } from '../knowledge/memory/memory.js';
import { TARGETING_EVENTS } from '../knowledge/targeting/settings.js';
import { Targeting } from '../knowledge/targeting/targeting.js';
import { Bodies } from '../senses/bodies/bodies.js';
import { Hearing } from '../senses/hearing/hearing.js';
import { HEARING_EVENTS } from '../senses/hearing/sound.js';
import { Hits } from '../senses/hits/hits.js';
import { HIT_EVENTS } from '../senses/hits/report.js';
import { Lighting } from '../senses/light/lighting.js';
import { Proximity } from '../senses/proximity/proximity.js';
import { PROXIMITY_EVENTS } from '../senses/proximity/settings.js';
import { Sight } from '../senses/sight/sight.js';
import type { State } from '../senses/state.js';
import { Noticing } from '../senses/things/noticing.js';
import { THING_EVENTS } from '../senses/things/things.js';

export interface Systems extends Knowledge {
  bodies: Bodies;
  light: Lighting;
  sight: Sight;
  hearing: Hearing;
  proximity: Proximity;
  hits: Hits;
  things: Noticing;
}

/** Each may use those before it. */
export function addSystems(state: State<Systems>): void {
  const { systems } = state;
  systems.memory = new Memories(state);
  systems.awareness = new Awareness(state);
  systems.targeting = new Targeting(state);
  systems.alerts = new Alerts(state);
  systems.bodies = new Bodies(state);
  systems.light = new Lighting(state);
  systems.sight = new Sight(state);
  systems.hearing = new Hearing(state);
  systems.proximity = new Proximity(state);
  systems.hits = new Hits(state);
  systems.things = new Noticing(state);
}

/** A step runs them in this order. */
export const PHASES = [
  'bodies',
  'light',
  'awareness',
  'sight',
  'hearing',
  'proximity',
  'memory',
  'targeting',
  'alerts',
  'things',
] as const;

export const EVENTS = {
  ...AWARENESS_EVENTS,
  ...HEARING_EVENTS,
  ...PROXIMITY_EVENTS,
  ...HIT_EVENTS,
  ...MEMORY_EVENTS,
  ...TARGETING_EVENTS,
  ...ALERT_EVENTS,
  ...THING_EVENTS,
};

export const EVENT_NAMES = Object.keys(EVENTS) as (keyof typeof EVENTS)[];
