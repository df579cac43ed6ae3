import { HUNT_BALANCE, type HuntBalance } from './hunt/balance.js';

/** Every figure of the rules. Drains are in energy a second. */
export interface Balance extends HuntBalance {
  lives: number;
  /** Energy at the start. The player's is also the price of an extra life. */
  playerEnergy: number;
  enemyEnergy: number;
  appleEnergy: number;
  /** The player's loss to each living enemy that touches it. */
  biteDrain: number;
  /** The player's loss to each frozen one. */
  frostDrain: number;
  /** An enemy's loss to each other enemy that touches it, living or frozen. */
  crashDrain: number;
  /** A crash in a hunt drains this many times as fast, since it takes a lure to bring about. */
  crashFactor: number;
  /** The loss of an enemy that tires. */
  tiringDrain: number;
  /** An enemy tires unless it gains this much ground on its goal, m, ... */
  headway: number;
  /** ... in this time, s. */
  patience: number;
  /** All who chase tire once no enemy has died for this long, s. */
  longestLull: number;
  /** Chance of an apple at each death. */
  appleChance: number;
  appleRot: number;
  /** How near a part of the player must come to an apple to eat it, m. */
  appleReach: number;
  /** The player rests this near its goal, m. */
  restRadius: number;
  /** How long a flipped player lies before it is set on its feet, s. */
  rightingDelay: number;
  /** Hunters look from this far above the ground, at a point as far above the ground under the player, m. */
  eyeHeight: number;
}

/** What holds under every pursuit. */
export const RULE_BALANCE: Readonly<Omit<Balance, keyof HuntBalance>> = {
  lives: 3,
  playerEnergy: 500,
  enemyEnergy: 300,
  appleEnergy: 500,
  biteDrain: 100,
  frostDrain: 60,
  crashDrain: 250,
  crashFactor: 2,
  tiringDrain: 30,
  headway: 1.5,
  patience: 8,
  longestLull: 40,
  appleChance: 0.15,
  appleRot: 6,
  appleReach: 1,
  restRadius: 1,
  rightingDelay: 1.5,
  eyeHeight: 1,
};

export const BALANCE: Readonly<Balance> = { ...RULE_BALANCE, ...HUNT_BALANCE };
