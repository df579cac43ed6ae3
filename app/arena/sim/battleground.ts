import type { Vector, World } from 'packhunt';
import type { Floor, Squad } from 'packhunt/tactics';
import type { Field } from './field.js';
import type { Shell } from './shells.js';
import type { Tank } from './tank.js';

/** What the view shows and plays. The news of senses and signals it gets from the world's own events. */
export type BattleEvent =
  | { type: 'fired'; tank: Tank }
  | { type: 'missed'; position: Vector }
  | { type: 'struck'; tank: Tank; isAmbush: boolean }
  | { type: 'destroyed'; tank: Tank }
  | { type: 'wave' | 'cleared' | 'won' | 'lost' };

/** What tanks and shells share. */
export interface Battleground {
  readonly world: World<Tank>;
  readonly field: Field;
  readonly floor: Floor;
  /** The mind of all the enemies. */
  readonly squad: Squad<Tank>;
  shells: Shell[];
  /** Those of the last step. */
  events: BattleEvent[];
}
