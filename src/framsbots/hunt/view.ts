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
  | { type: 'noise'; position: Vector; range: number };
