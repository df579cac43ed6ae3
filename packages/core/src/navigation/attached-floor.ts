// What a world keeps of the floors that it is used with: the states of their doors, and their names for a snapshot.

import { flag, listOf, record, whole } from '../fields/checks.js';
import { shared, unsaved, type ValueOf } from '../fields/field.js';
import { Store } from '../fields/store.js';
import { metres } from '../fields/units.js';
import type { Attachments, Fixture } from '../state/attachment.js';
import { type DoorState, openIn } from './floor/door-past.js';
import type { Doors } from './floor/doors.js';
import type { FloorGraph } from './floor/graph.js';
import type { FloorShape } from './floor/shape.js';
import { areAlike, ownDoorsOf, SURVEY, type Survey, surveyOf } from './floor/survey.js';

/** `copy` tells apart floors with doors that are alike, in the order in which they were made. */
export const FLOOR_NAME = record({ survey: SURVEY, radius: metres, copy: whole });
export type FloorName = ValueOf<typeof FLOOR_NAME>;

export const DOOR_STATES = shared(listOf(flag));

class AttachedDoors implements Fixture {
  readonly kind = 'doors';
  readonly stored = new Store();
  isInUse = true;
  readonly doors: Doors;
  /** The shape itself only if it can change, so that a world does not keep a whole floor that the game has dropped. */
  readonly #shape: FloorShape | Survey;
  readonly #past: readonly DoorState[];

  constructor(
    readonly all: Attachments,
    shape: FloorShape,
  ) {
    this.doors = shape.doors;
    this.#shape = shape.refresh ? shape : surveyOf(shape);
    const { doors } = this;
    // The doors of a floor that another world has are not this world's to catch up.
    this.#past = doors.past.after(doors.past.isMet ? [] : all.restores, doors.open);
    doors.past.isMet = true;
    doors.open = openIn(this.#past, Infinity);
    this.#declare();
  }

  #declare(): void {
    declareName(this.stored, () => ({ survey: this.survey, radius: 0, copy: this.copy }));
    this.stored.adopt('open', DOOR_STATES, this.doors, 'open');
    this.stored.adopt<'isInUse', boolean>('isInUse', unsaved(flag), this, 'isInUse');
  }

  get survey(): Survey {
    return 'mesh' in this.#shape ? surveyOf(this.#shape) : this.#shape;
  }

  get copy(): number {
    const isEarlier = ({ isInUse, doors, survey }: AttachedDoors): boolean =>
      isInUse && doors.past.order < this.doors.past.order && areAlike(survey, this.survey);
    return this.all.fixtures.filter((other) => other instanceof AttachedDoors && isEarlier(other)).length;
  }

  restoreEarlier(frameNumber: number): void {
    this.isInUse = false;
    this.doors.open = openIn(this.#past, frameNumber);
  }
}

/** The loader has used the name before it loads the rest. */
function declareName(stored: Store, nameOf: () => FloorName): void {
  stored.compute('floor', FLOOR_NAME, nameOf, () => {});
}

/** From now on a floor's own doors are saved and rolled back with the world. */
export function attachDoors(
  { attachments }: { attachments: Attachments },
  { doors, parts }: FloorGraph,
): { readonly copy: number } | undefined {
  const { fixtures } = attachments;
  let attached = fixtures.find((each): each is AttachedDoors => each instanceof AttachedDoors && each.doors === doors);
  if (!attached && ownDoorsOf(doors).length > 0) {
    attached = new AttachedDoors(attachments, parts.shape);
    fixtures.push(attached);
  }
  if (attached) attached.isInUse = true;
  return attached;
}

/** For a part that stands on a floor, which must be given again when the part is loaded. */
export function declareFloor(state: { attachments: Attachments }, graph: FloorGraph, stored: Store): void {
  const doors = attachDoors(state, graph);
  const { shape, radius } = graph.parts;
  declareName(stored, () => ({ survey: surveyOf(shape), radius, copy: doors?.copy ?? 0 }));
}
