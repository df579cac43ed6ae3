import { begunGame } from '../games.js';

/** A wall from x = -7.5 to 7.5 and z = -7.5 to -2.5, just north of the player. */
export const WALL = {
  size: 75,
  terrain: 'blocks',
  map: `m 13 13 ${'5'.repeat(5 * 13 + 5)}888${'5'.repeat(7 * 13 + 5)}`,
};

/** The routes of one sentry, which faces the player from 12 m north of it. */
export const SENTRY = [[[0, -12]]];

/** A hunt that has begun, with an enemy for each route and the player told to stay put. */
export const begunHunt = (routes, settings = {}, level = {}, options = {}) =>
  begunGame({ mode: 'hunt', enemies: routes.length, hunt: { routes, ...settings }, ...level }, options);

export const conducts = (game) => game.hunt.watchers.map(({ conduct }) => conduct);

export const untilConduct = (game, conduct) => () => conducts(game)[0] === conduct;

export const energies = (game) => game.enemies.map(({ walker }) => walker.energy);
