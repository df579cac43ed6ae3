// Each object of the core that users hold, such as a world, an agent or a floor, has one 2D face.

import type { Units } from '../units.js';

export const CORE = Symbol('core');
export const UNITS = Symbol('units');
/** Copies what never changes from the core to a new face. */
export const FILL = Symbol('fill');

const FACES = new WeakMap<object, Face>();

/** The class of face for each kind of `reference`. */
export const FACE_CLASSES = new Map<string, { prototype: Face }>();

/** It keeps no state of its own, so it is right after any rollback. `defineFace` gives a subclass its members. */
export class Face<Core extends object = object> {
  declare readonly [CORE]: Core;
  declare readonly [UNITS]: Units;
  declare readonly [FILL]: () => void;

  constructor(units: Units, core: Core) {
    Object.defineProperties(this, { [CORE]: { value: core }, [UNITS]: { value: units } });
    FACES.set(core, this);
    this[FILL]();
  }
}

/** The same face every time. One that is made here skips its class's constructor, which would make another core. */
export function faceOf<F>(kind: string, core: object, units: Units): F {
  const known = FACES.get(core);
  if (known) return known as F;
  const Class = FACE_CLASSES.get(kind);
  if (!Class) throw new Error(`A ${kind} has no 2D form`);
  return Reflect.construct(Face, [units, core], Class as typeof Face) as F;
}

/** Anything else is handed on as it is, for the core to refuse. */
export const coreOf = <Core>(face: unknown): Core => (face instanceof Face ? face[CORE] : face) as Core;
