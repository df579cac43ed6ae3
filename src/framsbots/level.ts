import type { Creature } from '../creatures/species.js';
import type { HuntSettings } from './hunt/settings.js';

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
  /** The senses, the alarm, the patrols and the thrown noise. Classic levels ignore it. */
  hunt?: Partial<HuntSettings>;
}

export const LEVEL_LIMITS = {
  enemies: 500,
  /** m */
  smallestSize: 10,
  size: 2_000,
  /** Columns or rows of a map. */
  mapSide: 200,
  mapCharacters: 1_000_000,
  /** Above or below ground level, m. */
  height: 1_000,
  // These three are over all the creatures in a level.
  parts: 15_000,
  joints: 20_000,
  neurons: 50_000,
  /** In the list of `enemyCreature`. */
  creatures: 50,
  hintCharacters: 500,
  /** In one route of a hunt. */
  routeStops: 50,
} as const;
