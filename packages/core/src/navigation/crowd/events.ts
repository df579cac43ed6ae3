import { optional, record, text, whole } from '../../fields/checks.js';
import type { Field, ValueOf, ValuesOf } from '../../fields/field.js';
import { floorPoint } from '../../fields/units.js';
import { AGENT } from '../../state/member.js';
import type { WithData } from '../../world/agent.js';
import { DOOR } from '../floor/doors.js';
import type { WalkCause, WalkStatus } from './status.js';

const WALKER = record({ agent: AGENT });

export const CROWD_EVENTS = {
  arrived: WALKER,
  blocked: WALKER,
  /** It stands before a shut door, and opens it in its next update unless you `pause` it. */
  reachedDoor: record({ agent: AGENT, door: DOOR }),
  /** It stands at the start of a link, and is carried over unless you `pause` it. `link` is its index in `links`. */
  reachedLink: record({ agent: AGENT, link: whole, from: floorPoint, to: floorPoint }),
};

export interface CrowdEvents<Data = unknown> extends WithData<ValuesOf<typeof CROWD_EVENTS>, Data> {}

export const WALK_EXPLANATION = record({
  status: text as Field<WalkStatus>,
  cause: text as Field<WalkCause>,
  /** Who holds it up, or whom it makes way for. */
  blocker: optional(AGENT),
  /** The same as a sentence. */
  reason: text,
});

export interface WalkExplanation<Data = unknown> extends WithData<ValueOf<typeof WALK_EXPLANATION>, Data> {}
