import { optional, record, text, whole } from '../../fields/checks.js';
import type { Field, ValueOf, ValuesOf } from '../../fields/field.js';
import { floorPoint } from '../../fields/units.js';
import { AGENT } from '../../state/member.js';
import type { WithData } from '../../world/agent.js';
import { DOOR } from '../floor/doors.js';
import type { WalkCause, WalkStatus } from './status.js';

const WALKER = record({
  /** The walker. */
  agent: AGENT,
});

export const CROWD_EVENTS = {
  /** Its status has become `arrived`. */
  arrived: WALKER,
  /** Its status has become `blocked`. */
  blocked: WALKER,
  /** It stands before a shut door that it may open, and opens it in its next update unless you `pause` it. */
  reachedDoor: record({
    /** The walker. */
    agent: AGENT,
    /** The door. */
    door: DOOR,
  }),
  /**
   * It stands at the start of a link, and is carried over unless you `pause` it. Move a paused walker to `to` yourself,
   * and resume it.
   */
  reachedLink: record({
    /** The walker. */
    agent: AGENT,
    /** The link's index in the floor's `links`. */
    link: whole,
    /** The end at which it stands. */
    from: floorPoint,
    /** The end that it is going to. */
    to: floorPoint,
  }),
};

/** What each listener of a crowd gets. */
export interface CrowdEvents<Data = unknown> extends WithData<ValuesOf<typeof CROWD_EVENTS>, Data> {}

export const WALK_EXPLANATION = record({
  /** As `statusOf` gives it. */
  status: text as Field<WalkStatus>,
  /** What keeps it from going on. */
  cause: text as Field<WalkCause>,
  /** Who holds it up, or whom it makes way for. */
  blocker: optional(AGENT),
  /** All this as a sentence. */
  reason: text,
});

/** Why a walker is not moving, or not as you expect. */
export interface WalkExplanation<Data = unknown> extends WithData<ValueOf<typeof WALK_EXPLANATION>, Data> {}
