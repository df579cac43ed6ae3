import { DETECTS, SKIPS_LOOK } from '../../kernel/layout/agents.js';
import { NONE, PREFETCH_SINK } from '../../kernel/layout/heap.js';
import {
  PAIR_NOTE,
  SIGHTING_DOUBLES,
  SIGHTING_INTS,
  SIGHTING_NOTE,
  SIGHTING_PAIR,
  SIGHTING_SQUARED_DISTANCE,
  SIGHTING_SUBJECT,
  SIGHTING_VIEWER,
  SIGHTING_ZONES,
  WITHIN_LOSE_RANGE,
} from '../../kernel/layout/sight.js';
import { CONTACT_FLAGS, HAS_METER, SEEN, SHOWED, SHOWS } from '../../knowledge/awareness/awareness.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { FACTS, TIME } from '../../knowledge/memory/memories.js';
import { rivalDistance } from '../../knowledge/targeting/score.js';
import { INSTANT } from '../../math/time.js';
import { NO_ROW } from '../../state/pair-table.js';
import type { Lighting } from '../light/lighting.js';
import type { State } from '../state.js';
import { Look } from './look.js';
import type { SightQuery } from './query.js';
import type { SightSettings } from './settings.js';
import type { Viewers } from './viewers.js';

/** Turns the query's sightings into meters, memories and events. It calls none of the user's functions. */
export class SightCommit {
  readonly #look: Look;

  constructor(
    private readonly state: State<Knowledge & { light: Lighting }>,
    private readonly viewers: Viewers,
    private readonly query: SightQuery,
  ) {
    this.#look = new Look(state);
  }

  /** Takes the first `count` sightings that the query has in hand. */
  takeSightings(count: number): void {
    this.#prefetch(count);
    for (let row = 0; row < count; ) row = this.#takeViewer(row, count);
  }

  /** Must come after the last sightings of a step. */
  finish(): void {
    const { poses, time, systems } = this.state;
    const { settings, columns, timedCount } = this.viewers;
    this.#hideTheRest();
    for (let slot = 0; timedCount > 0 && slot < poses.slotCount; slot++) {
      if (settings[slot]?.interval && !poses.hasFlag(slot, SKIPS_LOOK)) columns.lookedAt.values[slot] = time;
    }
    systems.memory.keepGlimpses();
    // No later phase can outscore a foe in sight, so a change of target that sight causes is among sight's events.
    const { hasRival } = columns;
    for (let slot = poses.nextFlagged(hasRival, 0); slot !== NONE; slot = poses.nextFlagged(hasRival, slot + 1)) {
      hasRival.values[slot] = 0;
      systems.targeting.chooseByDefaultScore(slot);
    }
  }

  /** Reads the contacts and meters of some sightings. They lie far apart, and a short loop waits for many at once. */
  #prefetch(count: number): void {
    const { contacts, meters } = this.state.systems.awareness;
    const tags = contacts.tags.values;
    const levels = meters.level.values;
    const ints = this.query.ints.values;
    const end = SIGHTING_INTS * count;
    let sink = 0;
    for (let at = SIGHTING_NOTE; at < end; at += SIGHTING_INTS) sink ^= tags[ints[at]];
    for (let at = SIGHTING_NOTE; at < end && levels.length > 0; at += SIGHTING_INTS) {
      if (ints[at] < levels.length) sink ^= +(levels[ints[at]] > 0);
    }
    this.state.heap.ints[PREFETCH_SINK] = sink;
  }

  /** Takes the sightings of one viewer, which start at the row `start`, and returns the row after its last. */
  #takeViewer(start: number, count: number): number {
    const { awareness, targeting } = this.state.systems;
    const { contacts } = awareness;
    const ints = this.query.ints.values;
    const doubles = this.query.doubles.values;
    const pairs = this.query.pairs.values;
    const viewer = ints[SIGHTING_INTS * start + SIGHTING_VIEWER];
    const isTimed = this.viewers.timedCount > 0 && !!this.viewers.settings[viewer]?.interval;
    const steadyFlags = isTimed ? NONE : this.viewers.columns.steadyFlags.values[viewer];
    const target = targeting.agents.targetSlot.values[viewer];
    let nearestSquared = Infinity;
    let targetSquared = Infinity;
    let row = start;
    for (; row < count && ints[SIGHTING_INTS * row + SIGHTING_VIEWER] === viewer; row++) {
      const subject = ints[SIGHTING_INTS * row + SIGHTING_SUBJECT];
      let contact = ints[SIGHTING_INTS * row + SIGHTING_NOTE];
      // A contact that has gone since it was noted has lost its mark, even if its row is in use again.
      if (!(contacts.tag(contact) & SHOWED)) contact = contacts.find(viewer, subject);
      const flags = contacts.tag(contact) & CONTACT_FLAGS;
      if (!(flags & SEEN) && ints[SIGHTING_INTS * row + SIGHTING_ZONES] === WITHIN_LOSE_RANGE) continue;
      if (contact === NO_ROW) contact = contacts.create(viewer, subject);
      pairs[ints[SIGHTING_INTS * row + SIGHTING_PAIR] + PAIR_NOTE] = contact;
      contacts.setTag(contact, contacts.tag(contact) | SHOWS);
      if (flags !== steadyFlags && !this.#show(viewer, contact, row)) continue;
      const squared = doubles[SIGHTING_DOUBLES * row + SIGHTING_SQUARED_DISTANCE];
      if (squared < nearestSquared) nearestSquared = squared;
      if (subject === target) targetSquared = squared;
    }
    if (targetSquared === Infinity && nearestSquared < Infinity && target !== NONE) {
      targetSquared = targeting.squaredDistanceInGrace(viewer);
    }
    if (nearestSquared < targetSquared) {
      const rival = rivalDistance(Math.sqrt(targetSquared), targeting.agents.margin.values[viewer]);
      if (targetSquared === Infinity || nearestSquared < rival * Math.abs(rival))
        this.viewers.columns.hasRival.values[viewer] = 1;
    }
    return row;
  }

  #startLook(viewer: number): Look {
    const { settings, columns, timedCount } = this.viewers;
    const lookedAt = columns.lookedAt.values;
    const look = this.#look;
    const hasLooked = timedCount > 0 && !Number.isNaN(lookedAt[viewer]) && !!settings[viewer]?.interval;
    look.seconds = hasLooked ? this.state.time - lookedAt[viewer] : this.state.seconds;
    return look;
  }

  /** A contact's subject shows. Returns whether it is seen. */
  #show(viewer: number, contact: number, row: number): boolean {
    const { awareness, memory } = this.state.systems;
    const sight = this.viewers.settings[viewer] as SightSettings;
    const tag = awareness.contacts.tag(contact);
    if ((tag | this.viewers.columns.steadyFlags.values[viewer]) & HAS_METER) {
      const subject = this.query.ints.values[SIGHTING_INTS * row + SIGHTING_SUBJECT];
      awareness.openMeter(contact);
      const zones = this.query.ints.values[SIGHTING_INTS * row + SIGHTING_ZONES];
      const look = this.#startLook(viewer);
      look.sight = sight;
      if (tag & SEEN) look.gain = 1;
      else look.measureGain(subject, zones, this.query.doubles.values, SIGHTING_DOUBLES * row);
      awareness.meters.level.values[contact] += look.gain;
      if (!awareness.checkMeter(contact)) return false;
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

  /** Goes through the contacts as they lie in memory, which is far quicker than viewer by viewer. */
  #hideTheRest(): void {
    const { awareness } = this.state.systems;
    const { rowLimit } = awareness.contacts;
    const tags = awareness.contacts.tags.values;
    const isPlain = this.viewers.timedCount === 0;
    const look = this.#look;
    look.seconds = this.state.seconds;
    for (let contact = 1; contact < rowLimit; contact++) {
      const tag = tags[contact];
      tags[contact] = (tag & ~SHOWS) | ((tag & SHOWS) << 1);
      if (isPlain && (tag & (SHOWS | SHOWED | SEEN | HAS_METER)) === HAS_METER) awareness.drain(contact, look);
      else if (!(tag & SHOWS) && tag !== 0) this.#hide(contact);
    }
  }

  /** A contact's subject does not show. */
  #hide(contact: number): void {
    const { poses, systems } = this.state;
    const { awareness } = systems;
    awareness.keepClue(contact);
    const tag = awareness.contacts.tag(contact);
    const viewer = awareness.contacts.owner(contact);
    if (this.viewers.timedCount > 0 && poses.hasFlag(viewer, SKIPS_LOOK)) return;
    if (tag & SEEN) {
      if (this.#isInGrace(viewer, contact)) {
        this.viewers.columns.hasRival.values[viewer] = 1;
        return;
      }
      awareness.loseSight(contact);
    }
    if (tag & HAS_METER) awareness.drain(contact, this.#startLook(viewer));
  }

  #isInGrace(viewer: number, contact: number): boolean {
    const { state } = this;
    const sight = this.viewers.settings[viewer];
    if (!sight?.loseTime) return false;
    const { awareness, memory } = state.systems;
    // Grace is for those who are hidden, and not for those whom the viewer has stopped caring about.
    if (!(state.attitudeOf(viewer, awareness.contacts.subject(contact)) & state.poses.tag(viewer, DETECTS)))
      return false;
    awareness.freeze(contact);
    return state.time - memory.facts.values[FACTS * awareness.recordOf(contact) + TIME] < sight.loseTime - INSTANT;
  }
}
