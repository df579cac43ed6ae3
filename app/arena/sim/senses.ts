import type { AgentChanges } from 'packhunt';
import { LAYERS } from './field.js';
import type { EnemyModel } from './models.js';

/** All that an enemy knows of the player comes through these. Hits need no setting. */
export const sensesOf = ({ sight, signals }: EnemyModel): AgentChanges => ({
  sight: { ...sight, loseRange: sight.range + 3, noticeTime: 0.6, layers: LAYERS.walls | LAYERS.hedges },
  // Finds a player who is close behind it, or in a hedge.
  proximity: { range: 4.5, layers: LAYERS.walls },
  hearing: { range: 12, layers: LAYERS.walls },
  // When the memory runs out, the agent drops its target, and the tank gives up.
  memory: { span: 13 },
  communicator: { range: 30, maxSignals: signals, maxHops: 2, signalSpeed: 14 },
});
