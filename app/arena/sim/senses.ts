import type { AgentChanges } from 'packhunt';
import type { SquadOptions, WeaponOptions } from 'packhunt/tactics';
import { LAYERS, SHOT } from './field.js';
import { type EnemyModel, GUNNER, PLAYER } from './models.js';

/** Seconds from the last news of the player until the tanks give up. */
const PATIENCE = 13;

/** All that an enemy knows of the player comes through these. Hits need no setting. */
export const sensesOf = ({ sight, signals }: EnemyModel): AgentChanges => ({
  sight: { ...sight, loseRange: sight.range + 3, noticeTime: 0.6, layers: LAYERS.walls | LAYERS.hedges },
  // Finds a player who is close behind it, or in a hedge.
  proximity: { range: 4.5, layers: LAYERS.walls },
  hearing: { range: 12, layers: LAYERS.walls },
  // When the memory runs out, the agent drops its target, and can be ambushed again.
  memory: { span: PATIENCE },
  communicator: { range: 30, maxSignals: signals, maxHops: 2, signalSpeed: 14 },
});

/** A turn is one shell. The wind-up is the player's moment to dodge, and the burst leaves the turret time to line up. */
export const weaponOf = ({ sight, reload }: EnemyModel): WeaponOptions => ({
  ...SHOT,
  range: sight.range - 1,
  windUp: 0.5,
  burst: 0.5,
  rest: reload - 1,
});

/** Seconds for which they shell the place where they lost the player, before they search. */
export const PIN_TIME = 3;

/** What they make of it. */
export const SQUAD: SquadOptions = {
  // A tank joins a hunt only by its own senses, or when a signal reaches it.
  callRange: 0,
  maxAttackers: 3,
  targetSpeed: PLAYER.speed,
  searcherSpeed: GUNNER.speed,
  giveUpAfter: PATIENCE - PIN_TIME,
  wonderTime: 0.8,
  lookAroundTime: 2.5,
  // Several tanks may be making for one place.
  reach: 2,
};
