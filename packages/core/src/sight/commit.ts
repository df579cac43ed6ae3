import { CLUE, CONTACT_FLAGS, HAS_METER, LEVEL, SEEN } from '../awareness/awareness.js';
import { DETECTS, POSE_DOUBLES, SKIPS_LOOK } from '../kernel/layout/agents.js';
import { NONE } from '../kernel/layout/heap.js';
import {
  SIGHTING_DOUBLES,
  SIGHTING_EXPOSURE,
  SIGHTING_INTS,
  SIGHTING_SQUARED_DISTANCE,
  SIGHTING_SUBJECT,
  SIGHTING_ZONES,
  SPAN_INTS,
  WITHIN_LOSE_RANGE,
} from '../kernel/layout/sight.js';
import { copyVector, ensureCapacity } from '../math/arrays.js';
import { INSTANT } from '../math/time.js';
import { FACTS, TIME } from '../memory/memories.js';
import { rivalDistance } from '../targeting/score.js';
import { NO_ROW } from '../world/pair-table.js';
import type { State } from '../world/state.js';
import { Look } from './look.js';
import type { SightQuery } from './query.js';
import type { SightSettings } from './settings.js';
import type { Sight } from './sight.js';

/** Turns the query's sightings into meters, memories and events. It calls none of the user's functions. */
export class SightCommit {
  readonly #look: Look;
  /** Per subject: its sighting by the viewer in hand, until a contact has taken that; otherwise `NONE`. */
  #sightingOf = new Int32Array(0);
  /** The viewers for whom somebody in sight may now be a better target. */
  #undecided = new Int32Array(0);

  constructor(
    private readonly state: State,
    private readonly sight: Sight,
    private readonly query: SightQuery,
  ) {
    this.#look = new Look(state);
  }

  run(): void {
    const { order, members, poses, systems } = this.state;
    if (this.#sightingOf.length < poses.slotCount) {
      this.#sightingOf = ensureCapacity(this.#sightingOf, poses.slotCount).fill(NONE);
      this.#undecided = ensureCapacity(this.#undecided, this.#sightingOf.length);
    }
    const { contacts } = systems.awareness;
    const spans = this.query.spans.values;
    const hasTimedViewers = this.sight.timedCount > 0;
    let undecidedCount = 0;
    for (let i = 0, count = members.size; i < count; i++) {
      const viewer = order[i];
      const start = spans[SPAN_INTS * viewer];
      const end = spans[SPAN_INTS * viewer + 1];
      if (!hasTimedViewers && start === end && contacts.firstHeld(viewer) === NO_ROW) continue;
      if (this.#startLook(viewer) && this.#update(viewer, start, end)) this.#undecided[undecidedCount++] = viewer;
    }
    systems.memory.keepGlimpses();
    // No later phase can outscore a foe in sight, so a change of target that sight causes is among sight's events.
    for (let i = 0; i < undecidedCount; i++) systems.targeting.chooseByDefaultScore(this.#undecided[i]);
  }

  /** Says whether the viewer looks in this step. */
  #startLook(viewer: number): boolean {
    const { poses, time } = this.state;
    const { settings, lookedAt, timedCount } = this.sight;
    this.#look.start(viewer, settings[viewer]);
    if (timedCount === 0 || !settings[viewer]?.interval) return true;
    if (poses.hasFlag(viewer, SKIPS_LOOK)) return false;
    if (!Number.isNaN(lookedAt[viewer])) this.#look.seconds = time - lookedAt[viewer];
    lookedAt[viewer] = time;
    return true;
  }

  /** Matches a viewer's contacts with its range of sightings. Returns whether its target may have to change. */
  #update(viewer: number, start: number, end: number): boolean {
    const { awareness, targeting } = this.state.systems;
    const { contacts } = awareness;
    const ints = this.query.ints.values;
    const doubles = this.query.doubles.values;
    const sightingOf = this.#sightingOf;
    const steadyFlags = this.sight.timedCount > 0 && this.#look.sight?.interval ? NONE : this.sight.steadyFlags[viewer];
    const target = targeting.targetSlots[viewer];
    let unmatched = end - start;
    let nearestSquared = Infinity;
    let targetSquared = Infinity;
    let isInGrace = false;

    for (let row = start; row < end; row++) sightingOf[ints[SIGHTING_INTS * row + SIGHTING_SUBJECT]] = row;
    for (let contact = contacts.firstHeld(viewer), next = NO_ROW; contact !== NO_ROW; contact = next) {
      next = contacts.nextHeld(contact);
      const subject = contacts.subject(contact);
      const row = sightingOf[subject];
      if (row === NONE) {
        if (this.#hide(contact)) isInGrace = true;
        continue;
      }
      sightingOf[subject] = NONE;
      unmatched--;
      if ((contacts.tag(contact) & CONTACT_FLAGS) !== steadyFlags && !this.#show(contact, row)) continue;
      const squared = doubles[SIGHTING_DOUBLES * row + SIGHTING_SQUARED_DISTANCE];
      nearestSquared = Math.min(nearestSquared, squared);
      if (subject === target) targetSquared = squared;
    }
    for (let row = start; unmatched > 0; row++) {
      const subject = ints[SIGHTING_INTS * row + SIGHTING_SUBJECT];
      if (sightingOf[subject] === NONE) continue;
      sightingOf[subject] = NONE;
      unmatched--;
      if (ints[SIGHTING_INTS * row + SIGHTING_ZONES] === WITHIN_LOSE_RANGE) continue;
      if (!this.#show(contacts.create(viewer, subject), row)) continue;
      const squared = doubles[SIGHTING_DOUBLES * row + SIGHTING_SQUARED_DISTANCE];
      nearestSquared = Math.min(nearestSquared, squared);
      if (subject === target) targetSquared = squared;
    }

    if (isInGrace || targetSquared === Infinity) return isInGrace || nearestSquared < Infinity;
    const rival = rivalDistance(Math.sqrt(targetSquared), targeting.margins[viewer]);
    return nearestSquared < rival * Math.abs(rival);
  }

  /** A contact's subject shows. Returns whether it is seen. */
  #show(contact: number, row: number): boolean {
    const { poses, systems } = this.state;
    const { awareness, memory } = systems;
    const look = this.#look;
    const sight = look.sight as SightSettings;
    const tag = awareness.contacts.tag(contact);
    const zones = this.query.ints.values[SIGHTING_INTS * row + SIGHTING_ZONES];
    if (!(tag & SEEN) && zones === WITHIN_LOSE_RANGE) return this.#hide(contact);

    if ((tag | this.sight.steadyFlags[look.viewer]) & HAS_METER) {
      const subject = awareness.contacts.subject(contact);
      const meter = awareness.openMeter(contact);
      look.exposure = this.query.doubles.values[SIGHTING_DOUBLES * row + SIGHTING_EXPOSURE];
      if (tag & SEEN) look.gain = 1;
      else look.measureGain(subject, zones);
      awareness.meters[meter + LEVEL] += look.gain;
      copyVector(poses.rows.values, POSE_DOUBLES * subject, awareness.meters, meter + CLUE);
      if (!awareness.checkMeter(contact, sight.suspiciousAt)) return false;
    }
    if (!(tag & SEEN)) awareness.gainSight(contact);
    if (sight.interval === 0) {
      awareness.makeLive(contact);
    } else {
      awareness.freeze(contact);
      memory.writeTruth(awareness.recordOf(contact));
    }
    return true;
  }

  /** A contact's subject does not show. Returns whether it still counts as seen. */
  #hide(contact: number): boolean {
    const { awareness } = this.state.systems;
    const tag = awareness.contacts.tag(contact);
    if (tag & SEEN) {
      if (this.#isInGrace(contact)) return true;
      awareness.loseSight(contact);
    }
    if (tag & HAS_METER) awareness.drain(contact, this.#look);
    return false;
  }

  #isInGrace(contact: number): boolean {
    const { state } = this;
    const { viewer, sight } = this.#look;
    if (!sight?.loseTime) return false;
    const { awareness, memory } = state.systems;
    // Grace is for those who are hidden, and not for those whom the viewer has stopped caring about.
    if (!(state.attitudeOf(viewer, awareness.contacts.subject(contact)) & state.poses.tag(viewer, DETECTS)))
      return false;
    awareness.freeze(contact);
    return state.time - memory.facts[FACTS * awareness.recordOf(contact) + TIME] < sight.loseTime - INSTANT;
  }
}
