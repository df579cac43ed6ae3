import duskPatrol from './hunt/dusk-patrol.json' with { type: 'json' };

/** The data of each hunt level by its id, easiest first. */
export const HUNT_LEVELS = { 'dusk-patrol': duskPatrol };
