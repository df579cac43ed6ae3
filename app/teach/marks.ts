import type { Vector } from '@packhunt/core/math';
import type { JSX } from 'preact';
import { isHunting, type Level, type Watcher } from '../../src/framsbots/internal.js';
import type { Frame } from '../game/frame.js';
import { beliefsOf, ghostHunters } from '../game/hunt/ghosts.js';
import type { Performer } from '../game/scene/cast.js';
import { PICTURES } from './pictures.js';

/** A game as it is shown now. The player is the first of the cast. */
export interface Moment extends Pick<Frame, 'hunt' | 'apples'> {
  cast: readonly Pick<Performer, 'position' | 'state' | 'tiring'>[];
}

/** Something that the game draws, and that a player must learn to read. */
export interface Mark {
  /** The browser keeps which were explained by this, so it never changes. */
  id: string;
  name: string;
  meaning: string;
  picture: JSX.Element;
  /** Whether a level can show it at all. */
  appliesTo(level: Level): boolean;
  /** Where it is showing. */
  placesIn(moment: Moment): Vector[];
}

const inHunts = ({ mode }: Level): boolean => mode === 'hunt';
const withAPack = (level: Level): boolean => inHunts(level) && level.hunt?.pack !== undefined;
const atNight = (level: Level): boolean => inHunts(level) && level.hunt?.night !== undefined;
const everywhere = (): boolean => true;

const atEnemies =
  (shows: (watcher: Watcher) => boolean) =>
  ({ hunt }: Moment): Vector[] =>
    hunt?.watchers.filter(shows).map(({ eye }) => eye) ?? [];

const atLamps =
  (isLit: boolean) =>
  ({ hunt }: Moment): Vector[] =>
    hunt?.night?.lamps.filter((lamp) => lamp.isLit === isLit).map(({ position }) => position) ?? [];

const atBeliefs =
  (shows: (watcher: Watcher) => boolean) =>
  ({ hunt }: Moment): Vector[] =>
    hunt?.watchers.filter(shows).flatMap(({ belief }) => belief ?? []) ?? [];

/**
 * An entry here is all that a new mark needs to be explained when it first appears, and listed in the pause menu.
 * They are in order of urgency: an earlier one takes the card of a later one, which comes again.
 */
export const MARKS: readonly Mark[] = [
  {
    id: 'spiked-dial',
    name: 'Spiked dial',
    meaning: 'You ran or threw, and it is heedless. A crash hurts only if one of the two has spikes.',
    picture: PICTURES.spikedDial,
    appliesTo: inHunts,
    placesIn: atEnemies(({ heedless }) => heedless),
  },
  {
    id: 'cut-off',
    name: 'Orange line',
    meaning: 'It runs to the cross, to cut you off. Lead a chaser across its way.',
    picture: PICTURES.cutOff,
    appliesTo: withAPack,
    placesIn: atEnemies(({ plan }) => plan?.cutsOff === true),
  },
  {
    id: 'mist',
    name: 'Violet mist',
    meaning: 'Where the pack thinks you may be by now. It melts where they look.',
    picture: PICTURES.mist,
    appliesTo: withAPack,
    placesIn: ({ hunt }) => hunt?.pack?.chances.map(({ position }) => position) ?? [],
  },
  {
    id: 'seen-within',
    name: 'Amber ring',
    meaning: 'Only an enemy inside it can see you. It grows with the light on you.',
    picture: PICTURES.seenWithin,
    appliesTo: atNight,
    placesIn: ({ hunt, cast }) => (hunt?.night ? [cast[0].position] : []),
  },
  {
    id: 'lamp',
    name: 'Lamp',
    meaning: 'Its light shows you from afar. Walk into it, or hit it with a throw, to put it out.',
    picture: PICTURES.lamp,
    appliesTo: atNight,
    placesIn: atLamps(true),
  },
  {
    id: 'dark-lamp',
    name: 'Dark lamp',
    meaning: 'A calm enemy that notices it comes to light it again.',
    picture: PICTURES.darkLamp,
    appliesTo: atNight,
    placesIn: atLamps(false),
  },
  {
    id: 'cone',
    name: 'Cone of light',
    meaning: 'Where a calm enemy would see you. Walls and hills cut it.',
    picture: PICTURES.cone,
    appliesTo: inHunts,
    placesIn: atEnemies(({ conduct }) => !isHunting(conduct)),
  },
  {
    id: 'dial',
    name: 'Filling dial',
    meaning: 'It has noticed something, and spots you when the dial is full.',
    picture: PICTURES.dial,
    appliesTo: inHunts,
    placesIn: atEnemies(({ conduct, awareness }) => !isHunting(conduct) && (awareness > 0 || conduct !== 'patrol')),
  },
  {
    id: 'red-cone',
    name: 'Banded red cone',
    meaning: 'It is hunting you, and takes any sound for you.',
    picture: PICTURES.redCone,
    appliesTo: inHunts,
    placesIn: atEnemies(({ conduct }) => isHunting(conduct)),
  },
  {
    id: 'last-seen',
    name: 'Last seen',
    meaning: 'Where they think you are. They all run there, so be elsewhere.',
    picture: PICTURES.lastSeen,
    appliesTo: inHunts,
    placesIn: ({ hunt }) => beliefsOf(ghostHunters(hunt?.watchers ?? [])),
  },
  {
    id: 'signal',
    name: 'Signal',
    meaning: 'Word of where you were, on its way to an ally.',
    picture: PICTURES.signal,
    appliesTo: (level) => inHunts(level) && !withAPack(level),
    placesIn: ({ hunt }) => hunt?.signals.map(({ position }) => position) ?? [],
  },
  {
    id: 'path',
    name: 'Dotted line',
    meaning: 'The way that one of the pack means to go.',
    picture: PICTURES.path,
    appliesTo: withAPack,
    placesIn: atEnemies(({ plan, conduct }) => conduct === 'search' && Boolean(plan?.path.length)),
  },
  {
    id: 'footsteps',
    name: 'Dotted ring',
    meaning: 'How far your steps are heard. At rest you are silent.',
    picture: PICTURES.footsteps,
    appliesTo: inHunts,
    placesIn: ({ hunt, cast }) => (hunt?.footstepRange ? [cast[0].position] : []),
  },
  {
    id: 'noticed-spot',
    name: 'Question mark on the ground',
    meaning: 'Where a calm enemy noticed something. It will come to look.',
    picture: PICTURES.noticedSpot,
    appliesTo: inHunts,
    placesIn: atBeliefs(({ conduct }) => !isHunting(conduct)),
  },
  {
    id: 'frozen',
    name: 'Frozen enemy',
    meaning: 'It drains you, and any chaser that you lead into it.',
    picture: PICTURES.frozen,
    appliesTo: ({ dead }) => dead === 'freeze',
    placesIn: ({ cast }) => cast.slice(1).flatMap(({ state, position }) => (state === 'frozen' ? [position] : [])),
  },
  {
    id: 'tiring',
    name: 'Tiring',
    meaning: 'The chase itself is draining it. Stay clear, and it will drop.',
    picture: PICTURES.tiring,
    appliesTo: everywhere,
    placesIn: ({ cast }) => cast.flatMap(({ tiring, position }) => (tiring ? [position] : [])),
  },
  {
    id: 'apple',
    name: 'Apple',
    meaning: 'Eat it before it rots. Energy beyond full buys a life.',
    picture: PICTURES.apple,
    appliesTo: everywhere,
    placesIn: ({ apples }) => apples.map(({ position }) => position),
  },
];
