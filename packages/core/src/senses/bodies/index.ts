import { part } from '../../fields/checks.js';
import type { Feature } from '../../state/feature.js';
import { Bodies } from './bodies.js';
import { checkBody } from './settings.js';

export type { BodySettings } from './settings.js';

export const BODIES: Feature<Bodies> = { create: (state) => new Bodies(state), settings: { body: part(checkBody) } };
