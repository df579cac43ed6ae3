// A 2D world is recorded as its 3D twin, and the recording is given a 2D face.

import { AGENT_EXPLANATION } from '../adapters/2d/agent.js';
import { Face, faceOf } from '../adapters/2d/face/face.js';
import { withForm } from '../adapters/2d/face/forms.js';
import { byHand, defineFace, fixed, method } from '../adapters/2d/face/members.js';
import type { FlatMembers } from '../adapters/2d/types.js';
import { Units } from '../adapters/2d/units.js';
import { flatWorldOf, WORLD, type World2D } from '../adapters/2d/world.js';
import { anything, flag, whole } from '../fields/checks.js';
import { time } from '../fields/units.js';
import { MEMORY } from '../knowledge/memory/memory.js';
import { RECORDED_ORDER } from './contents.js';
import type { Moment } from './moment.js';
import type { Recording } from './recording.js';

/** A `Moment` in `{ x, y }` and the game's own units. */
export interface Moment2D extends FlatMembers<Moment, 'world'> {
  /** For any other question, and for drawing. A recording's moments share it, so it moves on when another is asked. */
  readonly world: World2D;
}

/** The `Recording` of a `World2D`. */
export interface Recording2D extends Omit<Recording, 'is2D' | 'at' | 'atStep'> {
  /** Whether it answers in `{ x, y }`, as this one does. */
  readonly is2D: true;
  /** The last moment at or before a time of the world's, or else the first. */
  at(time: number): Moment2D;
  /** The moment after a step, counted from 0. */
  atStep(step: number): Moment2D;
}

class MomentFace extends Face<Moment> {}

const MOMENT = defineFace(MomentFace, 'moment', {
  step: fixed(whole),
  time: fixed(time),
  world: withForm(WORLD, { flatten: flatWorldOf }),
  isExact: flag,
  explain: method({}, AGENT_EXPLANATION),
  recall: method({}, MEMORY),
  orderFor: method({}, RECORDED_ORDER),
});

class RecordingFace extends Face<Recording> {
  get is2D(): true {
    return true;
  }
}

defineFace(RecordingFace, 'recording', {
  start: fixed(time),
  end: fixed(time),
  stepCount: fixed(whole),
  is2D: byHand,
  unitsPerMetre: fixed(anything),
  agents: fixed(anything),
  events: method({}, anything),
  at: method({}, MOMENT),
  atStep: method({}, MOMENT),
  in3D: method({}, anything),
  save: method({}, anything),
});

export const flatRecordingOf = (twin: Recording): Recording2D =>
  faceOf('recording', twin, new Units(twin.unitsPerMetre));
