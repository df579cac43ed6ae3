import type { Creature } from '../creatures/species.js';
import type { LevelHunt } from './hunt/settings.js';

export { LEVEL_LIMITS } from './level-limits.js';

export const MODES = ['classic', 'hunt'] as const;
// In the order of their numbers in the array form.
export const EDGES = ['open', 'fence', 'teleport'] as const;
export const TERRAINS = ['flat', 'blocks', 'heights'] as const;
export const DEATHS = ['kill', 'freeze'] as const;

/** The name of a built-in creature, `'random'` for any of them, or a creature that the level brings along. */
export type CreatureChoice = string | Creature;

export interface Level {
  name: string;
  /** A line of advice, shown before the first order. */
  hint?: string;
  /** How enemies find the player. In `classic` they always know where it is; in `hunt` they must sense it. */
  mode: (typeof MODES)[number];
  /** Side of the square world, m. It is centred on the origin. */
  size: number;
  edge: (typeof EDGES)[number];
  terrain: (typeof TERRAINS)[number];
  /** A Framsticks map string. Flat terrain ignores it. */
  map?: string;
  enemies: number;
  /** Whether a dead enemy vanishes, or stays and drains those who touch it. */
  dead: (typeof DEATHS)[number];
  /** A list is dealt out to the enemies in turn. The first built-in creature if absent. */
  enemyCreature?: CreatureChoice | CreatureChoice[];
  playerCreature?: CreatureChoice;
  /** The senses, the alarm, the patrols, the thrown noise, the pack and the night. Classic levels ignore it. */
  hunt?: LevelHunt;
}
