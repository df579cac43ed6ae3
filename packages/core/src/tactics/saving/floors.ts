// Finds the floors that a snapshot names among those that the game gives.

import { ArgumentError } from '../../fields/checks.js';
import { FLOOR_NAME, type FloorName } from '../../navigation/attached-floor.js';
import { type Floor, graphOf } from '../../navigation/floor/floor.js';
import type { FloorShape } from '../../navigation/floor/shape.js';
import { areAlike, type Survey, surveyOf } from '../../navigation/floor/survey.js';

const shapeOf = (floor: Floor): FloorShape => graphOf(floor).parts.shape;

export function refuseFloors(): never {
  throw new ArgumentError('floors', 'must include each floor that the saved world used, built from the same input');
}

/** In the order in which they were made. */
export const shapesLike = (survey: Survey, floors: readonly Floor[]): FloorShape[] =>
  [...new Set(floors.map(shapeOf))]
    .filter((shape) => areAlike(survey, surveyOf(shape)))
    .sort((a, b) => a.doors.past.order - b.doors.past.order);

/** Gives each saved part its floor, if it names one. A floor of which only the doors were saved may be missing. */
export function withFloors(
  parts: readonly Record<string, unknown>[],
  floors: readonly Floor[],
  field: string,
): { saved: Record<string, unknown>; floor: Floor | undefined; path: string }[] {
  const named = parts.map((saved, i) => {
    const path = `${field}[${i}]`;
    const name = saved.floor === undefined ? undefined : FLOOR_NAME(saved.floor, `${path}.floor`);
    return { saved, path, name, isNeeded: saved.kind !== 'doors' };
  });

  /** If fewer floors of a kind are given than were saved, they stand for those that are needed, and then the newest. */
  function find({ survey, radius, copy }: FloorName, isNeeded: boolean): Floor | undefined {
    const shapes = shapesLike(survey, floors);
    const copies = named
      .flatMap(({ name, ...part }) => (name && areAlike(name.survey, survey) ? { ...part, copy: name.copy } : []))
      .sort((a, b) => +b.isNeeded - +a.isNeeded || b.copy - a.copy);
    const kept = [...new Set(copies.map((each) => each.copy))].slice(0, shapes.length).sort((a, b) => a - b);
    const shape = shapes[kept.indexOf(copy)];
    if (!isNeeded) return floors.find((floor) => shapeOf(floor) === shape);
    // Floors that are alike and have no doors to tell them apart serve equally.
    const serves = (floor: Floor): boolean =>
      copies.every((each) => each.isNeeded) ? shapes.includes(shapeOf(floor)) : shapeOf(floor) === shape;
    return floors.find((floor) => serves(floor) && graphOf(floor).parts.radius === radius) ?? refuseFloors();
  }

  return named.map(({ saved, path, name, isNeeded }) => ({ saved, path, floor: name && find(name, isNeeded) }));
}
