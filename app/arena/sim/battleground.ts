import type { Vector, World } from 'packhunt';
import type { Crowd, Floor, Squad } from 'packhunt/tactics';
import type { Field } from './field.js';

export interface Shell<Tank> {
  gunner: Tank;
  /** Where it was fired from, which is all that its victim learns. */
  origin: Vector;
  position: Vector;
  direction: Vector;
}

/** What the view shows and plays. The news of senses and signals it gets from the world's own events. */
export type BattleEvent<Tank> =
  | { type: 'fired'; tank: Tank }
  | { type: 'missed'; position: Vector }
  | { type: 'struck'; tank: Tank; isAmbush: boolean }
  | { type: 'destroyed'; tank: Tank }
  | { type: 'wave' | 'cleared' | 'won' | 'lost' };

/** What tanks and shells share. Tanks stand on it, so it takes their type as a parameter. */
export interface Battleground<Tank> {
  readonly world: World<Tank>;
  readonly field: Field;
  readonly floor: Floor;
  /** It drives the enemies. */
  readonly crowd: Crowd<Tank>;
  /** The mind of all the enemies. */
  readonly squad: Squad<Tank>;
  shells: Shell<Tank>[];
  /** Those of the last step. */
  events: BattleEvent<Tank>[];
}
