import type { Vector } from '@packhunt/core/math';
import type { Spot } from '../../src/creatures/internal.js';
import { isHunting, type Level, type Plan, pointAlong, type Watcher } from '../../src/framsbots/internal.js';
import { beliefsOf, ghostHunters } from '../game/hunt/ghosts.js';
import { type Dial, dialOf } from '../game/hunt/signs.js';
import { LANTERN_HEIGHT } from '../scenery/lanterns.js';
import { forEvery, inHunts, type Mark, type Moment } from './mark.js';
import { PICTURES } from './pictures.js';

const withAPack = (level: Level): boolean => inHunts(level) && level.hunt?.pack !== undefined;
const atNight = (level: Level): boolean => inHunts(level) && level.hunt?.night !== undefined;

/** How far along a cone a card points, at most, m. */
const INTO_CONE = 4;
/** A card points only at mist that is at least this share as thick as the thickest. */
const THICK_MIST = 0.5;
const RING_PLACES = 12;

const onGround = ({ x, z }: Spot, { heightAt }: Moment): Vector => ({ x, y: heightAt(x, z), z });

const enemies =
  (shows: (watcher: Watcher) => boolean | undefined) =>
  ({ hunt }: Moment): Watcher[] =>
    hunt?.watchers.filter(shows) ?? [];

const dials = (kind: Dial) => ({
  appliesTo: inHunts,
  isOverhead: true,
  ...forEvery(
    enemies((watcher) => dialOf(watcher) === kind),
    ({ actor }, { cast }) => cast[actor].position,
    ({ signs }, watcher, { cast }) => signs.dial(watcher, cast[watcher.actor].position),
  ),
});

const cones = (areRed: boolean) =>
  forEvery(
    enemies(({ conduct }) => isHunting(conduct) === areRed),
    ({ eye, look }, moment) => {
      const { sightRange = 0, night } = moment.hunt?.settings ?? {};
      return onGround(pointAlong(eye, look, Math.min(INTO_CONE, (night?.darkRange ?? sightRange) / 2)), moment);
    },
  );

const plans = (cutsOff: boolean) => ({
  appliesTo: withAPack,
  isOnGround: true,
  ...forEvery(
    enemies(
      ({ plan, conduct }) => isHunting(conduct) && plan?.cutsOff === cutsOff && (cutsOff || plan.path.length > 0),
    ),
    ({ plan, eye }, moment) => {
      const [next = eye] = plan?.path ?? [];
      return onGround({ x: (eye.x + next.x) / 2, z: (eye.z + next.z) / 2 }, moment);
    },
    ({ signs }, { plan, eye }) => signs.plan(plan as Plan, eye),
  ),
});

const lamps = (areLit: boolean) => ({
  appliesTo: atNight,
  isOnGround: true,
  ...forEvery(
    ({ hunt }) => hunt?.night?.lamps.filter(({ isLit }) => isLit === areLit),
    ({ position: { x, z } }, { heightAt }) => ({ x, y: heightAt(x, z) + LANTERN_HEIGHT, z }),
    ({ signs }, lamp) => signs.lamp(lamp),
  ),
});

/** A ring round the player, while it has a radius. */
const ring = (kind: 'footsteps' | 'seenWithin', radiusIn: (moment: Moment) => number | undefined) => ({
  isOnGround: true,
  ...forEvery(
    (moment) => [radiusIn(moment) ?? 0].filter((radius) => radius > 0),
    (radius, moment) =>
      Array.from({ length: RING_PLACES }, (_, at) => {
        const angle = (2 * Math.PI * at) / RING_PLACES;
        return onGround(
          pointAlong(moment.cast[0].position, { x: Math.cos(angle), z: Math.sin(angle) }, radius),
          moment,
        );
      }),
    ({ signs }, radius, { cast }) => signs[kind](cast[0].position, radius),
  ),
});

function thickestMist({ hunt }: Moment): Vector[] {
  const chances = hunt?.pack?.chances ?? [];
  const most = chances.reduce((most, { chance }) => Math.max(most, chance), 0);
  return chances.filter(({ chance }) => chance >= THICK_MIST * most).map(({ position }) => position);
}

export const HUNT_MARKS: readonly Mark[] = [
  {
    id: 'spiked-dial',
    name: 'Spiked dial',
    meaning: 'You ran or threw, and it is heedless. A crash hurts only if one of the two has spikes.',
    picture: PICTURES.spikedDial,
    ...dials('heedless'),
  },
  {
    id: 'cut-off',
    name: 'Orange line',
    meaning: 'It runs to the cross, to cut you off. Lead a chaser across its way.',
    picture: PICTURES.cutOff,
    ...plans(true),
  },
  {
    id: 'mist',
    name: 'Violet mist',
    meaning: 'Where the pack thinks you may be by now. It melts where they look.',
    picture: PICTURES.mist,
    appliesTo: withAPack,
    placesIn: thickestMist,
  },
  {
    id: 'dial',
    name: 'Filling dial',
    meaning: 'It has noticed something, and spots you when the dial is full.',
    picture: PICTURES.dial,
    ...dials('noticing'),
  },
  {
    id: 'last-seen',
    name: 'Last seen',
    meaning: 'Where they think you are. They all run there, so be elsewhere.',
    picture: PICTURES.lastSeen,
    appliesTo: inHunts,
    ...forEvery(
      ({ hunt }) => beliefsOf(ghostHunters(hunt?.watchers ?? [])),
      onGround,
      ({ signs }, place) => signs.caption('Last seen', place, 2.2, 14),
    ),
  },
  {
    id: 'chasing-dial',
    name: 'Red dial with !',
    meaning: 'It is after you. With no spikes, it still steers clear of the others.',
    picture: PICTURES.chasingDial,
    ...dials('chasing'),
  },
  {
    id: 'searching-dial',
    name: 'Red dial with ?',
    meaning: 'It has lost you, and is searching. Keep out of sight and it gives up.',
    picture: PICTURES.searchingDial,
    ...dials('searching'),
  },
  {
    id: 'seen-within',
    name: 'Amber ring',
    meaning: 'Only an enemy inside it can see you. It grows with the light on you.',
    picture: PICTURES.seenWithin,
    appliesTo: atNight,
    ...ring('seenWithin', ({ hunt }) => hunt?.night?.seenWithin),
  },
  {
    id: 'lamp',
    name: 'Lamp',
    meaning: 'Its light shows you from afar. Walk into it, or hit it with a throw, to put it out.',
    picture: PICTURES.lamp,
    ...lamps(true),
  },
  {
    id: 'dark-lamp',
    name: 'Dark lamp',
    meaning: 'A calm enemy that notices it comes to light it again.',
    picture: PICTURES.darkLamp,
    ...lamps(false),
  },
  {
    id: 'cone',
    name: 'Cone of light',
    meaning: 'Where a calm enemy would see you. Walls and hills cut it.',
    picture: PICTURES.cone,
    appliesTo: inHunts,
    ...cones(false),
  },
  {
    id: 'red-cone',
    name: 'Banded red cone',
    meaning: 'It is hunting you, and takes any sound for you.',
    picture: PICTURES.redCone,
    appliesTo: inHunts,
    ...cones(true),
  },
  {
    id: 'signal',
    name: 'Signal',
    meaning: 'Word of where you were, on its way to an ally.',
    picture: PICTURES.signal,
    appliesTo: (level) => inHunts(level) && !withAPack(level),
    ...forEvery(
      ({ hunt }) => hunt?.signals,
      ({ position }) => position,
      ({ signs }, { position, to }, { cast }) => signs.signal(position, cast[to].position),
    ),
  },
  {
    id: 'path',
    name: 'Dotted line',
    meaning: 'The way that one of the pack means to go.',
    picture: PICTURES.path,
    ...plans(false),
  },
  {
    id: 'footsteps',
    name: 'Dotted ring',
    meaning: 'How far your steps are heard. At rest you are silent.',
    picture: PICTURES.footsteps,
    appliesTo: inHunts,
    ...ring('footsteps', ({ hunt }) => hunt?.footstepRange),
  },
  {
    id: 'noticed-spot',
    name: 'Question mark on the ground',
    meaning: 'Where a calm enemy noticed something. It will come to look.',
    picture: PICTURES.noticedSpot,
    appliesTo: inHunts,
    isOnGround: true,
    ...forEvery(
      (moment) => beliefsOf(enemies(({ conduct }) => !isHunting(conduct))(moment)),
      onGround,
      ({ signs }, place) => signs.noticedSpot(place),
    ),
  },
  {
    id: 'calm-dot',
    name: 'White dot',
    meaning: 'It is calm, and has noticed nothing.',
    picture: PICTURES.calmDot,
    ...dials('calm'),
    placesIn: undefined,
  },
  {
    id: 'aim',
    name: 'Rings of a throw',
    meaning: 'How far you can throw, where it will land, and how far it will be heard.',
    picture: PICTURES.aim,
    appliesTo: inHunts,
    isOnGround: true,
    draw: ({ signs }, { aim, hunt, cast }) => aim && hunt && signs.aim(hunt, cast[0].position, aim.spot),
  },
  {
    id: 'pebble',
    name: 'Pebble',
    meaning: 'The noise that you threw. It sounds where it lands.',
    picture: PICTURES.pebble,
    appliesTo: inHunts,
    draw({ signs }, { hunt }) {
      for (const noise of hunt?.noises ?? []) signs.pebble(noise);
    },
  },
];
