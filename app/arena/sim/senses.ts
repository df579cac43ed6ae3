import type { AgentChanges } from 'packhunt';
import type { SquadOptions } from 'packhunt/tactics';
import { LAYERS } from './field.js';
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

/** What they make of it. */
export const SQUAD: SquadOptions = {
  // A tank joins a hunt only by its own senses, or when a signal reaches it.
  callRange: 0,
  targetSpeed: PLAYER.speed,
  searcherSpeed: GUNNER.speed,
  giveUpAfter: PATIENCE,
  wonderTime: 0.8,
  lookAroundTime: 2.5,
  // Several tanks may be making for one place.
  reach: 2,
};
