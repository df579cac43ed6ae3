import type { Vector } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import type { HuntSettings } from './settings.js';

/**
 * Calm: on `patrol`, turned toward something `suspicious`, or gone to `investigate` it. On the hunt: in `chase` of the
 * player in sight, on its `track` to the last known place, or in `search` round there.
 */
export type Conduct = 'patrol' | 'suspicious' | 'investigate' | 'chase' | 'track' | 'search';

export const isHunting = (conduct: Conduct): boolean =>
  conduct === 'chase' || conduct === 'track' || conduct === 'search';

/** What a member of a pack means to do. */
export interface Plan {
  /** Whether it was sent ahead, to stand in the player's way. */
  cutsOff: boolean;
  /** The corners that it has yet to pass, and then its goal. Empty while it stands. */
  path: Spot[];
}

/** What can be read off a living enemy. */
export interface Watcher {
  /** Its index in `Game.actors`. */
  actor: number;
  eye: Vector;
  /** The middle of its view, as a unit vector. */
  look: Spot;
  conduct: Conduct;
  /** Whether it has stopped minding the others, so that a crash hurts. */
  heedless: boolean;
  /** Its meter, from 0 to 1; 1 while it sees the player. */
  awareness: number;
  /** Where it takes the player, or what it noticed, to be. Absent on patrol. */
  belief: Vector | undefined;
  /** Only in a pack. */
  plan?: Plan;
}

export interface SignalInFlight {
  id: number;
  /** Indexes into `Game.actors`. `from` is absent once the sender has died. */
  from: number | undefined;
  to: number;
  position: Vector;
}

export interface ThrownNoise {
  from: Vector;
  to: Vector;
  /** From 0, as it is thrown, to 1, as it lands and sounds. */
  flown: number;
}

/** A ball that blocks sight. */
export interface Cover {
  center: Vector;
  radius: number;
}

/** What a pack thinks. */
export interface PackView {
  /** Where the player may be by now, while the pack searches. The chances add up to 1. */
  chances: { position: Vector; chance: number }[];
}

export interface LampView {
  position: Vector;
  isLit: boolean;
  /** How far an enemy has got with lighting it again, from 0 to 1. */
  relit: number;
}

export interface NightView {
  /** In the order of the level's. */
  lamps: LampView[];
  /** On the player, from 0 to 1. */
  light: number;
  /** How near an enemy must be to see the player in that light, m. */
  seenWithin: number;
}

/** All that a player may know of a hunt at one moment, as plain data. */
export interface HuntView {
  settings: HuntSettings;
  watchers: Watcher[];
  signals: SignalInFlight[];
  noises: ThrownNoise[];
  /** Of the frozen bodies. */
  covers: Cover[];
  /** Until the player can throw again, s. */
  cooldown: number;
  /** How far the player's steps are heard in the open, m: 0 while it rests. */
  footstepRange: number;
  /** Only in a level with a pack. */
  pack?: PackView;
  /** Only at night. */
  night?: NightView;
}

export type HuntEvent =
  /** An enemy grew suspicious, caught sight of the player, lost it, or went back to its patrol after a hunt. */
  | { type: 'suspicious' | 'spotted' | 'lost-sight' | 'gave-up'; actor: number; position: Vector }
  /** `actor` sent a signal to `other`. */
  | { type: 'signal'; actor: number; other: number; position: Vector }
  /** A signal reached `actor`. */
  | { type: 'alerted'; actor: number; position: Vector }
  | { type: 'thrown'; from: Vector; position: Vector }
  /** A thrown noise landed. It is heard within `range` metres in the open. */
  | { type: 'noise'; position: Vector; range: number }
  /** `lamp` is an index among the level's lamps. */
  | { type: 'lamp-out' | 'lamp-lit'; lamp: number; position: Vector }
  /** A calm enemy came upon the frozen body at `position`. */
  | { type: 'found-body'; actor: number; position: Vector };
