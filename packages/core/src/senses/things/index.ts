import type { Feature } from '../../state/feature.js';
import { Noticing } from './noticing.js';
import { savedAgent, savedWorld } from './saved.js';

export type { ThingEvents } from './things.js';

export const THINGS: Feature<Noticing> = {
  create: (state) => new Noticing(state),
  events: ['noticed', 'reported'],
  savedAgent,
  savedWorld,
};
