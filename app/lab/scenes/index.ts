import type { Scene } from '../scene.js';
import { COMMUNICATOR } from './communicator.js';
import { CROWD } from './crowd.js';
import { FIELD_OF_VIEW } from './field-of-view.js';
import { HEARING } from './hearing.js';
import { HIT } from './hit.js';
import { LIGHT } from './light.js';
import { RANGE } from './range.js';
import { RAYCAST } from './raycast.js';
import { SUSPICION } from './suspicion.js';
import { THINGS } from './things.js';
import { ZONES } from './zones.js';

export const SCENES: Scene[] = [
  RANGE,
  FIELD_OF_VIEW,
  ZONES,
  RAYCAST,
  LIGHT,
  HIT,
  HEARING,
  SUSPICION,
  COMMUNICATOR,
  THINGS,
  CROWD,
];
