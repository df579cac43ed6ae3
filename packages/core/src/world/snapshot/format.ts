import {
  anything,
  between,
  direction,
  flag,
  listOf,
  object,
  optional,
  or,
  record,
  text,
  vector,
  whole,
} from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import type { SavedAttachment } from '../../state/attachment.js';
import type { Feature } from '../../state/feature.js';
import type { TeamException } from '../../state/team-table.js';
import { checkAttitude } from '../../state/teams.js';
import { FEATURES } from '../features.js';
import { savedId, savedTime, savedVelocity } from './checks.js';
import { type SavedScenery, SCENERY_CHECKS } from './scenery.js';

export const FORMAT = 'packhunt-world';
/** `migrate.ts` brings earlier ones up to it. */
export const VERSION = 3;

/** A saved world: plain data that survives JSON. Every later release can load it. Its other fields are private. */
export interface Snapshot {
  format: string;
  version: number;
}

/** Features add their own fields to these two. Agents, obstacles and meshes refer to each other by id. */
export interface SavedAgent {
  id: number;
  settings: Record<string, unknown>;
  position: Vector;
  forward: Vector;
  previous: Vector;
  velocity: Vector;
  isVelocityGiven: boolean;
}

export interface Saved extends Snapshot, SavedScenery {
  time: number;
  random: number;
  nextAgentId: number;
  teams: readonly TeamException[];
  haveTeamsChanged: boolean;
  hasRaycast: boolean | undefined;
  agents: SavedAgent[];
  attachments: SavedAttachment[];
}

const features = Object.values<Feature>(FEATURES);
export const SAVED_WITH_AGENTS = features.flatMap(({ savedAgent }) => savedAgent ?? []);
export const SAVED_WITH_WORLDS = features.flatMap(({ savedWorld }) => savedWorld ?? []);

const checkAgent = record<SavedAgent>({
  id: savedId,
  settings: object,
  position: vector,
  forward: direction,
  previous: vector,
  velocity: savedVelocity,
  isVelocityGiven: or(flag, false),
  ...Object.assign({}, ...SAVED_WITH_AGENTS.map(({ checks }) => checks)),
});

export const checkSaved = record<Saved>({
  format: text,
  version: whole,
  time: savedTime,
  random: between(0, 2 ** 32 - 1),
  nextAgentId: savedId,
  teams: listOf(record({ team: text, other: text, attitude: checkAttitude })),
  haveTeamsChanged: flag,
  hasRaycast: optional(flag),
  agents: listOf(checkAgent),
  attachments: or(listOf(record({ kind: text, state: anything })), []),
  ...SCENERY_CHECKS,
  ...Object.assign({}, ...SAVED_WITH_WORLDS.map(({ checks }) => checks)),
});
