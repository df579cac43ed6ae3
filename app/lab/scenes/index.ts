import type { Scene } from '../scene.js';
import { COMMUNICATOR } from './communicator.js';
import { CROWD } from './crowd.js';
import { FIELD_OF_VIEW } from './field-of-view.js';
import { HEARING } from './hearing.js';
import { HIT } from './hit.js';
import { RANGE } from './range.js';
import { RAYCAST } from './raycast.js';

export const SCENES: Scene[] = [RANGE, FIELD_OF_VIEW, RAYCAST, HIT, HEARING, COMMUNICATOR, CROWD];
