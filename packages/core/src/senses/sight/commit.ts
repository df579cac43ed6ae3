import { DETECTS, SKIPS_LOOK } from '../../kernel/layout/agents.js';
import { NONE } from '../../kernel/layout/heap.js';
import { CONTACT_FLAGS, HAS_METER, NEVER_STEADY, SEEN, SHOWED, SHOWS } from '../../kernel/layout/knowledge.js';
import {
  PAIR_NOTE,
  SIGHTING_DOUBLES,
  SIGHTING_GAIN,
  SIGHTING_INTS,
  SIGHTING_LIST,
  SIGHTING_NOTE,
  SIGHTING_PAIR,
  SIGHTING_SUBJECT,
  SIGHTING_VIEWER,
  SIGHTING_ZONES,
  WITHIN_LOSE_RANGE,
} from '../../kernel/layout/sight.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { TIME } from '../../knowledge/memory/facts.js';
import { INSTANT } from '../../math/time.js';
import { NO_ROW } from '../../state/pair-table.js';
import type { Lighting } from '../light/lighting.js';
import type { State } from '../state.js';
import type { SightQuery } from './query.js';
import type { Viewers } from './viewers.js';

/**
 * Turns the query's sightings into meters, memories and events. The kernel does all that makes no news, and hands over
 * the rest. It calls none of the user's functions.
 */
export class SightCommit {
  /** The seconds since a viewer last looked. A fraction in an object is passed on unboxed. */
  readonly #look = { seconds: 0.5 };

  constructor(
    private readonly state: State<Knowledge & { light: Lighting }>,
    private readonly viewers: Viewers,
    private readonly query: SightQuery,
  ) {}

  /** Takes the first `count` sightings that the query has in hand. */
  takeSightings(count: number): void {
    if (count === 0) return;
    const { heap, systems } = this.state;
    const left = heap.kernel.commitQuietly(count, systems.light.isDark);
    for (let i = 0; i < left; i++) this.#take(this.query.ints.values[SIGHTING_INTS * i + SIGHTING_LIST]);
    heap.kernel.findRivals(count);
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

  #take(row: number): void {
    const { contacts } = this.state.systems.awareness;
    const { ints, pairs } = this.query;
    const at = SIGHTING_INTS * row;
    const viewer = ints.values[at + SIGHTING_VIEWER];
    const subject = ints.values[at + SIGHTING_SUBJECT];
    let contact = ints.values[at + SIGHTING_NOTE];
    if (!(contacts.tag(contact) & SHOWED)) contact = contacts.find(viewer, subject);
    if (!(contacts.tag(contact) & SEEN) && ints.values[at + SIGHTING_ZONES] === WITHIN_LOSE_RANGE) {
      ints.values[at + SIGHTING_NOTE] = NO_ROW;
      return;
    }
    if (contact === NO_ROW) contact = contacts.create(viewer, subject);
    ints.values[at + SIGHTING_NOTE] = contact;
    pairs.values[ints.values[at + SIGHTING_PAIR] + PAIR_NOTE] = contact;
    contacts.setTag(contact, contacts.tag(contact) | SHOWS);
    this.#show(viewer, contact, row);
  }

  /** A contact's subject shows. */
  #show(viewer: number, contact: number, row: number): void {
    const { awareness, memory } = this.state.systems;
    const steadyFlags = this.viewers.columns.steadyFlags.values[viewer];
    const tag = awareness.contacts.tag(contact);
    if ((tag & CONTACT_FLAGS) === steadyFlags) return;
    if ((tag | steadyFlags) & HAS_METER) {
      awareness.openMeter(contact);
      const gain = tag & SEEN ? 1 : this.query.doubles.values[SIGHTING_DOUBLES * row + SIGHTING_GAIN];
      awareness.meters.level.values[contact] += gain;
      if (!awareness.checkMeter(contact)) return;
    }
    if (!(tag & SEEN)) awareness.gainSight(contact);
    if (steadyFlags & NEVER_STEADY) {
      awareness.freeze(contact);
      memory.writeTruth(awareness.recordOf(contact));
    } else {
      awareness.makeLive(contact);
    }
  }

  #hideTheRest(): void {
    const { heap, systems } = this.state;
    const { rowLimit } = systems.awareness.contacts;
    const drains = this.viewers.timedCount === 0;
    let contact = heap.kernel.nextHidden(1, rowLimit, drains);
    for (; contact < rowLimit; contact = heap.kernel.nextHidden(contact + 1, rowLimit, drains)) this.#hide(contact);
  }

  #lookOf(viewer: number): { seconds: number } {
    const { settings, columns, timedCount } = this.viewers;
    const lookedAt = columns.lookedAt.values;
    const hasLooked = timedCount > 0 && !Number.isNaN(lookedAt[viewer]) && !!settings[viewer]?.interval;
    this.#look.seconds = hasLooked ? this.state.time - lookedAt[viewer] : this.state.seconds;
    return this.#look;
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
    if (tag & HAS_METER) awareness.drain(contact, this.#lookOf(viewer));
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
    return state.time - memory.facts[memory.factsAt(awareness.recordOf(contact)) + TIME] < sight.loseTime - INSTANT;
  }
}
